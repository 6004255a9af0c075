#include "report/picture.h"

#include "base/error.h"
#include "report/picture/layers.h"

/* Room goes first to the markers, which are drawn last: arrows stop short of them and labels keep
 * off them. */
static void draw_map(const Sheet *sheet, const Overlay *overlay)
{
    g_autoptr(Space) space = space_new(sheet->frame);
    marks_claim(sheet, space, overlay);
    fixtures_claim(sheet, space, overlay);
    g_autoptr(GArray) spots = markers_place(sheet, space, overlay);

    cairo_save(sheet->cr);
    pen_rect(sheet->cr, sheet->frame);
    cairo_clip(sheet->cr);
    ground_draw(sheet, space);
    margin_draw_grid(sheet);
    fixtures_draw(sheet, overlay);
    marks_draw(sheet, space, overlay);
    labels_draw(sheet, space, overlay);
    cairo_restore(sheet->cr);
    markers_draw(sheet, overlay, spots);
}

static cairo_status_t append_bytes(void *png, const unsigned char *bytes, unsigned int length)
{
    g_byte_array_append(png, bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

static GBytes *encode(cairo_t *cr, GError **error)
{
    g_autoptr(GByteArray) png = g_byte_array_new();
    cairo_status_t status = cairo_status(cr);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_write_to_png_stream(cairo_get_target(cr), append_bytes, png);
    if (status != CAIRO_STATUS_SUCCESS) {
        error_set(error, ERROR_SOFTWARE, "cannot draw the map: %s", cairo_status_to_string(status));
        return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&png));
}

GBytes *picture_draw(const Map *map, const char *title, const xmlDoc *report, GError **error)
{
    g_autoptr(Overlay) overlay = overlay_read(map, report);
    g_autoptr(Sheet) sheet = sheet_new(map);
    g_autoptr(Legend) legend = legend_new(sheet, overlay);
    sheet_begin(sheet, legend_height(legend));
    draw_map(sheet, overlay);
    margin_draw(sheet, title ? title : "");
    legend_draw(legend, sheet);
    return encode(sheet->cr, error);
}
