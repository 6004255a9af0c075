#pragma once

#include <glib.h>

/* Random bytes from the operating system, in hexadecimal. */
char *secret_hex(size_t bytes);

/* Lower-case letters and digits that are hard to confuse, five random bits each. */
char *secret_word(size_t length);
