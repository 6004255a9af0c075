#include "store/outbox.h"

const char *const MAIL_KIND_NAMES[] = {"report", "receipt", "notice", NULL};
static const char *const CAUSES[] = {"turn", "answer", "no token", NULL};

static void dispatch_free(void *data)
{
    Dispatch *dispatch = data;
    g_free(dispatch->subject);
    g_free(dispatch->document);
    g_free(dispatch->message_id);
    g_free(dispatch->in_reply_to);
    g_free(dispatch);
}

void store_add_dispatch(Db *db, const Dispatch *dispatch)
{
    db_run(db,
           "INSERT INTO outbox (kind, cause, seat, turn, subject, document, message_id, "
           "in_reply_to, queued)"
           " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
           WITH(TEXT(MAIL_KIND_NAMES[dispatch->kind]), TEXT(CAUSES[dispatch->cause]),
                TEXT(dispatch->seat), INT(dispatch->turn), TEXT(dispatch->subject),
                TEXT(dispatch->document), TEXT(dispatch->message_id), TEXT(dispatch->in_reply_to),
                INT(dispatch->queued)));
}

GPtrArray *store_unsent(Db *db)
{
    GPtrArray *unsent = g_ptr_array_new_with_free_func(dispatch_free);
    g_autoptr(Rows) rows = db_query(
        db,
        "SELECT id, kind, cause, seat, turn, subject, document, message_id, in_reply_to, queued"
        " FROM outbox WHERE sent IS NULL ORDER BY id",
        NULL);
    while (rows_next(rows)) {
        Dispatch dispatch = {
            .id = rows_int(rows, 0),
            .kind = rows_keyword(rows, 1, MAIL_KIND_NAMES),
            .cause = rows_keyword(rows, 2, CAUSES),
            .seat = rows_id(rows, 3),
            .turn = (int)rows_int(rows, 4),
            .subject = rows_copy(rows, 5),
            .document = rows_copy(rows, 6),
            .message_id = rows_copy(rows, 7),
            .in_reply_to = rows_copy(rows, 8),
            .queued = rows_int(rows, 9),
        };
        g_ptr_array_add(unsent, g_memdup2(&dispatch, sizeof dispatch));
    }
    return unsent;
}

int store_count_unsent(Db *db)
{
    return (int)db_int(db, "SELECT count(*) FROM outbox WHERE sent IS NULL", NULL);
}

void store_mark_sent(Db *db, gint64 id, Instant when)
{
    db_run(db, "UPDATE outbox SET sent = ? WHERE id = ?", WITH(INT(when), INT(id)));
}

int store_count_dispatches(Db *db, Id seat, MailCause cause, Instant since)
{
    return (int)db_int(db,
                       "SELECT count(*) FROM outbox WHERE seat = ? AND queued > ? AND cause = ?",
                       WITH(TEXT(seat), INT(since), TEXT(CAUSES[cause])));
}
