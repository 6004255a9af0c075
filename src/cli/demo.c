/* A whole game through the real mail path. The built-in commander writes each player's replies. */
#include "cli/cli.h"

#include "base/each.h"
#include "base/file.h"
#include "base/limit.h"
#include "base/text.h"
#include "mail/maildir.h"
#include "mail/message.h"
#include "office/rounds.h"
#include "office/start.h"
#include "office/umpiring.h"
#include "orders/write.h"
#include "report/render.h"
#include "turn/filing.h"

#include <stdio.h>

#define SCENARIO "crossroads"

enum { EVENTS_A_TURN = 3 };

static const char *const PLAYERS[] = {"british=british@example.org", "german=german@example.org",
                                      NULL};

static bool tick(Office *office, const char *game, int later, GError **error)
{
    office->now += later;
    if (!rounds_make(office, ROUND_TICK, (const char *const[]){game, NULL}, error))
        return false;
    return office->troubles->len == 0 || FAIL(error, ERROR_SOFTWARE, "the demo met trouble");
}

/* The outbox names each file after its game, its seat and its kind. */
static Message *latest_report(const Docket *docket, Id seat, GError **error)
{
    g_autofree char *outbox = office_path(docket->office, "outbox", NULL);
    g_autofree char *pattern = g_strdup_printf("*/*.%s.*.%s.report.*", docket->name, seat);
    g_auto(GStrv) paths = maildir_list_new(outbox, error);
    const char *latest = "";
    for (char **path = paths; path && *path; path++)
        if (g_pattern_match_simple(pattern, *path) && strcmp(*path, latest) > 0)
            latest = *path;
    g_autoptr(GBytes) bytes = paths ? file_read(latest, LIMIT_MESSAGE_BYTES, error) : NULL;
    return bytes ? message_parse_headers(bytes, NULL) : NULL;
}

static bool reply(Docket *docket, const Player *player, GError **error)
{
    Game *game = docket_game(docket, error);
    g_autoptr(Message) report = game ? latest_report(docket, player->seat, error) : NULL;
    if (!report)
        return false;
    g_autoptr(GPtrArray) orders = filing_suggest(game->rules, fog_view(game->fog, player->seat));
    g_autofree char *text = sequence_to_text(orders);
    g_autofree char *name =
        g_strdup_printf("%s.%d.%s", docket->name, docket->turn.number, player->seat);
    g_autoptr(GBytes) mail = bytes_take_text(g_strdup_printf(
        "From: %s\nTo: %s\nSubject: Re: %s\nMessage-ID: <%s@example.org>\nIn-Reply-To: <%s>\n"
        "Content-Type: text/plain; charset=utf-8\n\n%s",
        player->address, report->from, report->subject, name, report->message_id, text));
    g_autofree char *inbox = office_path(docket->office, "inbox", NULL);
    return maildir_deliver(inbox, name, mail, error);
}

/* The few weightiest things that happened, in their order. */
static bool tell_story(Docket *docket, GError **error)
{
    static const char *const BY_WEIGHT[] = {"taken", "assault",    "destroyed", "ambush",
                                            "loss",  "suppressed", NULL};
    g_autoptr(xmlDoc) truth = umpire_report(docket, UMPIRE_SEAT, docket->turn.number, error);
    if (!truth)
        return false;
    g_autoptr(GPtrArray) chosen = g_ptr_array_new();
    for (const char *const *kind = BY_WEIGHT; *kind; kind++)
        XML_FOR_EACH (node, xmlDocGetRootElement(truth))
            if (chosen->len < EVENTS_A_TURN && xml_is(node, "event") &&
                g_str_equal(xml_get(node, "kind"), *kind))
                g_ptr_array_add(chosen, node);

    g_autoptr(GString) story = g_string_new(NULL);
    g_string_printf(story, "Turn %2d:", docket->turn.number - 1);
    XML_FOR_EACH (node, xmlDocGetRootElement(truth)) {
        g_autofree char *text = g_ptr_array_find(chosen, node, NULL) ? xml_prose(node) : NULL;
        if (text)
            g_string_append_printf(story, " %s", text);
    }
    if (chosen->len == 0)
        g_string_append(story, docket->turn.number == 1 ? " Both sides deploy."
                                                        : " Moves and scattered fire.");
    g_autofree char *wrapped = text_wrap(story->str, TEXT_COLUMNS, "         ");
    puts(wrapped);
    return fflush(stdout) == 0 || FAIL(error, ERROR_IO, "cannot write the output");
}

