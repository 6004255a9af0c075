/* A Maildir: a message is written in tmp/, arrives in new/, and rests in cur/ once it is seen. */
#pragma once

#include <glib.h>
#include <stdbool.h>

bool maildir_make(const char *dir, GError **error);

/* On success the message is on the disk, whole; the Maildir is made if need be. `unique` is a plain
 * file name. Delivering the same one again leaves one copy, even if the first has been seen. */
bool maildir_deliver(const char *dir, const char *unique, GBytes *bytes, GError **error);

/* Full paths of the regular files in new/, oldest first. A missing Maildir is empty. */
GStrv maildir_list_new(const char *dir, GError **error);

/* Moves a message from new/ to cur/ with the flag ":2,S", under another name if its own is taken.
 * Two processes must not do this in one Maildir at once. */
bool maildir_mark_seen(const char *path, GError **error);
