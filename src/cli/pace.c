#include "cli/pace.h"

enum { EVENING = 20 * 60, MOST_ALLOWED = 1000 };

static bool read_span(const char *text, int *seconds, GError **error)
{
    return !text || clock_parse_span(text, seconds, error);
}

static bool apply_calendar(const PaceOptions *pace, Calendar *calendar, GError **error)
{
    if (pace->every && pace->on)
        return FAIL(error, ERROR_USAGE, "give --every or --on, not both");
    if (pace->every)
        *calendar = (Calendar){.minute = ANY_MINUTE, .zone = calendar->zone};
    if (!read_span(pace->every, &calendar->every, error) ||
        (pace->on && !calendar_parse_weekdays(pace->on, &calendar->weekdays, error)) ||
        (pace->at && !calendar_parse_minute(pace->at, &calendar->minute, error)) ||
        ((pace->zone || !calendar->zone) &&
         !calendar_parse_zone(pace->zone, &calendar->zone, error)))
        return false;
    if (calendar->weekdays && calendar->minute == ANY_MINUTE)
        calendar->minute = EVENING;
    if (calendar->every < MINUTE)
        return FAIL(error, ERROR_USAGE, "--every must be at least a minute");
    if (!calendar->weekdays && calendar->minute != ANY_MINUTE && calendar->every % DAY != 0)
        return FAIL(error, ERROR_USAGE, "--at needs --on, or --every in whole days");
    return true;
}

bool pace_apply(const PaceOptions *pace, Schedule *schedule, GError **error)
{
    return apply_calendar(pace, &schedule->calendar, error) &&
           read_span(pace->settle, &schedule->settle, error) &&
           read_span(pace->grace, &schedule->grace, error) &&
           read_span(pace->remind, &schedule->remind, error) &&
           cli_number("--misses", pace->misses, 0, MOST_ALLOWED, &schedule->misses, error) &&
           cli_number("--extensions", pace->extensions, 0, MOST_ALLOWED, &schedule->extensions,
                      error);
}

bool pace_is_given(const PaceOptions *pace)
{
    return pace->every || pace->on || pace->at || pace->zone || pace->settle || pace->grace ||
           pace->remind || pace->misses || pace->extensions;
}

void pace_clear(PaceOptions *pace)
{
    char *all[] = {pace->every, pace->on,     pace->at,     pace->zone,      pace->settle,
                   pace->grace, pace->remind, pace->misses, pace->extensions};
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++)
        g_free(all[i]);
}
