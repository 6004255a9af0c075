/* Who serves under whom: parties, attachments, and the commander's personal command. */
#pragma once

#include "rules/company/umpire/duty.h"

Duty attachment_detach, attachment_rejoin, attachment_attach, attachment_take_command;

/* For a team with no orders: a party goes home, and the HQ keeps up with the platoon that it leads.
 */
void attachment_idle(Team *team);

/* Gives a platoon back to its own leader once the commander has left it. */
void attachment_review(Company *company);
