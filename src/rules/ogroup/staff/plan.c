/* Fire, movement, assault and rally (8.3, 9, 16.1). */
#include "rules/ogroup/staff/plan.h"

#include "base/each.h"

void plan_clear(Plan *plan)
{
    g_clear_pointer(&plan->route, g_array_unref);
    fault_clear(&plan->fault);
}

bool plan_is_all_entry(const Plan *plan)
{
    return plan->entry == ENTRY_ON_PATROL || plan->entry == ENTRY_PLACED;
}

static bool extend_route(const View *view, Plan *plan, Point to)
{
    if (!plan->route)
        plan->route = route_new(plan->start);
    if (route_extend(plan->route, view->setting->map, to))
        return true;
    return PLAN_FAILS(plan, "choose somewhere else", "there is no way on foot to %s",
                      grid_name(view->setting->map, to).text);
}

bool plan_route_to(const View *view, Plan *plan, const Value *place)
{
    return extend_route(
        view, plan, ground_spot(view, place, plan->route ? route_end(plan->route) : plan->start));
}

static bool plan_legs(const View *view, Plan *plan)
{
    for (int i = 0; i < plan->script.leg_count; i++) {
        const Value *places[] = {clause_get(plan->script.legs[i], "via"),
                                 clause_get(plan->script.legs[i], "to")};
        for (size_t j = 0; j < G_N_ELEMENTS(places); j++) {
            if (places[j] && !plan_route_to(view, plan, places[j]))
                return false;
            if (places[j])
                plan->waypoints[plan->waypoint_count++] = route_length(plan->route);
        }
    }
    return true;
}

/* Troops before command groups, those in sight before those remembered, and then the nearest. */
static const Contact *choose_quarry(const View *view, const Plan *plan, const Value *wanted)
{
    bool named = wanted && wanted->kind != VALUE_ENEMY;
    const Contact *best = NULL;
    gint64 best_rank = G_MAXINT64;
    FOR_EACH (const Contact, contact, view->contacts) {
        if (contact->track == GONE || troops_are_patrol(contact->state) ||
            !target_matches(view, wanted, contact) || (!named && contact->track != IN_SIGHT))
            continue;
        gint64 class = 2 * (contact->track != IN_SIGHT) + !troops_fight(contact->state);
        gint64 rank = class * LENGTH_MAX + point_distance(plan->start, contact->at);
        if (rank < best_rank) {
            best = contact;
            best_rank = rank;
        }
    }
    return best;
}

/* With no enemy known there, or none near enough to be found, an assault is only an advance. */
static bool plan_assault(const View *view, Plan *plan)
{
    const Value *wanted = script_assault_target(&plan->script);
    const Contact *quarry = choose_quarry(view, plan, wanted);
    if (!quarry && (!wanted || wanted->kind == VALUE_ENEMY))
        return PLAN_WAITS(plan, "it has no enemy in sight to assault");
    if (!quarry && wanted->kind == VALUE_CONTACT &&
        view_contact(view, wanted->number)->track == GONE)
        return PLAN_FAILS(plan, NULL, "contact %d has gone", wanted->number);
    if (!quarry)
        return plan_route_to(view, plan, wanted);

    bool found =
        (quarry->track == IN_SIGHT && ground_has_sight(view->setting, plan->start, quarry->at)) ||
        ground_gap(view->setting, plan->start, quarry->at) <=
            tables_inches(view_tables(view), "melee.unseen-reach");
    plan->quarry = found ? quarry->number : 0;
    return extend_route(view, plan, quarry->at);
}

static bool can_set_off(const View *view, Plan *plan)
{
    const Troops *troops = troops_of(plan->unit);
    if (troops_are_suppressed(troops))
        return PLAN_WAITS(plan, "it is suppressed, and must rally first");
    if (forces_are_hesitant(view, plan->unit))
        return PLAN_WAITS(plan,
                          "its company is hesitant, and can only rally or fire at close range");
    if (!plan->route)
        return true;
    if (troops_are_shaken(view_tables(view), troops) &&
        forces_step_closes(view, plan->start, route_point(plan->route, INCH)))
        return PLAN_WAITS(plan, "with %d shock it will not close with an enemy that it can see",
                          troops->shock);
    if (!plan->script.assault && !forces_have_room(view, plan->unit, route_end(plan->route)))
        return PLAN_WAITS(plan, "the building is full: it holds one platoon and one other section");
    return true;
}

/* Whether even the first step would be too near an enemy, so that the order would buy nothing. */
static bool has_headway(const View *view, When when, Plan *plan)
{
    bool patrol = troops_are_patrol(troops_of(plan->unit));
    const char *limit = when == WHEN_REGROUPING ? "regroup.keep-away" : "move.closest";
    Length keep_away = tables_inches(view_tables(view), patrol ? "patrol.keep-away" : limit);
    if (plan->quarry || !forces_step_intrudes(view, plan->start, route_point(plan->route, INCH),
                                              patrol ? ANY_CONTACT : UNITS_ONLY, keep_away))
        return true;
    return PLAN_WAITS(plan, "it may not go within %d\" of the enemy%s", keep_away / INCH,
                      patrol || when == WHEN_REGROUPING ? "" : " except to assault");
}

