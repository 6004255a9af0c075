#include "office/gm_mail.h"

#include "base/each.h"
#include "base/error.h"
#include "base/text.h"
#include "combat/battle_form.h"
#include "mail/pattern.h"
#include "office/battle_post.h"
#include "office/battle_result.h"
#include "office/post.h"
#include "office/rulings.h"
#include "office/umpiring.h"
#include "report/document.h"

enum { MOST_ACTS = 50, LONGEST_ECHO = 60, LONGEST_LINE = 4000 };

typedef enum { ANSWER, DISMISS, BATTALION, DICE, BATTLES, BATTLE, QUEUE, NO_ACT } Act;

#define START "(?i)^\\W*"
#define END "\\W*$"

/* The groups are its operands. */
static const char *const FORMS[NO_ACT] = {
    [ANSWER] = START "answer\\s+(?:item\\s+)?#?(\\d+)\\b[\\s:.,*]*(.*)$",
    [DISMISS] = START "dismiss\\s+(?:item\\s+)?#?(\\d+)" END,
    [BATTALION] = START "battalion\\s+([\\w-]+):?\\s+([\\w -]{1,30}?):?\\s+(-?\\d+)" END,
    [DICE] = START "dice\\s+(\\d+)" END,
    [BATTLES] = START "battles:?\\s+(\\w+)" END,
    [BATTLE] = START "battle" END,
    [QUEUE] = START "queue" END,
};

static const char HELP[] = "answer N: words - a line for that player's next report\n"
                           "dismiss N - take an item off the queue\n"
                           "queue - list what is waiting\n"
                           "battalion SEAT ITEM AMOUNT - what battalion sends this turn\n"
                           "battles table, battles automatic - how big ones are fought\n"
                           "battle - send the sheet of the one that is waiting\n"
                           "dice N - leave that battle to the dice";

typedef struct {
    Docket *docket;
    int turn; /* the one that the mail answers */
    xmlDoc *receipt;
    int done, refused;
    GString *strange; /* lines that are no act */
} Desk;

/* `operands` may be NULL. */
static Act read_act(const char *line, GStrv *operands)
{
    for (Act act = 0; act < NO_ACT; act++) {
        g_autoptr(GMatchInfo) match = NULL;
        if (!g_regex_match(pattern_compiled(FORMS[act]), line, 0, &match))
            continue;
        if (operands)
            *operands = g_match_info_fetch_all(match);
        return act;
    }
    return NO_ACT;
}

/* Of char *: one for each act, and without any result form. An answer runs on to a blank line or
 * the next act. */
static GPtrArray *gather_lines(const char *written)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) typed = g_strsplit(written, "\n", -1);
    bool in_form = false;
    bool in_answer = false;
    for (char **each = typed; *each; each++) {
        g_autofree char *line = text_excerpt(*each, LONGEST_LINE);
        Act act = read_act(line, NULL);
        in_form = in_form || pattern_matches(START "begin result", line);
        bool runs_on = in_answer && act == NO_ACT && *line && !in_form;
        if (runs_on) {
            g_autofree char *so_far = g_ptr_array_steal_index(lines, lines->len - 1);
            g_autofree char *joined = g_strjoin(" ", so_far, line, NULL);
            g_ptr_array_add(lines, text_excerpt(joined, LONGEST_LINE));
        } else if (*line && !in_form) {
            g_ptr_array_add(lines, g_strdup(line));
        }
        in_answer = runs_on || (act == ANSWER && !in_form);
        in_form = in_form && !pattern_matches("(?i)\\bend result", line);
    }
    return lines;
}

static char *send_sheet(Docket *docket, GError **error)
{
    const Battle *battle = umpire_awaited(docket, error);
    if (battle)
        battle_post_to_gm(docket, battle);
    char *done = battle ? g_strdup("The sheet is on its way.") : NULL;
    docket_drop_game(docket);
    return done;
}

