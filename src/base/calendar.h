/* When deadlines fall. Days and times of day are local, and so stay put across daylight saving. */
#pragma once

#include "base/clock.h"
#include "base/id.h"

enum { ANY_MINUTE = -1 };

typedef struct {
    int every;    /* seconds; unused if there are weekdays */
    int weekdays; /* a bit for each, from Monday as 1 */
    int minute;   /* of the day, or ANY_MINUTE */
    Id zone;      /* NULL for the machine's */
} Calendar;

/* The deadline of a turn that opens then. A weekday is passed over if it leaves less than half of
 * the shortest gap between two of them. */
Instant calendar_next(const Calendar *calendar, Instant from);

/* In seconds: `every`, or the shortest gap between two weekdays. */
int calendar_interval(const Calendar *calendar);

/* "mon,thu" */
bool calendar_parse_weekdays(const char *text, int *weekdays, GError **error);

/* "20:00" */
bool calendar_parse_minute(const char *text, int *minute, GError **error);

/* "Europe/London". NULL gives the machine's, by name if it has one. */
bool calendar_parse_zone(const char *text, Id *zone, GError **error);

/* The start of a day, "2027-08-01", that many days on. */
bool calendar_parse_day(const Calendar *calendar, const char *text, int later, Instant *start,
                        GError **error);

/* "every 3 days", "every Monday and Thursday at 20:00 (Europe/London)" */
char *calendar_describe(const Calendar *calendar);
