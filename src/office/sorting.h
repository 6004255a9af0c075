/* The first thing that happens to incoming mail: it is stored, raw, in the game that it is for. */
#pragma once

#include "office/office.h"

/* False only if the message is ours and could not be stored: it must then be offered again. `bytes`
 * may have been cut one byte past the limit. A robot's mail is dropped. A known player with no
 * valid token is told how to answer. */
bool sorting_accept(Office *office, GBytes *bytes, GError **error);

/* Does that for each new message in the inbox. */
bool sorting_empty_inbox(Office *office, GError **error);
