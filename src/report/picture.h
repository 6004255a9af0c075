/* The map as a staff officer would mark it, from nothing but the ground and one report. */
#pragma once

#include "map/map.h"

/* Returns a PNG. `report` is a <report> document (db/schemas/report.xsd), or NULL for the bare map.
 * Whatever in it has no usable position is left out. `title` is plain text, and may be NULL.
 *
 * The same input gives the same bytes wherever the fonts and the libraries are the same. */
GBytes *picture_draw(const Map *map, const char *title, const xmlDoc *report, GError **error);
