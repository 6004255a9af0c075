#pragma once

#include <glib.h>
#include <stdbool.h>

/* Exactly one mailbox, "a@b" or "Name <a@b>", to the bare address, with its domain in ASCII. The
 * result is safe in a header and as the argument of a command. Anything else is an ERROR_USAGE
 * that names the cause. */
char *address_parse(const char *text, GError **error);

/* Compares bare addresses, ignoring case. NULL equals nothing. */
bool address_equal(const char *a, const char *b);
