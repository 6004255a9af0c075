#include "rules/ogroup/book/firepower.h"

static Length weapon_reach(const Tables *tables, Kind kind, bool elevated)
{
    return weapon_figure(tables, kind, elevated ? "elevated" : "range") * INCH;
}

Length firepower_reach(const Tables *tables, const Troops *firer, bool elevated)
{
    if (!troops_fight(firer))
        return 0;
    return weapon_reach(tables, firer->attached == KIND_MMG ? KIND_RIFLE : firer->kind, elevated);
}

bool firepower_is_close(const Tables *tables, const Troops *firer, Length range)
{
    return range <= weapon_figure(tables, firer->kind, "close") * INCH;
}

static bool is_poorly_trained(const Tables *tables, const Battalion *battalion, const Troops *firer)
{
    if (!kind_is_infantry(firer->kind))
        return false;
    return firer->rating == RATING_SECOND_LINE || firer->limited_lmgs ||
           (firer->rating == RATING_REGULAR && nation_trait(tables, battalion, "poor-training"));
}

static void add_firer(Pool *pool, const Tables *tables, const Battalion *battalion,
                      const Troops *firer, Stance stance)
{
    if (firer->attached == KIND_MMG)
        pool_add(pool, weapon_figure(tables, KIND_MMG, "dice"), "attached machine gun");
    else
        pool_add(pool, firer->sections * weapon_figure(tables, firer->kind, "dice"), "firepower");

    if (stance.motion == MOVED_SHORT && kind_is_infantry(firer->kind))
        pool_add(pool, tables_get(tables, "fire.moved-short"), "short move");
    else if (stance.motion != STILL)
        pool_add(pool, tables_get(tables, "fire.moved"), "moving");
    if (stance.motion != STILL && is_poorly_trained(tables, battalion, firer))
        pool_add(pool, tables_get(tables, "fire.poor-training"), "poor training");
    if (firer->shock > 0)
        pool_add(pool, tables_get(tables, "fire.shock"), "shock");
    if (stance.rallied)
        pool_add(pool, tables_get(tables, "fire.rallied"), "rallied");
    if (firer->rating == RATING_GREEN && kind_is_infantry(firer->kind))
        pool_add(pool, tables_get(tables, "fire.green"), "green");
}

/* An attached anti-tank section breaks houses, within battle range (13.7). */
static bool fires_high_explosive(const Tables *tables, const Troops *firer, Length range)
{
    return firer->kind == KIND_HMG || firer->kind == KIND_MORTAR ||
           (firer->attached == KIND_ANTI_TANK && range <= firepower_reach(tables, firer, false));
}

static void add_target(Pool *pool, const Tables *tables, const Troops *firer, const Troops *target,
                       Aspect aspect)
{
    if (firepower_is_close(tables, firer, aspect.range))
        pool_add(pool, weapon_figure(tables, firer->kind, "bonus"), "close");
    if (troops_are_patrol(target))
        pool_add(pool, tables_get(tables, "fire.patrol"), "patrol");
    if (aspect.cover < COVER_WOODEN)
        return;
    if (fires_high_explosive(tables, firer, aspect.range))
        pool_add(pool, tables_get(tables, "fire.building-he"), "building, with HE");
    else
        pool_add(pool,
                 tables_get(tables, aspect.cover == COVER_WOODEN ? "fire.wooden-building"
                                                                 : "fire.building"),
                 "building");
}

static int rerolls(const Tables *tables, const Troops *firer, Stance stance, Aspect aspect)
{
    if (firer->attached == KIND_MORTAR)
        return 1;
    bool rifles_support =
        !stance.weapon_only && aspect.range <= weapon_reach(tables, firer->kind, aspect.elevated);
    return firer->attached == KIND_MMG && rifles_support ? firer->sections - (firer->shock > 0) : 0;
}

Volley firepower_volley(const Tables *tables, const Battalion *battalion, const Troops *firer,
                        Stance stance, const Troops *target, Aspect aspect)
{
    Volley volley = {.hit_on = rating_need(tables, firer->rating, "hit"),
                     .rerolls = rerolls(tables, firer, stance, aspect)};
    add_firer(&volley.pool, tables, battalion, firer, stance);
    add_target(&volley.pool, tables, firer, target, aspect);
    return volley;
}

Sighting firepower_sighting(const Tables *tables, const Troops *target, Aspect aspect)
{
    if (aspect.indirect || troops_are_patrol(target) || troops_are_suppressed(target) ||
        aspect.range > tables_inches(tables, "fire.obscured-beyond"))
        return OBSCURED;
    return aspect.cover != COVER_NONE || aspect.screened ? SPOTTING_DIE : SPOTTED;
}

FireResult firepower_roll(const Roller *firer, const Roller *target, const Volley *volley,
                          Sighting sighting, Rating rating, bool in_the_open)
{
    const Tables *tables = firer->tables;
    Nerve nerve = {RATING_NAMES[rating],
                   rating_need(tables, rating, in_the_open ? "open" : "spotted"),
                   rating_need(tables, rating, "obscured")};
    return volley_roll(firer, target, "fire", volley, sighting, nerve);
}
