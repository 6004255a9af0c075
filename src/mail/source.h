/* A mailbox that mail is fetched from, whatever its kind. Reading leaves no mark on a message. */
#pragma once

#include "mail/session.h"

/* Lets a listing pass over what was dealt with long ago. It starts as zeros. */
typedef struct {
    gint64 validity, next;
} Bookmark;

/* A message that has none of these is not wanted, and a listing may leave it out. */
typedef struct {
    const char *in_subject;
    const char *in_cited_id; /* part of a Message-ID that it answers, or quotes in its body */
} Clues;

typedef enum { EXTENT_HEADER, EXTENT_WHOLE } Extent;

typedef struct Source Source;

typedef struct {
    /* Keys that name the same messages on every visit, oldest first. It moves the bookmark to where
     * the next listing can start once all of these are dealt with. `clues` may be NULL. */
    GStrv (*list)(Source *source, const Clues *clues, Bookmark *bookmark, GError **error);

    /* At least that much of a listed message, cut one byte past the limit of a message. `bytes`
     * is left NULL if the message has gone since. */
    bool (*read)(Source *source, const char *key, Extent extent, GBytes **bytes, GError **error);

    bool (*remove)(Source *source, const char *key, GError **error);
    void (*close)(Source *source);
} SourceKind;

/* The first member of each kind's own struct. */
struct Source {
    const SourceKind *kind;
};

/* On failure `failed`, which may be NULL, says where. The account must outlive the source. */
Source *source_open(const Account *account, Stage *failed, GError **error);
void source_close(Source *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Source, source_close)

/* For source_open. These take the session. */
Source *source_open_imap(Session *session, const char *folder, GError **error);
Source *source_open_pop3(Session *session);
Source *source_open_maildir(const char *dir, GError **error);

/* Enough for any header that message_parse accepts. */
enum { SOURCE_HEADER_BYTES = 128 * 1024 };
