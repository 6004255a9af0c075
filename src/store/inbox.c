#include "store/inbox.h"

static const char *const SOURCES[] = {"mail", "file", "command", NULL};
static const char *const STATES[] = {"waiting", "held", "done", NULL};

void arrival_clear(Arrival *arrival)
{
    g_clear_pointer(&arrival->fault, g_free);
    g_clear_pointer(&arrival->raw, g_bytes_unref);
}

bool store_add_arrival(Db *db, const Arrival *arrival, const char *key)
{
    return db_run(db,
                  "INSERT INTO inbox (key, source, seat, turn, arrived, written, state, fault, raw)"
                  " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (key) DO NOTHING",
                  WITH(TEXT(key), TEXT(SOURCES[arrival->source]), TEXT(arrival->seat),
                       INT(arrival->turn), INT(arrival->arrived), INT(arrival->written),
                       TEXT(STATES[arrival->state]), TEXT(arrival->fault), BLOB(arrival->raw))) > 0;
}

GArray *store_waiting_arrivals(Db *db)
{
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(gint64));
    g_autoptr(Rows) rows = db_query(
        db, "SELECT id FROM inbox WHERE state <> 'done' AND state = 'waiting' ORDER BY written, id",
        NULL);
    while (rows_next(rows)) {
        gint64 id = rows_int(rows, 0);
        g_array_append_val(ids, id);
    }
    return ids;
}

Arrival store_arrival(Db *db, gint64 id)
{
    g_autoptr(Rows) row = db_query(
        db,
        "SELECT source, seat, turn, arrived, written, state, fault, raw FROM inbox WHERE id = ?",
        WITH(INT(id)));
    if (!rows_next(row))
        return (Arrival){.state = ARRIVAL_DONE};
    return (Arrival){
        .id = id,
        .source = rows_keyword(row, 0, SOURCES),
        .seat = rows_id(row, 1),
        .turn = (int)rows_int(row, 2),
        .arrived = rows_int(row, 3),
        .written = rows_int(row, 4),
        .state = rows_keyword(row, 5, STATES),
        .fault = rows_copy(row, 6),
        .raw = rows_bytes(row, 7),
    };
}

void store_set_arrival_state(Db *db, gint64 id, ArrivalState state)
{
    db_run(db, "UPDATE inbox SET state = ? WHERE id = ?", WITH(TEXT(STATES[state]), INT(id)));
}

void store_release_arrivals(Db *db, Id seat)
{
    db_run(db, "UPDATE inbox SET state = 'waiting' WHERE state = 'held' AND seat = ?",
           WITH(TEXT(seat)));
}

void store_add_submission(Db *db, int turn, Id seat, Instant filed, const char *accepted,
                          int refused)
{
    db_run(db,
           "INSERT INTO submissions (turn, seat, filed, accepted, refused) VALUES (?, ?, ?, ?, ?)",
           WITH(INT(turn), TEXT(seat), INT(filed), TEXT(accepted), INT(refused)));
}

Filings store_filings(Db *db, int turn, Id seat)
{
    g_autoptr(Rows) row =
        db_query(db,
                 "SELECT refused, filed, (SELECT max(accepted <> '') FROM submissions WHERE turn = "
                 "?1 AND seat = ?2)"
                 " FROM submissions WHERE turn = ?1 AND seat = ?2 ORDER BY id DESC LIMIT 1",
                 WITH(INT(turn), TEXT(seat)));
    return rows_next(row) ? (Filings){rows_int(row, 2), rows_int(row, 0) == 0, rows_int(row, 1)}
                          : (Filings){0};
}

void store_add_token(Db *db, const char *token, Id seat, int turn)
{
    db_run(db, "INSERT INTO tokens (token, seat, turn) VALUES (?, ?, ?)",
           WITH(TEXT(token), TEXT(seat), INT(turn)));
}

char *store_token(Db *db, Id seat, int turn)
{
    return db_text(db, "SELECT token FROM tokens WHERE seat = ? AND turn = ?",
                   WITH(TEXT(seat), INT(turn)));
}

bool store_find_token(Db *db, const char *token, Id *seat, int *turn)
{
    g_autoptr(Rows) row =
        db_query(db, "SELECT seat, turn FROM tokens WHERE token = ?", WITH(TEXT(token)));
    if (!rows_next(row))
        return false;
    *seat = rows_id(row, 0);
    *turn = (int)rows_int(row, 1);
    return true;
}

bool store_sender_is_confirmed(Db *db, Id seat, const char *address)
{
    return db_int(db, "SELECT confirmed FROM senders WHERE seat = ? AND address = ?",
                  WITH(TEXT(seat), TEXT(address)));
}

char *store_sender_code(Db *db, Id seat, const char *address, const char *fresh)
{
    db_run(db, "INSERT OR IGNORE INTO senders (seat, address, code) VALUES (?, ?, ?)",
           WITH(TEXT(seat), TEXT(address), TEXT(fresh)));
    return db_text(db, "SELECT code FROM senders WHERE seat = ? AND address = ?",
                   WITH(TEXT(seat), TEXT(address)));
}

char *store_confirm_sender(Db *db, Id seat, const char *code)
{
    db_run(db, "UPDATE senders SET confirmed = 1 WHERE seat = ? AND code = ?",
           WITH(TEXT(seat), TEXT(code)));
    return db_text(db, "SELECT address FROM senders WHERE seat = ? AND code = ?",
                   WITH(TEXT(seat), TEXT(code)));
}
