/* The terms on which a game is played: its dice and its players. */
#pragma once

#include "base/clock.h"
#include "store/db.h"

typedef struct {
    Id ruleset;
    char *seed;
    char *salt;
    bool seeded;
    char *dice_secret;
    char *gm_address; /* may be NULL */
    bool on_table;    /* big battles are fought on a table */
} Terms;

void terms_clear(Terms *terms);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Terms, terms_clear)

void store_add_terms(Db *db, const Terms *terms, const char *scenario, const char *tables);
Terms store_terms(Db *db);
void store_set_dice_secret(Db *db, const char *secret);
void store_set_gm_address(Db *db, const char *address);
void store_set_on_table(Db *db, bool on_table);

typedef struct {
    Id seat;
    Id side;
    char *address; /* NULL for the built-in commander */
    bool bot;
    int misses;     /* deadlines in a row */
    int extensions; /* taken */
} Player;

void player_free(void *player);
void store_add_player(Db *db, const Player *player);

void store_update_player(Db *db, const Player *player);

/* Of Player, in the scenario's order. */
GPtrArray *store_players(Db *db);

typedef struct {
    int number;
    Instant opened;
    Instant deadline;
    int held; /* seconds of the deadline that are for reports that went late */
    bool over;
    Id reason; /* why it is over */
    char state[65];
    int battle; /* the one that it waits for, until the deadline, with its orders frozen; or 0 */
} Turn;

/* The latest: the one that is open for orders, unless the game is over. */
Turn store_open_turn(Db *db);

/* Stores its `deadline`, `held` and `battle`. */
void store_set_deadline(Db *db, const Turn *turn);
