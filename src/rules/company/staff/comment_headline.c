/* The line that is also the subject of the mail: the chief enemy in the news, and what it cost. */
#include "rules/company/staff/comment.h"

#include "base/each.h"
#include "rules/company/staff/staff.h"

static bool is_in_the_news(const View *view, const Contact *contact)
{
    FOR_EACH (const Tiding, tiding, view->tidings)
        if (contact_number(tiding->actor) == contact->number ||
            contact_number(tiding->target) == contact->number)
            return true;
    return false;
}

/* 0 if it is no news. A work that stays in sight is news only once. */
static int weight(const View *view, const Contact *contact)
{
    static const int THREATS[] = {[SEEMS_WORK] = 1,     [SEEMS_VEHICLE] = 2,     [SEEMS_MORTAR] = 3,
                                  [SEEMS_INFANTRY] = 4, [SEEMS_MACHINE_GUN] = 5, [SEEMS_POST] = 6};
    enum { A_THREAT = 100 };
    const Element *enemy = contact->state;
    bool fresh = contact->seen.turn == view->turn - 1 && enemy->seems != SEEMS_WORK;
    if (contact->track == GONE || !(fresh || is_in_the_news(view, contact)))
        return 0;
    return THREATS[enemy->seems] * A_THREAT + enemy->men;
}

static void tell_of_enemy(const View *view, GString *line)
{
    const Contact *chief = NULL;
    int most = 0;
    FOR_EACH (const Contact, contact, view->contacts) {
        int each = weight(view, contact);
        if (each > most) {
            chief = contact;
            most = each;
        }
    }
    if (!chief)
        return;
    Appearance look = company_appear(chief->state);
    g_autofree char *where = map_describe(view->setting->map, chief->at);
    const char *what = look.what;
    if (g_str_has_prefix(what, "a ") || g_str_has_prefix(what, "the "))
        what = strchr(what, ' ') + 1;
    g_string_append_printf(line, g_ascii_isdigit(*what) ? "%s at %s. " : "Enemy %s at %s. ", what, where);
}

static void tell_of_losses(const View *view, GString *line)
{
    int hit = 0;
    int taken = 0;
    FOR_EACH (const Unit, unit, view->units) {
        const Element *man = element_of(unit);
        if (man->role != ROLE_MAN || man->health == HEALTH_FIT || man->since != view->turn - 1)
            continue;
        if (man->health == HEALTH_CAPTURED || man->health == HEALTH_MISSING)
            taken++;
        else
            hit++;
    }
    if (hit > 0)
        g_string_append_printf(line, "%d of our men hit. ", hit);
    if (taken > 0)
        g_string_append_printf(line, "%d taken or missing. ", taken);
}

static const char *other_news(const View *view)
{
    static const struct {
        const char *kind, *words;
    } RISING[] = {{"message", "A message has come."},
                  {"orders", "Orders from company."},
                  {"captured-message", "An enemy message was taken."}};
    for (size_t i = G_N_ELEMENTS(RISING); i-- > 0;)
        FOR_EACH (const Tiding, tiding, view->tidings)
            if (g_str_equal(tiding->kind, RISING[i].kind))
                return RISING[i].words;
    return view->turn == 1 ? "The men are in position." : "No enemy seen.";
}

char *comment_headline(const View *view)
{
    if (view->result.over)
        return g_strdup(view->result.reason);
    if (view->turn == 0)
        return g_strdup_printf("Deploy your %s, and dig in.",
                               seat_commands_company(view->seat) ? "company" : "platoon");
    GString *line = g_string_new(NULL);
    tell_of_enemy(view, line);
    tell_of_losses(view, line);
    if (line->len == 0)
        g_string_append(line, other_news(view));
    return g_strchomp(g_string_free(line, FALSE));
}
