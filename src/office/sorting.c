#include "office/sorting.h"

#include "base/each.h"
#include "base/error.h"
#include "base/file.h"
#include "base/limit.h"
#include "mail/address.h"
#include "mail/maildir.h"
#include "mail/message.h"
#include "office/post.h"
#include "office/tag.h"
#include "report/document.h"
#include "store/inbox.h"

enum { KEPT_OF_OVERSIZED = 64 * KILOBYTE };

/* Two copies of a message may have come by different roads, and differ in their headers. */
static char *key_of(const Message *head, GBytes *bytes)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    const char *crlf = memmem(data, size, "\r\n\r\n", 4);
    const char *lf = memmem(data, size, "\n\n", 2);
    const char *body = crlf && (!lf || crlf < lf) ? crlf : lf;
    for (const char *at = head->message_id && body ? body : data; at < data + size;) {
        const char *end = memchr(at, '\r', data + size - at);
        end = end ? end : data + size;
        g_checksum_update(sum, (const guchar *)at, end - at);
        at = end + 1;
    }
    g_checksum_update(sum, (const guchar *)head->subject, -1);
    return g_strdup_printf("mail %s %s", head->message_id ? head->message_id : "",
                           g_checksum_get_string(sum));
}

static void keep(const Docket *docket, const Message *head, GBytes *bytes, Id seat, int turn)
{
    Instant now = docket->office->now;
    bool oversized = g_bytes_get_size(bytes) > LIMIT_MESSAGE_BYTES;
    g_autofree char *key = key_of(head, bytes);
    g_auto(Arrival) arrival = {
        .source = SOURCE_MAIL,
        .seat = seat,
        .turn = turn,
        .arrived = now,
        .written = head->date > 0 ? MIN(head->date, now) : now,
        .fault = oversized ? g_strdup_printf("the message is past the limit of %d MB",
                                             LIMIT_MESSAGE_BYTES / MEGABYTE)
                           : NULL,
        .raw = oversized ? g_bytes_new_from_bytes(bytes, 0, KEPT_OF_OVERSIZED) : g_bytes_ref(bytes),
    };
    store_add_arrival(docket->db, &arrival, key);
}

static void explain_tokens(const Docket *docket, const Message *head)
{
    FOR_EACH (const Player, player, docket->players) {
        if (!player->address || !head->from || !address_equal(player->address, head->from) ||
            docket->turn.over || post_answers_left(docket, player->seat, CAUSE_NO_TOKEN) <= 0)
            continue;
        g_autoptr(xmlDoc) notice = document_notice("Your mail was not read as orders.");
        document_say(notice,
                     "Its subject had no valid tag for the game %s, and the tag is what proves "
                     "that mail is yours. Nothing was filed.",
                     docket->name);
        document_say(notice, "Reply to this mail, or to your latest report, and leave the subject "
                             "as it is. Write your orders again above the quoted text.");
        post_document(docket, player->seat, CAUSE_NO_TOKEN, "Your orders were not filed", notice,
                      head->message_id);
    }
}

static bool offer(Office *office, const char *game, const Message *head, const char *token,
                  GBytes *bytes, GError **error)
{
    g_autoptr(Docket) docket = docket_open(office, game, error);
    if (!docket)
        return false;
    g_autoptr(Transaction) transaction = docket_begin(docket);
    Id seat = NULL;
    int turn = 0;
    if (token && store_find_token(docket->db, token, &seat, &turn))
        keep(docket, head, bytes, seat, turn);
    else
        explain_tokens(docket, head);
    return db_commit(docket->db, error);
}

static bool accept_ours(Office *office, GBytes *bytes, GError **error)
{
    g_autoptr(Message) head = message_parse_headers(bytes, office->config.address);
    if (head->sender != SENDER_PERSON)
        return true;
    g_auto(Tag) tag = tag_find(head->subject);
    g_auto(GStrv) games = office_games(office, error);
    if (!games)
        return false;
    for (char **game = games; *game; game++)
        if (tag.game && g_ascii_strcasecmp(tag.game, *game) == 0)
            return offer(office, *game, head, tag.token, bytes, error);

    /* A game that cannot be opened is reported when its own turn comes. */
    for (char **game = games; *game; game++)
        offer(office, *game, head, NULL, bytes, NULL);
    return true;
}

bool sorting_may_be_ours(const Message *head)
{
    g_auto(Tag) tag = tag_find(head->subject);
    for (char **id = head->references; *id; id++)
        if (strstr(*id, OUR_MESSAGE_ID_MARK))
            return true;
    return tag.game || head->sender == SENDER_BOUNCE;
}

Sorting sorting_accept(Office *office, GBytes *bytes, MailboxUse use, GError **error)
{
    g_autoptr(Message) head = message_parse_headers(bytes, office->config.address);
    if (use == MAILBOX_SHARED && (head->sender != SENDER_PERSON || !sorting_may_be_ours(head)))
        return SORTING_NOT_OURS;
    return accept_ours(office, bytes, error) ? SORTING_TAKEN : SORTING_FAILED;
}
