#pragma once

#include "rules/company/umpire/campaign.h"

/* At the end of a turn: ends the game if an HQ has fallen, or if that was the last. */
void result_decide(Campaign *campaign);
