/* The GM's acts on table battles, on the same terms as those in rulings.h. A result runs the turn
 * on at once, and an error in that may leave the transaction fit only to be rolled back. */
#pragma once

#include "office/docket.h"

/* By Terms.on_table. */
extern const char *const BATTLE_WAYS[];

bool battle_result_parse_way(const char *way, bool *on_table, GError **error);

/* A battle that is already waiting goes on waiting. */
char *battle_result_choose_way(Docket *docket, const char *way, GError **error);

/* `text` holds the filled form. A fault in that is an ERROR_USAGE or an ERROR_DATA. */
char *battle_result_take(Docket *docket, const char *text, GError **error);

char *battle_result_leave_to_dice(Docket *docket, const char *battle, GError **error);
