/* The GM's answers to his players, by command or by mail. Each takes its operands as he typed them,
 * runs inside the caller's transaction, and gives words that say what was done. One that fails has
 * changed nothing. */
#pragma once

#include "office/docket.h"

/* The items that are waiting, one a line. */
char *rulings_list(const Docket *docket);

/* `text` becomes a line in the next report of the seat that asked. */
char *rulings_answer(Docket *docket, const char *item, const char *text, GError **error);

/* Takes an item off the queue, and tells nobody. */
char *rulings_dismiss(Docket *docket, const char *item, GError **error);

/* Has battalion send just that much this turn, whatever the tables say. */
char *rulings_grant(Docket *docket, const char *seat, const char *supply, const char *amount,
                    GError **error);
