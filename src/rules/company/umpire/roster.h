/* Raising men, and counting those who are with a team. */
#pragma once

#include "rules/company/book/element.h"
#include "rules/company/book/leader.h"
#include "world/world.h"

/* Fit, or lightly wounded. */
bool man_is_present(const Unit *man);

/* The men who are with a team, in order; a party's head is the first. The array owns none. */
GPtrArray *roster_of(const World *world, Unit *team);

/* The fit man of the highest rank, or NULL. */
Unit *roster_senior(const GPtrArray *men);

/* Works out a team's strength, morale and leader from its men. */
void roster_tally(const Setting *setting, Unit *team, const GPtrArray *men);

/* Makes a man of the name that the scenario gives a team's leader, if it lists no men itself. */
void roster_raise_leader(World *world, const Leader *commander, Unit *team);

/* Brings a team up to its full strength. */
void roster_raise(World *world, Leader *commander, Unit *team);

/* One more rifleman under that parent, in the commander's own seat. */
Unit *roster_add_private(World *world, const Seat *commander, const Unit *parent);
