/* The lines with which a client introduces another message: "On Monday, Ann wrote:", a title such
 * as "Original Message", or a block of From: and Sent:. */
#pragma once

#include "mail/lines.h"
#include "mail/reply.h"

typedef enum { INTRO_MARKED_QUOTE, INTRO_UNMARKED_QUOTE, INTRO_FORWARD } IntroLead;

typedef struct {
    int end; /* the line after it */
    IntroLead leads_to;
    bool is_header;  /* it has a block of From: and Sent: */
    bool is_certain; /* no person would have typed it */
} Intro;

/* Whether one starts at this line. A forward of our own mail counts as a quote. */
bool intro_find(const Lines *lines, int at, const ReplyHints *hints, Intro *intro);
