#include "mail/clearsign.h"

#include <glib.h>
#include <stdbool.h>

#define BEGIN_MESSAGE "-----BEGIN PGP SIGNED MESSAGE-----"
#define BEGIN_SIGNATURE "-----BEGIN PGP SIGNATURE-----"
#define END_SIGNATURE "-----END PGP SIGNATURE-----"

/* g_str_has_prefix would measure all the rest of the text, for every line. */
static bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

char *clearsign_strip(const char *text)
{
    if (!strstr(text, BEGIN_MESSAGE) || !strstr(text, END_SIGNATURE))
        return g_strdup(text);

    GString *out = g_string_new(NULL);
    enum { OUTSIDE, IN_MESSAGE, IN_SIGNATURE } place = OUTSIDE;
    for (const char *next = text; *next;) {
        const char *line = next;
        next += strcspn(next, "\n");
        next += *next == '\n';

        if (starts_with(line, BEGIN_MESSAGE))
            place = IN_MESSAGE;
        else if (place == IN_MESSAGE && starts_with(line, BEGIN_SIGNATURE))
            place = IN_SIGNATURE;
        else if (place == IN_SIGNATURE)
            place = starts_with(line, END_SIGNATURE) ? OUTSIDE : place;
        else if (place == IN_MESSAGE && starts_with(line, "- "))
            g_string_append_len(out, line + 2, next - line - 2);
        else if (place == OUTSIDE || !starts_with(line, "Hash: "))
            g_string_append_len(out, line, next - line);
    }
    return g_string_free(out, FALSE);
}
