#include "view/unit.h"

const char *const PRESENCE_NAMES[] = {"reserve",   "on-map", "lost", "merged",
                                      "formation", "member", NULL};

bool moment_is_after(Moment a, Moment b)
{
    return a.turn != b.turn ? a.turn > b.turn : a.tick > b.tick;
}

bool unit_is_in_play(const Unit *unit)
{
    return unit->presence == ON_MAP || unit->presence == IN_RESERVE;
}

void seat_free(void *seat)
{
    g_free(((Seat *)seat)->state);
    g_free(seat);
}

void unit_free(void *unit)
{
    g_free(((Unit *)unit)->state);
    g_free(unit);
}
