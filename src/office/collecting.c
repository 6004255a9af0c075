#include "office/collecting.h"

#include "base/file.h"
#include "base/limit.h"
#include "mail/maildir.h"
#include "office/sorting.h"

bool collecting_fetch(Office *office, GError **error)
{
    g_autofree char *inbox = office_path(office, "inbox", NULL);
    g_auto(GStrv) paths = maildir_list_new(inbox, error);
    for (char **path = paths; path && *path; path++) {
        g_autoptr(GBytes) bytes = file_read_regular(*path, LIMIT_MESSAGE_BYTES, error);
        if (!bytes || sorting_accept(office, bytes, MAILBOX_DEDICATED, error) == SORTING_FAILED ||
            !maildir_mark_seen(*path, error))
            return false;
    }
    return paths;
}
