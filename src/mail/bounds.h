/* The limits on a message, checked in one pass over its bytes. They must come before GMime, which
 * spends a kilobyte on a part that takes seven bytes to write. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* An ERROR_DATA names the limit. */
bool bounds_check(const char *data, size_t size, GError **error);

/* How many bytes at the start are whole lines of header, and within the limits. */
size_t bounds_header_size(const char *data, size_t size);
