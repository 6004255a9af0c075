/* Fire and move (8.3), and the dispatch of every other action. */
#include "rules/ogroup/umpire/action.h"

#include "rules/ogroup/umpire/ambush.h"
#include "rules/ogroup/umpire/fire.h"
#include "rules/ogroup/umpire/march.h"
#include "rules/ogroup/umpire/react.h"

void action_set_sector(const Side *side, Unit *company, const Clause *sector)
{
    const Map *map = side->setting->map;
    Length ends[2];
    for (int i = 0; i < 2; i++) {
        GridRef square = clause_get(sector, i ? "to" : "from")->grid;
        ends[i] = ground_lateral(side->battalion, (Point){square.column, square.row}) * map->square;
    }
    Length frontage = ground_frontage(map, side->battalion);
    troops_of(company)->sector_from = MIN(ends[0], ends[1]) / INCH;
    troops_of(company)->sector_to =
        (MIN(MAX(ends[0], ends[1]) + map->square, frontage) + INCH - 1) / INCH;
}

static bool is_able(const Unit *unit)
{
    return unit->presence == ON_MAP && !troops_are_suppressed(troops_of(unit));
}

/* Having moved, it fires at the target named if it can, and otherwise at the best that it finds. */
static void fire_last(Action *action, const Plan *plan)
{
    const View *view = side_view(action->side);
    const Unit *unit = view_unit(view, action->unit->id);
    const Value *wanted = plan->script.fire ? clause_get(plan->script.fire, "target") : NULL;
    Shot shot;
    if (target_choose(view, unit, wanted, &shot) && target_choose(view, unit, NULL, &shot))
        return;
    if (shot.pivots && plan->script.facing && !plan->script.fire)
        return;
    Motion motion =
        action->moved || plan->script.facing ? fire_motion(action->side, action->travelled) : STILL;
    action_fire(action, &shot, plan->entry ? MOVED : motion);
}

static void face(const Action *action, const Plan *plan)
{
    Unit *unit = action->unit;
    Compass facing = forces_facing(side_view(action->side), plan->script.facing, unit->at);
    bool keeps_aim = plan->shot.target && !plan->route;
    if (!is_able(unit) || !(plan->script.facing || (action->moved && !keeps_aim)))
        return;
    if (!action->moved)
        fog_tell(action->side->fog, (News){"face", IN_PLAIN_VIEW, .actor = unit},
                 "{actor} turned to face %s.", COMPASS_NAMES[facing]);
    unit->hidden = false;
    unit_turn(action->side, unit, facing);
}

static void settle_journey(const Action *action, const Plan *plan, Task *task, MarchEnd end)
{
    if (end == MARCH_ARRIVED)
        task_settle(task, ORDER_DONE, NULL);
    else
        task_go_on(task, plan, action->travelled, MARCH_END_WORDS[end]);
}

static void fire_and_move(Action *action, const Plan *plan, Task *task)
{
    if (plan->shot.target) {
        Length intended = plan->route ? route_length(plan->route) : 0;
        Motion motion =
            plan->pace == PACE_SHORT ? MOVED_SHORT : fire_motion(action->side, intended);
        action_fire(action, &plan->shot, plan->route || plan->script.facing ? motion : STILL);
    }
    MarchEnd end = MARCH_ARRIVED;
    if (plan->route && !action->side->game->world->result.over)
        end = march_roll(action, plan->route, plan->pace);
    face(action, plan);
    if (plan->fires_last && is_able(action->unit) && !action->ambushed)
        fire_last(action, plan);
    if (script_scouts(&plan->script) && plan->route && end == MARCH_ARRIVED)
        ambush_scout(action->side, action->unit);

    if (plan_is_all_entry(plan) && plan->script.leg_count > 0)
        task_go_on(task, plan, -1, "deploying took its whole move");
    else
        settle_journey(action, plan, task, end);
}

static void assault(Action *action, const Plan *plan, Task *task)
{
    OrderStatus status = ORDER_DONE;
    const char *reason = action_assault(action, plan, &status);
    if (status == ORDER_UNDER_WAY)
        task_go_on(task, plan, action->travelled, reason);
    else
        task_settle(task, status, reason);
}

static void rally_then_act(Action *action, Plan *plan, Task *task)
{
    const char *hitch = "the rally failed, so it shed one shock and did no more";
    if (action_rally_quickly(action, plan->script.rally)) {
        if (plan_follow_rally(side_desk(action->side), plan)) {
            fire_and_move(action, plan, task);
            return;
        }
        hitch = plan->fault.cause;
    }
    if (plan->script.leg_count > 0 && !plan->hopeless)
        task_go_on(task, plan, -1, hitch);
    else
        task_settle(task, ORDER_FAILED, hitch);
}

/* Both platoons of a Reserves action make for the same place. */
static void rush(Action *action, const Plan *plan, Task *task)
{
    const Value *with = clause_get(plan->script.alone, "with");
    MarchEnd end = march_roll(action, plan->route, plan->pace);
    if (with) {
        Action second = {action->side, side_unit(action->side, with->id),
                         .provokes = !action->answered};
        unit_mark_ordered(second.unit);
        action_enter(&second, plan);
        if (march_roll(&second, plan->route, plan->pace) != MARCH_ARRIVED)
            task_add_follower(task, second.unit, clause_get(plan->script.alone, "to"));
        react_afterwards(&second);
        action->answered = action->answered || second.answered;
    }
    settle_journey(action, plan, task, end);
}

static void dispatch(Action *action, Plan *plan, Task *task)
{
    const Script *script = &plan->script;
    if (script_is(script, DO_REARGUARD)) {
        action_rearguard(action, script->alone);
        task_settle(task, ORDER_DONE, NULL);
    } else if (script_is(script, DO_RUSH)) {
        rush(action, plan, task);
    } else if (script->rally && (script->fire || script->leg_count > 0)) {
        rally_then_act(action, plan, task);
    } else if (script->rally) {
        action_rally(action, script->rally);
        task_settle(task, ORDER_DONE, NULL);
    } else if (plan->quarry) {
        assault(action, plan, task);
    } else {
        fire_and_move(action, plan, task);
    }
}

void action_perform(Action *action, Plan *plan, Task *task)
{
    if (plan->entry && !action_enter(action, plan)) {
        task_settle(task, ORDER_FAILED, "the enemy barrage stopped it");
        return;
    }
    unit_mark_ordered(action->unit);
    dispatch(action, plan, task);
    if (plan->entry)
        action_bring_escorts(action, plan);
    react_afterwards(action);
}
