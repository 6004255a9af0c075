#include "suite.h"

#include "base/calendar.h"

enum { MONDAY = 1, THURSDAY = 8, SUNDAY = 64 };

/* In 2027 London's clocks go forward at 01:00 on 28 March, and back at 02:00 on 31 October. */
static const struct {
    Calendar calendar;
    const char *from, *next;
} DEADLINES[] = {
    {{36 * HOUR, 0, ANY_MINUTE, "Europe/London"}, "2027-03-27T20:00:00Z", "2027-03-29T08:00:00Z"},
    {{3 * DAY, 0, ANY_MINUTE, "Europe/London"}, "2027-03-26T20:00:00Z", "2027-03-29T19:00:00Z"},
    {{3 * DAY, 0, ANY_MINUTE, "Europe/London"}, "2027-10-29T19:00:00Z", "2027-11-01T20:00:00Z"},
    {{2 * DAY, 0, 20 * 60, "America/New_York"}, "2027-03-12T15:00:00Z", "2027-03-15T00:00:00Z"},
    {{DAY, 0, 60, "UTC"}, "2027-01-04T23:00:00Z", "2027-01-06T01:00:00Z"}, /* not two hours later */
    {{DAY, MONDAY | THURSDAY, 20 * 60, "Europe/London"},
     "2027-03-25T20:05:00Z",
     "2027-03-29T19:00:00Z"},
    {{DAY, MONDAY | THURSDAY, 20 * 60, "Europe/London"},
     "2027-10-28T19:05:00Z",
     "2027-11-01T20:00:00Z"},
    {{DAY, MONDAY | THURSDAY, 20 * 60, "UTC"}, "2027-01-05T12:00:00Z", "2027-01-07T20:00:00Z"},
    {{DAY, MONDAY | THURSDAY, 20 * 60, "UTC"},
     "2027-01-06T20:00:00Z",
     "2027-01-11T20:00:00Z"}, /* one day is too short */
    {{DAY, SUNDAY, 90, "Europe/London"},
     "2027-03-21T01:30:00Z",
     "2027-03-28T01:00:00Z"}, /* 01:30 is skipped */
    {{DAY, MONDAY, 9 * 60, "Australia/Sydney"}, "2027-03-28T22:00:00Z", "2027-04-04T23:00:00Z"},
};

LOOP_TEST(deadlines_keep_their_local_time, G_N_ELEMENTS(DEADLINES))
{
    Instant from = 0;
    ck_assert(clock_parse(DEADLINES[_i].from, &from, NULL));
    g_autofree char *next = clock_to_iso(calendar_next(&DEADLINES[_i].calendar, from));
    ck_assert_str_eq(next, DEADLINES[_i].next);
}

TEST(weekdays_are_read_as_people_write_them)
{
    int weekdays = 0;
    ck_assert(calendar_parse_weekdays("Mon, THURS", &weekdays, NULL));
    ck_assert_int_eq(weekdays, MONDAY | THURSDAY);
    ck_assert(!calendar_parse_weekdays("t", &weekdays, NULL));
    ck_assert(!calendar_parse_weekdays("mon,funday", &weekdays, NULL));
    ck_assert(!calendar_parse_weekdays("", &weekdays, NULL));
}
