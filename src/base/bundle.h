/* The files of db/ and templates/, compiled into the program so that it needs no path to them.
 * Paths are as in the source tree: "db/scenarios/crossroads.xml". */
#pragma once

#include <glib.h>

/* NULL if there is no such file. */
GBytes *bundle_get(const char *path);

/* The names in one folder, sorted. */
GStrv bundle_list(const char *folder);
