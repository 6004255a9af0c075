/* HTML mail to the plain text that its client would have sent, with '>' before quoted lines. */
#pragma once

#include <glib.h>

/* `html` is UTF-8, whatever it says of itself, and nothing it refers to is fetched. Fails only
 * when it is nested absurdly deep, with ERROR_DATA. */
char *html_to_text(const char *html, GError **error);
