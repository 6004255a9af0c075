#include "rules/ogroup/staff/commander.h"

#include "base/each.h"
#include "rules/ogroup/staff/staff.h"

enum { SPOTS_TRIED = 8, SHORTEST_MOVE = 5 * INCH / 2, ELBOW_ROOM = 5 * INCH / 2 };

typedef struct {
    int urgency;
    Order order;
} Proposal;

typedef struct {
    int merit;
    Point point;
} Spot;

Order commander_order(const Unit *unit, VerbId verb, const char *parameter, Value value)
{
    Order order = order_for(unit->id, verb);
    clause_set(&order.steps.at[0], parameter, value);
    return order;
}

bool commander_propose(Commander *commander, int urgency, const Order *order)
{
    const View *view = commander->view;
    g_auto(Plan) plan = {0};
    if (!plan_make((Desk){view, NULL}, view->turn == 0 ? WHEN_SETTING_UP : WHEN_FIGHTING,
                   view_unit(view, order->unit), &order->steps, &plan))
        return false;
    Proposal proposal = {urgency, *order};
    Point end = plan.route ? route_end(plan.route) : plan.start;
    g_array_append_val(commander->proposals, proposal);
    if (troops_fight(troops_of(plan.unit)) || troops_are_patrol(troops_of(plan.unit)))
        g_array_append_val(commander->claimed, end);
    return true;
}

bool commander_has_plans_for(const Commander *commander, const Unit *unit)
{
    for (guint i = 0; i < commander->proposals->len; i++)
        if (g_array_index(commander->proposals, Proposal, i).order.unit == unit->id)
            return true;
    return false;
}

/* The attacker wants the nearest that he lacks. The defender wants one that is empty or pressed. */
static Length objective_cost(const Commander *commander, const Feature *objective, Point from)
{
    Length cost = point_distance(from, objective->middle);
    bool held = forces_hold(commander->view, objective);
    if (commander->attacking)
        return cost + (held ? LENGTH_MAX : 0);
    Length threat = 0;
    forces_nearest_enemy(commander->view, objective->middle, ANY_CONTACT, &threat);
    return cost + MIN(threat, 30 * INCH) + (held ? 8 * INCH : 0);
}

Point commander_goal(const Commander *commander, Point from)
{
    const Feature *best = NULL;
    FOR_EACH (const Feature, objective, commander->view->setting->objectives)
        if (!best ||
            objective_cost(commander, objective, from) < objective_cost(commander, best, from))
            best = objective;
    if (best)
        return best->middle;

    const Contact *enemy = forces_nearest_enemy(commander->view, from, UNITS_ONLY, NULL);
    if (enemy && commander->attacking)
        return enemy->at;
    Length depth = commander->attacking ? LENGTH_MAX : (commander->battalion->depth - 2) * INCH;
    return ground_point(commander->map, commander->battalion,
                        ground_lateral(commander->battalion, from), depth);
}

static bool is_crowded(const Commander *commander, const Unit *unit, Point point)
{
    for (guint i = 0; i < commander->claimed->len; i++)
        if (ground_gap(commander->view->setting, g_array_index(commander->claimed, Point, i),
                       point) < ELBOW_ROOM)
            return true;
    FOR_EACH (const Unit, other, commander->view->units)
        if (other != unit && other->presence == ON_MAP && troops_fight(troops_of(other)) &&
            point_distance(other->at, point) < ELBOW_ROOM)
            return true;
    return false;
}

static int merit_of(const Commander *commander, const Unit *unit, Point point, Wish wish)
{
    const Setting *setting = commander->view->setting;
    Cover cover = ground_cover(setting, point);
    int merit =
        (cover == COVER_NONE ? 0 : 3 * INCH + (int)cover * INCH) - point_distance(point, wish.near);
    if (wish.watch && ground_has_sight(setting, point, *wish.watch))
        merit += 5 * INCH;
    if (wish.shun && !ground_has_sight(setting, point, *wish.shun))
        merit += 8 * INCH;
    return merit - (is_crowded(commander, unit, point) ? 8 * INCH : 0);
}

