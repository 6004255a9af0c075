#include "office/clerk.h"

#include "base/charset.h"
#include "base/limit.h"
#include "orders/write.h"
#include "store/inbox.h"
#include "turn/filing.h"

static xmlDoc *conclude(Docket *docket, Id seat, const Submission *submission, ReceiptKind kind)
{
    Game *game = docket->game;
    if (kind == RECEIPT_FILED && !docket->turn.over) {
        g_autofree char *accepted = sequence_to_text(submission->orders);
        store_add_submission(docket->db, docket->turn.number, seat, docket->office->now, accepted,
                             submission_refusals(submission));
        store_put_orders(docket->db, game, seat);
    }
    xmlDoc *receipt =
        document_receipt(fog_view(game->fog, seat), kind, submission, game_orders(game, seat));
    if (kind == RECEIPT_CHECKED)
        g_clear_pointer(&docket->game,
                        game_free); /* its orders on file are no longer the stored ones */
    return receipt;
}

xmlDoc *clerk_take_orders(Docket *docket, Id seat, const char *const *texts, ReceiptKind kind,
                          GError **error)
{
    Game *game = docket_game(docket, error);
    if (!game)
        return NULL;
    g_autoptr(Submission) submission =
        filing_submit(game->rules, fog_view(game->fog, seat), texts, game_orders(game, seat));
    return conclude(docket, seat, submission, kind);
}

xmlDoc *clerk_take_file(Docket *docket, Id seat, GBytes *bytes, ReceiptKind kind, GError **error)
{
    if (g_bytes_get_size(bytes) <= CLERK_FILE_BYTES) {
        g_autofree char *text = charset_decode(bytes, NULL);
        return clerk_take_orders(docket, seat, (const char *const[]){text, NULL}, kind, error);
    }
    g_autoptr(Submission) submission = submission_new();
    submission_reject_size(submission);
    return docket_game(docket, error) ? conclude(docket, seat, submission, kind) : NULL;
}

xmlDoc *clerk_reject(Docket *docket, Id seat, const char *cause, const char *cure, GError **error)
{
    g_autoptr(Submission) submission = submission_new();
    submission_reject(submission, cure, "%s", cause);
    return docket_game(docket, error) ? conclude(docket, seat, submission, RECEIPT_FILED) : NULL;
}

bool receipt_is_clean(const xmlDoc *receipt)
{
    return !xml_child(xmlDocGetRootElement(receipt), "refusal");
}
