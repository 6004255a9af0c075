#pragma once

#include "rules/ogroup/staff/forces.h"

/* Whether all of an order's tests hold for that unit now. A contact is judged as it was last seen;
 * "enemy" is any unit in sight of which the test is true. */
bool conditions_hold(Desk desk, const Unit *unit, const Clauses *tests);
