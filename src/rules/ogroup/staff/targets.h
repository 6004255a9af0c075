/* Who can fire at whom (12, 13.6). */
#pragma once

#include "rules/ogroup/staff/forces.h"

typedef struct {
    const Contact *target;
    Aspect aspect;
    bool pivots; /* the firer must turn first */
} Shot;

/* Whether the unit can fire at that contact: NULL if so, and otherwise the reason. A reaction may
 * not pivot, unless it comes out of ambush, and is never indirect. */
const char *target_refusal(const View *view, const Unit *unit, const Contact *contact,
                           bool may_pivot, Shot *shot);

/* Whether a contact is one that `wanted` means: that contact, one at that place, or any for NULL.
 */
bool target_matches(const View *view, const Value *wanted, const Contact *contact);

/* The best shot among the contacts that `wanted` means: NULL if there is one, and otherwise the
 * reason. Troops come before commanders and patrols, and then the nearest. */
const char *target_choose(const View *view, const Unit *unit, const Value *wanted, Shot *shot);

/* The dice that a standing unit would throw. */
int shot_dice(const View *view, const Unit *unit, const Shot *shot);

bool shot_is_close(const View *view, const Unit *unit, const Shot *shot);
bool shot_is_in_the_open(const Shot *shot);
