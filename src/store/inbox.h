/* What has come in to a game, and from whom it may come. */
#pragma once

#include "base/clock.h"
#include "store/db.h"

typedef enum { SOURCE_MAIL, SOURCE_FILE, SOURCE_COMMAND } Source;
typedef enum { ARRIVAL_WAITING, ARRIVAL_HELD, ARRIVAL_DONE } ArrivalState;

typedef struct {
    gint64 id;
    Source source;
    Id seat;
    int turn;
    Instant arrived;
    Instant written;
    ArrivalState state;
    char *fault; /* why it cannot be read, or NULL */
    GBytes *raw;
} Arrival;

void arrival_clear(Arrival *arrival);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arrival, arrival_clear)

/* False, and nothing is added, if one with that key has come before. `key` may be NULL. */
bool store_add_arrival(Db *db, const Arrival *arrival, const char *key);

/* Of gint64: the ids of those that wait, in the order in which they were written. */
GArray *store_waiting_arrivals(Db *db);
Arrival store_arrival(Db *db, gint64 id);
void store_set_arrival_state(Db *db, gint64 id, ArrivalState state);

/* Puts a seat's held mail back among the waiting. */
void store_release_arrivals(Db *db, Id seat);

typedef struct {
    bool any;
    bool clean; /* nothing in the latest was refused */
    Instant latest;
} Filings;

void store_add_submission(Db *db, int turn, Id seat, Instant filed, const char *accepted,
                          int refused);
Filings store_filings(Db *db, int turn, Id seat);

void store_add_token(Db *db, const char *token, Id seat, int turn);

/* NULL if there is none. */
char *store_token(Db *db, Id seat, int turn);
bool store_find_token(Db *db, const char *token, Id *seat, int *turn);

bool store_sender_is_confirmed(Db *db, Id seat, const char *address);

/* The code that confirms that sender: `fresh`, unless it already has one. */
char *store_sender_code(Db *db, Id seat, const char *address, const char *fresh);

/* The address that the code was for, now confirmed; NULL if it is not one of that seat's. */
char *store_confirm_sender(Db *db, Id seat, const char *code);
