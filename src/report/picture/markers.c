/* Where the markers go. Each stands on its true spot unless it would hide another's; then it steps
 * aside, and a leader shows the spot. */
#include "report/picture/layers.h"

#include "base/each.h"
#include "report/picture/symbol.h"

#include <math.h>

/* In pixels: what is kept clear round a true spot, and the map that a full-size marker needs. */
enum { SPOT_ROOM = 24, AREA_A_MARKER = 9000 };
static const double SMALLEST = 0.55;

static double marker_size(const Sheet *sheet, const Overlay *overlay)
{
    double area_each = sheet->frame.width * sheet->frame.height / MAX(overlay->markers->len, 1);
    return CLAMP(sqrt(area_each / AREA_A_MARKER), SMALLEST, 1);
}

static bool hides_another(const Sheet *sheet, const Overlay *overlay, const Marker *marker,
                          Rect extent)
{
    Point min = sheet_point(sheet, (Spot){extent.x, extent.y});
    Point max = sheet_point(sheet, (Spot){extent.x + extent.width, extent.y + extent.height});
    FOR_EACH (const Marker, other, overlay->markers)
        if (other != marker && other->at.x >= min.x && other->at.x <= max.x &&
            other->at.y >= min.y && other->at.y <= max.y)
            return true;
    return false;
}

/* With no room anywhere near, it stays where it is: covering another is better than vanishing. */
static Spot step_aside(Space *space, Spot truly, Rect extent)
{
    Rect found = extent;
    space_find(space, &found);
    Spot spot = {truly.x + found.x - extent.x, truly.y + found.y - extent.y};
    space_claim(space, found, CLAIM_WHOLLY);
    space_claim_line(space, truly, spot, CLAIM_LANDMARK);
    return spot;
}

GArray *markers_place(const Sheet *sheet, Space *space, const Overlay *overlay)
{
    double size = marker_size(sheet, overlay);
    GArray *spots = g_array_new(FALSE, FALSE, sizeof(Spot));
    g_autoptr(GArray) crowded = g_array_new(FALSE, FALSE, sizeof(guint));
    FOR_EACH (const Marker, marker, overlay->markers) {
        Spot spot = sheet_spot(sheet, marker->at);
        Rect extent = symbol_extent(sheet, marker, spot, size);
        if (space_is_free(space, extent) && !hides_another(sheet, overlay, marker, extent)) {
            space_claim(space, extent, CLAIM_WHOLLY);
        } else {
            space_claim(space, rect_around(spot, (Size){SPOT_ROOM * size, SPOT_ROOM * size}),
                        CLAIM_WHOLLY);
            g_array_append_val(crowded, spots->len);
        }
        g_array_append_val(spots, spot);
    }

    for (guint i = 0; i < crowded->len; i++) {
        guint index = g_array_index(crowded, guint, i);
        Spot *spot = &g_array_index(spots, Spot, index);
        const Marker *marker = g_ptr_array_index(overlay->markers, index);
        *spot = step_aside(space, *spot, symbol_extent(sheet, marker, *spot, size));
    }
    return spots;
}

void markers_draw(const Sheet *sheet, const Overlay *overlay, const GArray *spots)
{
    for (guint i = 0; i < spots->len; i++) {
        const Marker *marker = g_ptr_array_index(overlay->markers, i);
        Spot spot = g_array_index(spots, Spot, i);
        Spot truly = sheet_spot(sheet, marker->at);
        if (spot_distance(spot, truly) >= 1)
            pen_leader(sheet->cr, spot, truly, symbol_colour(marker));
    }
    for (guint i = 0; i < spots->len; i++)
        symbol_draw(sheet, g_ptr_array_index(overlay->markers, i), g_array_index(spots, Spot, i),
                    marker_size(sheet, overlay));
}
