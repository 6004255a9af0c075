/* The two companies of the hedgerows on open ground, with one road down column A, for scripted
 * games. Only the two COs and us-1 have players. Anything unexpected fails the test.
 *
 * As they stand after the set-up, the US command post is in F17 with its platoons in E15, F15 and
 * G15, and the German one in F2 with its platoons in E4, F4 and G4. */
#pragma once

#include "rules/company/book/element.h"
#include "rules/company/book/leader.h"
#include "suite.h"
#include "table.h"

/* `rules` is like "sight.still=20 sight.moving=20", and `terrain` is more elements for the map. */
Game *exercise_before_setup(const char *rules, const char *terrain);

/* Ready for turn 1. */
Game *exercise_open(const char *rules);

#define KEEN_EYES "sight.moving=20 sight.still=20 "
#define NO_RADIO "signal.on-board-make=0 signal.on-board-keep=0 "
#define GOOD_RADIO                                                                                 \
    "signal.on-board-make=20 signal.on-board-keep=20 signal.off-board-make=20 "                    \
    "signal.off-board-keep=20 signal.masked-range=30 signal.battery=200 "
#define BLANK_ROUNDS "fire.hit-on=7 "

void exercise_play(Game *game, int turns);

Unit *exercise_unit(const Game *game, const char *id);
Element *exercise_state(const Game *game, const char *id);
Leader *exercise_leader(const Game *game, const char *seat);

/* Puts a team, or every team of a formation, in the middle of a square or a ninth. Its own side
 * knows of it. */
void exercise_put(Game *game, const char *id, const char *where);

/* Sets a stock, and keeps the books straight. */
void exercise_stock(Game *game, const char *id, Item item, int amount);

/* A finished work that belongs to that seat. */
Unit *exercise_add_work(Game *game, const char *seat, Work work, int pieces, const char *where);

/* The square that a unit is in. Interned. */
Id exercise_square(const Game *game, const char *id);

/* How many of a team's men are in that state of health. */
int exercise_count(const Game *game, const char *team, Health health);

/* A side's finished pieces of that kind, on the map. */
int exercise_pieces(const Game *game, const char *side, Work work);

/* The rolls of the last turn for that purpose and actor (or any, for NULL): how many, and the
 * first.
 */
int exercise_rolls(const Game *game, const char *purpose, const char *actor, const Roll **first);

/* The seat's news of the last turn. Valid until the next call. */
const char *exercise_news(Game *game, const char *seat);

/* Fails unless, for each side, every stock and the roll of men add up. */
void exercise_assert_books(const Game *game);
