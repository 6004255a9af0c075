/* The built-in commander's orders for everyone else: advance, patrol, and bring on the reserves. */
#include "rules/ogroup/staff/commander.h"

#include "base/each.h"

enum {
    URGENCY_SEIZE = 92,
    URGENCY_DEPLOY = 72,
    URGENCY_CLOSE_IN = 68,
    URGENCY_ADVANCE = 62,
    URGENCY_NEW_PATROL = 56,
    URGENCY_FOLLOW = 52,
    URGENCY_PATROL = 48,
    URGENCY_MARCH_ON = 30,

    BOUND = 8 * INCH,
    SEARCH = 3 * INCH,
    FIRING_LINE = 5 * INCH, /* how near he comes to an enemy before he stops to fire */
    WITHIN_REACH =
        17 * INCH, /* a patrol this near to its goal or the enemy is worth deploying on */
    STRAGGLING = 12 * INCH,
};

static const Contact *nearest_troops(const View *view, Point point, Length within)
{
    const Contact *nearest = NULL;
    FOR_EACH (const Contact, contact, view->contacts) {
        bool recent = contact->track == IN_SIGHT ||
                      (contact->track == REMEMBERED && contact->seen.turn >= view->turn - 2);
        Length distance = point_distance(point, contact->at);
        if (recent && troops_fight(contact->state) && distance <= within) {
            nearest = contact;
            within = distance;
        }
    }
    return nearest;
}

static Point bound_toward(Point from, Point to, Length short_by)
{
    return point_toward(from, to, CLAMP(point_distance(from, to) - short_by, 0, BOUND));
}

static void propose_advance(Commander *commander, const Unit *unit)
{
    const View *view = commander->view;
    Point goal = commander_goal(commander, unit->at);
    const Contact *garrison = nearest_troops(view, goal, SEARCH);
    const Contact *enemy = nearest_troops(view, unit->at, WITHIN_REACH);
    bool infantry = kind_is_infantry(troops_of(unit)->kind);
    Order order = order_for(unit->id, DO_MOVE);

    if (!garrison && infantry && point_distance(unit->at, goal) <= BOUND + INCH) {
        clause_set(&order.steps.at[0], "to", ground_value(commander->map, goal));
        if (commander_propose(commander, URGENCY_SEIZE, &order))
            return;
    }
    if (!commander->attacking && (unit->hidden || enemy || point_distance(unit->at, goal) < BOUND))
        return;
    if (!enemy && troops_can_rapid_move(troops_of(unit)))
        clause_set(&order.steps.at[0], "pace", value_of_choice(SPEED_RAPID));
    const Contact *foe = garrison ? garrison : enemy;
    Point aim = foe && point_distance(unit->at, foe->at) <= point_distance(unit->at, goal) + SEARCH
                    ? foe->at
                    : goal;
    Wish wish = {bound_toward(unit->at, aim, infantry ? (foe ? FIRING_LINE : 0) : 2 * FIRING_LINE),
                 SEARCH, .watch = foe ? &aim : NULL};
    if (commander_propose_at(commander, enemy ? URGENCY_CLOSE_IN : URGENCY_ADVANCE, order, "to",
                             wish))
        return;
    order = order_for(unit->id, DO_FIRE);
    commander_propose(commander, URGENCY_CLOSE_IN, &order);
}

/* He keeps a bound behind his leading platoon, out of sight if he can. */
static void propose_follow(Commander *commander, const Unit *leader)
{
    const Unit *van = NULL;
    FOR_EACH (const Unit, unit, commander->view->units)
        if (unit->parent == leader->parent && unit->presence == ON_MAP &&
            troops_fight(troops_of(unit)) &&
            (!van || ground_depth(commander->map, commander->battalion, unit->at) >
                         ground_depth(commander->map, commander->battalion, van->at)))
            van = unit;
    if (!van || !commander->attacking || point_distance(leader->at, van->at) < STRAGGLING)
        return;
    Point goal = commander_goal(commander, van->at);
    commander_propose_at(
        commander, URGENCY_FOLLOW, order_for(leader->id, DO_MOVE), "to",
        (Wish){bound_toward(leader->at, van->at, BOUND / 2), SEARCH, .shun = &goal});
}

/* The next reserve that could use the patrol: its own company's first, and infantry before guns. */
static bool propose_deployment(Commander *commander, const Unit *patrol)
{
    for (int pass = 0; pass < 4; pass++)
        FOR_EACH (const Unit, unit, commander->view->units) {
            const Troops *troops = troops_of(unit);
            bool armed = firepower_reach(view_tables(commander->view), troops, false) > 0;
            bool in_turn = (unit->parent == patrol->parent) == (pass < 2) &&
                           kind_is_infantry(troops->kind) == (pass % 2 == 0);
            if (unit->presence != IN_RESERVE || !armed || !in_turn ||
                commander_has_plans_for(commander, unit))
                continue;
            Order order =
                commander_order(unit, DO_DEPLOY, "on", (Value){VALUE_UNIT, .id = patrol->id});
            if (commander_propose(commander, URGENCY_DEPLOY, &order))
                return true;
        }
    return false;
}

