/* Teams as a Battle has them, and what comes back. */
#pragma once

#include "rules/company/umpire/team.h"

Battle *squads_new_battle(const Campaign *campaign);
Squad *squads_add(Battle *battle, const Team *team);

/* Applies a squad's losses, shock and spent ammunition to its team, which may then be gone. */
void squads_read_back(Team *team, const Squad *squad);

/* The same for one that has been fired on from `danger`: it gives way if its nerve or its orders
 * say so. */
void squads_take_blow(Team *team, const Squad *squad, Point danger);

/* At the end of a step, shock wears off: all of it in quiet, and under fire one for a gut check. */
void squads_rally(Campaign *campaign);
