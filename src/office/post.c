#include "office/post.h"

#include "base/limit.h"
#include "base/secret.h"
#include "base/text.h"
#include "dice/seed.h"
#include "store/inbox.h"

enum { TOKEN_LENGTH = 16, MESSAGE_ID_LENGTH = 20, LONGEST_HEADLINE = 90 };

void post_issue_token(const Docket *docket, Id seat)
{
    g_autofree char *token = secret_word(TOKEN_LENGTH);
    store_add_token(docket->db, token, seat, docket->turn.number);
}

static void queue(const Docket *docket, Dispatch dispatch)
{
    g_autofree char *unique = secret_word(MESSAGE_ID_LENGTH);
    g_autofree char *message_id = g_strdup_printf("%s.%s.fieldpost%s", unique, docket->name,
                                                  strrchr(docket->office->config.address, '@'));
    dispatch.message_id = message_id;
    dispatch.turn = docket->turn.number;
    dispatch.queued = docket->office->now;
    store_add_dispatch(docket->db, &dispatch);
}

void post_report(const Docket *docket, Id seat, const xmlDoc *report)
{
    g_autofree char *headline = xml_prose(xml_child(xmlDocGetRootElement(report), "headline"));
    g_autofree char *brief = text_excerpt(headline, LONGEST_HEADLINE);
    g_autofree char *subject = docket->turn.over
                                   ? g_strconcat("The end: ", brief, NULL)
                                   : g_strdup_printf("Turn %d: %s", docket->turn.number, brief);
    queue(docket, (Dispatch){.kind = MAIL_REPORT, CAUSE_TURN, seat, .subject = subject});
}

void post_document(const Docket *docket, Id seat, MailCause cause, const char *subject, xmlDoc *doc,
                   const char *in_reply_to)
{
    g_autofree char *xml = xml_to_text(doc);
    MailKind kind = xml_is(xmlDocGetRootElement(doc), "receipt") ? MAIL_RECEIPT : MAIL_NOTICE;
    queue(docket, (Dispatch){.kind = kind,
                             cause,
                             seat,
                             .subject = (char *)subject,
                             xml,
                             .in_reply_to = (char *)in_reply_to});
}

int post_answers_left(const Docket *docket, Id seat, MailCause cause)
{
    int limit =
        cause == CAUSE_NO_TOKEN ? LIMIT_ANSWERS_WITHOUT_TOKEN_A_DAY : LIMIT_ANSWERS_A_SEAT_A_DAY;
    return limit - store_count_dispatches(docket->db, seat, cause, docket->office->now - DAY);
}

void post_add_envelope(const Docket *docket, xmlDoc *doc, int turn)
{
    xmlNode *root = xmlDocGetRootElement(doc);
    xmlNode *first = xmlFirstElementChild(root);
    xmlNode *envelope = xml_add(root, "envelope", NULL);
    if (first)
        xmlAddPrevSibling(first, envelope);
    xml_set(envelope, "game", docket->name);
    if (turn == docket->turn.number && !docket->turn.over) {
        g_autofree char *iso = clock_to_iso(docket->turn.deadline);
        g_autofree char *words = clock_to_words(docket->turn.deadline, NULL);
        xml_set(envelope, "deadline", iso);
        xml_set(envelope, "due", words);
    }
    if (xml_is(root, "report") && turn == 0) {
        g_autofree char *commitment = seed_commitment(docket->terms.seed, docket->terms.salt);
        xml_set(envelope, "commitment", commitment);
    }
    if (xml_child(root, "result")) {
        xml_set(envelope, "salt", docket->terms.salt);
        xml_set(envelope, "seed", docket->terms.seed);
    }
}
