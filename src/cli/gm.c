#include "cli/pace.h"

#include "base/charset.h"
#include "base/text.h"
#include "cli/gm_battle.h"
#include "mail/message.h"
#include "office/battle_result.h"
#include "office/log.h"
#include "office/rulings.h"
#include "office/stewardship.h"
#include "office/tag.h"
#include "store/inbox.h"
#include "store/journal.h"

#include <stdio.h>

typedef enum {
    PAUSE,
    RESUME,
    EXTEND,
    HOLIDAY,
    SCHEDULE,
    ADDRESS,
    CONFIRM,
    RESEND,
    INBOX,
    QUEUE,
    BATTLE,
    ANSWER, /* from here on, each says what it did and sees to the journal itself */
    DISMISS,
    BATTALION,
    BATTLES,
    RESULT,
    DICE,
    ACT_COUNT
} Act;

static const struct {
    const char *name, *operands;
    int fewest, most;
} ACTS[ACT_COUNT] = {
    [PAUSE] = {"pause", "", 0, 0},
    [RESUME] = {"resume", "", 0, 0},
    [EXTEND] = {"extend", "SPAN", 1, 1},
    [HOLIDAY] = {"holiday", "FIRST-DAY LAST-DAY", 2, 2},
    [SCHEDULE] = {"schedule", "OPTION...", 0, 0},
    [ADDRESS] = {"address", "SEAT ADDRESS", 2, 2},
    [CONFIRM] = {"confirm", "SEAT ADDRESS", 2, 2},
    [RESEND] = {"resend", "SEAT", 1, 1},
    [INBOX] = {"inbox", "[ID]", 0, 1},
    [QUEUE] = {"queue", "", 0, 0},
    [BATTLE] = {"battle", "[SIDE] [--format FORMAT]", 0, 1},
    [ANSWER] = {"answer", "ITEM TEXT", 2, ANY_NUMBER},
    [DISMISS] = {"dismiss", "ITEM", 1, 1},
    [BATTALION] = {"battalion", "SEAT SUPPLY AMOUNT", 3, 3},
    [BATTLES] = {"battles", "table|automatic", 1, 1},
    [RESULT] = {"result", "FILE", 1, 1},
    [DICE] = {"dice", "BATTLE", 1, 1},
};

static int find_act(GStrv words, bool pace_given, bool format_given, GError **error)
{
    const char *names[ACT_COUNT + 1] = {NULL};
    for (int i = 0; i < ACT_COUNT; i++)
        names[i] = ACTS[i].name;
    int act = text_keyword_index(words[0], names);
    int count = (int)g_strv_length(words) - 1;
    if (act < 0) {
        g_autofree char *cure = text_suggest(words[0], names);
        error_set(error, ERROR_USAGE, "the GM has no act '%s': %s", words[0], cure);
    } else if (count < ACTS[act].fewest || count > ACTS[act].most ||
               pace_given != (act == SCHEDULE) || (format_given && act != BATTLE)) {
        error_set(error, ERROR_USAGE, "usage: fieldpost gm GAME %s %s", ACTS[act].name,
                  ACTS[act].operands);
        return -1;
    }
    return act;
}

static void list_arrivals(const Docket *docket, ArrivalState state)
{
    g_autoptr(GArray) ids = store_arrivals_in(docket->db, state);
    for (guint i = 0; i < ids->len; i++) {
        g_auto(Arrival) arrival = store_arrival(docket->db, g_array_index(ids, gint64, i));
        if (!arrival.raw)
            return;
        g_autoptr(Message) head = message_parse_headers(arrival.raw, NULL);
        g_autofree char *when = clock_to_iso(arrival.arrived);
        printf("%" G_GINT64_FORMAT "\t%s\t%s\t%s\t%s\n", arrival.id, ARRIVAL_STATE_NAMES[state],
               when, arrival.seat, head->from ? head->from : "");
    }
}

static bool show_inbox(const Docket *docket, const char *which, GError **error)
{
    int id = 0;
    if (!which) {
        for (ArrivalState state = ARRIVAL_WAITING; state < ARRIVAL_DONE; state++)
            list_arrivals(docket, state);
        return db_check(docket->db, error);
    }
    if (!cli_number("the id", which, 1, G_MAXINT, &id, error))
        return false;
    g_auto(Arrival) arrival = store_arrival(docket->db, id);
    if (!arrival.raw)
        return db_check(docket->db, error) &&
               FAIL(error, ERROR_USAGE, "%s has no message %d", docket->name, id);
    g_autofree char *text = charset_decode(arrival.raw, NULL);
    g_autofree char *redacted = tag_redact(text);
    return cli_print(text_printable(redacted));
}

static bool reschedule(Docket *docket, const PaceOptions *pace, GError **error)
{
    Schedule schedule = docket->schedule;
    if (!pace_apply(pace, &schedule, error))
        return false;
    steward_reschedule(docket, &schedule);
    return true;
}

