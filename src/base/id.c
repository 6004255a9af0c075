#include "base/id.h"

Id id_of(const char *text)
{
    return g_intern_string(text);
}

bool id_is_valid(const char *text)
{
    if (!g_ascii_isalnum(text[0]) || strlen(text) > ID_MAX_LENGTH)
        return false;
    for (const char *c = text; *c; c++)
        if (!g_ascii_isalnum(*c) && *c != '-' && *c != '_')
            return false;
    return true;
}
