/* The orders that move a team, or give it a target. */
#pragma once

#include "rules/company/umpire/duty.h"

Duty manoeuvre_move, manoeuvre_patrol, manoeuvre_attack, manoeuvre_fire;
Duty manoeuvre_visit, manoeuvre_wait, manoeuvre_halt;
