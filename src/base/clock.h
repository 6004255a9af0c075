#pragma once

#include <glib.h>
#include <stdbool.h>

/* Seconds since 1970, UTC. Zero stands for "never". */
typedef gint64 Instant;

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

Instant clock_now(void);

/* ISO 8601. Seconds, or the whole time of day, may be left out. With no zone it is local time. */
bool clock_parse(const char *text, Instant *instant, GError **error);

/* "2027-01-05T20:00:00Z" */
char *clock_to_iso(Instant instant);

/* "Tue 5 Jan 2027, 20:00 CET", in the named zone, or the machine's for NULL. */
char *clock_to_words(Instant instant, const char *zone);

/* "3d", "36 hours", "90m", "1 week" and the like, up to a year. */
bool clock_parse_span(const char *text, int *seconds, GError **error);

/* "3 days", "1 hour" */
char *clock_span_to_words(int seconds);
