/* Arrows, lines, targets and objectives: what would be drawn on the talc in grease pencil. */
#include "report/picture/layers.h"

#include "base/each.h"

enum { COLOUR_OBJECTIVE = 0x7b2a96 };

/* In pixels. */
enum { HALO = 3, HEAD_ROOM = 8, LONGEST_STANDOFF = 64, RING_RADIUS = 44, RING_GAP = 5 };
enum { TARGET_RADIUS = 18 };

static const struct {
    Stroke stroke;
    Size head;
} STYLES[] = {
    [MARK_MOVE] = {{.width = 4}, {16, 16}},
    [MARK_FIRE] = {{.width = 3.5, .gap = 6.5}, {11, 17}},
    [MARK_BOUNDARY] = {{.width = 3, .dash = 16, .gap = 9}, {0, 0}},
    [MARK_LINE] = {{.width = 2, .dash = 9, .gap = 4}, {0, 0}},
    [MARK_TARGET] = {{.width = 2.5}, {0, 0}},
    [MARK_OBJECTIVE] = {{.width = 2}, {0, 0}},
};

Colour marks_colour(const Tracing *mark)
{
    if (mark->kind == MARK_OBJECTIVE)
        return COLOUR_OBJECTIVE;
    return mark->hostile ? COLOUR_ENEMY : COLOUR_FRIEND;
}

static void stroke_mark(cairo_t *cr, const Tracing *mark)
{
    Stroke stroke = STYLES[mark->kind].stroke;
    stroke.colour = marks_colour(mark);
    pen_halo(cr, stroke.width + HALO);
    pen_stroke(cr, stroke);
}

/* Two rings for an objective; a ring and cross hairs for a target. */
static void draw_rings(cairo_t *cr, const Tracing *mark, Spot centre, double radius)
{
    pen_circle(cr, centre, radius - RING_GAP);
    if (mark->kind == MARK_OBJECTIVE) {
        pen_circle(cr, centre, radius);
    } else {
        pen_line(cr, spot_step(centre, 0, -radius), spot_step(centre, 0, radius));
        pen_line(cr, spot_step(centre, G_PI_2, -radius), spot_step(centre, G_PI_2, radius));
    }
    stroke_mark(cr, mark);
}

/* `spots` has two or more. */
static void draw_line(cairo_t *cr, const Tracing *mark, const Spot *spots, int count)
{
    Size head = STYLES[mark->kind].head;
    Spot tip = spots[count - 1];
    double angle = spot_angle(spots[count - 2], tip);
    Spot neck = spot_step(tip, angle, -MIN(head.height, spot_distance(spots[count - 2], tip)));
    for (int i = 0; i < count - 1; i++)
        cairo_line_to(cr, spots[i].x, spots[i].y);
    cairo_line_to(cr, neck.x, neck.y);
    stroke_mark(cr, mark);
    if (head.height == 0)
        return;
    pen_arrowhead(cr, tip, angle, head);
    pen_halo(cr, HALO);
    pen_fill(cr, marks_colour(mark));
}

/* The point `back` pixels before the end, and how many of the spots come before that. */
static Spot back_from_end(const Spot *spots, int count, double back, int *before)
{
    int last = count - 1;
    for (; last > 1 && spot_distance(spots[last - 1], spots[last]) <= back; last--)
        back -= spot_distance(spots[last - 1], spots[last]);
    *before = last;
    return spot_step(spots[last], spot_angle(spots[last], spots[last - 1]), back);
}

/* Pulls an arrow's head out from under the marker that it points at. Returns the new count. */
static int stop_short(const Space *space, Spot *spots, int count)
{
    double whole = 0;
    for (int i = 1; i < count; i++)
        whole += spot_distance(spots[i - 1], spots[i]);
    for (int back = 0; back < MIN(whole - HEAD_ROOM, LONGEST_STANDOFF); back++) {
        int before = 0;
        Spot tip = back_from_end(spots, count, back, &before);
        if (space_is_free(space, rect_around(tip, (Size){1, 1}))) {
            spots[before] = tip;
            return before + 1;
        }
    }
    return count;
}

static void draw_mark(const Sheet *sheet, Space *space, const Tracing *mark)
{
    int count = mark->shape.count;
    if (count < 2) {
        Spot centre = sheet_spot(sheet, mark->shape.points[0]);
        bool target = mark->kind == MARK_TARGET;
        draw_rings(sheet->cr, mark, centre,
                   target ? TARGET_RADIUS : RING_RADIUS * MIN(sheet->zoom, 1));
        if (target)
            space_claim(space, rect_grow((Rect){centre.x, centre.y, 0, 0}, TARGET_RADIUS),
                        CLAIM_WHOLLY);
        return;
    }
    g_autofree Spot *spots = g_new0(Spot, count);
    for (int i = 0; i < count; i++)
        spots[i] = sheet_spot(sheet, mark->shape.points[i]);
    if (STYLES[mark->kind].head.height > 0) {
        count = stop_short(space, spots, count);
        space_claim(space,
                    rect_grow(rect_around(spots[count - 1], STYLES[mark->kind].head), HEAD_ROOM),
                    CLAIM_LANDMARK);
    }
    draw_line(sheet->cr, mark, spots, count);
}

void marks_claim(const Sheet *sheet, Space *space, const Overlay *overlay)
{
    FOR_EACH (const Tracing, mark, overlay->marks)
        for (int i = 1; i < mark->shape.count; i++)
            space_claim_line(space, sheet_spot(sheet, mark->shape.points[i - 1]),
                             sheet_spot(sheet, mark->shape.points[i]), CLAIM_LINE);
}

void marks_draw(const Sheet *sheet, Space *space, const Overlay *overlay)
{
    for (int kind = MARK_OBJECTIVE; kind >= MARK_MOVE; kind--)
        FOR_EACH (const Tracing, mark, overlay->marks)
            if ((int)mark->kind == kind)
                draw_mark(sheet, space, mark);
}

void marks_draw_sample(const Sheet *sheet, MarkKind kind, bool hostile, Rect rect)
{
    const Tracing mark = {kind, .hostile = hostile};
    Spot centre = rect_centre(rect);
    const Spot ends[] = {{rect.x, centre.y}, {rect.x + rect.width, centre.y}};
    if (kind >= MARK_TARGET)
        draw_rings(sheet->cr, &mark, centre, rect.height / 2);
    else
        draw_line(sheet->cr, &mark, ends, G_N_ELEMENTS(ends));
}
