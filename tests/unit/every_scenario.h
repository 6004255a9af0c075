/* For the suite that every rule set must pass. It runs on each bundled scenario. */
#pragma once

#include "table.h"

#include "base/each.h"
#include "office/catalogue.h"

/* Runs a block with `name` set to each bundled scenario in turn. */
// NOLINTBEGIN(bugprone-macro-parentheses): `name` is being declared
#define FOR_EACH_SCENARIO(name)                                                                    \
    g_auto(GStrv) name##_all = catalogue_names();                                                  \
    for (char **name##_next = name##_all, *name; (name = *name##_next); name##_next++)
// NOLINTEND(bugprone-macro-parentheses)
