/* A runner is a man with a mind of his own. He knows what he was told as he left, and his leader
 * knows nothing more of him until he is back. */
#pragma once

#include "rules/company/umpire/duty.h"

/* How many more a command could send now. */
int runners_free(const Command *command);

/* Sends one with the news, any orders that are waiting, and `words` unless that is NULL. False if
 * there is no man to send. */
bool runners_dispatch(Command *from, Command *to, const char *words, bool oral);

Duty runners_send;

/* Sends those that go unbidden: with orders that cannot get through, or with urgent news. */
void runners_send_unbidden(Command *command);

/* One step of a runner's errand. */
void runners_run(Team *runner);

/* Before the survey: stops each runner who has passed within point blank of the enemy. */
void runners_intercept(Campaign *campaign);

/* After it: those are captured, and the others hand over if they have arrived. */
void runners_arrive(Campaign *campaign);

/* Gives up those who have been gone too long, whatever became of them. */
void runners_write_off(Campaign *campaign);
