/* Finds a result form in the text round it, and breaks it into words. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    char *text; /* folded */
    int line;   /* from 1 */
} FormWord;

typedef struct {
    GStrv lines;   /* of the whole text, without the marks that quote them */
    GArray *words; /* of FormWord: all that follow "begin result", without the remarks */
    int first_line, last_line;
    int depth;       /* how many times it has been quoted */
    int open_remark; /* the line of a bracket that is never closed, or 0 */
    bool ended;      /* by "end result" */
    bool filled_in;  /* it names a winner */
    int rival;       /* the first line of another form that has as good a claim, or 0 */
} FormWords;

/* The least quoted form that is filled in, or else the first of any. NULL if there is none. */
FormWords *form_words_find(const char *text);
void form_words_free(FormWords *form);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FormWords, form_words_free)
