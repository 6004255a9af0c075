#include "orders/pasted.h"

#include <stdbool.h>

/* Valid UTF-8, with plain spaces and line ends and no invisible characters. */
static char *plainly_spaced(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *out = g_string_sized_new(strlen(valid));
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        GUnicodeType type = g_unichar_type(c);
        if (type == G_UNICODE_SPACE_SEPARATOR || c == '\t')
            g_string_append_c(out, ' ');
        else if (type == G_UNICODE_LINE_SEPARATOR || type == G_UNICODE_PARAGRAPH_SEPARATOR ||
                 (c == '\r' && at[1] != '\n'))
            g_string_append_c(out, '\n');
        else if (type != G_UNICODE_FORMAT && c != '\r')
            g_string_append_unichar(out, c);
    }
    return g_string_free(out, FALSE);
}

static bool is_one_of(const char *at, const char *characters)
{
    return *at && g_utf8_strchr(characters, -1, g_utf8_get_char(at));
}

/* The mark that ends the value opened at `open`, or NULL. A name may have an apostrophe in it. */
static const char *closing_quote(const char *open)
{
    const char *family = is_one_of(open, "\"“”„") ? "\"“”" : is_one_of(open, "'‘’") ? "'‘’" : NULL;
    for (const char *at = open; family && *at && !strchr("<>=", *at); at = g_utf8_next_char(at))
        if (at > open && is_one_of(at, family) && is_one_of(g_utf8_next_char(at), " \n/>?"))
            return at;
    return NULL;
}

static char *straighten_quotes(const char *xml)
{
    GString *out = g_string_new(NULL);
    for (const char *at = xml; *at;) {
        const char *open = *at == '=' ? at + 1 + strspn(at + 1, " \n") : "";
        const char *close = closing_quote(open);
        if (!close || (*open == *close && (*open == '"' || *open == '\''))) {
            g_string_append_c(out, *at++);
            continue;
        }
        const char *value = g_utf8_next_char(open);
        g_string_append_printf(out, "%.*s\"%.*s\"", (int)(open - at), at, (int)(close - value),
                               value);
        at = g_utf8_next_char(close);
    }
    return g_string_free(out, FALSE);
}

static bool starts_with(const char *text, const char *start)
{
    return g_ascii_strncasecmp(text, start, strlen(start)) == 0;
}

static const char *xml_start(const char *text)
{
    for (const char *line = text; *line; line += strcspn(line, "\n")) {
        line += strspn(line, " \n");
        if (starts_with(line, "<?xml") || starts_with(line, "<order") || starts_with(line, "<!"))
            return line;
    }
    return NULL;
}

/* Comments after the closing tag belong to the XML. */
static const char *xml_end(const char *start)
{
    const char *close = NULL;
    for (const char *at = start; *at; at++)
        if (*at == '<' && starts_with(at, "</orders"))
            close = at;
    const char *end = close ? strchr(close, '>') : NULL;
    if (!end)
        return start + strlen(start);
    for (end++; starts_with(end + strspn(end, " \n"), "<!--") && strstr(end, "-->");)
        end = strstr(end, "-->") + strlen("-->");
    return end;
}

static char *slice(const char *text, const char *from, const char *to)
{
    GString *out = g_string_new(NULL);
    for (; text < from; text++)
        if (*text == '\n')
            g_string_append_c(out, '\n');
    return g_string_free(g_string_append_len(out, from, to - from), FALSE);
}

Pasted pasted_split(const char *text)
{
    g_autofree char *plain = plainly_spaced(text);
    const char *start = xml_start(plain);
    if (!start)
        return (Pasted){.before = g_steal_pointer(&plain)};
    const char *end = xml_end(start);
    g_autofree char *xml = slice(plain, start, end);
    return (Pasted){slice(plain, plain, start), straighten_quotes(xml),
                    slice(plain, end, end + strlen(end))};
}

void pasted_clear(Pasted *pasted)
{
    g_clear_pointer(&pasted->before, g_free);
    g_clear_pointer(&pasted->xml, g_free);
    g_clear_pointer(&pasted->after, g_free);
}
