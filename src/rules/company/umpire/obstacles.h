/* Wire, mines and road blocks: meeting them, and clearing them. */
#pragma once

#include "rules/company/umpire/trek.h"

/* Of GridRef: the squares that a team would rather go round. */
GArray *obstacles_known_to(const Team *team);

/* Cuts short a move to `to` at the first obstacle, and has the team deal with one that it is up
 * against. TREK_ARRIVED means that the way was clear. */
Trek obstacles_in_the_way(Team *team, Point *to);

/* Once all have moved, the mines that were set off do their work. */
void obstacles_explode(Campaign *campaign);

Duty obstacles_clear;
