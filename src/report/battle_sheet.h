/* The set-up sheet of a battle that is to be fought on a table, as a <battle> document. Like a
 * report, it can be rendered as text, as HTML and as a map. */
#pragma once

#include "base/xml.h"
#include "combat/battle.h"

/* One side's half: its own, and only what it has seen of the enemy, with no ids or names. With no
 * `side` it is the GM's, which has everything and the result form. */
xmlDoc *battle_sheet(const Battle *battle, Id side);

/* The result form in a document, or NULL. */
char *battle_sheet_form(const xmlDoc *doc);
