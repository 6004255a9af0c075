/* Battles that are fought at a table. */
#pragma once

#include "rules/company/umpire/engagement.h"

/* If the GM has chosen the table and the battle has grown big enough, applies his result, or else
 * leaves the game awaiting it. A result that is empty leaves it to the dice. */
void tabletop_offer(Campaign *campaign, Engagement *engagement);
