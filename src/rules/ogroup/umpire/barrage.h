/* What the opening barrage costs the defender (4.5). It does not count toward FUBARs. */
#pragma once

#include "rules/ogroup/umpire/side.h"

/* He loses those that he listed with `lose`, or else the least that he has not meant to deploy. */
void barrage_take_losses(Side *side);
