/* Everything that a game was played on, in the order in which it came. */
#pragma once

#include "store/db.h"
#include "turn/input.h"

/* A seat's orders as they were played, or an act of the GM's that changes no result. */
void store_add_journal(Db *db, int turn, Id seat, const char *kind, const char *text);

void store_add_input(Db *db, int turn, const Input *input);

/* Appends a turn's, to an array of Input. */
void store_load_inputs(Db *db, int turn, GPtrArray *inputs);
