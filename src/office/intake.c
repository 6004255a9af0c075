#include "office/intake.h"

#include "base/each.h"
#include "base/secret.h"
#include "mail/address.h"
#include "mail/message.h"
#include "office/clerk.h"
#include "office/post.h"
#include "office/tag.h"
#include "store/inbox.h"

enum { CODE_LENGTH = 8 };

typedef struct {
    Docket *docket;
    const Arrival *arrival;
    Message *message;
    char *fault; /* why only its header could be read */
} Incoming;

static void incoming_clear(Incoming *letter)
{
    message_free(letter->message);
    g_free(letter->fault);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Incoming, incoming_clear)

static Incoming open_letter(Docket *docket, const Arrival *arrival)
{
    const char *own = docket->office->config.address;
    g_autoptr(GError) cause = NULL;
    Message *message = arrival->fault ? NULL : message_parse(arrival->raw, own, &cause);
    if (message)
        return (Incoming){docket, arrival, message, NULL};
    return (Incoming){docket, arrival, message_parse_headers(arrival->raw, own),
                      g_strdup(cause ? cause->message : arrival->fault)};
}

static void answer(const Incoming *letter, const char *subject, xmlDoc *doc)
{
    if (post_answers_left(letter->docket, letter->arrival->seat, CAUSE_ANSWER) == 1)
        document_say(doc,
                     "You have reached the limit of %d answers a day. Any more mail from you will "
                     "be read when a day has passed.",
                     LIMIT_ANSWERS_A_SEAT_A_DAY);
    post_document(letter->docket, letter->arrival->seat, CAUSE_ANSWER, subject, doc,
                  letter->message->message_id);
}

static const char *sender_of(const Incoming *letter)
{
    return letter->message->from ? letter->message->from : "no address";
}

static bool sender_is_known(const Incoming *letter)
{
    const Player *player = docket_player(letter->docket, letter->arrival->seat);
    return address_equal(player->address, sender_of(letter)) ||
           store_sender_is_confirmed(letter->docket->db, player->seat, sender_of(letter));
}

/* Reports get forwarded, so a token from a new address is not enough. The code goes only to the
 * address on record, and so it proves itself from wherever it comes back. */
static void ask_for_confirmation(const Incoming *letter)
{
    g_autofree char *fresh = secret_word(CODE_LENGTH);
    g_autofree char *code =
        store_sender_code(letter->docket->db, letter->arrival->seat, sender_of(letter), fresh);
    g_autofree char *line = g_strdup_printf("confirm %s", code ? code : "");
    g_autoptr(xmlDoc) notice = document_notice("Was this mail from you?");
    document_say(notice,
                 "Mail for your seat came from %s, which is not your address on record. It has "
                 "been held, and nothing was filed.",
                 sender_of(letter));
    document_say(notice,
                 "If it was yours, reply with the line below. The mail will then be read, and so "
                 "will any more from that address. If it was not, do nothing, and tell the GM.");
    document_quote(notice, line);
    answer(letter, "Please confirm a new address", notice);
}

/* Acts on a line "confirm CODE", and blanks it. False if there is none that is valid. */
static bool take_confirmation(const Incoming *letter)
{
    g_autoptr(GRegex) pattern = g_regex_new("^\\W*confirm\\W+([a-z0-9]+)\\W*?$",
                                            G_REGEX_CASELESS | G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(pattern, letter->message->written, 0, &match))
        return false;
    g_autofree char *typed = g_match_info_fetch(match, 1);
    g_autofree char *code = g_ascii_strdown(typed, -1);
    g_autofree char *address =
        store_confirm_sender(letter->docket->db, letter->arrival->seat, code);
    if (!address)
        return false;

    int start = 0;
    int end = 0;
    g_match_info_fetch_pos(match, 0, &start, &end);
    memset(letter->message->written + start, ' ', end - start);
    store_release_arrivals(letter->docket->db, letter->arrival->seat);
    g_autoptr(xmlDoc) notice = document_notice("The address is confirmed.");
    document_say(notice,
                 "Mail from %s now counts as yours. What was held will get a receipt of its own.",
                 address);
    answer(letter, "Address confirmed", notice);
    return true;
}

