/* The one road from a player's words to orders on file. Checking and filing differ only in whether
 * the caller keeps the result. All of it works from the view. */
#pragma once

#include "orders/submission.h"
#include "turn/ruleset.h"

/* Reads each of `texts` (NULL-terminated), checks the orders, and amends `on_file` with those that
 * pass. The submission that comes back holds them, and a remark on each of the others. */
Submission *filing_submit(const Ruleset *rules, const View *view, const char *const *texts,
                          Orders *on_file);

/* Reads back orders that were stored in canonical form, without judging them again. */
Orders *filing_restore(const Ruleset *rules, const View *view, const char *text, GError **error);

/* The built-in commander's orders (of Order), which begin with `clear`. */
GPtrArray *filing_suggest(const Ruleset *rules, const View *view);

/* The same, as they stand once filed. */
Orders *filing_command(const Ruleset *rules, const View *view);
