/* What players have asked of the GM. */
#pragma once

#include "store/db.h"

typedef enum {
    QUEUE_NOTE,      /* "gm: ..." */
    QUEUE_BATTALION, /* "tell battalion: ..." */
    QUEUE_ORDER,     /* one with a verb that the rule set does not have */
} QueueKind;

extern const char *const QUEUE_KIND_NAMES[];

typedef struct {
    int number;
    int turn;
    Id seat;
    QueueKind kind;
    char *text;
} QueueItem;

/* Gives it its number. False if the seat already has those very words waiting. */
bool store_add_item(Db *db, QueueItem *item);

/* Of QueueItem, oldest first. */
GPtrArray *store_waiting_items(Db *db);

/* It waits no longer. */
void store_answer_item(Db *db, int number, const char *answer);
