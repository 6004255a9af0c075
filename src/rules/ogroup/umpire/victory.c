#include "rules/ogroup/umpire/phases.h"

#include "base/each.h"
#include "base/text.h"

bool victory_by_losses(const Side *side)
{
    Game *game = side->game;
    const Side *broken = battalion_is_broken(side->battalion) ? side : side->enemy;
    if (game->world->result.over || !battalion_is_broken(broken->battalion))
        return game->world->result.over;
    if (battalion_is_broken(broken->enemy->battalion))
        game_end(game, NULL, "Both battalions broke in the same action. It is a draw.");
    else
        game_end(game, broken->enemy->seat->side, "%s victory: %s broke, with %d sections lost.",
                 broken->enemy->seat->side_name, broken->seat->name, broken->battalion->losses);
    return true;
}

/* Troops still in ambush contest nothing: if they did, the game's going on would betray them. */
static bool is_present(const Side *side, const Feature *objective)
{
    FOR_EACH (const Unit, unit, side->game->world->units)
        if (unit->seat == side->seat->id && unit->presence == ON_MAP && !unit->hidden &&
            troops_fight(troops_of(unit)) && ground_is_in(side->setting, objective, unit->at))
            return true;
    return false;
}

void victory_by_ground(const Side *attacker)
{
    Game *game = attacker->game;
    if (victory_by_losses(attacker))
        return;
    g_autoptr(GPtrArray) held = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    FOR_EACH (const Feature, objective, game->setting->objectives)
        if (is_present(attacker, objective) && !is_present(attacker->enemy, objective))
            g_ptr_array_add(held, (void *)objective->name);

    const Seat *defender = attacker->enemy->seat;
    if (held->len > 0 && (int)held->len >= game->setting->objectives_needed) {
        g_autofree char *names = text_list((const char *const *)held->pdata, "and");
        game_end(game, attacker->seat->side, "%s victory: %s took %s.", attacker->seat->side_name,
                 attacker->seat->name, names);
    } else if (game->world->turn >= game->setting->turns) {
        game_end(game, defender->side, "%s victory: %s held out to the end of turn %d.",
                 defender->side_name, defender->name, game->world->turn);
    }
}
