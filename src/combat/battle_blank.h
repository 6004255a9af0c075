/* What the writer and the reader of a result form must agree on. */
#pragma once

#include "combat/battle.h"

enum { FORM_CODE_LENGTH = 6 };

/* Tells this battle from one of the same turn and number in another game. */
char *form_code(const Battle *battle);

typedef enum { ROUNDS_HE, ROUNDS_SMOKE, ROUNDS_BOXES, ROUNDS_GRENADES, ROUNDS_KINDS } RoundsKind;

extern const char *const ROUNDS_NAMES[];

int *form_rounds(Ammunition *ammunition, RoundsKind kind);

/* A squad's results as they are prefilled. The copy shares all that the squad points to. */
Squad form_presume(const Squad *squad);
