/* Reading a scenario file. db/schemas/scenario.xsd gives its form. */
#pragma once

#include "world/world.h"

/* Checks the limits and the schema. `name` is what errors call the file. */
xmlDoc *scenario_parse(GBytes *bytes, const char *name, GError **error);

/* The public part. Takes `tables`, and applies the scenario's changes to them. */
Setting *scenario_read_setting(const xmlDoc *doc, Tables *tables, const RecordType *unit_type,
                               const RecordType *seat_type, GError **error);

/* The seats and their forces. */
World *scenario_read_world(const xmlDoc *doc, const Setting *setting, GError **error);
