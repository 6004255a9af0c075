/* The sequence of play (6.1). */
#include "rules/ogroup/umpire/umpire.h"

#include "base/each.h"
#include "rules/ogroup/umpire/agenda.h"
#include "rules/ogroup/umpire/phases.h"

bool ogroup_sees(const Setting *setting, const Unit *observer, const Unit *target)
{
    if (target->hidden)
        return false;
    Length range = point_distance(observer->at, target->at);
    if (range > tables_inches(setting->tables, "sight.range")) {
        bool elevated =
            ground_is_elevated(setting, observer->at) || ground_is_elevated(setting, target->at);
        if (!elevated || range > tables_inches(setting->tables, "sight.elevated-range"))
            return false;
    }
    return ground_has_sight(setting, observer->at, target->at);
}

void ogroup_open(Game *game)
{
    Side sides[2];
    sides_begin(sides, game);
    deployment_roll(sides);
}

static void set_up(Game *game, Side sides[2])
{
    game_enter_step(game, "set-up");
    deployment_place(&sides[1]);
    deployment_place(&sides[0]);
    fog_survey(game->fog);
}

static void reset_actions(World *world)
{
    FOR_EACH (Unit, unit, world->units)
        troops_of(unit)->actions = 0;
}

static void fight(Game *game, Side sides[2])
{
    game_enter_step(game, "command phase");
    Side *first = command_phase_initiative(sides);

    game_enter_step(game, "first phase");
    combat_phase(first);
    reset_actions(game->world);

    game_enter_step(game, "second phase");
    combat_phase(first->enemy);
    reset_actions(game->world);

    game_enter_step(game, "regroup");
    regroup_phase(first);
    regroup_phase(first->enemy);
    victory_by_ground(&sides[0]);
}

/* 6.5 */
static void clear_markers(World *world)
{
    FOR_EACH (Unit, unit, world->units) {
        Troops *troops = troops_of(unit);
        troops->hesitant = troops->order_used = troops->ordered = troops->fresh =
            troops->fell_back = false;
        troops->actions = 0;
    }
    FOR_EACH (Seat, seat, world->seats) {
        Battalion *battalion = battalion_of(seat);
        battalion->company_orders = battalion->spent_on_reactions = 0;
        battalion->going_first = battalion->overriding = false;
    }
}

void ogroup_resolve(Game *game)
{
    Side sides[2];
    sides_begin(sides, game);
    agenda_begin(&sides[0]);
    agenda_begin(&sides[1]);
    if (game->world->turn == 0)
        set_up(game, sides);
    else
        fight(game, sides);
    agenda_end(&sides[0]);
    agenda_end(&sides[1]);

    clear_markers(game->world);
    fog_survey(game->fog);
    if (game->world->result.over)
        return;
    game_enter_step(game, "next turn's orders");
    command_phase_roll(&sides[0]);
    command_phase_roll(&sides[1]);
}
