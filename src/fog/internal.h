#pragma once

#include "fog/fog.h"

/* One seat's knowledge, and the key to it that the seat never sees. */
typedef struct {
    const Seat *seat;
    View *view;
    GArray *identities; /* of Identity, by contact */
    GHashTable *latest; /* from a unit's id to its most recent Contact */
    GHashTable *eyes;   /* from an enemy Unit to the set of own Units that see it */
    GPtrArray *units;   /* its true units */
} Watch;

struct Fog {
    World *world;
    Senses senses;
    GPtrArray *watches;
    View *umpire;
};

Watch *fog_watch(const Fog *fog, Id seat);

/* NULL if the seat has never seen the unit in its present guise. */
Contact *watch_contact(const Watch *watch, const Unit *unit);
Contact *watch_add_contact(Watch *watch, Identity identity);
