/* What an 'O' Group unit is (2, 3, 17.2). */
#pragma once

#include "base/record.h"
#include "base/tables.h"
#include "view/unit.h"

typedef enum {
    KIND_NONE,
    KIND_COMPANY,
    KIND_COMMANDER,
    KIND_OBSERVER,
    KIND_PATROL,
    /* infantry platoons */
    KIND_RIFLE,
    KIND_SMG,
    KIND_ASSAULT_RIFLE,
    KIND_PANZERGRENADIER,
    KIND_ENGINEER,
    KIND_SMG_ENGINEER,
    /* heavy weapons */
    KIND_MMG,
    KIND_HMG,
    KIND_MORTAR,
    KIND_ANTI_TANK,
} Kind;
extern const char *const KIND_NAMES[];

/* As much of its kind as the enemy can make out. */
typedef enum {
    LOOK_NONE,
    LOOK_INFANTRY,
    LOOK_MACHINE_GUN,
    LOOK_MORTAR,
    LOOK_ANTI_TANK,
    LOOK_COMMAND,
    LOOK_PATROL
} Look;

/* From worst to best. */
typedef enum {
    RATING_UNSET,
    RATING_GREEN,
    RATING_SECOND_LINE,
    RATING_REGULAR,
    RATING_CONFIDENT,
    RATING_VETERAN,
    RATING_COMMANDER
} Rating;
extern const char *const RATING_NAMES[];

enum { SUPPRESSED_SHOCK = 3, MOST_SECTIONS = 4 };

typedef struct {
    Kind kind;
    Look look;
    Rating rating;
    int sections; /* not counting the attached one */
    Kind attached;
    int shock; /* a commander has none, or is suppressed */
    bool limited_lmgs;
    int fell_turn; /* a commander: when he was killed */

    /* a company */
    int sector_from, sector_to; /* inches along its own edge of the map */
    bool hesitant;              /* from the command dice; a unit on two shock is `shaken` here */
    bool order_used;            /* its commander's one order for the turn */

    /* These are all zero between turns. */
    int actions;    /* in this phase */
    bool ordered;   /* in this turn */
    bool fresh;     /* a patrol placed in this turn */
    bool fell_back; /* it retreated or withdrew in this turn */
} Troops;

extern const RecordType TROOPS_RECORD;

static inline Troops *troops_of(const Unit *unit)
{
    return unit->state;
}

Look kind_look(Kind kind);
bool kind_is_infantry(Kind kind);
bool kind_is_heavy_weapon(Kind kind);

/* Infantry or a heavy weapon. This and the next three work on a contact's record too. */
bool troops_fight(const Troops *troops);
bool troops_are_patrol(const Troops *troops);
bool troops_are_suppressed(const Troops *troops);

/* Hesitant or worse: they will not close with the enemy. */
bool troops_are_shaken(const Tables *tables, const Troops *troops);

bool troops_can_rapid_move(const Troops *troops);

/* With the attached one. */
int troops_sections(const Troops *troops);

int rating_need(const Tables *tables, Rating rating, const char *test);
int weapon_figure(const Tables *tables, Kind kind, const char *column);

/* A distance from the tables. */
Length tables_inches(const Tables *tables, const char *name);
