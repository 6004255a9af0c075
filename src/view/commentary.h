/* A rule set's own words about a view, for the report. */
#pragma once

#include "view/view.h"

/* How to show a unit or a contact. */
typedef struct {
    const char *symbol; /* one of those in report.xsd; NULL if it is never on the map */
    char what[48];      /* "rifle platoon" */
    char status[96];    /* "2 sections, suppressed" */
    int strength;
    int strain; /* 0 is fresh, 3 is out of action */
    bool minor; /* not worth listing while it is off the map, or long out of sight */
} Appearance;

typedef enum { NOTE_DECIDE, NOTE_SITUATION, NOTE_GUIDE } NoteKind;
extern const char *const NOTE_NAMES[];

typedef struct {
    NoteKind kind;
    char *text;
} Note;

/* An order that the reader could copy. */
typedef struct {
    char *order;
    const char *meaning;
} Example;

typedef struct {
    char *headline;
    GPtrArray *notes;
    GPtrArray *examples;
    GPtrArray *marks;
} Commentary;

Commentary *commentary_new(void);
void commentary_free(Commentary *commentary);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Commentary, commentary_free)

void commentary_note(Commentary *commentary, NoteKind kind, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
void commentary_example(Commentary *commentary, const char *meaning, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
