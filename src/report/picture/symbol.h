/* One marker, after the NATO signs: a blue rectangle for a friend and a red diamond for an enemy.
 * `size` is 1 at full size. */
#pragma once

#include "report/picture/overlay.h"
#include "report/picture/sheet.h"

/* All that it covers, with its label. */
Rect symbol_extent(const Sheet *sheet, const Marker *marker, Spot centre, double size);

void symbol_draw(const Sheet *sheet, const Marker *marker, Spot centre, double size);
Colour symbol_colour(const Marker *marker);
