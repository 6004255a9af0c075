#include "mail/account.h"

#include "base/charset.h"
#include "base/error.h"
#include "base/file.h"
#include "base/limit.h"
#include "mail/program.h"

#include <sys/stat.h>

enum { LARGEST_SECRET_FILE = 64 * KILOBYTE };

void account_clear(Account *account)
{
    g_free(account->server);
    g_free(account->path);
    g_strfreev(account->command);
    g_free(account->user);
    g_free(account->credential.file);
    g_strfreev(account->credential.command);
    g_free(account->ca_file);
    *account = (Account){0};
}

const char *account_name(const Account *account)
{
    if (account->server)
        return account->server;
    return account->command ? account->command[0] : account->path;
}

static GBytes *read_private_file(const char *path, GError **error)
{
    struct stat status;
    if (stat(path, &status) == 0 && (status.st_mode & (S_IRGRP | S_IROTH))) {
        error_set(error, ERROR_CONFIG, "others can read %s, so it is not used: run chmod 600 on it",
                  path);
        return NULL;
    }
    g_autoptr(GError) cause = NULL;
    GBytes *bytes = file_read(path, LARGEST_SECRET_FILE, &cause);
    if (!bytes)
        error_set(error, ERROR_CONFIG, "%s: it should hold the password or token", cause->message);
    return bytes;
}

/* What a failing command says is not passed on, since the secret may be in it. */
static GBytes *ask_command(const Account *account, GError **error)
{
    const char *const *command = (const char *const *)account->credential.command;
    g_auto(ProgramEnd) end = {0};
    if (!program_run(command, NULL, account->timeout, &end, error))
        return NULL;
    if (end.status == 0)
        return g_steal_pointer(&end.output);
    error_set(error, ERROR_CONFIG,
              "%s gave no password or token (exit status %d): run it by hand to see why",
              command[0], end.status);
    return NULL;
}

char *account_secret(const Account *account, GError **error)
{
    const Credential *credential = &account->credential;
    if (!credential->file && !credential->command)
        return g_strdup("");
    g_autoptr(GBytes) bytes =
        credential->file ? read_private_file(credential->file, error) : ask_command(account, error);
    if (!bytes)
        return NULL;
    g_autofree char *text = charset_decode(bytes, NULL);
    size_t length = strcspn(text, "\n");
    if (length > 0)
        return g_strndup(text, length);
    error_set(error, ERROR_CONFIG,
              "the first line from %s should be the password or token, but is empty",
              credential->file ? credential->file : credential->command[0]);
    return NULL;
}
