#include "rules/company/umpire/umpire.h"

#include "base/each.h"
#include "fog/relay.h"
#pragma GCC diagnostic ignored "-Wunused-parameter"
bool company_sees(const Setting *setting, const Unit *observer, const Unit *target)
{
    return false;
}
void company_open(Game *game)
{
    FOR_EACH (const Seat, a, game->world->minds)
        FOR_EACH (const Seat, b, game->world->minds)
            if (a != b && a->side == b->side && !a->courier && !b->courier)
                fog_share(game->fog, a->id, b->id);
}
void company_resolve(Game *game)
{
    game_enter_step(game, "set-up");
    if (game->world->turn >= game->setting->turns)
        game_end(game, NULL, "A draw.");
}
CallResult company_connect(Game *game, const Input *call, Fault *fault)
{
    return call->means >= BY_RUNNER ? CALL_CARRIED : CALL_THROUGH;
}
