/* What was said between deadlines. company_connect, in umpire.h, is what puts a call through. */
#pragma once

#include "rules/company/umpire/campaign.h"

/* Puts the GM's rulings and the calls that got through into the reports, and sends the runners. */
void calls_begin_turn(Campaign *campaign);
