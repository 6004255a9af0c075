#pragma once

#include "rules/company/umpire/campaign.h"

/* Whether all of an order's tests hold, by what that command knows now. */
bool condition_holds(const Command *command, const Order *order);
