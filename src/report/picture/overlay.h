/* What a report adds to the bare map. Its text belongs to the report, which must outlive it. */
#pragma once

#include "map/map.h"

typedef enum {
    SYMBOL_INFANTRY,
    SYMBOL_MACHINE_GUN,
    SYMBOL_MORTAR,
    SYMBOL_ANTI_TANK,
    SYMBOL_COMMAND,
    SYMBOL_OBSERVER,
    SYMBOL_PATROL,
    SYMBOL_UNKNOWN,
} Symbol;
extern const char *const SYMBOL_NAMES[];

typedef enum { MARKER_PRESENT, MARKER_REMEMBERED, MARKER_GONE } MarkerState;

enum { STRAIN_SUPPRESSED = 3 };

/* A unit or a contact. */
typedef struct {
    Point at;
    const char *label; /* may be NULL */
    Symbol symbol;
    MarkerState state;
    bool hostile, hidden, faces;
    Compass facing;
    int strength, strain, age;
} Marker;

typedef enum { MARK_MOVE, MARK_FIRE, MARK_BOUNDARY, MARK_OBJECTIVE } MarkKind;

typedef struct {
    MarkKind kind;
    Shape shape; /* one point for an objective, and two or more for the rest */
    bool hostile;
    const char *label; /* may be NULL */
} Mark;

typedef struct {
    GPtrArray *markers;
    GPtrArray *marks;
    const char *friendly_side; /* in the GM's report, the side drawn as friendly; else NULL */
} Overlay;

/* Never fails: a value that makes no sense counts as absent. `report` may be NULL. */
Overlay *overlay_read(const Map *map, const xmlDoc *report);
void overlay_free(Overlay *overlay);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Overlay, overlay_free)
