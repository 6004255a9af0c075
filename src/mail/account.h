/* Where mail is fetched from or handed over, and how to be let in. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    TRANSPORT_NONE,
    TRANSPORT_MAILDIR,
    TRANSPORT_IMAP,
    TRANSPORT_POP3,
    TRANSPORT_SMTP,
    TRANSPORT_SENDMAIL,
} Transport;

/* Where a password or a token is kept: in a file, behind a command, or nowhere. */
typedef struct {
    char *file;
    GStrv command;
    bool is_token; /* an OAuth bearer token */
} Credential;

typedef struct {
    Transport transport;
    char *server;  /* "SCHEME://HOST[:PORT]"; NULL for a Maildir or a command */
    char *path;    /* a Maildir, an IMAP folder, or the name to greet an SMTP server with */
    GStrv command; /* sendmail */
    char *user;
    Credential credential;
    char *ca_file;
    bool tls;    /* if false, only imaps, pop3s and smtps are encrypted */
    int timeout; /* seconds of silence from a server, or for the whole of a command */
} Account;

void account_clear(Account *account);

/* Its server, folder or program, fit to be shown. */
const char *account_name(const Account *account);

/* The password or token, or "" if it needs none. No error ever holds it. */
char *account_secret(const Account *account, GError **error);
