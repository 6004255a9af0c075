/* The parts of a turn (4.5, 6.1). `sides` is the attacker and then the defender. */
#pragma once

#include "rules/ogroup/umpire/side.h"

void deployment_roll(Side sides[2]);
void deployment_place(Side *side);

/* Rolled at the end of the turn before, so that each player knows his budget. */
void command_phase_roll(Side *side);

/* Gives the side that takes the offensive phase. */
Side *command_phase_initiative(Side sides[2]);

void combat_phase(Side *side);
void regroup_phase(Side *side);

/* Ends the game if a battalion has broken (7.6). True if it is over. */
bool victory_by_losses(const Side *side);

/* At the end of a turn: by objectives, or by time (4.4). */
void victory_by_ground(const Side *attacker);
