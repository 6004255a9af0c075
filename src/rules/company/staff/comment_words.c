#include "rules/company/staff/comment.h"

#include "base/each.h"
#include "base/text.h"
#include "rules/company/book/daytime.h"
#include "rules/company/book/going.h"

void comment_add_name(GPtrArray *names, Id name)
{
    if (!g_ptr_array_find(names, name, NULL))
        g_ptr_array_add(names, (void *)name);
}

Id comment_list(const GPtrArray *names)
{
    g_autofree const char **items = g_new0(const char *, names->len + 1);
    for (guint i = 0; i < names->len; i++)
        items[i] = names->pdata[i];
    g_autofree char *list = text_list(items, "and");
    return id_of(list);
}

const char *comment_agree(const GPtrArray *names, const char *one, const char *many)
{
    return names->len == 1 ? one : many;
}

Id comment_turn_words(int turn)
{
    g_autofree char *words = g_strdup_printf("day %d, %s", daytime_day(turn),
                                             daytime_is_night(turn) ? "night" : "daylight");
    return id_of(turn == 0 ? "the set-up" : words);
}

bool comment_is_in_hand(const View *view, const Unit *unit)
{
    return !unit->hearsay || (seat_commands_company(view->seat) && !roll_is_anothers(view, unit));
}

const Unit *comment_platoon_of(const View *view, const Unit *unit)
{
    FOR_EACH (const Unit, platoon, view->units)
        if (element_of(platoon)->role == ROLE_PLATOON && roll_is_under(view, unit, platoon->id))
            return platoon;
    return NULL;
}

const Unit *comment_team(const View *view, Role role)
{
    FOR_EACH (const Unit, unit, view->units) {
        const Element *team = element_of(unit);
        if (team->role == role && team->men > 0 && !team->lent && unit_is_in_play(unit) &&
            comment_is_in_hand(view, unit))
            return unit;
    }
    return NULL;
}

void comment_zone(const View *view, int *first, int *last)
{
    Edge edge = leader_of(view->seat)->edge;
    int near = going_row(view->setting, edge, 0);
    int far = going_row(view->setting, edge, setting_figure(view->setting, "setup.rows") - 1);
    *first = MIN(near, far) + 1;
    *last = MAX(near, far) + 1;
}

Point comment_post_site(const View *view)
{
    GridRef site = going_suggested_post(view->setting, leader_of(view->seat));
    return going_footing(view->setting, grid_point(view->setting->map, site));
}
