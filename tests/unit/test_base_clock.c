#include "suite.h"

#include "base/clock.h"

#define NEW_YEAR_2000 946684800

TEST(a_time_may_leave_out_its_seconds_or_its_time_of_day)
{
    static const char *const TIMES[] = {"2000-01-01T00:00:00Z", "2000-01-01T01:00+01:00",
                                        "2000-01-01 00:00", "2000-01-01"};
    g_setenv("TZ", "UTC", TRUE);
    for (size_t i = 0; i < G_N_ELEMENTS(TIMES); i++) {
        Instant instant = 0;
        ck_assert_msg(clock_parse(TIMES[i], &instant, NULL), "%s", TIMES[i]);
        ck_assert_int_eq(instant, NEW_YEAR_2000);
    }
}

TEST(what_is_not_a_time_is_refused)
{
    static const char *const WRONG[] = {"", "tomorrow", "2027-02-30", "2027-01-05T25:00Z",
                                        "1969-01-01"};
    for (size_t i = 0; i < G_N_ELEMENTS(WRONG); i++)
        ck_assert_msg(!clock_parse(WRONG[i], &(Instant){0}, NULL), "%s", WRONG[i]);
}

TEST(a_time_is_written_for_machines_and_for_people)
{
    g_autofree char *iso = clock_to_iso(NEW_YEAR_2000);
    g_autofree char *words = clock_to_words(NEW_YEAR_2000, "CET-1");
    ck_assert_str_eq(iso, "2000-01-01T00:00:00Z");
    ck_assert_str_eq(words, "Sat 1 Jan 2000, 01:00 CET");
}

TEST(a_span_is_written_in_its_largest_whole_unit)
{
    static const char *const SPANS[][2] = {{"3d", "3 days"},      {"36 Hours", "36 hours"},
                                           {"60m", "1 hour"},     {"7 days", "1 week"},
                                           {"90s", "90 seconds"}, {"0", "0 minutes"}};
    for (size_t i = 0; i < G_N_ELEMENTS(SPANS); i++) {
        int seconds = -1;
        ck_assert(clock_parse_span(SPANS[i][0], &seconds, NULL));
        g_autofree char *words = clock_span_to_words(seconds);
        ck_assert_str_eq(words, SPANS[i][1]);
    }
}

TEST(a_span_needs_a_unit_and_is_at_most_a_year)
{
    static const char *const WRONG[] = {
        "", "3", "d", "-1d", "1.5h", "2 months", "5ms", "367d", "99999999999999999999w"};
    for (size_t i = 0; i < G_N_ELEMENTS(WRONG); i++)
        ck_assert_msg(!clock_parse_span(WRONG[i], &(int){0}, NULL), "%s", WRONG[i]);
}
