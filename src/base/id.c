#include "base/id.h"

/* Not g_intern_string, which leaks its index on purpose each time that it grows. */
Id id_of(const char *text)
{
    static GMutex lock;
    static GStringChunk *known;
    if (!text)
        return NULL;
    g_mutex_lock(&lock);
    if (!known)
        known = g_string_chunk_new(4096);
    Id id = g_string_chunk_insert_const(known, text);
    g_mutex_unlock(&lock);
    return id;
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
