/* Who is in touch with whom, and what passes between them when they are. */
#pragma once

#include "rules/company/umpire/team.h"

/* Works out every link for this step, and passes orders down and news up. */
void signals_exchange(Company *company);

/* These two need no dice. At the set-up, everyone can meet. */
bool signals_can_meet(const Command *a, const Command *b);
bool signals_can_phone(const Command *a, const Command *b);

/* Tries the radio: both sets must be on the air and in range, and then it takes a d20. */
bool signals_try_radio(const Command *from, const Command *to);

/* By phone, or else by radio with a d20. */
bool signals_raise_battalion(Company *company, bool keeping);

/* Runs each radio's battery down by a turn, and changes it if it is flat. */
void signals_drain_batteries(Campaign *campaign);

/* "by radio" */
const char *signals_words(Means means);
