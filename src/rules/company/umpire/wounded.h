/* What becomes of a man who is hit. */
#pragma once

#include "rules/company/umpire/duty.h"

/* Rolls for how badly, if that is not known. Review the team afterwards. */
void wounded_fall(Team *team, Unit *man, Fate fate);

/* Teams that are out of action pick up those of their own command who lie close by. */
void wounded_pick_up(Campaign *campaign);

Duty wounded_retrieve;

/* As a battle ends, a team takes the enemy's wounded near it whom no friend stands over. */
void wounded_take_prisoners(Team *team);

/* The winner of a table battle fetches all his own on the ground, and takes all the enemy's. */
void wounded_clear_ground(Campaign *campaign, Box ground, Id winner);

/* Those who have lain out too long die, and those who have mended come back. */
void wounded_end_turn(Campaign *campaign);
