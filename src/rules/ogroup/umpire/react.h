/* The enemy's answer to an action: one reaction, and one more from a neighbour of an assaulted unit
 * (8.4). He chooses from his own view; see staff/reactions.h. */
#pragma once

#include "rules/ogroup/umpire/action.h"

/* After each step of a move. */
void react_to_step(Action *action);

/* When the action is over. */
void react_afterwards(Action *action);
