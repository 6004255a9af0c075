#include "rules/ogroup/staff/targets.h"

#include "base/each.h"

static bool friend_is_in_the_way(const View *view, const Unit *unit, Point target)
{
    const Map *map = view->setting->map;
    Length masking = tables_inches(view_tables(view), "fire.masking");
    FOR_EACH (const Unit, other, view->units) {
        if (other->presence != ON_MAP || other->hidden || troops_of(other)->look == LOOK_COMMAND)
            continue;
        Point nearest = segment_nearest(unit->at, target, other->at);
        bool between = point_distance(nearest, unit->at) > masking && !point_equal(nearest, target);
        if (between && point_distance(nearest, other->at) < masking &&
            map_eye_height(map, unit->at) <= map_ground_height(map, other->at))
            return true;
    }
    return false;
}

static bool has_spotter(const View *view, const Unit *mortar, Point target)
{
    const Tables *tables = view_tables(view);
    FOR_EACH (const Unit, unit, view->units) {
        const Troops *troops = troops_of(unit);
        bool may_spot = troops->kind == KIND_COMMANDER ||
                        (kind_is_infantry(troops->kind) &&
                         nation_trait(tables, view_battalion(view), "platoons-spot"));
        if (may_spot && unit->presence == ON_MAP && !troops_are_suppressed(troops) &&
            ground_gap(view->setting, unit->at, mortar->at) <=
                tables_inches(tables, "fire.mortar-spotter") &&
            ground_has_sight(view->setting, unit->at, target))
            return true;
    }
    return false;
}

static const char *range_refusal(const Tables *tables, const Troops *firer, const Troops *target,
                                 Aspect aspect)
{
    if (aspect.range > firepower_reach(tables, firer, aspect.elevated))
        return "the target is out of range";
    if (firer->kind == KIND_MORTAR && aspect.range < tables_inches(tables, "fire.mortar-minimum"))
        return "the target is too near for a mortar";
    if (troops_are_patrol(target) &&
        aspect.range > tables_inches(tables, aspect.elevated ? "patrol.fired-on-elevated"
                                                             : "patrol.fired-on-range"))
        return "the patrol is too far off to be driven away by fire";
    return NULL;
}

static const char *line_refusal(const View *view, const Unit *unit, Point target, Aspect *aspect)
{
    const char *refusal = NULL;
    if (aspect->range > tables_inches(view_tables(view), "fire.longest"))
        refusal = "the target is out of range";
    else if (!ground_has_sight(view->setting, unit->at, target))
        refusal = "it has no line of sight to the target";
    else if (friend_is_in_the_way(view, unit, target))
        refusal = "friendly troops are in the line of fire";
    aspect->indirect =
        refusal && troops_of(unit)->kind == KIND_MORTAR && has_spotter(view, unit, target);
    return aspect->indirect ? NULL : refusal;
}

/* Everything but the rules of priority. */
static const char *reach_refusal(const View *view, const Unit *unit, const Contact *contact,
                                 bool may_pivot, Shot *shot)
{
    const Tables *tables = view_tables(view);
    const Troops *troops = troops_of(unit);
    if (firepower_reach(tables, troops, false) == 0)
        return "it has no weapon to use against infantry";
    if (troops_are_suppressed(troops))
        return "it is suppressed";
    if (contact->track != IN_SIGHT)
        return contact->track == GONE ? "the target has gone" : "the target is not in sight";

    Length frontage =
        tables_inches(tables, "fire.frontage") / (kind_is_infantry(troops->kind) ? 1 : 2);
    *shot =
        (Shot){contact, ground_aspect(view->setting, unit->at, contact->at),
               !unit->hidden && !compass_arc_covers(unit->at, unit->facing, frontage, contact->at)};
    const char *refusal = range_refusal(tables, troops, contact->state, shot->aspect);
    if (!refusal && shot->pivots && !may_pivot)
        refusal = "the target is outside its arc of fire";
    return refusal ? refusal : line_refusal(view, unit, contact->at, &shot->aspect);
}

static const char *priority_refusal(const View *view, const Unit *unit, const Shot *shot,
                                    bool may_pivot)
{
    Length priority = tables_inches(view_tables(view), "fire.priority");
    bool at_commander = ((const Troops *)shot->target->state)->look == LOOK_COMMAND;
    FOR_EACH (const Contact, other, view->contacts) {
        if (other == shot->target || other->track != IN_SIGHT || !troops_fight(other->state))
            continue;
        Length gap = ground_gap(view->setting, unit->at, other->at);
        bool pressing =
            gap <= priority && gap < shot->aspect.range && !troops_are_suppressed(other->state);
        Shot unused;
        if ((pressing || (at_commander && gap <= shot->aspect.range)) &&
            !reach_refusal(view, unit, other, may_pivot, &unused))
            return pressing ? "a nearer enemy must be dealt with first"
                            : "a command group cannot be picked out while other troops are as near";
    }
    return NULL;
}

const char *target_refusal(const View *view, const Unit *unit, const Contact *contact,
                           bool may_pivot, Shot *shot)
{
    const char *refusal = reach_refusal(view, unit, contact, may_pivot, shot);
    if (!refusal && !may_pivot && shot->aspect.indirect)
        refusal = "it cannot react to what it does not see";
    return refusal ? refusal : priority_refusal(view, unit, shot, may_pivot);
}

bool target_matches(const View *view, const Value *wanted, const Contact *contact)
{
    if (!wanted || wanted->kind == VALUE_ENEMY)
        return true;
    return wanted->kind == VALUE_CONTACT ? contact->number == wanted->number
                                         : ground_is_at(view->setting, wanted, contact->at);
}

static bool is_better(const Shot *a, const Shot *b)
{
    if (troops_fight(a->target->state) != troops_fight(b->target->state))
        return troops_fight(a->target->state);
    return a->aspect.range < b->aspect.range;
}

const char *target_choose(const View *view, const Unit *unit, const Value *wanted, Shot *shot)
{
    if (wanted && wanted->kind == VALUE_CONTACT)
        return target_refusal(view, unit, view_contact(view, wanted->number), true, shot);

    bool anywhere = !wanted || wanted->kind == VALUE_ENEMY;
    const char *refusal =
        anywhere ? "it has no enemy in sight and in range" : "no enemy is in sight there";
    bool found = false;
    FOR_EACH (const Contact, contact, view->contacts) {
        if (contact->track != IN_SIGHT || !target_matches(view, wanted, contact))
            continue;
        Shot each;
        const char *why_not = target_refusal(view, unit, contact, true, &each);
        if (why_not && !anywhere)
            refusal = why_not;
        if (!why_not && (!found || is_better(&each, shot))) {
            *shot = each;
            found = true;
        }
    }
    return found ? NULL : refusal;
}

int shot_dice(const View *view, const Unit *unit, const Shot *shot)
{
    Volley volley = firepower_volley(view_tables(view), view_battalion(view), troops_of(unit),
                                     (Stance){0}, shot->target->state, shot->aspect);
    return pool_size(&volley.pool);
}

bool shot_is_close(const View *view, const Unit *unit, const Shot *shot)
{
    return firepower_is_close(view_tables(view), troops_of(unit), shot->aspect.range);
}

bool shot_is_in_the_open(const Shot *shot)
{
    return shot->aspect.cover == COVER_NONE && !shot->aspect.screened;
}
