/* The one road from a player's words to orders on file. Checking and filing differ only in whether
 * the caller keeps the result. All of it works from the view. */
#pragma once

#include "orders/submission.h"
#include "turn/ruleset.h"

/* Reads each of `texts` (NULL-terminated), checks the orders, and amends `on_file` with those that
 * pass. The submission that comes back holds them, and a remark on each of the others. */
Submission *filing_submit(const Ruleset *rules, const View *view, const char *const *texts,
                          Orders *on_file);

/* Amends `on_file` with orders that were stored in canonical form, without judging them again. */
bool filing_replay(const Ruleset *rules, const View *view, const char *text, Orders *on_file,
                   GError **error);

/* Whether a line begins as an order would, right or wrong. */
bool filing_opens_like_order(const Ruleset *rules, const View *view, const char *line);

/* The built-in commander's orders (of Order), which begin with `clear`. */
GPtrArray *filing_suggest(const Ruleset *rules, const View *view);

/* The same, as they stand once filed. */
Orders *filing_command(const Ruleset *rules, const View *view);
