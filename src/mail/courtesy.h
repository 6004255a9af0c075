/* What surrounds the matter of a mail: greetings, sign-offs, signatures, banners and footers. */
#pragma once

#include "mail/lines.h"

/* Sets them aside from the written lines. In doubt a line stays: the worst that can then happen
 * is that a receipt says it was not understood. `sender_name` may be NULL. */
void courtesy_set_aside(Lines *lines, const char *sender_name);
