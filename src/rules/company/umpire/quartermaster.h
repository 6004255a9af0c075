/* What the commander asks of battalion, and what it promises him. */
#pragma once

#include "rules/company/umpire/duty.h"

Duty quartermaster_request;

/* The GM's own answers, and by day the requests that stand. */
void quartermaster_begin_turn(Company *company);
