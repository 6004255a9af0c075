/* Where a game's dice secret comes from, and the proof that nobody chose it to suit himself. */
#pragma once

#include <glib.h>

/* SHA-256 of "SALT|SEED": published in the first report, checked against the last. */
char *seed_commitment(const char *seed, const char *salt);

/* The secret for every roll after the briefing: HMAC-SHA-256 of all seats' first orders, keyed by
 * the seed. The GM cannot know those when the seed is drawn. */
char *seed_mix(const char *seed, const char *first_orders);
