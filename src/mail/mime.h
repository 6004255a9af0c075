/* What the rest of mail/ needs from GMime, with its traps stepped around. */
#pragma once

#include <gmime/gmime.h>
#include <stdbool.h>

/* Like g_autofree, for a GMime object: GMime 3.2.13 declares nothing for g_autoptr. */
#define MIME_AUTO __attribute__((cleanup(mime_release)))
void mime_release(void *variable);

/* Comes before any other use of GMime. Calling it again costs nothing. */
void mime_init(void);

/* NULL if GMime can make nothing of it. The caller has checked the limits. */
GMimeMessage *mime_parse(const char *data, size_t size);

/* A header's decoded value as one printable line, or NULL if there is no such header. */
char *mime_header(GMimeMessage *mail, const char *name);

/* The first mailbox in From, which belongs to `mail`, or NULL. */
InternetAddressMailbox *mime_author(GMimeMessage *mail);

bool mime_is(GMimeObject *object, const char *type, const char *subtype);

/* With the transfer encoding undone. */
GBytes *mime_part_bytes(GMimePart *part);

/* Those bytes as UTF-8. GMime's own conversion drops text when the charset label is wrong. */
char *mime_part_decode(GMimePart *part, GBytes *bytes);
