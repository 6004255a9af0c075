/* Runs a program that the GM has named: with no shell, and under a time limit. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    int status;                  /* 128 and the signal's number, if one ended it */
    GBytes *output, *complaints; /* the start of its standard output and error */
} ProgramEnd;

void program_end_clear(ProgramEnd *end);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ProgramEnd, program_end_clear)

/* `input` may be NULL. False if it could not be started, or was killed after `seconds`. */
bool program_run(const char *const *argv, GBytes *input, int seconds, ProgramEnd *end,
                 GError **error);
