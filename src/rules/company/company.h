/* The 15-day company campaign, in which each leader knows only what has reached him.
 *
 *   book/    the men, the stores, the chart of works and the going, as figures
 *   staff/   every decision, made from one seat's view
 *   umpire/  the turn, which carries those decisions out in the true world */
#pragma once

#include "turn/ruleset.h"

extern const Ruleset COMPANY;
