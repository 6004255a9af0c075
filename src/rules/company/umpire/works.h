/* Construction. A turn's labour is only promised until the turn ends, since a team that fights
 * loses it. */
#pragma once

#include "rules/company/umpire/duty.h"

Duty works_build;

/* At the set-up: builds at once, with no crew limit, out of `actions`. */
Progress works_prepare(Team *team, const Clause *build, int *actions);

/* Turns the labour of those who have not fought into works. */
void works_end_turn(Campaign *campaign);

/* What so many of a team's men get done in a step, in hundredths of an action. */
int works_effort(const Team *team, int hands);

/* A new work of that command, with nothing built yet. */
Unit *works_begin(Command *command, Work work, Point at);

/* It is no more use to anyone, though its owner learns that only when he sees it. */
void works_ruin(Unit *work);
void works_discover_ruins(Campaign *campaign);
