/* When turns run. */
#pragma once

#include "office/docket.h"

/* For a turn that opens now. */
Instant schedule_next_deadline(const Docket *docket);

/* Whether the seat has filed any orders for the open turn. The built-in commander always has. */
bool schedule_orders_are_in(const Docket *docket, const Player *player);

/* At the deadline; or early, once every player's latest orders were free of errors and the settling
 * time has passed since the last of them. */
bool schedule_is_due(const Docket *docket);
