/* Mail that a game has queued. It is stored as documents, and made into messages when it is sent.
 */
#pragma once

#include "base/clock.h"
#include "store/db.h"

typedef enum { MAIL_REPORT, MAIL_RECEIPT, MAIL_NOTICE } MailKind;
extern const char *const MAIL_KIND_NAMES[];

typedef enum { CAUSE_TURN, CAUSE_ANSWER, CAUSE_NO_TOKEN } MailCause;

typedef struct {
    gint64 id;
    MailKind kind;
    MailCause cause;
    Id seat;
    int turn;
    char *subject;  /* without the tag */
    char *document; /* NULL for a report */
    char *message_id;
    char *in_reply_to; /* may be NULL */
    Instant queued;
} Dispatch;

void store_add_dispatch(Db *db, const Dispatch *dispatch);

/* Of Dispatch, oldest first. */
GPtrArray *store_unsent(Db *db);
int store_count_unsent(Db *db);
void store_mark_sent(Db *db, gint64 id, Instant when);

int store_count_dispatches(Db *db, Id seat, MailCause cause, Instant since);
