#include "cli/cli.h"

#include "base/each.h"
#include "office/start.h"
#include "store/outbox.h"

#include <stdio.h>

static bool introduce(Office *office, const char *name, GError **error)
{
    g_autoptr(Docket) docket = docket_open(office, name, error);
    if (!docket)
        return false;
    g_autofree char *deadline = clock_to_words(docket->turn.deadline, NULL);
    printf("%s has started, and set-up orders are due %s.\n", name, deadline);
    FOR_EACH (const Player, player, docket->players)
        printf("  %s: %s\n", player->seat,
               player->bot ? "the built-in commander" : player->address);
    if (store_count_unsent(docket->db) > 0)
        printf("The next 'fieldpost tick' sends the briefings.\n");
    return true;
}

static bool run(Call *call, GError **error)
{
    g_auto(GStrv) players = NULL;
    g_auto(GStrv) bots = NULL;
    g_autofree char *gm = NULL;
    g_autofree char *seed = NULL;
    g_autofree char *every = NULL;
    g_autofree char *settle = NULL;
    const GOptionEntry options[] = {
        OPTION_LIST("player", "SEAT=ADDRESS", &players, "Give a seat to a player; repeat for each"),
        OPTION_LIST("bot", "SEAT", &bots,
                    "Give a seat to the built-in commander; 'all' for every other seat"),
        OPTION_TEXT("gm", "ADDRESS", &gm, "Your own address"),
        OPTION_TEXT("seed", "TEXT", &seed,
                    "Choose the dice, for a rehearsal; the players are told"),
        OPTION_TEXT("every", "SPAN", &every, "The time allowed for each turn (default: 3d)"),
        OPTION_TEXT("settle", "SPAN", &settle,
                    "How long after the last orders a turn runs early (default: 1h)"),
        G_OPTION_ENTRY_NULL,
    };
    if (!cli_parse(call, options, 2, 2, error))
        return false;

    Prospectus prospectus = {call->words[0],
                             call->words[1],
                             (const char *const *)players,
                             (const char *const *)bots,
                             gm,
                             seed,
                             3 * DAY,
                             HOUR};
    if ((every && !clock_parse_span(every, &prospectus.every, error)) ||
        (settle && !clock_parse_span(settle, &prospectus.settle, error)))
        return false;
    if (prospectus.every < MINUTE)
        return FAIL(error, ERROR_USAGE, "--every must be at least a minute");
    Office *office = cli_office(call, error);
    return office && start_game(office, &prospectus, error) &&
           introduce(office, prospectus.name, error);
}

const Command COMMAND_NEW = {"new", "GAME SCENARIO",
                             "Start a game from a bundled scenario or a file", run};
