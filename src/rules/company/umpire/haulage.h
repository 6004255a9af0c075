/* Getting stores from the command post to the men. Beyond its own issue, a team can hold only what
 * its men or its vehicle can carry. */
#pragma once

#include "rules/company/umpire/duty.h"

Duty haulage_deliver, haulage_give, haulage_fetch;

/* What a team can use where it stands: its own, and the command post's if that is close by. */
int haulage_to_hand(const Team *team, Item item);

/* Uses up to so much of that, its own first, and gives the amount. */
int haulage_use(Team *team, Item item, int amount);

/* Gives a new party what its order needs, from the team that it has left. */
void haulage_equip(Team *party, Team *team, const Order *order);

bool haulage_is_at_post(const Team *team);

/* How much more of an item it can take. */
int haulage_room(const Team *team, Item item);
