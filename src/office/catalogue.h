/* Scenarios, by bundled name or by file. */
#pragma once

#include "base/xml.h"

/* The bundled ones, sorted. */
GStrv catalogue_names(void);

/* A bundled name wins over a file of that name; "./NAME" is the file. */
xmlDoc *catalogue_load(const char *name, GError **error);