static char *perform(const Desk *desk, Act act, GStrv operands, GError **error)
{
    Docket *docket = desk->docket;
    if ((act == BATTALION || act == DICE) && docket_has_moved_on(docket, desk->turn)) {
        error_set(error, ERROR_USAGE,
                  "this answers mail of turn %d, which has been played; if you mean it for turn "
                  "%d, send it again in reply to this mail",
                  desk->turn, docket->turn.number);
        return NULL;
    }
    switch (act) {
    case ANSWER:
        return rulings_answer(docket, operands[0], operands[1], error);
    case DISMISS:
        return rulings_dismiss(docket, operands[0], error);
    case BATTALION:
        return rulings_grant(docket, operands[0], operands[1], operands[2], error);
    case DICE:
        return battle_result_leave_to_dice(docket, operands[0], error);
    case BATTLES:
        return battle_result_choose_way(docket, operands[0], error);
    case BATTLE:
        return send_sheet(docket, error);
    default:
        return rulings_list(docket);
    }
}

/* His own mistake goes on the receipt; any other failure is ours. Takes `done` and `fault`. */
static bool record(Desk *desk, const char *what, char *done, GError *fault, GError **error)
{
    g_autofree char *words = done;
    if (fault && !g_error_matches(fault, FIELDPOST_ERROR, ERROR_USAGE) &&
        !g_error_matches(fault, FIELDPOST_ERROR, ERROR_DATA)) {
        g_propagate_error(error, fault);
        return false;
    }
    if (fault) {
        g_autofree char *echo = text_excerpt(what, LONGEST_ECHO);
        words = g_strdup_printf("Refused: %s\nThe cause: %s.", echo, fault->message);
        g_error_free(fault);
    }
    *(done ? &desk->done : &desk->refused) += 1;
    g_auto(GStrv) lines = g_strsplit(words, "\n", -1);
    for (char **line = lines; *line; line++)
        document_say(desk->receipt, "%s", *line);
    return true;
}

static bool take_lines(Desk *desk, const char *written, GError **error)
{
    g_autofree char *safe = post_without_tokens(desk->docket, written);
    g_autoptr(GPtrArray) lines = gather_lines(safe);
    FOR_EACH (const char, line, lines) {
        g_auto(GStrv) groups = NULL;
        Act act = read_act(line, &groups);
        if (act == NO_ACT || desk->done + desk->refused >= MOST_ACTS) {
            g_string_append_printf(desk->strange, "%s\n", line);
            continue;
        }
        GError *fault = NULL;
        char *done = perform(desk, act, groups + 1, &fault);
        if (!record(desk, line, done, fault, error))
            return false;
    }
    return true;
}

/* A form may be filled in where it stands in the quote, but only in a quote of the sheet: other
 * mail quotes players, who could write a form of their own. */
static bool holds_result(const Desk *desk, const Message *message)
{
    bool own = battle_form_is_filled_in(message->written);
    FOR_EACH (const Attachment, attachment, message->attachments)
        own = own || battle_form_is_filled_in(attachment->text);
    if (own || !pattern_matches("(?i)" BATTLE_SUBJECT, message->subject))
        return own;
    g_autofree char *any_form = battle_form_extract(message->whole);
    return battle_form_is_filled_in(message->whole) ||
           (any_form && desk->done + desk->refused == 0);
}

static bool take_result(Desk *desk, const Message *message, GError **error)
{
    if (!holds_result(desk, message))
        return true;
    GError *fault = NULL;
    char *done = battle_result_take(desk->docket, message->whole, &fault);
    return record(desk, "the result form", done, fault, error);
}

static void conclude(const Desk *desk)
{
    bool puzzled = desk->strange->len > 0 || desk->done + desk->refused == 0;
    if (desk->strange->len > 0) {
        document_say(desk->receipt, "Nothing was done about these lines:");
        document_quote(desk->receipt, desk->strange->str);
    }
    if (puzzled) {
        document_say(
            desk->receipt,
            "A reply can hold a battle's result form, and up to %d of these lines:", MOST_ACTS);
        document_quote(desk->receipt, HELP);
    }
    xml_set(xmlDocGetRootElement(desk->receipt), "title",
            puzzled || desk->refused ? "Please check your reply" : "Done");
}

xmlDoc *gm_mail_take(Docket *docket, const Message *message, int turn, const char *fault,
                     GError **error)
{
    g_autoptr(xmlDoc) receipt = document_notice(NULL);
    g_autoptr(GString) strange = g_string_new(NULL);
    Desk desk = {docket, turn, receipt, .strange = strange};
    if (fault)
        document_say(receipt, "Your mail could not be read: %s.", fault);
    else if (!take_lines(&desk, message->written, error) || !take_result(&desk, message, error))
        return NULL;
    conclude(&desk);
    return g_steal_pointer(&receipt);
}
