/* One step's march. It sets Team.busy if the step is used. */
#pragma once

#include "rules/company/umpire/duty.h"

typedef enum {
    TREK_ON_THE_WAY,
    TREK_ARRIVED, /* for a vehicle, as near as the roads go */
    TREK_NO_WAY,
    TREK_MINES,
    TREK_NOBODY_THERE,
} Trek;

/* By the quickest way, until it is `near` the goal. */
Trek trek_to(Team *team, Point goal, Length near);

/* To a friendly unit: to where it was last known to be, and from close by to where it is. */
Trek trek_to_friend(Team *team, Id unit, Length near);

/* Where its command last knew a friendly unit to be, when this step of its order began. */
Pin trek_last_known(Team *team, Id unit);

/* The same as trek_to_friend, for the leader of another command. */
Trek trek_to_leader(Team *team, const Command *whom, Length near);

/* In a straight line, for no more than `most`, and no faster than it could march. */
Trek trek_straight(Team *team, Point goal, Length most);

/* The team or the fixture by which a friendly unit is found; NULL if it is not on the map. */
const Unit *trek_anchor(const Campaign *campaign, Id id);

/* What an order has come to, for any Trek but TREK_ARRIVED. */
Progress trek_progress(Trek trek);
