/* format=flowed (RFC 3676), in which a line that ends in a space goes on in the next. */
#pragma once

#include <stdbool.h>

/* Gives back the lines as they were typed. `delete_space` is the DelSp parameter. */
char *flowed_join(const char *text, bool delete_space);
