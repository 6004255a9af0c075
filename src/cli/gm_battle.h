/* The acts of `gm` that print a battle's sheet and read its form. */
#pragma once

#include "cli/cli.h"

/* The GM's sheet, or that side's half. `side` and `format` may be NULL. */
bool gm_print_battle(Docket *docket, const char *side, const char *format, GError **error);

/* The text of a form, in whatever encoding it was saved. */
char *gm_read_form(const char *path, GError **error);
