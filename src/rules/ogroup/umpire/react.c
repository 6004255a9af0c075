#include "rules/ogroup/umpire/react.h"

#include "base/text.h"
#include "rules/ogroup/book/command.h"
#include "rules/ogroup/staff/reactions.h"
#include "rules/ogroup/umpire/casualties.h"
#include "rules/ogroup/umpire/fire.h"
#include "rules/ogroup/umpire/march.h"
#include "rules/ogroup/umpire/phases.h"

/* The acting unit as the enemy knows it, if he can react to it at all. */
static const Contact *as_seen(const Action *action)
{
    const Side *enemy = action->side->enemy;
    bool open_to_it = action->provokes && action->unit->presence == ON_MAP &&
                      !victory_by_losses(enemy) &&
                      fog_is_in_sight(enemy->fog, enemy->seat->id, action->unit);
    return open_to_it ? fog_contact_of(enemy->fog, enemy->seat->id, action->unit) : NULL;
}

/* A second reaction in one phase takes the company commander's order too. */
static Unit *pay_for(const Side *side, const Reaction *reaction)
{
    Unit *unit = side_unit(side, reaction->unit->id);
    int cost = 1;
    if (troops_of(unit)->actions > 0) {
        Roller roller = side_roller(side, unit, NULL);
        cost += command_roll_push(&roller, side->battalion);
        side_company_of(side, unit)->order_used = true;
        fog_tell(side->fog, (News){"push", OWN_EYES_ONLY, .actor = unit},
                 "{actor} was pushed to react again, for %d order%s.", cost, text_plural(cost));
    }
    battalion_spend(side->battalion, cost);
    side->battalion->spent_on_reactions += cost;
    unit_mark_ordered(unit);
    return unit;
}

static bool rolls_to_withdraw(const Side *side, const Unit *unit)
{
    Roller roller = side_roller(side, unit, NULL);
    if (roller_passes(&roller, "withdraw", 1,
                      rating_need(side->tables, troops_of(unit)->rating, "react")))
        return true;
    fog_tell(side->fog, (News){"withdraw", OWN_EYES_ONLY, .actor = unit},
             "{actor} tried to withdraw, and failed.");
    return false;
}

static void withdraw(Side *side, Unit *unit, Point threat)
{
    Desk desk = side_desk(side);
    const Clause *orders = desk_standing(desk, view_unit(desk.view, unit->id), KEEP_WITHDRAW);
    march_withdraw(&(Action){side, .unit = unit}, threat, orders ? clause_get(orders, "to") : NULL,
                   PACE_NORMAL);
}

/* Beyond close range it must be quick enough. An attached machine gun is quicker than its platoon.
 */
static void opportunity_fire(Action *action, const Reaction *reaction)
{
    Side *side = action->side->enemy;
    bool close = shot_is_close(side_view(side), reaction->unit, &reaction->shot);
    Unit *unit = pay_for(side, reaction);
    const Troops *troops = troops_of(unit);
    int heavy = tables_get(side->tables, "fire.heavy-opportunity");
    int need = rating_need(side->tables, troops->rating, "react");
    if (kind_is_heavy_weapon(troops->kind))
        need = MIN(need, heavy);

    Roller roller = side_roller(side, unit, action->unit);
    int score =
        close ? need : roller_throw(&roller, "opportunity fire", 1, "needs %d+", need).faces[0];
    if (score >= need || (troops->attached == KIND_MMG && score >= heavy))
        fire_shot(side, unit, &reaction->shot, (Stance){.weapon_only = score < need},
                  FIRE_OPPORTUNITY);
    else
        action->late_firer = unit;
}

/* A unit that is left in its building, or where it stood, has not escaped. */
static bool escapes(Side *side, Unit *unit, Point threat)
{
    Point position = unit->at;
    if (!rolls_to_withdraw(side, unit))
        return false;
    withdraw(side, unit, threat);
    return ground_gap(side->setting, position, unit->at) > 0;
}

