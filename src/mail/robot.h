/* Tells people from programs. Most programs do not send Auto-Submitted, so it takes many signs. */
#pragma once

#include "mail/message.h"
#include "mail/mime.h"

/* Goes by the header alone. `own_address` may be NULL. */
SenderKind robot_classify(GMimeMessage *mail, const char *own_address);

/* Whether all mail from there is taken for a program's. */
bool robot_has_address(const char *address);
