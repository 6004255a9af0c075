/* Orders on their way from one mind to another. Share knowledge first (fog_share), so that the
 * receiver has the contacts that they name. */
#pragma once

#include "rules/company/umpire/campaign.h"

/* Whom an order on a leader's file must be sent to, or NULL if it is for his own command. */
Command *dispatch_addressee(const Command *from, const Order *order);

/* As a turn begins: if the standing orders for the whole company have changed, every platoon is due
 * to be sent them. */
void dispatch_note_general_orders(Company *company);

/* Readies a platoon leader's calls for fire whose conditions hold, and whose targets he can name.
 */
void dispatch_prepare_calls(Command *from);

bool dispatch_is_waiting(const Command *from, const Command *to);

/* Takes what is waiting for `to` off the file, and gives it to `bearer`: `to` itself, who hears it
 * from `source`, or else a runner. */
void dispatch_send(Command *from, Command *to, Command *bearer, const char *source, Means means);

/* Empties a runner's file into its reader's hands. */
void dispatch_deliver(Command *runner, const Command *from, Command *to, const char *source);

/* Moves a unit's orders to the file of the command that it has joined. */
void dispatch_follow(Command *from, Command *to, const Unit *unit);

/* What an enemy would make of a runner's orders: no unit has a name. "" if there are none. */
char *dispatch_as_captured(const Command *runner);
