/* A battle made by hand, for tests of its form and its sheets. */
#pragma once

#include "combat/battle.h"

/* On the map of `hedgerows`, from E10 to H13. The US have the squad S11 with two men, and Jeep1.
 * The Germans have the gun Gr11, which has been seen, and Gr12, which has not; likewise the works
 * W1 and W2. */
Battle *small_battle(const Setting *setting);
