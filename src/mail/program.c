#include "mail/program.h"

#include "base/error.h"
#include "base/limit.h"

#include <errno.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_OUTPUT = 64 * KILOBYTE, POLL_MICROSECONDS = 2000, SIGNALLED = 128 };

/* Files in memory rather than pipes: nothing can block on one, a program never sees half of a
 * message, and an agent that it leaves running does not keep us waiting. */
typedef struct {
    int in, out, err;
} Streams;

static void streams_close(Streams *streams)
{
    close(streams->in);
    close(streams->out);
    close(streams->err);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Streams, streams_close)

static int stream_new(GBytes *content)
{
    size_t size = 0;
    const void *data = content ? g_bytes_get_data(content, &size) : NULL;
    int fd = memfd_create("fieldpost", MFD_CLOEXEC);
    if (fd < 0 || size == 0 || pwrite(fd, data, size, 0) == (ssize_t)size)
        return fd;
    close(fd);
    return -1;
}

static GBytes *stream_read(int fd)
{
    char *data = g_malloc(MOST_OUTPUT);
    ssize_t size = pread(fd, data, MOST_OUTPUT, 0);
    return g_bytes_new_take(data, MAX(size, 0));
}

static void lead_a_group(void *unused G_GNUC_UNUSED)
{
    setpgid(0, 0);
}

static bool wait_or_kill(GPid pid, int seconds, int *status)
{
    gint64 limit = g_get_monotonic_time() + seconds * G_TIME_SPAN_SECOND;
    while (g_get_monotonic_time() < limit) {
        if (waitpid(pid, status, WNOHANG) == pid)
            return true;
        g_usleep(POLL_MICROSECONDS);
    }
    kill(-pid, SIGKILL);
    waitpid(pid, status, WNOHANG);
    return false;
}

void program_end_clear(ProgramEnd *end)
{
    g_clear_pointer(&end->output, g_bytes_unref);
    g_clear_pointer(&end->complaints, g_bytes_unref);
}

bool program_run(const char *const *argv, GBytes *input, int seconds, ProgramEnd *end,
                 GError **error)
{
    g_auto(Streams) streams = {stream_new(input), stream_new(NULL), stream_new(NULL)};
    if (streams.in < 0 || streams.out < 0 || streams.err < 0)
        return FAIL(error, ERROR_TEMPORARY, "cannot run %s: %s", argv[0], g_strerror(errno));

    GPid pid = 0;
    g_autoptr(GError) cause = NULL;
    if (!g_spawn_async_with_fds(NULL, (char **)argv, NULL,
                                G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, lead_a_group, NULL,
                                &pid, streams.in, streams.out, streams.err, &cause))
        return FAIL(error, ERROR_CONFIG,
                    "%s: give the program's full path, as cron's PATH is short", cause->message);
    int status = 0;
    if (!wait_or_kill(pid, seconds, &status))
        return FAIL(
            error, ERROR_TEMPORARY,
            "%s did not finish in time (%d s): see that it asks no question, or raise 'timeout'",
            argv[0], seconds);
    end->status = WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status);
    end->output = stream_read(streams.out);
    end->complaints = stream_read(streams.err);
    return true;
}
