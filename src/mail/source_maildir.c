/* A key is a file's name without its flags. A mail reader may rename the file at any moment. */
#include "mail/source.h"

#include "base/error.h"
#include "base/file.h"
#include "base/limit.h"
#include "base/text.h"

#include <errno.h>
#include <unistd.h>

typedef struct {
    Source source;
    char *dir;
    GHashTable *paths; /* by key */
} Maildir;

static bool scan_folder(Maildir *maildir, const char *name, GError **error)
{
    g_autofree char *folder = g_build_filename(maildir->dir, name, NULL);
    g_auto(GStrv) files = file_list(folder, error);
    for (char **file = files; file && *file; file++)
        g_hash_table_insert(maildir->paths, g_strndup(*file, strcspn(*file, ":")),
                            g_build_filename(folder, *file, NULL));
    return files;
}

/* In the order in which messages move, so that one on its way is not missed. */
static bool scan(Maildir *maildir, GError **error)
{
    g_hash_table_remove_all(maildir->paths);
    return scan_folder(maildir, "new", error) && scan_folder(maildir, "cur", error);
}

/* `path` is left NULL if the message has gone, or is no message. */
static bool find_path(Maildir *maildir, const char *key, const char **path, GError **error)
{
    const char *known = g_hash_table_lookup(maildir->paths, key);
    if (known && access(known, F_OK) != 0 && !scan(maildir, error))
        return false;
    known = g_hash_table_lookup(maildir->paths, key);
    if (known && !g_file_test(known, G_FILE_TEST_IS_DIR | G_FILE_TEST_IS_SYMLINK))
        *path = known;
    return true;
}

static GStrv maildir_list(Source *source, const Clues *clues G_GNUC_UNUSED,
                          Bookmark *bookmark G_GNUC_UNUSED, GError **error)
{
    Maildir *maildir = (Maildir *)source;
    if (!scan(maildir, error))
        return NULL;
    g_autofree char **keys = (char **)g_hash_table_get_keys_as_array(maildir->paths, NULL);
    return text_sort(g_strdupv(keys));
}

static bool maildir_read(Source *source, const char *key, Extent extent, GBytes **bytes,
                         GError **error)
{
    const char *path = NULL;
    if (!find_path((Maildir *)source, key, &path, error))
        return false;
    if (!path)
        return true;
    *bytes = file_read_regular(
        path, extent == EXTENT_WHOLE ? LIMIT_MESSAGE_BYTES : SOURCE_HEADER_BYTES, error);
    return *bytes;
}

static bool maildir_remove(Source *source, const char *key, GError **error)
{
    const char *path = NULL;
    return find_path((Maildir *)source, key, &path, error) &&
           (!path || unlink(path) == 0 ||
            FAIL(error, ERROR_IO, "cannot delete %s: %s", path, g_strerror(errno)));
}

static void maildir_close(Source *source)
{
    Maildir *maildir = (Maildir *)source;
    g_hash_table_unref(maildir->paths);
    g_free(maildir->dir);
    g_free(maildir);
}

Source *source_open_maildir(const char *dir, GError **error)
{
    static const SourceKind KIND = {maildir_list, maildir_read, maildir_remove, maildir_close};
    g_autofree char *arrivals = g_build_filename(dir, "new", NULL);
    if (access(arrivals, R_OK | X_OK) != 0) {
        error_set(
            error, ERROR_CONFIG,
            "cannot read %s (%s): 'url' must name a Maildir, the folder that holds new/ and cur/",
            arrivals, g_strerror(errno));
        return NULL;
    }
    Maildir *maildir = g_new0(Maildir, 1);
    *maildir = (Maildir){
        {&KIND}, g_strdup(dir), g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    return &maildir->source;
}
