/* Turns of a stored game. Each of these runs inside the caller's transaction, so a turn's state,
 * rolls, views and mail are committed together or not at all. */
#pragma once

#include "office/docket.h"

/* Opens turn 0 of a new game, and queues the briefings. */
void umpire_open(Docket *docket);

/* Resolves the open turn, opens the next, and queues the reports. */
bool umpire_resolve(Docket *docket, GError **error);

/* Resolves it in memory on throwaway dice, and gives the GM's report. Nothing is stored. */
xmlDoc *umpire_rehearse(Docket *docket, GError **error);

/* A stored report. `seat` may be UMPIRE_SEAT. */
xmlDoc *umpire_report(Docket *docket, Id seat, int turn, GError **error);