static bool save_page(Docket *docket, Id seat, int turn, const char *what, GError **error)
{
    const Game *game = docket_game(docket, error);
    g_autoptr(xmlDoc) report = game ? umpire_report(docket, seat, turn, error) : NULL;
    char *html = report ? render_page(report, game->setting->map, error) : NULL;
    if (!html)
        return false;
    g_autoptr(GBytes) page = bytes_take_text(html);
    g_autofree char *name = g_strdup_printf("%s-%s-%d.html", docket->name, seat, turn);
    g_autofree char *path = office_path(docket->office, name, NULL);
    printf("  %s\n      %s\n", path, what);
    return file_write(path, page, error);
}

static bool point_to_files(Docket *docket, GError **error)
{
    int middle = (docket->turn.number + 1) / 2;
    printf("\n%s\n\nOpen these in a browser:\n", docket->turn.reason);
    if (!save_page(docket, "british", 0, "a player's briefing", error) ||
        !save_page(docket, "british", middle, "what the British knew in mid-battle", error) ||
        !save_page(docket, "german", middle, "what the Germans knew at that moment", error) ||
        !save_page(docket, UMPIRE_SEAT, middle, "the truth", error))
        return false;
    const char *home = docket->office->home;
    printf(
        "\nEvery report and receipt is in the Maildir %s/outbox,\nand every reply in %s/inbox.\n",
        home, home);
    return true;
}

static bool play_turn(Docket *docket, GError **error)
{
    FOR_EACH (const Player, player, docket->players)
        if (!reply(docket, player, error))
            return false;
    int turn = docket->turn.number;
    if (!tick(docket->office, docket->name, DAY, error) ||
        !tick(docket->office, docket->name, docket->schedule.settle, error))
        return false;
    db_roll_back(docket_begin_reading(docket));
    if (docket->turn.number == turn)
        return FAIL(error, ERROR_SOFTWARE,
                    "turn %d did not run early, though both players had answered", turn);
    return tell_story(docket, error);
}

/* So that the demo can be run again in the same folder. */
static char *unused_name(const Office *office)
{
    for (int number = 1;; number++) {
        char *name = number == 1 ? g_strdup("demo") : g_strdup_printf("demo-%d", number);
        g_autofree char *path = office_game_path(office, name);
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            return name;
        g_free(name);
    }
}

static Office *open_demo_office(Call *call, GError **error)
{
    if (call->words[0] || !call->home) {
        g_free(call->home);
        call->home = call->words[0] ? g_strdup(call->words[0])
                                    : g_dir_make_tmp("fieldpost-demo-XXXXXX", error);
    }
    if (!call->home)
        return NULL;
    g_autofree char *settings = g_build_filename(call->home, "fieldpost.conf", NULL);
    if (g_file_test(settings, G_FILE_TEST_EXISTS)) {
        error_set(error, ERROR_USAGE,
                  "%s has mail settings of its own: give the demo another folder", call->home);
        return NULL;
    }
    Office *office = cli_office(call, error);
    return office && office_lock(office, LOCK_WAIT, error) ? office : NULL;
}

static bool run(Call *call, GError **error)
{
    Office *office = cli_parse(call, NULL, 0, 1, error) ? open_demo_office(call, error) : NULL;
    if (!office)
        return false;
    g_autofree char *name = unused_name(office);
    Prospectus prospectus = {name, SCENARIO, PLAYERS, .seed = "demo", USUAL_SCHEDULE, false};
    if (!start_game(office, &prospectus, error) || !tick(office, name, 0, error))
        return false;

    g_autoptr(Docket) docket = docket_open(office, name, error);
    const Game *game = docket ? docket_game(docket, error) : NULL;
    if (!game)
        return false;
    printf(
        "%s, played by mail.\nBritish companies A, B and C attack German companies R, S and T.\n\n",
        game->setting->title);
    while (!docket->turn.over)
        if (!play_turn(docket, error))
            return false;
    return point_to_files(docket, error);
}

const Command COMMAND_DEMO = {"demo", "[DIR]", "Play a whole game by mail in a folder of its own",
                              run};