static void propose_patrol(Commander *commander, const Unit *patrol)
{
    const View *view = commander->view;
    Point goal = commander_goal(commander, patrol->at);
    Length to_go = point_distance(patrol->at, goal);
    bool pressed = forces_enemy_within(
        view, patrol->at, commander->attacking ? UNITS_ONLY : ANY_CONTACT, WITHIN_REACH);
    bool ripe = commander->attacking
                    ? to_go <= WITHIN_REACH ||
                          forces_enemy_within(view, patrol->at, ANY_CONTACT, STRAGGLING)
                    : to_go < SEARCH;
    if ((pressed || ripe) && propose_deployment(commander, patrol))
        return;
    Order order = commander_order(patrol, DO_SCOUT, "to", ground_value(commander->map, goal));
    if (commander->attacking && to_go < BOUND &&
        commander_propose(commander, URGENCY_PATROL, &order))
        return;
    if (to_go > (commander->attacking ? 0 : BOUND))
        commander_propose_at(commander, URGENCY_PATROL, order_for(patrol->id, DO_MOVE), "to",
                             (Wish){bound_toward(patrol->at, goal, 0), .radius = SEARCH});
}

static int count_in_company(const View *view, Id company, Presence presence, bool patrols)
{
    int count = 0;
    FOR_EACH (const Unit, unit, view->units)
        count += unit->parent == company && unit->presence == presence &&
                 (patrols ? troops_are_patrol(troops_of(unit)) : troops_fight(troops_of(unit)));
    return count;
}

static bool reserves_await(const View *view, Id company)
{
    FOR_EACH (const Unit, unit, view->units)
        if (unit->presence == IN_RESERVE && troops_fight(troops_of(unit)) &&
            (unit->parent == company || !unit->parent ||
             !forces_company_is_on_map(view, forces_company(view, unit))))
            return true;
    return false;
}

/* As far toward the goal as the commander's reach and the enemy allow. */
static void propose_new_patrol(Commander *commander, const Unit *leader)
{
    const View *view = commander->view;
    if (!reserves_await(view, leader->parent) ||
        count_in_company(view, leader->parent, ON_MAP, true) > 1)
        return;
    Point goal = commander_goal(commander, leader->at);
    Length reach = MIN(point_distance(leader->at, goal),
                       tables_inches(view_tables(view), "command.radius") - SEARCH);
    FOR_EACH (const Unit, patrol, view->units) {
        if (patrol->parent != leader->parent || patrol->presence != IN_RESERVE ||
            !troops_are_patrol(troops_of(patrol)))
            continue;
        for (; reach >= 0; reach -= 2 * SEARCH)
            if (commander_propose_at(
                    commander, URGENCY_NEW_PATROL, order_for(patrol->id, DO_DEPLOY), "at",
                    (Wish){point_toward(leader->at, goal, reach), .radius = SEARCH}))
                break;
        return;
    }
}

/* With no patrol to be had, a reserve walks on from the edge. */
static void propose_march_on(Commander *commander, const Unit *unit)
{
    const View *view = commander->view;
    const Unit *company = forces_company(view, unit);
    if (!company || count_in_company(view, company->id, ON_MAP, true) > 0 ||
        !kind_is_infantry(troops_of(unit)->kind))
        return;
    Point edge = ground_point(
        commander->map, commander->battalion,
        (troops_of(company)->sector_from + troops_of(company)->sector_to) * INCH / 2, 0);
    Order order = commander_order(unit, DO_MOVE, "pace", value_of_choice(SPEED_RAPID));
    commander_propose_at(
        commander, URGENCY_MARCH_ON, order, "to",
        (Wish){bound_toward(edge, commander_goal(commander, edge), 0), .radius = SEARCH});
}

void commander_manoeuvre(Commander *commander)
{
    const View *view = commander->view;
    FOR_EACH (const Unit, unit, view->units) {
        const Troops *troops = troops_of(unit);
        if (unit->presence != ON_MAP || commander_has_plans_for(commander, unit))
            continue;
        if (troops_are_patrol(troops)) {
            propose_patrol(commander, unit);
        } else if (troops->kind == KIND_COMMANDER) {
            propose_new_patrol(commander, unit);
            propose_follow(commander, unit);
        } else if (troops_fight(troops) && !forces_are_on_objective(view, unit)) {
            propose_advance(commander, unit);
        }
    }
    FOR_EACH (const Unit, unit, view->units)
        if (unit->presence == IN_RESERVE && !commander_has_plans_for(commander, unit))
            propose_march_on(commander, unit);
}
