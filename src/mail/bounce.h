/* Finds out from a bounce what did not arrive. */
#pragma once

#include "mail/message.h"
#include "mail/mime.h"

/* Sets `bounced_id` and `bounced_address` where it can. A notice of delay or of success becomes a
 * SENDER_ROBOT instead, since nobody is unreachable. */
void bounce_read(Message *message, GMimeMessage *mail);
