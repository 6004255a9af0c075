/* The built-in commander's set-up. He holds his last company back if he has three. */
#include "rules/ogroup/staff/commander.h"

#include "base/each.h"

enum { IN_ORDER = 0, SEARCH = 5 * INCH, COMPANIES_UP = 2 };

static bool is_forward_company(const View *view, Id company)
{
    int rank = 0;
    int companies = 0;
    FOR_EACH (const Unit, unit, view->units) {
        companies += unit->presence == FORMATION;
        rank = unit->id == company ? companies : rank;
    }
    return companies <= COMPANIES_UP || rank < companies;
}

/* The points to build the set-up round, one after another: the objectives, or else a spread. */
static Point anchor(const Commander *commander, int index)
{
    const GPtrArray *objectives = commander->view->setting->objectives;
    const Battalion *battalion = commander->battalion;
    Length frontage = ground_frontage(commander->map, battalion);
    Point point = objectives->len > 0
                      ? ((const Feature *)objectives->pdata[index % objectives->len])->middle
                      : ground_point(commander->map, battalion,
                                     frontage * (1 + 2 * (index % 3)) / 6, LENGTH_MAX);
    Length depth = ground_depth(commander->map, battalion, point);
    Length line = (battalion->depth - 1) * INCH;
    return ground_point(commander->map, battalion, ground_lateral(battalion, point),
                        commander->attacking ? line : MIN(depth, line));
}

typedef bool TroopsTest(const Troops *troops);

static bool is_infantry(const Troops *troops)
{
    return kind_is_infantry(troops->kind);
}

static bool is_machine_gun(const Troops *troops)
{
    return troops->look == LOOK_MACHINE_GUN;
}

static bool place_one(Commander *commander, TroopsTest *fits, Point near, Length radius)
{
    const View *view = commander->view;
    Point ahead = map_clamp(commander->map,
                            point_step(near, battalion_front(commander->battalion), 8 * INCH));
    FOR_EACH (const Unit, unit, view->units) {
        if (unit->presence != IN_RESERVE || !fits(troops_of(unit)) ||
            commander_has_plans_for(commander, unit) || !is_forward_company(view, unit->parent) ||
            !forces_sector_holds(view, forces_company(view, unit), near))
            continue;
        Wish wish = {near, radius,
                     .watch = troops_fight(troops_of(unit)) && radius > 0 ? &ahead : NULL};
        return commander_propose_at(commander, IN_ORDER, order_for(unit->id, DO_DEPLOY), "at",
                                    wish);
    }
    return false;
}

/* A defender garrisons each objective, and then sites his machine guns. */
static void place_units(Commander *commander, int places)
{
    int anchors = MAX((int)commander->view->setting->objectives->len, 3);
    for (int i = 0; places > 0 && i < 4 * anchors; i++) {
        Point near = anchor(commander, i);
        bool gun_first = !commander->attacking && i / anchors == 1;
        bool garrison = !commander->attacking && i < anchors;
        places -= (gun_first && place_one(commander, is_machine_gun, near, SEARCH)) ||
                  (garrison && place_one(commander, is_infantry, near, 0)) ||
                  place_one(commander, is_infantry, near, SEARCH);
    }
}

static void place_patrols(Commander *commander, int places)
{
    int anchors = MAX((int)commander->view->setting->objectives->len, 3);
    for (int i = anchors - 1, tries = 0; places > 0 && tries < 4 * anchors;
         tries++, i = (i + anchors - 1) % anchors)
        places -= place_one(commander, troops_are_patrol, anchor(commander, i), SEARCH);
}

static void place_leaders(Commander *commander)
{
    const View *view = commander->view;
    const Battalion *battalion = commander->battalion;
    FOR_EACH (const Unit, unit, view->units) {
        const Unit *company = forces_company(view, unit);
        if (troops_of(unit)->kind != KIND_COMMANDER || !is_forward_company(view, unit->parent))
            continue;
        Length lateral =
            (troops_of(company)->sector_from + troops_of(company)->sector_to) * INCH / 2;
        Length depth =
            commander->attacking ? (battalion->depth - 2) * INCH : battalion->depth * INCH / 2;
        Point near = ground_point(commander->map, battalion, lateral, depth);
        Point enemy =
            map_clamp(commander->map, point_step(near, battalion_front(battalion), 20 * INCH));
        commander_propose_at(commander, IN_ORDER, order_for(unit->id, DO_DEPLOY), "at",
                             (Wish){near, SEARCH, .shun = &enemy});
    }
}

void commander_deploy(Commander *commander)
{
    const Battalion *battalion = commander->battalion;
    int exchange = tables_get(view_tables(commander->view), "setup.patrols-for-unit");
    bool exchanges = battalion->unit_places == 0 && battalion->patrol_places >= exchange;
    place_units(commander, battalion->unit_places + exchanges);
    place_patrols(commander, battalion->patrol_places - (exchanges ? exchange : 0));
    place_leaders(commander);
}
