#include "map/grid.h"

#include "base/text.h"

enum { LETTERS = 26, THIRDS = 3 };

const char *const GRID_NINTH_NAMES[] = {"nw", "n", "ne", "w", "c", "e", "sw", "s", "se", NULL};

int grid_columns(const Map *map)
{
    return (map->width + map->square - 1) / map->square;
}

int grid_rows(const Map *map)
{
    return (map->height + map->square - 1) / map->square;
}

bool grid_parse(const char *text, GridRef *ref)
{
    size_t letters = strspn(text, G_CSET_A_2_Z G_CSET_a_2_z);
    const char *number = text + letters + strspn(text + letters, " ");
    size_t digits = strspn(number, G_CSET_DIGITS);
    if (letters < 1 || letters > 2 || digits < 1 || digits > 3)
        return false;

    int column = 0;
    for (size_t i = 0; i < letters; i++)
        column = column * LETTERS + g_ascii_toupper(text[i]) - 'A' + 1;
    const char *ninth = number + digits;
    *ref = (GridRef){column - 1, (int)g_ascii_strtoll(number, NULL, 10) - 1,
                     *ninth ? text_keyword_index(ninth, GRID_NINTH_NAMES) : GRID_WHOLE};
    return !*ninth || ref->ninth >= 0;
}

bool grid_holds(const Map *map, GridRef ref)
{
    return ref.column >= 0 && ref.column < grid_columns(map) && ref.row >= 0 &&
           ref.row < grid_rows(map);
}

GridRef grid_at(const Map *map, Point point)
{
    point = map_clamp(map, point);
    int across = point.x % map->square * THIRDS / map->square;
    int down = point.y % map->square * THIRDS / map->square;
    return (GridRef){point.x / map->square, point.y / map->square, down * THIRDS + across};
}

Point grid_point(const Map *map, GridRef ref)
{
    int ninth = ref.ninth == GRID_WHOLE ? GRID_CENTRE : ref.ninth;
    Length across = (2 * (ninth % THIRDS) + 1) * map->square / (2 * THIRDS);
    Length down = (2 * (ninth / THIRDS) + 1) * map->square / (2 * THIRDS);
    return map_clamp(map, (Point){ref.column * map->square + across, ref.row * map->square + down});
}

bool grid_square_holds(const Map *map, GridRef ref, Point point)
{
    GridRef at = grid_at(map, point);
    return at.column == ref.column && at.row == ref.row;
}

GridText grid_column_name(int column)
{
    GridText name = {{0}};
    if (column >= LETTERS)
        name.text[0] = (char)('A' + column / LETTERS - 1);
    name.text[column >= LETTERS] = (char)('A' + column % LETTERS);
    return name;
}

GridText grid_text(GridRef ref)
{
    GridText name;
    g_snprintf(name.text, sizeof name.text, "%s%d%s", grid_column_name(ref.column).text,
               ref.row + 1, ref.ninth == GRID_WHOLE ? "" : GRID_NINTH_NAMES[ref.ninth]);
    return name;
}

GridText grid_name(const Map *map, Point point)
{
    GridRef ref = grid_at(map, point);
    ref.ninth = GRID_WHOLE;
    return grid_text(ref);
}
