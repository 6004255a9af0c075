/* Siting and digging the built-in commander's defences. */
#include "rules/company/staff/commander.h"

#include "base/each.h"
#include "rules/company/book/going.h"

static Work shelter_for(const Element *team)
{
    return team->role == ROLE_MORTAR ? WORK_MORTAR_PIT : WORK_FOXHOLE_3;
}

static void add_build(Officer *officer, Order *order, Work work, Point spot)
{
    Clause *build = order_add(order, ACT_BUILD);
    bool at_home = going_is_in_zone(officer->setting, officer->leader->edge, spot);
    clause_set(build, "work", value_of_work(work));
    clause_set(build, "conceal", value_of_concealment(at_home ? CONCEALED : UNCONCEALED));
    clause_set(build, "at", front_exactly(officer, spot));
}

void officer_entrench(Officer *officer, const Unit *team, Point spot)
{
    const Element *state = element_of(team);
    Order order = {.unit = team->id};
    bool is_there = team->presence == ON_MAP &&
                    point_distance(team->at, spot) <= setting_inches(officer->setting, "works.within");
    if (team->presence == IN_RESERVE)
        clause_set(order_add(&order, ACT_DEPLOY), "at", front_exactly(officer, spot));
    else if (!is_there)
        clause_set(order_add(&order, ACT_MOVE), "to", front_exactly(officer, spot));
    if (!role_is_vehicle(state->role) && !(is_there && state->shelter >= SHELTER_DUG_IN))
        add_build(officer, &order, shelter_for(state), spot);
    if (order.steps.count > 0)
        officer_issue(officer, &order);
}

/* In ninths east and forward of the command post, for the nth team in that role. */
static Point place_at_post(Role role, int n)
{
    int side = n % 2 ? 1 : -1;
    switch (role) {
    case ROLE_HQ:
        return (Point){0, 0};
    case ROLE_MACHINE_GUN:
        return (Point){side * (1 + n / 2), 1};
    case ROLE_MORTAR:
        return (Point){side * ((n + 1) / 2) * -2, -2};
    case ROLE_TRAIN:
        return (Point){0, -1};
    default:
        return (Point){side * (1 + n / 2), 0};
    }
}

void officer_hold_post(Officer *officer)
{
    const Unit *post = roll_find(officer->view, ROLE_POST);
    if (post && post->presence == IN_RESERVE) {
        Order deploy = officer_order(post, ACT_DEPLOY, "at", front_exactly(officer, officer->post));
        officer_issue(officer, &deploy);
    }
    g_autoptr(GPtrArray) teams = officer_teams(officer, NULL);
    int placed[ROLE_MAN] = {0};
    FOR_EACH (const Unit, team, teams) {
        Role role = element_of(team)->role;
        Point place = place_at_post(role, placed[role]++);
        if (role_is_vehicle(role))
            continue;
        Order stand = order_of(team->id, STAND_FAST);
        officer_issue(officer, &stand);
        if (!officer_has_task_for(officer, team))
            officer_entrench(officer, team, front_beside(officer, officer->post, place.x, place.y));
    }
}
