/* Each sign is drawn round the origin, in pixels at full size. A shelter is a little bigger than a
 * marker, so that it still shows when troops are in it. */
#include "report/picture/layers.h"

#include "base/each.h"
#include "report/picture/symbol.h"

#include <math.h>

enum { TEETH = 14, TOOTH = 5, BARBS = 4, BARB = 5, MINE_RADIUS = 5, HALO = 3 };
static const Size SHELTER = {48, 36}, OBSTACLE = {52, 16}, SMALL = {16, 16};

static void trace_oval(cairo_t *cr, Size size)
{
    cairo_save(cr);
    cairo_scale(cr, size.width, size.height);
    pen_circle(cr, (Spot){0, 0}, 0.5);
    cairo_restore(cr);
}

static void trace_foxholes(cairo_t *cr)
{
    trace_oval(cr, SHELTER);
    for (int i = 0; i < TEETH; i++) {
        double angle = 2 * G_PI * i / TEETH;
        Spot root = {cos(angle) * SHELTER.width / 2, sin(angle) * SHELTER.height / 2};
        pen_line(cr, root, spot_step(root, angle, TOOTH));
    }
}

static void trace_pit(cairo_t *cr)
{
    trace_oval(cr, (Size){SHELTER.width + TOOTH, SHELTER.height + TOOTH});
}

static void trace_pillbox(cairo_t *cr)
{
    pen_rect(cr, rect_around((Spot){0, 0}, SHELTER));
}

static void trace_cross(cairo_t *cr, Spot centre, double arm)
{
    for (int hand = -1; hand <= 1; hand += 2)
        pen_line(cr, (Spot){centre.x - arm, centre.y - hand * arm},
                 (Spot){centre.x + arm, centre.y + hand * arm});
}

static void trace_wire(cairo_t *cr)
{
    pen_line(cr, (Spot){-OBSTACLE.width / 2, 0}, (Spot){OBSTACLE.width / 2, 0});
    for (int i = 0; i < BARBS; i++)
        trace_cross(cr, (Spot){(i - (BARBS - 1) / 2.0) * OBSTACLE.width / BARBS, 0}, BARB);
}

static void trace_mines(cairo_t *cr)
{
    for (int i = -1; i <= 1; i++)
        pen_circle(cr, (Spot){i * OBSTACLE.width / 3, 0}, MINE_RADIUS / 2.0);
}

static void trace_road_block(cairo_t *cr)
{
    trace_cross(cr, (Spot){0, 0}, OBSTACLE.height * 3 / 4);
}

static void trace_phone(cairo_t *cr)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, 0, 0, SMALL.width / 2, G_PI, 2 * G_PI);
    pen_rect(cr, (Rect){-3, -1, 6, 7});
}

static void trace_wounded(cairo_t *cr)
{
    pen_line(cr, (Spot){-SMALL.width / 2, 0}, (Spot){SMALL.width / 2, 0});
    pen_line(cr, (Spot){0, -SMALL.height / 2}, (Spot){0, SMALL.height / 2});
}

static const struct {
    void (*trace)(cairo_t *cr);
    double weight;
    const Size *size;
} SIGNS[SYMBOL_UNKNOWN] = {
    [SYMBOL_FOXHOLES] = {trace_foxholes, 2.5, &SHELTER},
    [SYMBOL_PIT] = {trace_pit, 3.5, &SHELTER},
    [SYMBOL_PILLBOX] = {trace_pillbox, 6, &SHELTER},
    [SYMBOL_WIRE] = {trace_wire, 2, &OBSTACLE},
    [SYMBOL_MINES] = {trace_mines, MINE_RADIUS + 1, &OBSTACLE},
    [SYMBOL_ROAD_BLOCK] = {trace_road_block, 5, &OBSTACLE},
    [SYMBOL_PHONE] = {trace_phone, 3, &SMALL},
    [SYMBOL_WOUNDED] = {trace_wounded, 5, &SMALL},
};

/* A small sign would be lost under a marker, so markers step aside from it. */
void fixtures_claim(const Sheet *sheet, Space *space, const Overlay *overlay)
{
    FOR_EACH (const Marker, fixture, overlay->fixtures)
        space_claim(space,
                    rect_around(sheet_spot(sheet, fixture->at), *SIGNS[fixture->symbol].size),
                    SIGNS[fixture->symbol].size == &SMALL ? CLAIM_WHOLLY : CLAIM_LINE);
}

void fixtures_draw_one(const Sheet *sheet, const Marker *fixture, Spot centre, double size)
{
    cairo_t *cr = sheet->cr;
    double weight = SIGNS[fixture->symbol].weight;
    cairo_save(cr);
    cairo_translate(cr, round(centre.x), round(centre.y));
    cairo_scale(cr, size, size);
    SIGNS[fixture->symbol].trace(cr);
    pen_halo(cr, weight + HALO);
    pen_stroke(cr, (Stroke){symbol_colour(fixture), .width = weight});
    cairo_restore(cr);
}

void fixtures_draw(const Sheet *sheet, const Overlay *overlay)
{
    for (Symbol symbol = SYMBOL_FOXHOLES; symbol < SYMBOL_UNKNOWN; symbol++)
        FOR_EACH (const Marker, fixture, overlay->fixtures)
            if (fixture->symbol == symbol)
                fixtures_draw_one(sheet, fixture, sheet_spot(sheet, fixture->at), 1);
}
