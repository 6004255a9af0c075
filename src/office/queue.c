#include "office/queue.h"

#include "base/each.h"
#include "office/post.h"
#include "orders/parser.h"
#include "report/document.h"

enum { MOST_ORDERS_QUEUED = 5 }; /* from one submission */

static const char *const SUBJECTS[] = {
    [QUEUE_NOTE] = "A message from",
    [QUEUE_BATTALION] = "A message for battalion from",
    [QUEUE_ORDER] = "An order outside the rules from",
};

static void say_how_to_answer(const Docket *docket, const QueueItem *item, xmlDoc *message)
{
    if (!post_gm_can_reply(docket)) {
        document_say(message, " To answer: fieldpost gm %s answer %d TEXT", docket->name,
                     item->number);
        return;
    }
    g_autoptr(GString) lines = g_string_new(NULL);
    g_string_printf(lines, "answer %d: your words, for his next report\ndismiss %d\n", item->number,
                    item->number);
    if (item->kind == QUEUE_BATTALION)
        g_string_append_printf(lines, "battalion %s ITEM AMOUNT\n", item->seat);
    document_say(message,
                 "This is item %d of your queue, and the game does not wait for it. You can reply, "
                 "above the quoted text, with:",
                 item->number);
    document_quote(message, lines->str);
}

/* A GM with no address hears through cron, which is not to be woken for every slip of the pen. */
static void add(const Docket *docket, Id seat, QueueKind kind, const char *words)
{
    QueueItem item = {0, docket->turn.number, seat, kind, (char *)words};
    if (!store_add_item(docket->db, &item) || (kind == QUEUE_ORDER && !docket->terms.gm_address))
        return;
    g_autofree char *subject = g_strjoin(" ", SUBJECTS[kind], seat, NULL);
    g_autofree char *title = g_strconcat(subject, ":", NULL);
    g_autoptr(xmlDoc) message = document_notice(title);
    document_relay(message, words);
    if (!docket->turn.over)
        say_how_to_answer(docket, &item, message);
    post_document(docket, (Posting){UMPIRE_SEAT, MAIL_MESSAGE, CAUSE_GAME, .subject = subject},
                  message);
}

void queue_note(const Docket *docket, Id seat, QueueKind kind, const char *words, xmlDoc *receipt)
{
    g_autofree char *safe = post_without_tokens(docket, words);
    if (!*safe) {
        document_say(receipt, "There was nothing after 'gm:', so nothing was sent.");
        return;
    }
    add(docket, seat, kind, safe);
    document_say(receipt, "This was sent to the GM%s:",
                 kind == QUEUE_BATTALION ? ", who speaks for battalion" : "");
    document_relay(receipt, safe);
}

/* "rig tin cans" is refused for naming no unit, but has no verb either. */
static bool has_no_verb(const Reader *reader, const char *line)
{
    g_autoptr(Token) tokens = tokens_split(line);
    for (Parser parser = {reader, tokens, NULL}; !token_is_end(parser.at); parser.at++)
        if (parser_at_verb(&parser, false))
            return false;
    return !token_is_end(tokens) && !token_is_end(tokens + 1) && !strchr(line, '<');
}

void queue_unknown_orders(const Docket *docket, Id seat, const Submission *submission,
                          xmlDoc *receipt)
{
    const Reader reader = {fog_view(docket->game->fog, seat), docket->game->rules->grammar, NULL};
    int count = 0;
    FOR_EACH (const Remark, remark, submission->remarks) {
        if (remark->kind != REMARK_REFUSED || !remark->source ||
            !(remark->fault.unknown_verb || has_no_verb(&reader, remark->source)) ||
            ++count > MOST_ORDERS_QUEUED)
            continue;
        if (count == 1)
            document_say(receipt, "The rules have no such order as this, so it has gone to the "
                                  "GM's queue. Any answer will be in a later report.");
        g_autofree char *safe = post_without_tokens(docket, remark->source);
        add(docket, seat, QUEUE_ORDER, safe);
        document_relay(receipt, safe);
    }
    if (count > MOST_ORDERS_QUEUED)
        document_say(receipt, "The rest have not, since the limit is %d at a time.",
                     MOST_ORDERS_QUEUED);
}
