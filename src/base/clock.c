#include "base/clock.h"

#include "base/error.h"
#include "base/text.h"

static const struct {
    const char *name;
    int seconds;
} SPANS[] = {{"week", 7 * DAY}, {"day", DAY}, {"hour", HOUR}, {"minute", MINUTE}, {"second", 1}};

enum { LONGEST_SPAN = 366 * DAY, LAST_YEAR = 9000 };

Instant clock_now(void)
{
    return g_get_real_time() / G_USEC_PER_SEC;
}

/* GLib insists on a time of day, with seconds. */
static char *with_seconds(const char *text)
{
    const size_t date = strlen("2027-01-05");
    const size_t minutes = strlen("2027-01-05T20:00");
    if (strlen(text) == date)
        return g_strconcat(text, "T00:00:00", NULL);
    if (strlen(text) >= minutes && text[minutes - 3] == ':' && text[minutes] != ':')
        return g_strdup_printf("%.*s:00%s", (int)minutes, text, text + minutes);
    return g_strdup(text);
}

bool clock_parse(const char *text, Instant *instant, GError **error)
{
    g_autofree char *whole = with_seconds(text);
    g_autoptr(GTimeZone) local = g_time_zone_new_local();
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(whole, local);
    if (!time || g_date_time_to_unix(time) <= 0 || g_date_time_get_year(time) > LAST_YEAR)
        return FAIL(error, ERROR_USAGE, "'%s' is not a time: write it as 2027-01-05T20:00:00Z",
                    text);
    *instant = g_date_time_to_unix(time);
    return true;
}

char *clock_to_iso(Instant instant)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(instant);
    return g_date_time_format(time, "%FT%TZ");
}

char *clock_to_words(Instant instant, const char *zone)
{
    g_autoptr(GTimeZone) place = zone ? g_time_zone_new_identifier(zone) : g_time_zone_new_local();
    g_autoptr(GDateTime) utc = g_date_time_new_from_unix_utc(instant);
    g_autoptr(GDateTime) time = place ? g_date_time_to_timezone(utc, place) : g_date_time_ref(utc);
    return g_date_time_format(time, "%a %-d %b %Y, %H:%M %Z");
}

/* Any start of a unit's name will do, with or without a plural. Zero if it is none. */
static int span_unit(const char *word)
{
    g_autofree char *stem = g_strstrip(g_ascii_strdown(word, -1));
    if (strlen(stem) > strlen("ms") && g_str_has_suffix(stem, "s"))
        stem[strlen(stem) - 1] = '\0';
    for (size_t i = 0; *stem && i < G_N_ELEMENTS(SPANS); i++)
        if (g_str_has_prefix(SPANS[i].name, stem))
            return SPANS[i].seconds;
    return 0;
}

bool clock_parse_span(const char *text, int *seconds, GError **error)
{
    char *rest = NULL;
    gint64 count = g_ascii_strtoll(text, &rest, 10);
    int unit = count == 0 && !*rest ? 1 : span_unit(rest);
    if (rest == text || count < 0 || unit == 0 || count > LONGEST_SPAN / unit)
        return FAIL(error, ERROR_USAGE,
                    "'%s' is not a length of time: write it as 3d, 36h or 90m, up to a year", text);
    *seconds = (int)count * unit;
    return true;
}

char *clock_span_to_words(int seconds)
{
    size_t unit = 0;
    while (seconds % SPANS[unit].seconds != 0 || (seconds == 0 && SPANS[unit].seconds > MINUTE))
        unit++;
    int count = seconds / SPANS[unit].seconds;
    return g_strdup_printf("%d %s%s", count, SPANS[unit].name, text_plural(count));
}
