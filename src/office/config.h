/* fieldpost.conf. Every setting has a default, and so the file is optional. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    char *address; /* that mail comes from, and that players reply to */
} Config;

/* An unknown or bad setting is an ERROR_CONFIG. Clear the config whatever the outcome. */
bool config_read(Config *config, const char *path, GError **error);
void config_clear(Config *config);
