#include "base/calendar.h"

#include "base/error.h"
#include "base/text.h"

enum { WEEK = 7 };

static const char *const WEEKDAYS[] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                       "Friday", "Saturday", "Sunday",    NULL};

static GTimeZone *zone_of(const Calendar *calendar)
{
    GTimeZone *named = calendar->zone ? g_time_zone_new_identifier(calendar->zone) : NULL;
    return named ? named : g_time_zone_new_local();
}

/* That many days on, at the calendar's time of day or else the same one. A time that the clocks
 * skip becomes the first one after it. */
static GDateTime *days_on(const Calendar *calendar, Instant from, int days)
{
    g_autoptr(GTimeZone) zone = zone_of(calendar);
    g_autoptr(GDateTime) utc = g_date_time_new_from_unix_utc(from);
    g_autoptr(GDateTime) local = g_date_time_to_timezone(utc, zone);
    g_autoptr(GDateTime) day = g_date_time_add_days(local, days);
    if (calendar->minute == ANY_MINUTE)
        return g_steal_pointer(&day);
    return g_date_time_new(zone, g_date_time_get_year(day), g_date_time_get_month(day),
                           g_date_time_get_day_of_month(day), calendar->minute / 60,
                           calendar->minute % 60, 0);
}

static bool has_weekday(const Calendar *calendar, int from_monday)
{
    return calendar->weekdays & (1 << (from_monday % WEEK));
}

Instant calendar_next(const Calendar *calendar, Instant from)
{
    if (!calendar->weekdays && calendar->every % DAY != 0)
        return from + calendar->every;
    for (int days = calendar->weekdays ? 0 : calendar->every / DAY;; days++) {
        g_autoptr(GDateTime) slot = days_on(calendar, from, days);
        bool right_day =
            !calendar->weekdays || has_weekday(calendar, g_date_time_get_day_of_week(slot) - 1);
        if (right_day && g_date_time_to_unix(slot) >= from + calendar_interval(calendar) / 2)
            return g_date_time_to_unix(slot);
    }
}

int calendar_interval(const Calendar *calendar)
{
    for (int gap = 1; gap <= WEEK; gap++)
        for (int day = 0; day < WEEK; day++)
            if (has_weekday(calendar, day) && has_weekday(calendar, day + gap))
                return gap * DAY;
    return calendar->every;
}

bool calendar_parse_weekdays(const char *text, int *weekdays, GError **error)
{
    g_auto(GStrv) words = g_strsplit_set(text, ", ", -1);
    *weekdays = 0;
    for (char **word = words; *word; word++) {
        int day = 0;
        while (WEEKDAYS[day] &&
               (strlen(*word) < 2 || g_ascii_strncasecmp(WEEKDAYS[day], *word, strlen(*word)) != 0))
            day++;
        if (**word && !WEEKDAYS[day])
            return FAIL(error, ERROR_USAGE, "'%s' is not a day of the week: write them as mon,thu",
                        *word);
        *weekdays |= **word ? 1 << day : 0;
    }
    return *weekdays != 0 ||
           FAIL(error, ERROR_USAGE, "no day of the week is named: write them as mon,thu");
}

bool calendar_parse_minute(const char *text, int *minute, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(text, ":", 2);
    int hours = 0;
    int minutes = 0;
    if (g_strv_length(parts) != 2 || !text_to_int(parts[0], 0, 23, &hours) ||
        !text_to_int(parts[1], 0, 59, &minutes))
        return FAIL(error, ERROR_USAGE, "'%s' is not a time of day: write it as 20:00", text);
    *minute = 60 * hours + minutes;
    return true;
}

bool calendar_parse_zone(const char *text, Id *zone, GError **error)
{
    g_autoptr(GTimeZone) local = g_time_zone_new_local();
    const char *name = text ? text : g_time_zone_get_identifier(local);
    g_autoptr(GTimeZone) named = g_time_zone_new_identifier(name);
    *zone = named ? id_of(name) : NULL;
    return named || !text ||
           FAIL(error, ERROR_USAGE, "'%s' is not a time zone: write it as Europe/London", text);
}

bool calendar_parse_day(const Calendar *calendar, const char *text, int later, Instant *start,
                        GError **error)
{
    g_autoptr(GTimeZone) zone = zone_of(calendar);
    g_autofree char *noon = g_strconcat(text, "T12:00:00", NULL);
    g_autoptr(GDateTime) day = g_date_time_new_from_iso8601(noon, zone);
    if (!day || g_date_time_get_year(day) < 1971 || g_date_time_get_year(day) > 9000)
        return FAIL(error, ERROR_USAGE, "'%s' is not a day: write it as 2027-08-01", text);
    g_autoptr(GDateTime) midnight =
        days_on(&(Calendar){.minute = 0, calendar->zone}, g_date_time_to_unix(day), later);
    *start = g_date_time_to_unix(midnight);
    return true;
}

char *calendar_describe(const Calendar *calendar)
{
    const char *days[WEEK + 1] = {NULL};
    for (int day = 0, count = 0; day < WEEK; day++)
        if (has_weekday(calendar, day))
            days[count++] = WEEKDAYS[day];
    g_autofree char *when =
        calendar->weekdays ? text_list(days, "and") : clock_span_to_words(calendar->every);
    if (calendar->minute == ANY_MINUTE)
        return g_strconcat("every ", when, NULL);
    return g_strdup_printf("every %s at %02d:%02d (%s)", when, calendar->minute / 60,
                           calendar->minute % 60, calendar->zone ? calendar->zone : "local time");
}
