#include "base/file.h"

#include "base/error.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static GBytes *read_descriptor(int fd, const char *path, size_t limit, GError **error)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    guint8 block[65536];
    while (bytes->len <= limit) {
        ssize_t got = read(fd, block, MIN(sizeof block, limit + 1 - bytes->len));
        if (got == 0)
            break;
        if (got > 0) {
            g_byte_array_append(bytes, block, got);
        } else if (errno != EINTR) {
            error_set(error, errno == EISDIR ? ERROR_NO_INPUT : ERROR_IO, "cannot read %s: %s",
                      path, g_strerror(errno));
            return NULL;
        }
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}

static GBytes *read_path(const char *path, bool regular_only, size_t limit, GError **error)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC | (regular_only ? O_NOFOLLOW | O_NONBLOCK : 0));
    if (fd < 0) {
        error_set(error, ERROR_NO_INPUT, "cannot open %s: %s", path,
                  errno == ELOOP ? "it is a link" : g_strerror(errno));
        return NULL;
    }
    GBytes *bytes = NULL;
    struct stat status;
    if (regular_only && (fstat(fd, &status) != 0 || !S_ISREG(status.st_mode)))
        error_set(error, ERROR_NO_INPUT, "cannot read %s: it is not a regular file", path);
    else
        bytes = read_descriptor(fd, path, limit, error);
    close(fd);
    return bytes;
}

GBytes *file_read(const char *path, size_t limit, GError **error)
{
    if (g_str_equal(path, "-"))
        return read_descriptor(STDIN_FILENO, "standard input", limit, error);
    return read_path(path, false, limit, error);
}

GBytes *file_read_regular(const char *path, size_t limit, GError **error)
{
    return read_path(path, true, limit, error);
}

bool file_write(const char *path, GBytes *bytes, GError **error)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    g_autoptr(GError) cause = NULL;
    if (!g_file_set_contents_full(path, data, size,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                  0600, &cause))
        return FAIL(error, ERROR_CANNOT_CREATE, "cannot write %s: %s", path, cause->message);
    return true;
}

bool file_make_folder(const char *path, GError **error)
{
    if (g_mkdir_with_parents(path, 0700) != 0)
        return FAIL(error, ERROR_CANNOT_CREATE, "cannot make the folder %s: %s", path,
                    g_strerror(errno));
    return true;
}

GStrv file_list(const char *folder, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GDir) dir = g_dir_open(folder, 0, &cause);
    if (!dir && !g_error_matches(cause, G_FILE_ERROR, G_FILE_ERROR_NOENT)) {
        error_set(error, ERROR_IO, "%s", cause->message);
        return NULL;
    }
    GPtrArray *names = g_ptr_array_new();
    for (const char *name; dir && (name = g_dir_read_name(dir));)
        if (name[0] != '.')
            g_ptr_array_add(names, g_strdup(name));
    g_ptr_array_add(names, NULL);
    return text_sort((GStrv)g_ptr_array_free(names, FALSE));
}

GBytes *bytes_take_text(char *text)
{
    return g_bytes_new_take(text, strlen(text));
}
