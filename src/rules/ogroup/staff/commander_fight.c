/* The built-in commander's orders for troops who are in a fight: rally, fire and assault. */
#include "rules/ogroup/staff/commander.h"

#include "base/each.h"

enum {
    URGENCY_SURE_ASSAULT = 95,
    URGENCY_RALLY = 90,
    URGENCY_FIRE = 76, /* and a point for each die */
    URGENCY_HOPEFUL_ASSAULT = 75,
    URGENCY_LONG_SHOT = 58,

    CHARGE_RANGE = 7 * INCH,
    TELLING_RANGE = 9 * INCH,
};

static bool is_easy_prey(const Troops *own, const Troops *enemy)
{
    return troops_are_suppressed(enemy) || !troops_fight(enemy) ||
           (enemy->sections < own->sections - 1 && own->shock == 0);
}

/* Against a steady enemy he lets the others fire first, and goes in only if they suppress it. */
static bool propose_assault(Commander *commander, const Unit *unit)
{
    const View *view = commander->view;
    const Troops *troops = troops_of(unit);
    Length gap = 0;
    const Contact *enemy = forces_nearest_enemy(view, unit->at, UNITS_ONLY, &gap);
    if (!enemy || gap > CHARGE_RANGE || !kind_is_infantry(troops->kind) || troops->sections < 2 ||
        forces_are_on_objective(view, unit))
        return false;

    Order order = commander_order(unit, DO_ASSAULT, "target", value_of_contact(enemy->number));
    if (is_easy_prey(troops, enemy->state))
        return commander_propose(commander, URGENCY_SURE_ASSAULT, &order);
    if (!commander->attacking)
        return false;
    clause_set(&order.steps.at[0], "shock", (Value){VALUE_NUMBER, .number = SUPPRESSED_SHOCK - 1});
    Clause *test = clauses_add(&order.tests, &VERBS[IF_SHOCK]);
    test->who = value_of_contact(enemy->number);
    clause_set(test, "least", (Value){VALUE_NUMBER, .number = SUPPRESSED_SHOCK - 1});
    clauses_add(&order.fallback, &VERBS[DO_FIRE]);
    Shot shot;
    return !target_choose(view, unit, NULL, &shot) &&
           commander_propose(commander, URGENCY_HOPEFUL_ASSAULT, &order);
}

/* Attacking infantry would rather close the range, and an ambush waits for a shot that will tell.
 */
static bool is_worth_a_shot(const Commander *commander, const Unit *unit, const Shot *shot)
{
    bool telling = shot->aspect.range <= TELLING_RANGE || shot_is_in_the_open(shot);
    if (unit->hidden)
        return troops_fight(shot->target->state) && telling;
    if (!commander->attacking || forces_are_on_objective(commander->view, unit))
        return true;
    return troops_fight(shot->target->state) &&
           (telling || !kind_is_infantry(troops_of(unit)->kind));
}

static void propose_fight(Commander *commander, const Unit *unit)
{
    const View *view = commander->view;
    const Troops *troops = troops_of(unit);
    Shot shot;
    bool can_fire = !target_choose(view, unit, NULL, &shot);
    Order order = order_for(unit->id, DO_RALLY);
    if (troops_are_shaken(view_tables(view), troops)) {
        commander_propose(commander, URGENCY_RALLY - !troops_are_suppressed(troops) * 20, &order);
        return;
    }
    if (!troops_fight(troops) || propose_assault(commander, unit) || !can_fire ||
        !is_worth_a_shot(commander, unit, &shot))
        return;

    order = commander_order(unit, DO_FIRE, "target", value_of_contact(shot.target->number));
    clauses_add(&order.fallback, &VERBS[DO_FIRE]);
    commander_propose(commander,
                      troops_fight(shot.target->state) ? URGENCY_FIRE + shot_dice(view, unit, &shot)
                                                       : URGENCY_LONG_SHOT,
                      &order);
}

void commander_fight(Commander *commander)
{
    FOR_EACH (const Unit, unit, commander->view->units)
        if (unit->presence == ON_MAP && !troops_are_patrol(troops_of(unit)))
            propose_fight(commander, unit);
}