static void mention_the_unread(const Message *message, xmlDoc *receipt)
{
    FOR_EACH (const char, name, message->unreadable)
        document_say(receipt,
                     "The attachment '%s' cannot be read. Type orders in the mail itself, or "
                     "attach plain text or XML.",
                     name);
    if (message->quote_unclosed)
        document_say(receipt, "Your mail quoted part of ours with no marks, so anything typed "
                              "below the quote could not be told from it. Write above the quote.");
    if (*message->set_aside) {
        g_autofree char *lines = tag_redact(message->set_aside);
        document_say(receipt, "These lines were not read as orders:");
        document_quote(receipt, lines);
    }
}

static xmlDoc *refuse_stale(const Incoming *letter, GError **error)
{
    Docket *docket = letter->docket;
    Game *game = docket_game(docket, error);
    if (!game)
        return NULL;
    Id seat = letter->arrival->seat;
    g_autoptr(Submission) submission = submission_new();
    submission_reject(submission, "reply to this mail or to your latest report",
                      "this answers turn %d, which has been played, and turn %d is now open",
                      letter->arrival->turn, docket->turn.number);
    return document_receipt(fog_view(game->fog, seat), RECEIPT_FILED, submission,
                            game_orders(game, seat));
}

static xmlDoc *file_orders(const Incoming *letter, GError **error)
{
    Docket *docket = letter->docket;
    Id seat = letter->arrival->seat;
    if (letter->arrival->turn != docket->turn.number && !docket->turn.over)
        return refuse_stale(letter, error);
    if (letter->fault)
        return clerk_reject(docket, seat, letter->fault, "send your orders by themselves", error);

    g_autoptr(GPtrArray) texts = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    g_ptr_array_add(texts, tag_redact(letter->message->written));
    FOR_EACH (const Attachment, attachment, letter->message->attachments)
        g_ptr_array_add(texts, g_strdup(attachment->text));
    xmlDoc *receipt =
        clerk_take_orders(docket, seat, (const char *const *)texts->pdata, RECEIPT_FILED, error);
    if (receipt)
        mention_the_unread(letter->message, receipt);
    return receipt;
}

static bool has_nothing_more(const Message *message)
{
    return message->attachments->len == 0 && !message->written[strspn(message->written, " \t\n")];
}

static bool read_letter(const Incoming *letter, ArrivalState *state, GError **error)
{
    bool confirms = take_confirmation(letter);
    *state = ARRIVAL_DONE;
    if (confirms && has_nothing_more(letter->message))
        return true;
    if (!sender_is_known(letter)) {
        *state = ARRIVAL_HELD;
        ask_for_confirmation(letter);
        return true;
    }
    g_autoptr(xmlDoc) receipt = file_orders(letter, error);
    if (!receipt)
        return false;
    g_autofree char *subject =
        g_strdup_printf("Turn %d: %s", letter->docket->turn.number,
                        receipt_is_clean(receipt) ? "orders filed" : "please check your orders");
    answer(letter, subject, receipt);
    return true;
}

static bool handle(Docket *docket, gint64 id, bool *progress, GError **error)
{
    g_autoptr(Transaction) transaction = docket_begin(docket);
    g_auto(Arrival) arrival = store_arrival(docket->db, id);
    if (arrival.state != ARRIVAL_WAITING ||
        post_answers_left(docket, arrival.seat, CAUSE_ANSWER) <= 0)
        return db_check(docket->db, error);

    g_auto(Incoming) letter = open_letter(docket, &arrival);
    ArrivalState state = ARRIVAL_DONE;
    if (!read_letter(&letter, &state, error))
        return false;
    store_set_arrival_state(docket->db, id, state);
    *progress = true;
    return db_commit(docket->db, error);
}

/* A confirmation puts held mail back among the waiting, so the list is read until it yields
 * nothing. */
bool intake_answer_waiting(Docket *docket, GError **error)
{
    for (bool progress = true; progress;) {
        g_autoptr(GArray) ids = store_waiting_arrivals(docket->db);
        progress = false;
        for (guint i = 0; i < ids->len; i++)
            if (!handle(docket, g_array_index(ids, gint64, i), &progress, error))
                return false;
    }
    return db_check(docket->db, error);
}
