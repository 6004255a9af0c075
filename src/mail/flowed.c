#include "mail/flowed.h"

#include <glib.h>

static bool is_signature_mark(const char *line, size_t size)
{
    return size == strlen("-- ") && memcmp(line, "-- ", size) == 0;
}

char *flowed_join(const char *text, bool delete_space)
{
    GString *out = g_string_new(NULL);
    bool flowing = false;
    size_t flowing_depth = 0;
    while (*text) {
        size_t depth = strspn(text, ">");
        const char *line = text + depth + (text[depth] == ' ');
        size_t size = strcspn(line, "\n");
        bool is_mark = is_signature_mark(line, size);

        bool continues = flowing && depth == flowing_depth && !is_mark;
        if (flowing && !continues)
            g_string_append_c(out, '\n');
        if (!continues && depth > 0)
            g_string_append_len(out, text, line - text);

        flowing = size > 0 && line[size - 1] == ' ' && !is_mark;
        flowing_depth = depth;
        g_string_append_len(out, line, size - (flowing && delete_space));
        if (!flowing)
            g_string_append_c(out, '\n');
        text = line + size + (line[size] == '\n');
    }
    return g_string_free(out, FALSE);
}
