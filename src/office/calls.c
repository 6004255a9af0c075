#include "office/calls.h"

#include "mail/pattern.h"
#include "office/post.h"
#include "office/tag.h"
#include "report/document.h"
#include "store/credentials.h"
#include "store/filings.h"

static gboolean drop_token(const GMatchInfo *match, GString *result, void *db)
{
    g_autofree char *word = g_match_info_fetch(match, 0);
    g_autofree char *lower = g_ascii_strdown(word, -1);
    Id seat = NULL;
    int turn = 0;
    g_string_append(result, store_find_token(db, lower, &seat, &turn) ? "[token]" : word);
    return FALSE;
}

static char *without_tokens(const Docket *docket, const char *words)
{
    const GRegex *long_word = pattern_compiled("[A-Za-z0-9]{12,}");
    g_autofree char *untagged = tag_redact(words);
    return g_regex_replace_eval(long_word, untagged, -1, 0, 0, drop_token, docket->db, NULL);
}

static void relay(const Docket *docket, Id from, Id to, const char *words, xmlDoc *receipt)
{
    g_autofree char *subject = g_strdup_printf("A message from %s", from);
    g_autofree char *title = g_strconcat(subject, ":", NULL);
    g_autoptr(xmlDoc) message = document_notice(title);
    document_relay(message, words);
    if (docket_player(docket, to))
        document_say(
            message,
            "The turn will not run early until you have answered: with orders, or with 'ready'.");
    post_document(docket, (Posting){to, MAIL_MESSAGE, CAUSE_GAME, .subject = subject}, message);

    document_say(receipt, "This was sent to %s:", docket_player(docket, to) ? to : "the GM");
    document_relay(receipt, words);
}

void call_gm(const Docket *docket, Id from, const char *words, xmlDoc *receipt)
{
    g_autofree char *safe = without_tokens(docket, words);
    if (*safe)
        relay(docket, from, UMPIRE_SEAT, safe, receipt);
    else
        document_say(receipt, "There was nothing after 'gm:', so nothing was sent.");
}

void call_player(const Docket *docket, Id from, const char *to, const char *words, xmlDoc *receipt)
{
    const Game *game = docket->game;
    const Player *reader = docket_find_player(docket, to, NULL);
    g_autofree char *safe = without_tokens(docket, words);
    if (!reader || reader->seat == from || !*safe ||
        !game->rules->staff.may_call(fog_view(game->fog, from), reader->side)) {
        document_say(receipt, "Your message could not be passed on. 'tell' takes the id of a seat "
                              "that the rules let you reach, a colon, and your words.");
        return;
    }
    g_autofree char *entry = g_strdup_printf("%s: %s", reader->seat, safe);
    store_add_journal(docket->db, docket->turn.number, from, "call", entry);
    Attendance attendance = store_attendance(docket->db, docket->turn.number, reader->seat);
    attendance.called = true;
    store_put_attendance(docket->db, docket->turn.number, reader->seat, attendance);
    relay(docket, from, reader->seat, safe, receipt);
}
