/* One seat's view of the hedgerows, which a test arranges as it likes: no turn is played. */
#pragma once

#include "rules/company/staff/muster_roll.h"
#include "suite.h"
#include "table.h"

typedef struct {
    Game *game;
    View *view;
} Dugout;

/* For an American seat. After turn 0 the rear is in F17, and the platoons in C14, F14 and I14. */
Dugout dugout_open(const char *seat, int turn);
void dugout_clear(Dugout *dugout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Dugout, dugout_clear)

Unit *dugout_unit(const Dugout *dugout, const char *id);
Element *dugout_state(const Dugout *dugout, const char *id);
Point dugout_point(const Dugout *dugout, const char *square);

/* Moves every team of a formation, or one team. */
void dugout_place(const Dugout *dugout, const char *id, const char *square);
void dugout_vacate(const Dugout *dugout, const char *seat);

/* Adds the next contact, in sight. */
Contact *dugout_sight(const Dugout *dugout, Seeming seems, int men, const char *square);

/* What is filed, in canonical form, then "! cause: cure" for each refusal and "warning cause: cure"
 * for each warning; " / " between them. */
char *dugout_submit(const Dugout *dugout, const char *text);

/* Some text, and a glob for what dugout_submit gives; NULL if that is the text itself. */
typedef struct {
    const char *typed, *receipt;
} Trial;

void dugout_assert(const Dugout *dugout, const Trial *trials, size_t count);

#define ASSERT_RECEIPTS(dugout, ...)                                                               \
    dugout_assert(dugout, (const Trial[]){__VA_ARGS__},                                            \
                  sizeof((const Trial[]){__VA_ARGS__}) / sizeof(Trial))
