#pragma once

#include <glib.h>
#include <stdbool.h>

/* Reads a file, or standard input for "-". It stops one byte past `limit`, so that the caller can
 * refuse an oversized input without holding it. */
GBytes *file_read(const char *path, size_t limit, GError **error);

/* The same for a file that somebody else put there: only a regular file, never through a link. */
GBytes *file_read_regular(const char *path, size_t limit, GError **error);

/* Writes, syncs and renames, so the file is whole or absent. Only its owner can read it. */
bool file_write(const char *path, GBytes *bytes, GError **error);

/* Makes a folder and its parents, for their owner alone. */
bool file_make_folder(const char *path, GError **error);

/* The names in a folder, sorted, without those that start with a dot. A missing folder is empty. */
GStrv file_list(const char *folder, GError **error);

/* The text of a string as bytes; takes the string. */
GBytes *bytes_take_text(char *text);
