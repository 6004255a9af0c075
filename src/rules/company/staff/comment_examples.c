/* Orders that the reader could copy, chosen for how things stand with him. */
#include "rules/company/staff/comment.h"

#include "base/each.h"
#include "rules/company/book/going.h"
#include "rules/company/company.h"
#include "turn/filing.h"

typedef struct {
    const View *view;
    Commentary *commentary;
    const Unit *squad; /* may be NULL */
} Lesson;

/* It is tried as a player's would be, and left out if it would be refused. */
static void G_GNUC_PRINTF(3, 4)
    offer(const Lesson *lesson, const char *meaning, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *order = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autoptr(Orders) scratch = orders_new();
    g_autoptr(Submission) trial =
        filing_submit(&COMPANY, lesson->view, (const char *const[]){order, NULL}, scratch);
    FOR_EACH (const Remark, remark, trial->remarks)
        if (remark->kind == REMARK_REFUSED)
            return;
    commentary_example(lesson->commentary, meaning, "%s", order);
}

static GridText square_ahead(const View *view, Point from, int squares)
{
    const Map *map = view->setting->map;
    Compass front = leader_of(view->seat)->edge == EDGE_NORTH ? SOUTH : NORTH;
    return grid_name(map,
                     going_footing(view->setting,
                                   map_clamp(map, point_step(from, front, squares * map->square))));
}

/* The first rifle platoon: his own, or for the CO one that is under another seat. */
static const Unit *some_platoon(const View *view)
{
    FOR_EACH (const Unit, unit, view->units)
        if (element_of(unit)->role == ROLE_SQUAD && unit_is_in_play(unit) &&
            comment_platoon_of(view, unit))
            return comment_platoon_of(view, unit);
    return NULL;
}

static void show_set_up(const Lesson *lesson)
{
    const View *view = lesson->view;
    bool commands = seat_commands_company(view->seat);
    const Unit *platoon = some_platoon(view);
    const Unit *post = roll_find(view, ROLE_POST);
    const Unit *mortar = comment_team(view, ROLE_MORTAR);
    Point site = comment_post_site(view);
    int depth = setting_figure(view->setting, "setup.rows");
    GridText front = square_ahead(view, site, depth / 2);
    if (commands && post)
        offer(lesson, "the command post", "%s deploy at %s", post->id,
              square_ahead(view, site, 0).text);
    if (platoon)
        offer(lesson, "the whole platoon, in foxholes", "%s deploy at %s then dig in", platoon->id,
              front.text);
    if (lesson->squad)
        offer(lesson, "or one squad, harder to see", "%s deploy at %s then dig in concealed",
              lesson->squad->id, front.text);
    if (mortar)
        offer(lesson, NULL, "%s deploy at %s then build mortar pit", mortar->id,
              square_ahead(view, site, 1).text);
    if (commands && platoon)
        offer(lesson, "its share of the actions", "allot %d to %s",
              setting_figure(view->setting, "setup.actions") / 4, platoon->id);
    if (commands) {
        offer(lesson, "a target for the artillery", "plan 1 on %s",
              square_ahead(view, site, depth).text);
        offer(lesson, "standing order", "request hot meals daily");
    }
    offer(lesson, "standing order", "all units reaction fire");
}

/* The troops that were seen last, or NULL. */
static const Contact *latest_enemy(const View *view)
{
    const Contact *latest = NULL;
    FOR_EACH (const Contact, contact, view->contacts)
        if (contact->track != GONE && ((const Element *)contact->state)->seems != SEEMS_WORK &&
            (!latest || moment_is_after(contact->seen, latest->seen)))
            latest = contact;
    return latest;
}

static void show_squad(const Lesson *lesson)
{
    const View *view = lesson->view;
    const Unit *squad = lesson->squad;
    FOR_EACH (const Unit, man, view->units)
        if (element_of(man)->health == HEALTH_LYING && man->seat == squad->seat) {
            offer(lesson, NULL, "%s retrieve wounded", squad->id);
            break;
        }
    offer(lesson, NULL, "%s move to %s then dig in", squad->id,
          square_ahead(view, squad->at, 1).text);
    offer(lesson, "they go there and come back", "%s detach 3 men then patrol to %s", squad->id,
          square_ahead(view, squad->at, 2).text);
    offer(lesson, "standing order", "%s if fired on withdraw to %s", squad->id,
          square_ahead(view, squad->at, -1).text);
}

static void show_fighting(const Lesson *lesson, const Contact *enemy)
{
    const Unit *platoon = some_platoon(lesson->view);
    const Unit *mortar = roll_find(lesson->view, ROLE_MORTAR);
    if (mortar)
        offer(lesson, "or 'smoke on'", "%s fire at contact %d 4 rounds", mortar->id, enemy->number);
    if (seat_commands_company(lesson->view->seat))
        offer(lesson, NULL, "artillery on contact %d", enemy->number);
    if (platoon)
        offer(lesson, "it waits until then", "%s attack contact %d if contact %d pinned",
              platoon->id, enemy->number, enemy->number);
}

static void show_supply(const Lesson *lesson)
{
    const View *view = lesson->view;
    bool commands = seat_commands_company(view->seat);
    const Unit *platoon = some_platoon(view);
    const Unit *jeep = comment_team(view, ROLE_JEEP);
    offer(lesson, commands ? "a day's worth, every day" : "it is passed to the CO",
          "request rations%s", commands ? " daily" : "");
    offer(lesson, commands ? "for tomorrow" : NULL, "request hot meals");
    if (jeep && platoon)
        offer(lesson, "whatever it is known to lack", "%s deliver to %s", jeep->id, platoon->id);
    if (lesson->squad && !commands)
        offer(lesson, "whatever it lacks, from the command post", "%s fetch with 2 men",
              lesson->squad->id);
}

void comment_examples(const View *view, Commentary *commentary)
{
    const Lesson lesson = {view, commentary, comment_team(view, ROLE_SQUAD)};
    const Contact *enemy = latest_enemy(view);
    if (view->turn == 0) {
        show_set_up(&lesson);
        return;
    }
    if (lesson.squad)
        show_squad(&lesson);
    if (enemy)
        show_fighting(&lesson, enemy);
    show_supply(&lesson);
}