/* 16.1: a failed withdrawal still leaves it free to fire, on the same order. */
static void answer_assault(Action *action, const Contact *attacker, const Reaction *reaction)
{
    Side *side = action->side->enemy;
    Unit *unit = pay_for(side, reaction);
    if (reaction->withdraws && escapes(side, unit, action->unit->at)) {
        action->quarry = NULL;
        casualties_take_shock(side, unit, NULL, 1);
        return;
    }
    const View *view = side_view(side);
    Shot shot;
    if (!target_refusal(view, view_unit(view, unit->id), attacker, false, &shot))
        fire_shot(side, unit, &shot, (Stance){0}, FIRE_OPPORTUNITY);
}

/* True while the defender is keeping the one reaction for itself. */
static bool meet_assault(Action *action, const Contact *attacker)
{
    Side *side = action->side->enemy;
    const Unit *defender = view_unit(side_view(side), action->quarry->id);
    Length gap = ground_gap(side->setting, action->unit->at, defender->at);
    bool close = firepower_is_close(side->tables, troops_of(action->unit), gap) &&
                 ground_has_sight(side->setting, action->unit->at, defender->at);
    if (!close)
        return reaction_awaits_assault(side_desk(side), defender);

    action->closed = true;
    Reaction own =
        action->answered ? (Reaction){0} : reaction_to_assault(side_desk(side), attacker, defender);
    if (own.unit) {
        action->answered = true;
        answer_assault(action, attacker, &own);
    }
    bool still_coming = action->quarry && as_seen(action) &&
                        !troops_are_suppressed(troops_of(action->unit)) &&
                        !troops_of(action->unit)->fell_back;
    Reaction support =
        still_coming ? reaction_in_support(side_desk(side), attacker, defender) : (Reaction){0};
    if (support.unit)
        fire_shot(side, pay_for(side, &support), &support.shot, (Stance){0}, FIRE_OPPORTUNITY);
    return true;
}

void react_to_step(Action *action)
{
    const Contact *enemy = as_seen(action);
    if (!enemy || (action->quarry && !action->closed && meet_assault(action, enemy)) ||
        action->answered)
        return;
    Reaction reaction = reaction_to_step(side_desk(action->side->enemy), enemy);
    if (reaction.unit) {
        action->answered = true;
        opportunity_fire(action, &reaction);
    }
}

/* It fires as if it had moved, or loses the order if the target has gone. */
static void fire_late(Action *action, const Contact *enemy)
{
    Side *side = action->side->enemy;
    const View *view = side_view(side);
    Unit *unit = g_steal_pointer(&action->late_firer);
    Shot shot;
    if (enemy && unit->presence == ON_MAP &&
        !target_refusal(view, view_unit(view, unit->id), enemy, false, &shot))
        fire_shot(side, unit, &shot, (Stance){.motion = MOVED}, FIRE_LATE);
    else
        fog_tell(side->fog, (News){"react", OWN_EYES_ONLY, .actor = unit},
                 "{actor} was too slow to fire at a moving enemy, and the order was lost.");
}

void react_afterwards(Action *action)
{
    Side *side = action->side->enemy;
    const Contact *enemy = as_seen(action);
    if (action->late_firer)
        fire_late(action, enemy);
    if (!enemy || action->answered || !(action->moved || action->fired))
        return;

    Desk desk = side_desk(side);
    Reaction reaction = reaction_afterwards(
        desk, enemy, action->victim ? view_unit(desk.view, action->victim->id) : NULL);
    if (!reaction.unit)
        return;
    action->answered = true;
    Unit *unit = pay_for(side, &reaction);
    if (!reaction.withdraws)
        fire_shot(side, unit, &reaction.shot, (Stance){0}, FIRE_REACTION);
    else if (!troops_are_suppressed(troops_of(unit)) || rolls_to_withdraw(side, unit))
        withdraw(side, unit, action->unit->at);
}
