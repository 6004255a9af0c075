/* XML among typed lines, as it comes out of the body of a mail. */
#pragma once

#include <glib.h>

/* Each part has blank lines in place of the text before it, so that line numbers stay true. */
typedef struct {
    char *before;
    char *xml; /* NULL if there is none, and then so is `after` */
    char *after;
} Pasted;

/* The XML runs from the first line that opens with a tag to the last </orders>. The spaces and the
 * quotation marks that a mail client changed in it are put back. */
Pasted pasted_split(const char *text);
void pasted_clear(Pasted *pasted);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pasted, pasted_clear)
