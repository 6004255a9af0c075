/* The options that set a schedule, for `new` and `gm`. */
#pragma once

#include "cli/cli.h"
#include "store/schedule.h"

typedef struct {
    char *every, *on, *at, *zone, *settle, *grace, *remind, *misses, *extensions;
} PaceOptions;

// clang-format off
#define OPTIONS_PACE(pace) \
    OPTION_TEXT("every", "SPAN", &(pace).every, "The time allowed for each turn (default: 3d)"), \
    OPTION_TEXT("on", "DAYS", &(pace).on, "Or the weekdays on which deadlines fall, as mon,thu"), \
    OPTION_TEXT("at", "HH:MM", &(pace).at, "Their local time (default: 20:00 on weekdays)"), \
    OPTION_TEXT("zone", "ZONE", &(pace).zone, "Its time zone (default: this machine's)"), \
    OPTION_TEXT("settle", "SPAN", &(pace).settle, "From the last orders to an early run (default: 1h)"), \
    OPTION_TEXT("grace", "SPAN", &(pace).grace, "How long past a deadline to wait for orders (default: 0)"), \
    OPTION_TEXT("remind", "SPAN", &(pace).remind, "How long before a deadline to remind; 0 for never"), \
    OPTION_TEXT("misses", "N", &(pace).misses, "Missed deadlines before the built-in commander stands in (default: 2)"), \
    OPTION_TEXT("extensions", "N", &(pace).extensions, "How many each player may take (default: 2)")
// clang-format on

bool pace_is_given(const PaceOptions *pace);

/* Changes what was given, and leaves the rest. */
bool pace_apply(const PaceOptions *pace, Schedule *schedule, GError **error);

void pace_clear(PaceOptions *pace);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PaceOptions, pace_clear)
