/* JSON on standard output. */
#pragma once

#include <json-glib/json-glib.h>

/* A NULL text is JSON's null. */
void json_set_text(JsonObject *object, const char *key, const char *text);

/* Takes `object`. */
void json_print(JsonObject *object);
