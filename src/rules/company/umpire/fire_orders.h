/* Who fires at whom. */
#pragma once

#include "rules/company/umpire/team.h"

/* The target that its leader has given it, or else the nearest that its fire order allows; or NULL.
 */
Team *fire_orders_choose(const Team *team);
