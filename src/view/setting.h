/* The part of a scenario that is no secret and never changes. */
#pragma once

#include "base/record.h"
#include "base/tables.h"
#include "map/map.h"

typedef struct {
    Id title;
    char *briefing;
    int turns; /* the last turn; turn 0 is the set-up */
    Map *map;
    Tables *tables;
    GPtrArray *objectives; /* of Feature */
    int objectives_needed;
    const RecordType *unit_type;
    const RecordType *seat_type;
} Setting;

void setting_free(Setting *setting);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Setting, setting_free)
