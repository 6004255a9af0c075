/* Incoming mail, reduced to who sent it and what he said. */
#pragma once

#include "base/clock.h"

#include <glib.h>
#include <stdbool.h>

typedef enum { SENDER_PERSON, SENDER_ROBOT, SENDER_BOUNCE } SenderKind;

typedef struct {
    char *name; /* printable, with no folder in it */
    char *text; /* UTF-8 */
} Attachment;

typedef struct {
    char *from;       /* a bare address that address_parse accepts, or NULL */
    char *subject;    /* decoded, on one printable line; never NULL */
    char *message_id; /* without <>, or NULL */
    GStrv references; /* the ids in In-Reply-To, then the rest of References; never NULL */
    Instant date;     /* 0 if none */
    SenderKind sender;

    /* For a bounce, the returned message's id and recipient. Either may be NULL. */
    char *bounced_id;
    char *bounced_address;

    /* The rest is never NULL, and is empty unless the sender is a person. */
    char *written;          /* what he wrote or forwarded, as UTF-8 lines that each end in LF */
    char *set_aside;        /* unquoted lines left out of `written`, for the receipt to show */
    char *whole;            /* all the text of its body and attachments, quoted or not */
    bool quote_unclosed;    /* as in Reply */
    GPtrArray *attachments; /* of Attachment: those that may hold orders */
    GPtrArray *unreadable;  /* of char *: printable names of those that are not text */
} Message;

/* An ERROR_DATA names the limit that was passed, or says that the bytes are not mail.
 * `own_address`, which may be NULL, is the one that the game's mail comes from. */
Message *message_parse(GBytes *bytes, const char *own_address, GError **error);

/* Reads the header alone, cheaply, and never fails: a refused message can still be traced. */
Message *message_parse_headers(GBytes *bytes, const char *own_address);

/* For the readers of its parts: adds to one of its texts. */
void message_append(char **field, const char *more);

void message_free(Message *message);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Message, message_free)
