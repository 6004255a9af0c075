/* Orders that are each sound, but cannot all stand: see Verb.sole and Verb.budget. */
#pragma once

#include "orders/submission.h"

/* Keeps the earlier ones, and refuses the rest. */
void rivals_refuse(Submission *submission, const Setting *setting);
