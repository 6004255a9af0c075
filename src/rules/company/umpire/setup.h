#pragma once

#include "rules/company/umpire/campaign.h"

/* Turn 0 for one company: it deploys, and spends its actions on defences. */
void setup_play(Company *company);
