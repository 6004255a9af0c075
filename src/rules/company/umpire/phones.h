/* Field phones. A line is laid in legs of up to a square, each of which is a work. */
#pragma once

#include "rules/company/umpire/duty.h"

Duty phones_lay_line, phones_hook_up, phones_mend_line;

/* Whether its command knows of a phone within its reach. */
bool phones_at_hand(const Team *team);

/* Whether unbroken line joins phones at the hands of both. */
bool phones_connect(const Team *a, const Team *b);

/* Whether it joins a phone at its hand to the last row of its own edge, where battalion's line
 * ends. */
bool phones_reach_battalion(const Team *team);

/* Lines under a fall of shells may be cut. */
void phones_shell(Campaign *campaign, Point at, Length radius);

/* Teams that have just crossed an enemy's line may find it, and cut it. */
void phones_cross(Campaign *campaign);
