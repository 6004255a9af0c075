#include "cli/cli.h"

#include "base/each.h"
#include "base/secret.h"
#include "cli/json.h"
#include "office/catalogue.h"
#include "rules/registry.h"

#include <stdio.h>

enum { USUAL_GAMES = 100, MOST_GAMES = 1000000 };

typedef struct {
    int games;
    int draws;
    gint64 turns;
    JsonObject *wins; /* by side */
} Tally;

static void play(Game *game, const char *seed)
{
    game_seat_players(game);
    game_open(game, dice_new(seed));
    while (!game->world->result.over) {
        FOR_EACH (const Seat, seat, game->world->seats)
            game_command(game, seat->id);
        game_resolve(game, dice_new(seed));
    }
}

static void count(Tally *tally, const World *world)
{
    Id winner = world->result.winner;
    FOR_EACH (const Seat, seat, world->seats)
        if (!json_object_has_member(tally->wins, seat->side))
            json_object_set_int_member(tally->wins, seat->side, 0);
    if (winner)
        json_object_set_int_member(tally->wins, winner,
                                   json_object_get_int_member(tally->wins, winner) + 1);
    tally->games++;
    tally->draws += !winner;
    tally->turns += world->turn - 1;
}

static void print(const Tally *tally, bool json)
{
    double mean_turns = (double)tally->turns / tally->games;
    if (json) {
        JsonObject *result = json_object_new();
        json_object_set_int_member(result, "games", tally->games);
        json_object_set_object_member(result, "wins", json_object_ref(tally->wins));
        json_object_set_int_member(result, "draws", tally->draws);
        json_object_set_double_member(result, "mean_turns", mean_turns);
        json_print(result);
        return;
    }
    printf("Games: %d, of %.1f turns on average\n", tally->games, mean_turns);
    g_autoptr(GList) sides = json_object_get_members(tally->wins);
    for (const GList *side = sides; side; side = side->next) {
        int wins = (int)json_object_get_int_member(tally->wins, side->data);
        printf("  %s: %d (%.0f%%)\n", (const char *)side->data, wins, 100.0 * wins / tally->games);
    }
    printf("  drawn: %d\n", tally->draws);
}

static bool run(Call *call, GError **error)
{
    g_autofree char *games_text = NULL;
    g_autofree char *seed = NULL;
    gboolean json = FALSE;
    const GOptionEntry options[] = {
        OPTION_TEXT("games", "N", &games_text, "How many games to play (default: 100)"),
        OPTION_TEXT("seed", "TEXT", &seed, "The same seed gives the same games"),
        OPTION_FLAG("json", &json, "Print JSON"),
        G_OPTION_ENTRY_NULL,
    };
    int games = USUAL_GAMES;
    if (!cli_parse(call, options, 1, 1, error) ||
        !cli_number("--games", games_text, 1, MOST_GAMES, &games, error))
        return false;
    g_autoptr(xmlDoc) scenario = catalogue_load(call->words[0], error);
    if (!scenario)
        return false;
    seed = seed ? seed : secret_hex(16);

    g_autoptr(JsonObject) wins = json_object_new();
    Tally tally = {.wins = wins};
    while (tally.games < games) {
        g_autofree char *own_seed = g_strdup_printf("%s/%d", seed, tally.games + 1);
        g_autoptr(Game) game = registry_new_game(scenario, NULL, error);
        if (!game)
            return false;
        play(game, own_seed);
        count(&tally, game->world);
    }
    print(&tally, json);
    return true;
}

const Command COMMAND_SIMULATE = {"simulate", "SCENARIO",
                                  "Play whole games between built-in commanders, in memory", run};
