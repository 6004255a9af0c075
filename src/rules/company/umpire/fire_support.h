/* The company's mortars, and battalion's guns. Shells land once everyone has moved. */
#pragma once

#include "rules/company/umpire/duty.h"

bool mortar_reaches(const Team *mortar, Point at);

Duty mortar_fire;
Duty artillery_call, artillery_plan;

void fire_support_land(Campaign *campaign);
