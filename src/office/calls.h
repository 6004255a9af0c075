/* A player's words, passed on at once to the GM or to another player, with any token taken out.
 * Both say on the receipt what was sent. They run inside the caller's transaction. */
#pragma once

#include "office/docket.h"

void call_gm(const Docket *docket, Id from, const char *words, xmlDoc *receipt);

/* It is journalled, cannot be recalled, and holds the early run until its reader has filed again. A
 * failure reads the same whatever its cause. The game is loaded. */
void call_player(const Docket *docket, Id from, const char *to, const char *words, xmlDoc *receipt);
