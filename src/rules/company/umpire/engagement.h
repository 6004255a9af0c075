/* A battle on the campaign map: all who have exchanged shots, until there is a lull. */
#pragma once

#include "rules/company/umpire/team.h"

struct Engagement {
    Point at; /* of the first shot's target */
    int last_shot;
    bool offered; /* to the table */
};

/* One step of every battle, by `resolver`. It may leave the game awaiting one from a table. */
void engagement_fight(Campaign *campaign, BattleResolver *resolver);

/* Ends those in which there has been a lull, or all of them once the turn is out. */
void engagement_break_off(Campaign *campaign);

/* The first time that its machine guns fire in a battle, each uses up a box. */
void engagement_load_guns(Team *team);
