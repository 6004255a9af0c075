/* An assault, from its declaration to the winner's rally (16.1, 16.2). */
#include "rules/ogroup/umpire/action.h"

#include "base/each.h"
#include "base/text.h"
#include "rules/ogroup/book/melee.h"
#include "rules/ogroup/umpire/ambush.h"
#include "rules/ogroup/umpire/casualties.h"
#include "rules/ogroup/umpire/fire.h"
#include "rules/ogroup/umpire/march.h"
#include "rules/ogroup/umpire/react.h"

static int defender_rank(const Unit *unit)
{
    const Troops *troops = troops_of(unit);
    return troops_fight(troops) ? troops->sections + MOST_SECTIONS * kind_is_infantry(troops->kind)
                                : 0;
}

static int strongest_first(const void *a, const void *b)
{
    return defender_rank(*(Unit *const *)b) - defender_rank(*(Unit *const *)a);
}

/* The quarry, with anyone who shares its building or its very spot. */
static GPtrArray *gather_defenders(const Side *side, const Unit *quarry)
{
    GPtrArray *defenders = g_ptr_array_new();
    FOR_EACH (Unit, unit, side->game->world->units)
        if (unit->seat == quarry->seat && unit->presence == ON_MAP &&
            !troops_are_patrol(troops_of(unit)) &&
            ground_gap(side->setting, unit->at, quarry->at) == 0)
            g_ptr_array_add(defenders, unit);
    g_ptr_array_sort(defenders, strongest_first);
    return defenders;
}

static void rally_winner(const Side *side, Unit *unit)
{
    Roller roller = side_roller(side, unit, NULL);
    if (unit->presence != ON_MAP || troops_of(unit)->shock == 0 ||
        !morale_shed(troops_of(unit), morale_roll_rally(&roller, troops_of(unit), 1, false)))
        return;
    fog_notice(side->fog, unit);
    fog_tell(side->fog, (News){"rally", IN_PLAIN_VIEW, .actor = unit},
             "{actor} rallied after the fight.");
}

static void take_ground(const Action *action, Point position)
{
    const Side *side = action->side;
    Unit *unit = action->unit;
    Desk desk = side_desk(side);
    const Unit *known = view_unit(desk.view, unit->id);
    if (unit->presence != ON_MAP)
        return;
    if (desk_choice(desk, known, KEEP_AFTER_ASSAULT, "do", WON_OCCUPY) == WON_OCCUPY &&
        !ambush_expose(side, unit, position) &&
        !forces_enemy_within(desk.view, position, UNITS_ONLY,
                             tables_inches(side->tables, "move.closest")) &&
        forces_have_room(desk.view, known, position)) {
        g_autofree char *where = map_describe(side->setting->map, position);
        fog_move(side->fog, unit, position);
        fog_tell(side->fog, (News){"taken", IN_PLAIN_VIEW, .actor = unit}, "{actor} took %s.",
                 where);
    }
    rally_winner(side, unit);
}

static void drive_back(Side *side, Unit *loser, Point winner)
{
    if (loser->presence != ON_MAP)
        return;
    if (troops_of(loser)->kind == KIND_HMG)
        casualties_destroy(side, loser, "could not get away, and was overrun");
    else
        march_retreat(side, loser, winner);
}

static char *describe_result(MeleeResult result)
{
    const char *verb = result.attacker_wins ? "won" : "lost";
    int hits = result.attacker.hits;
    if (hits == result.defender.hits)
        return g_strdup_printf("%s a close fight, with %d hit%s each", verb, hits,
                               text_plural(hits));
    return g_strdup_printf("%s by %d hit%s to %d", verb, hits, text_plural(hits),
                           result.defender.hits);
}

static MeleeResult roll_melee(const Action *action, const GPtrArray *defenders)
{
    const Side *side = action->side;
    Unit *defender = defenders->pdata[0];
    g_autofree Troops **troops = g_new(Troops *, defenders->len);
    for (guint i = 0; i < defenders->len; i++)
        troops[i] = troops_of(defenders->pdata[i]);

    Melee melee = {troops_of(action->unit), troops, (int)defenders->len,
                   .attacker_fired = action->victim &&
                                     g_ptr_array_find((GPtrArray *)defenders, action->victim, NULL),
                   .in_building = map_building_at(side->setting->map, defender->at) != NULL};
    melee.flanked = !melee.in_building && troops_fight(troops[0]) &&
                    !compass_arc_covers(defender->at, defender->facing, 0, action->assault_from);
    unit_turn(side->enemy, defender, compass_toward(defender->at, action->assault_from));

    Roller attacking = side_roller(side, action->unit, defender);
    Roller defending = side_roller(side->enemy, defender, action->unit);
    MeleeResult result = melee_fight(&attacking, &defending, &melee);
    g_autofree char *outcome = describe_result(result);
    fog_tell(side->fog, (News){"assault", IN_PLAIN_VIEW, action->unit, .target = defender},
             "{actor} assaulted {target}%s, and %s.", melee.flanked ? " in the flank" : "",
             outcome);
    return result;
}

