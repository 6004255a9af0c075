/* What was said between deadlines. company_connect, in umpire.h, is what puts a call through. */
#pragma once

#include "rules/company/umpire/campaign.h"

/* Puts those that got through into the reports. */
void calls_put_on_record(Campaign *campaign);

/* Once the radio has been tried, so that they carry only the orders that it could not. */
void calls_send_runners(Command *from);
