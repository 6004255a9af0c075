/* Grid references. Columns are lettered from the west and rows numbered from the north. "F12" is a
 * whole square; "F12ne" is its north-east ninth, and "F12c" its centre. */
#pragma once

#include "map/map.h"

enum { GRID_WHOLE = -1, GRID_CENTRE = 4, GRID_NINTHS = 9 };

typedef struct {
    int column, row; /* from 0 */
    int ninth;       /* 0 to 8 in reading order, or GRID_WHOLE */
} GridRef;

typedef struct {
    char text[20];
} GridText;

/* "nw", "n", "ne", "w", "c"... by ninth. */
extern const char *const GRID_NINTH_NAMES[];

int grid_columns(const Map *map);
int grid_rows(const Map *map);

/* Checks the form only; grid_holds says whether the map has such a square. */
bool grid_parse(const char *text, GridRef *ref);
bool grid_holds(const Map *map, GridRef ref);

/* The ninth that a point is in. */
GridRef grid_at(const Map *map, Point point);

/* The middle of the square or the ninth. */
Point grid_point(const Map *map, GridRef ref);

/* Whether the point is in that square, whichever ninth is named. */
bool grid_square_holds(const Map *map, GridRef ref, Point point);

GridText grid_text(GridRef ref);
GridText grid_column_name(int column);

/* The reference of the whole square that a point is in. */
GridText grid_name(const Map *map, Point point);