static bool fight(Action *action)
{
    Side *side = action->side;
    Point position = action->quarry->at;
    ambush_expose(side, action->unit, position);
    g_autoptr(GPtrArray) defenders = gather_defenders(side, action->quarry);
    MeleeResult result = roll_melee(action, defenders);
    casualties_follow(side->enemy, defenders->pdata[0], result.defender.toll);
    casualties_follow(side, action->unit, result.attacker.toll);

    action->answered = true;
    if (!result.attacker_wins) {
        drive_back(side, action->unit,
                   point_equal(position, action->unit->at)
                       ? point_toward(action->assault_from, position, 2 * INCH)
                       : position);
        rally_winner(side->enemy, defenders->pdata[0]);
        return false;
    }
    FOR_EACH (Unit, defender, defenders)
        drive_back(side->enemy, defender, action->assault_from);
    take_ground(action, position);
    return true;
}

static bool has_the_nerve(const Action *action)
{
    const Side *side = action->side;
    const View *view = side_view(side);
    Roller roller = side_roller(side, action->unit, NULL);
    return !forces_are_leaderless(view, view_unit(view, action->unit->id)) ||
           roller_passes(&roller, "assault without a commander", 1,
                         rating_need(side->tables, troops_of(action->unit)->rating, "rally"));
}

static const char *charge(Action *action, const Plan *plan, OrderStatus *status)
{
    Unit *unit = action->unit;
    Point start = unit->at;
    bool had_quarry = action->quarry;
    action->charging = true;
    action->set_off_steady = !troops_are_shaken(action->side->tables, troops_of(unit));
    troops_of(unit)->fell_back = false; /* from here on, it means in this assault */
    react_to_step(action);              /* it may start near enough to be met at once */
    bool stopped = unit->presence != ON_MAP || troops_are_suppressed(troops_of(unit)) ||
                   troops_of(unit)->fell_back;
    MarchEnd end = stopped ? MARCH_STOPPED : march_roll(action, plan->route, plan->pace);
    action->assault_from = route_point(plan->route, action->travelled - INCH);

    *status = ORDER_DONE;
    if (end == MARCH_CONTACT && fight(action))
        return NULL;
    if (end == MARCH_ARRIVED && had_quarry && !action->quarry)
        rally_winner(action->side, unit);
    if (end == MARCH_ARRIVED)
        return "the enemy had gone";
    *status = end == MARCH_SHORT ? ORDER_UNDER_WAY : ORDER_FAILED;
    if (end == MARCH_STOPPED && unit->presence == ON_MAP && !troops_of(unit)->fell_back &&
        !point_equal(unit->at, start)) {
        fog_move(action->side->fog, unit, start);
        fog_tell(action->side->fog, (News){"retreat", IN_PLAIN_VIEW, .actor = unit},
                 "{actor} fell back to where it had started.");
    }
    return end == MARCH_CONTACT ? "it was beaten off" : MARCH_END_WORDS[end];
}

/* The route ends on the enemy, but the move ends short of him, or of his wall. */
static Length distance_to_contact(const Side *side, const Plan *plan)
{
    Point enemy = route_end(plan->route);
    Length detour = route_length(plan->route) - point_distance(plan->start, enemy);
    return detour + ground_gap(side->setting, plan->start, enemy) -
           tables_inches(side->tables, "melee.contact");
}

const char *action_assault(Action *action, const Plan *plan, OrderStatus *status)
{
    Side *side = action->side;
    const Contact *contact = view_contact(side_view(side), plan->quarry);
    Point position = contact->at;
    bool goes_in = has_the_nerve(action);
    if (plan->shot.target)
        action_fire(action, &plan->shot,
                    goes_in ? fire_motion(side, distance_to_contact(side, plan)) : STILL);

    *status = ORDER_FAILED;
    if (!goes_in)
        return "with no steady commander, it would not go in";
    bool still_there = contact->track != GONE && point_equal(contact->at, position);
    if (still_there &&
        ((const Troops *)contact->state)->shock < clause_number(plan->script.assault, "shock", 0))
        return "the enemy had less shock than the order needed, so it did not go in";

    Unit *quarry = fog_unmask(side->fog, side->seat->id, plan->quarry);
    action->quarry = quarry && point_equal(quarry->at, position) ? quarry : NULL;
    action->unit->hidden = false;
    unit_turn(side, action->unit, compass_toward(action->unit->at, position));
    return charge(action, plan, status);
}
