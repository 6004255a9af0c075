/* 'O' Group: battalion actions of the Second World War. Section numbers in these files are the
 * rulebook's.
 *
 *   book/    the troops and the dice procedures, which know nothing of the map
 *   staff/   every decision, made from one seat's view
 *   umpire/  the turn, which carries those decisions out in the true world */
#pragma once

#include "turn/ruleset.h"

extern const Ruleset OGROUP;
