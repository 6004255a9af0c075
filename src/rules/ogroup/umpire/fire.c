#include "rules/ogroup/umpire/fire.h"

#include "base/text.h"
#include "rules/ogroup/umpire/casualties.h"
#include "rules/ogroup/umpire/march.h"

static const char *const FIRE_WORDS[] = {
    [FIRE_ORDERED] = "fired at {target}",
    [FIRE_REACTION] = "reacted, and fired at {target}",
    [FIRE_OPPORTUNITY] = "caught {target} moving, and fired",
    [FIRE_LATE] = "was slow to react, and then fired at {target}",
};

Motion fire_motion(const Side *side, Length moved)
{
    return moved <= tables_inches(side->tables, "move.short") ? MOVED_SHORT : MOVED;
}

static void take_aim(const Side *side, Unit *firer, const Unit *target, const Shot *shot)
{
    if (shot->pivots)
        unit_turn(side, firer, compass_toward(firer->at, target->at));
    if (!firer->hidden)
        return;
    unit_reveal(side, firer, target->at);
    fog_tell(side->fog, (News){"ambush", IN_PLAIN_VIEW, firer, .target = target},
             "{actor} sprang an ambush on {target}.");
}

static char *describe_effect(FireResult result)
{
    if (result.hits == 0)
        return g_strdup("no hits");
    g_autofree char *shock = result.shock ? g_strdup_printf("%d", result.shock) : g_strdup("no");
    return g_strdup_printf("%d hit%s%s, %s shock", result.hits, text_plural(result.hits),
                           result.obscured ? " on an obscured target" : "", shock);
}

static void tell_fire(const Side *side, const Unit *firer, const Unit *target,
                      FireOccasion occasion, FireResult result)
{
    fog_show_fire(side->fog, firer, target);
    g_autofree char *effect = describe_effect(result);
    fog_tell(side->fog, (News){"fire", OWN_EYES_ONLY, firer, .target = target}, "{actor} %s: %s.",
             FIRE_WORDS[occasion], effect);
    fog_tell(side->fog, (News){"fire", TO_TARGET, firer, .target = target},
             "{actor} fired at {target}: %s.", effect);
}

Unit *fire_shot(Side *side, Unit *firer, const Shot *shot, Stance stance, FireOccasion occasion)
{
    Unit *target = fog_unmask(side->fog, side->seat->id, shot->target->number);
    Troops *troops = troops_of(target);
    take_aim(side, firer, target, shot);
    if (shot->pivots && stance.motion == STILL)
        stance.motion = MOVED_SHORT;

    Roller firing = side_roller(side, firer, target);
    Roller testing = side_roller(side->enemy, target, firer);
    Volley volley = firepower_volley(side->tables, side->battalion, troops_of(firer), stance,
                                     troops, shot->aspect);
    Sighting sighting = firepower_sighting(side->tables, troops, shot->aspect);
    FireResult result = firepower_roll(&firing, &testing, &volley, sighting, troops->rating,
                                       shot->aspect.cover == COVER_NONE);
    tell_fire(side, firer, target, occasion, result);

    Toll toll = casualties_take_shock(side->enemy, target, firer, result.shock);
    if (target->presence == ON_MAP &&
        toll.sections >= tables_get(side->tables, "shock.retreat-losses"))
        march_retreat(side->enemy, target, firer->at);
    return target;
}

void action_fire(Action *action, const Shot *shot, Motion motion)
{
    action->victim = fire_shot(action->side, action->unit, shot,
                               (Stance){motion, .rallied = action->rallied}, FIRE_ORDERED);
    action->fired = true;
}
