/* One unit's fire at another (13.1). */
#pragma once

#include "rules/ogroup/umpire/action.h"

typedef enum { FIRE_ORDERED, FIRE_REACTION, FIRE_OPPORTUNITY, FIRE_LATE } FireOccasion;

/* Gives the unit that was fired at. */
Unit *fire_shot(Side *side, Unit *firer, const Shot *shot, Stance stance, FireOccasion occasion);

/* How a move of that length counts against fire. */
Motion fire_motion(const Side *side, Length moved);

/* Fires as part of the unit's own action. */
void action_fire(Action *action, const Shot *shot, Motion motion);
