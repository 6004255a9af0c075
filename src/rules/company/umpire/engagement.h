/* A battle on the campaign map: all who have exchanged shots, until there is a lull. */
#pragma once

#include "rules/company/umpire/team.h"

struct Engagement {
    Point at; /* of the first shot's target */
    int last_shot;
    bool offered; /* to the table */
};

/* One step of every battle. It may leave the game awaiting one from a table. */
void engagement_fight(Campaign *campaign);

/* Ends those in which there has been a lull, or all of them once the turn is out. */
void engagement_break_off(Campaign *campaign);

/* Applies a battle that was fought to its end. Those who were in it do no more in this turn. */
void engagement_settle(Campaign *campaign, Engagement *engagement, const Battle *battle);
