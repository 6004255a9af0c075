#pragma once

#include "rules/company/umpire/campaign.h"

/* Works out what each team has for cover and concealment where it now stands. One that has halted
 * in works that the enemy has left takes them over. */
void shelter_review(Campaign *campaign);
