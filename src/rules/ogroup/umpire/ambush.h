/* Stumbling on troops in ambush, and scouting for them (11.4). */
#pragma once

#include "rules/ogroup/umpire/action.h"

/* If the unit's next step would take it into an ambush, springs it and puts the unit back. */
bool ambush_meet_step(Action *action, const Route *route, Point next);

/* The same for a unit that has just deployed. */
void ambush_meet_arrival(Action *action);

/* A patrol searches the place that it has reached, and is used up. */
void ambush_scout(const Side *side, Unit *patrol);

/* Shows every enemy who hides in the terrain at that point. False if there is none. */
bool ambush_expose(const Side *side, const Unit *finder, Point point);
