#include "mail/source.h"

Source *source_open(const Account *account, Stage *failed, GError **error)
{
    if (failed)
        *failed = STAGE_WORK;
    if (account->transport == TRANSPORT_MAILDIR)
        return source_open_maildir(account->path, error);
    Session *session = session_open(account, failed, error);
    if (!session)
        return NULL;
    if (account->transport == TRANSPORT_POP3)
        return source_open_pop3(session);
    return source_open_imap(session, *account->path ? account->path : "INBOX", error);
}

void source_close(Source *source)
{
    source->kind->close(source);
}
