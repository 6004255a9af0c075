/* How far troops get (9.4 to 9.6, 10.1, 17.6). */
#pragma once

#include "combat/roller.h"
#include "rules/ogroup/book/troops.h"

typedef enum {
    PACE_NORMAL,
    PACE_RAPID,
    PACE_SHORT,    /* no further than counts as a short move when firing */
    PACE_RESERVES, /* all of three dice */
    PACE_RETREAT,
    PACE_GIVE_GROUND, /* one die, after a rally */
} Pace;

/* The inches rolled. `bocage` is how far along the route the first bocage lies: troops cross it
 * only if the lower of two dice takes them over, and otherwise halt when they reach it. */
Length movement_roll(const Roller *roller, const Troops *troops, Pace pace, Length bocage);