static int best_spot_first(const void *a, const void *b)
{
    return ((const Spot *)b)->merit - ((const Spot *)a)->merit;
}

static GArray *rank_spots(const Commander *commander, const Unit *unit, Wish wish)
{
    const Map *map = commander->map;
    GArray *spots = g_array_new(FALSE, FALSE, sizeof(Spot));
    Length pitch = MAX(map->square / 3, INCH);
    for (Length y = -wish.radius; y <= wish.radius; y += pitch)
        for (Length x = -wish.radius; x <= wish.radius; x += pitch) {
            Spot spot = {
                .point = grid_point(map, grid_at(map, (Point){wish.near.x + x, wish.near.y + y}))};
            if (point_distance(spot.point, wish.near) > MAX(wish.radius, map->square) ||
                !route_can_stand(map, spot.point))
                continue;
            spot.merit = merit_of(commander, unit, spot.point, wish);
            g_array_append_val(spots, spot);
        }
    g_array_sort(spots, best_spot_first);
    return spots;
}

/* A few steps are worth an order only to reach better cover. */
static bool is_as_good_as_there(const Commander *commander, const Unit *unit, Point point)
{
    const Setting *setting = commander->view->setting;
    return unit->presence == ON_MAP && point_distance(unit->at, point) < SHORTEST_MOVE &&
           ground_cover(setting, point) <= ground_cover(setting, unit->at);
}

bool commander_propose_at(Commander *commander, int urgency, Order order, const char *parameter,
                          Wish wish)
{
    wish.near = map_clamp(commander->map, wish.near);
    const Unit *unit = view_unit(commander->view, order.unit);
    g_autoptr(GArray) spots = rank_spots(commander, unit, wish);
    guint tried = commander->view->turn == 0 ? spots->len : MIN(spots->len, SPOTS_TRIED);
    for (guint i = 0; i < tried; i++) {
        Point point = g_array_index(spots, Spot, i).point;
        if (is_as_good_as_there(commander, unit, point))
            return false;
        clause_set(&order.steps.at[0], parameter, ground_value(commander->map, point));
        if (commander_propose(commander, urgency, &order))
            return true;
    }
    return false;
}

static int most_urgent_first(const void *a, const void *b)
{
    return ((const Proposal *)b)->urgency - ((const Proposal *)a)->urgency;
}

/* An attacker keeps back fewer orders than a defender, and none until he meets somebody. */
static void add_standing_orders(const Commander *commander, GPtrArray *orders)
{
    bool engaged = forces_nearest_enemy(commander->view, (Point){0, 0}, UNITS_ONLY, NULL);
    Order keep = order_for(NULL, KEEP_ORDERS);
    clause_set(&keep.steps.at[0], "orders",
               (Value){VALUE_NUMBER, .number = commander->attacking ? engaged : 3});
    g_ptr_array_add(orders, order_copy(&keep));
}

void ogroup_command(const View *view, GPtrArray *orders)
{
    g_autoptr(GArray) proposals = g_array_new(FALSE, FALSE, sizeof(Proposal));
    g_autoptr(GArray) claimed = g_array_new(FALSE, FALSE, sizeof(Point));
    const Battalion *battalion = view_battalion(view);
    Commander commander = {
        view, view->setting->map, battalion, battalion->role == ROLE_ATTACKER, proposals, claimed};
    if (view->turn == 0) {
        commander_deploy(&commander);
    } else {
        commander_fight(&commander);
        commander_manoeuvre(&commander);
    }
    g_array_sort(proposals, most_urgent_first);
    for (guint i = 0; i < proposals->len; i++)
        g_ptr_array_add(orders, order_copy(&g_array_index(proposals, Proposal, i).order));
    add_standing_orders(&commander, orders);
}