static bool perform(Docket *docket, Act act, GStrv operands, const PaceOptions *pace,
                    GError **error)
{
    switch (act) {
    case PAUSE:
        return steward_pause(docket, error);
    case RESUME:
        return steward_resume(docket, error);
    case EXTEND:
        return steward_extend(docket, operands[0], error);
    case HOLIDAY:
        return steward_add_holiday(docket, operands[0], operands[1], error);
    case ADDRESS:
        return steward_set_address(docket, operands[0], operands[1], error);
    case CONFIRM:
        return steward_confirm(docket, operands[0], operands[1], error);
    case RESEND:
        return steward_resend(docket, operands[0], error);
    default:
        return reschedule(docket, pace, error);
    }
}

/* The journal can be handed to the players, so it names a seat and never an address. */
static char *journal_entry(const Docket *docket, Act act, GStrv words)
{
    g_autofree char *pace = calendar_describe(&docket->schedule.calendar);
    if (act == SCHEDULE)
        return g_strjoin(" ", ACTS[act].name, pace, NULL);
    return g_strjoin(" ", ACTS[act].name, words[0], act == HOLIDAY ? words[1] : NULL, NULL);
}

static bool keep_calendar(Docket *docket, Act act, GStrv operands, const PaceOptions *pace,
                          GError **error)
{
    g_autoptr(Transaction) transaction = docket_begin(docket);
    if (!db_check(docket->db, error) || !perform(docket, act, operands, pace, error))
        return false;
    g_autofree char *entry = journal_entry(docket, act, operands);
    store_add_journal(docket->db, docket->turn.number, UMPIRE_SEAT, "gm", entry);
    if (!db_commit(docket->db, error))
        return false;
    office_log(docket->office, docket->name, "the GM: %s", entry);
    cli_print_status(docket);
    return true;
}

/* `text` is an answer's words, or a result's form. */
static char *give_ruling(Docket *docket, Act act, GStrv operands, const char *text, GError **error)
{
    switch (act) {
    case ANSWER:
        return rulings_answer(docket, operands[0], text, error);
    case DISMISS:
        return rulings_dismiss(docket, operands[0], error);
    case BATTALION:
        return rulings_grant(docket, operands[0], operands[1], operands[2], error);
    case BATTLES:
        return battle_result_choose_way(docket, operands[0], error);
    case RESULT:
        return battle_result_take(docket, text, error);
    default:
        return battle_result_leave_to_dice(docket, operands[0], error);
    }
}

static bool rule(Docket *docket, Act act, GStrv operands, GError **error)
{
    g_autofree char *text =
        act == RESULT ? gm_read_form(operands[0], error) : g_strjoinv(" ", operands + 1);
    bool runs_turn = act == RESULT || act == DICE;
    if (!text || (runs_turn && !office_lock(docket->office, LOCK_WAIT, error)))
        return false;
    g_autoptr(Transaction) transaction = docket_begin(docket);
    g_autofree char *done = give_ruling(docket, act, operands, text, error);
    if (!done && act == RESULT)
        g_prefix_error(error, "%s: ", operands[0]);
    if (!done || !db_commit(docket->db, error))
        return false;
    office_log(docket->office, docket->name, "the GM: %s", ACTS[act].name);
    puts(done);
    return true;
}

static bool show_queue(const Docket *docket, GError **error)
{
    g_autofree char *list = rulings_list(docket);
    return db_check(docket->db, error) && cli_print(g_strconcat(list, "\n", NULL));
}

static bool run(Call *call, GError **error)
{
    g_auto(PaceOptions) pace = {0};
    g_autofree char *format = NULL;
    const GOptionEntry options[] = {
        OPTION_TEXT("format", "FORMAT", &format,
                    "For 'battle': text (the default), html, xml, png, or just the form"),
        OPTIONS_PACE(pace), G_OPTION_ENTRY_NULL};
    int act = cli_parse(call, options, 2, ANY_NUMBER, error)
                  ? find_act(call->words + 1, pace_is_given(&pace), format, error)
                  : -1;
    g_autoptr(Docket) docket = act >= 0 ? cli_docket(call, error) : NULL;
    if (!docket)
        return false;
    GStrv operands = call->words + 2;
    if (act == INBOX)
        return show_inbox(docket, operands[0], error);
    if (act == QUEUE)
        return show_queue(docket, error);
    if (act == BATTLE)
        return gm_print_battle(docket, operands[0], format, error);
    return act >= ANSWER ? rule(docket, act, operands, error)
                         : keep_calendar(docket, act, operands, &pace, error);
}

const Command COMMAND_GM = {
    "gm",
    "GAME ACT ...\n\n"
    "  pause | resume | extend SPAN | holiday FIRST LAST | schedule OPTION...\n"
    "  address SEAT ADDRESS | confirm SEAT ADDRESS | resend SEAT | inbox [ID]\n"
    "  queue | answer ITEM TEXT | dismiss ITEM | battalion SEAT SUPPLY AMOUNT\n"
    "  battles table|automatic | battle [SIDE] | result FILE | dice BATTLE",
    "The GM's acts on the calendar, the post, his queue and table battles", run};