static Pace choose_pace(const Plan *plan, When when)
{
    const Script *script = &plan->script;
    const Troops *troops = troops_of(plan->unit);
    bool charges = script->assault && !plan->shot.target && !plan->fires_last;
    bool hurries = script->speed == SPEED_RAPID || troops->look == LOOK_COMMAND || charges;
    if (script->speed == SPEED_SHORT)
        return PACE_SHORT;
    return hurries && when == WHEN_FIGHTING && !script->rally && troops_can_rapid_move(troops)
               ? PACE_RAPID
               : PACE_NORMAL;
}

/* Fire that was not asked for comes free with a move or an assault, unless the unit holds fire. */
static bool plan_fire(Desk desk, Plan *plan)
{
    const View *view = desk.view;
    const Script *script = &plan->script;
    bool volunteers = troops_fight(troops_of(plan->unit)) && !script->rally &&
                      script->speed != SPEED_RAPID && !desk_holds_fire(desk, plan->unit) &&
                      !(script->assault && clause_get(script->assault, "how"));
    if (!script->fire && !volunteers)
        return true;
    bool goes_somewhere = plan->route || plan->entry;
    if (!plan->quarry && (!script->fire || (goes_somewhere && !script->fires_first))) {
        plan->fires_last = true;
        return true;
    }

    Value quarry = value_of_contact(plan->quarry);
    const Value *wanted = script->fire ? clause_get(script->fire, "target") : NULL;
    Shot shot;
    const char *refusal =
        target_choose(view, plan->unit, !wanted && plan->quarry ? &quarry : wanted, &shot);
    if (!refusal && forces_are_hesitant(view, plan->unit) &&
        !shot_is_close(view, plan->unit, &shot))
        refusal = "its company is hesitant, and can only fire at close range";
    if (!refusal)
        plan->shot = shot;
    return !refusal || plan->route || PLAN_WAITS(plan, "%s", refusal);
}

static bool plan_fire_and_move(Desk desk, When when, Plan *plan)
{
    const View *view = desk.view;
    const Script *script = &plan->script;
    if (!plan_is_all_entry(plan) && !plan_legs(view, plan))
        return false;
    if (script->assault && !plan_assault(view, plan))
        return false;

    bool arrived =
        plan->route && route_length(plan->route) == 0 && !plan->quarry && !script_scouts(script);
    if (arrived && !plan->entry && !script->facing && !script->fire)
        return PLAN_FAILS(plan, NULL, "it is there already");
    if (arrived)
        g_clear_pointer(&plan->route, g_array_unref);
    if ((plan->route || script->facing) && !can_set_off(view, plan))
        return false;
    if (plan->route && !plan->entry && !has_headway(view, when, plan))
        return false;
    if (when == WHEN_FIGHTING && !plan_fire(desk, plan))
        return false;
    plan->pace = choose_pace(plan, when);
    return true;
}

static bool plan_rally(const View *view, Plan *plan)
{
    const Script *script = &plan->script;
    const Troops *troops = troops_of(plan->unit);
    bool quick = script->fire || script->leg_count > 0;
    if (troops->shock == 0)
        return PLAN_WAITS(plan, "it has no shock to rally off");
    if (quick && troops_are_suppressed(troops) &&
        !tables_get(view_tables(view), "shock.sure-rally"))
        return PLAN_WAITS(plan, "in this game a suppressed unit must rally with all three dice");
    return true;
}

bool plan_follow_rally(Desk desk, Plan *plan)
{
    return plan_fire_and_move(desk, WHEN_FIGHTING, plan);
}

static bool may_act(const View *view, When when, Plan *plan)
{
    const Troops *troops = troops_of(plan->unit);
    if (when == WHEN_REGROUPING && troops->ordered)
        return PLAN_WAITS(plan, "it had an order in this turn, so it cannot regroup");
    if (when == WHEN_REGROUPING && forces_are_hesitant(view, plan->unit))
        return PLAN_WAITS(plan, "its company is hesitant, so it cannot regroup");
    if (when != WHEN_FIGHTING || troops->actions == 0)
        return true;
    if (!plan->script.push || troops->actions > 1)
        return PLAN_WAITS(plan, "it has already acted in this phase");
    const char *refusal = forces_push_refusal(view, plan->unit);
    return !refusal || PLAN_WAITS(plan, "%s", refusal);
}

bool plan_make(Desk desk, When when, const Unit *unit, const Clauses *steps, Plan *plan)
{
    *plan = (Plan){.unit = unit, .cost = 1, .start = unit->at, .company = unit->parent};
    Script *script = &plan->script;
    if (!script_read(steps, script, &plan->fault)) {
        plan->hopeless = true;
        return false;
    }
    if (forces_absence(unit))
        return PLAN_FAILS(plan, NULL, "%s %s", unit->id, forces_absence(unit));
    if (script->alone && !script_is(script, DO_RUSH))
        return plan_alone(desk, when, plan);
    if (when == WHEN_SETTING_UP)
        return plan_placement(desk.view, plan);
    if (!may_act(desk.view, when, plan))
        return false;
    if ((unit->presence == IN_RESERVE || script->deploy || script->alone) &&
        !plan_entry(desk, when, plan))
        return false;
    if (script->alone)
        return true;

    bool acts_too = script->fire || script->leg_count > 0;
    if (script->rally && acts_too && troops_of(unit)->shock == 0)
        script->rally = NULL;
    return script->rally ? plan_rally(desk.view, plan) : plan_fire_and_move(desk, when, plan);
}
