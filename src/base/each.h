#pragma once

#include <glib.h>

/* Walks a GPtrArray with a typed pointer: FOR_EACH (const Unit, unit, units) { ... }
 * The array holds no NULL, and must not change meanwhile. */
// NOLINTBEGIN(bugprone-macro-parentheses): `Type` and `item` form a declaration
#define FOR_EACH(Type, item, array)                                                                \
    for (Type * item, **item##_next = (Type **)(array)->pdata;                                     \
         (array)->len > 0 && item##_next < (Type **)(array)->pdata + (array)->len &&               \
         (item = *item##_next++);)
// NOLINTEND(bugprone-macro-parentheses)
