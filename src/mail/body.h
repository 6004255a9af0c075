/* Walks the parts of a person's mail for everything that he may have meant as orders. */
#pragma once

#include "mail/message.h"
#include "mail/mime.h"

/* Fills in `written` and the fields after it. Fails only on a limit, with ERROR_DATA. */
bool body_read(Message *message, GMimeMessage *mail, const char *own_address, GError **error);
