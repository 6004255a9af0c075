#include "suite.h"

#include "base/file.h"
#include "mail/maildir.h"

#include <glib/gstdio.h>
#include <utime.h>

/* The path of a temporary folder, which goes when the variable does. */
typedef char Scratch;

static void remove_tree(char *path)
{
    g_autoptr(GDir) dir = g_dir_open(path, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));)
        remove_tree(g_build_filename(path, name, NULL));
    g_remove(path);
    g_free(path);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scratch, remove_tree)

static bool deliver(const char *dir, const char *unique)
{
    g_autoptr(GBytes) bytes = g_bytes_new(unique, strlen(unique));
    return maildir_deliver(dir, unique, bytes, NULL);
}

static void assert_holds(const char *dir, const char *folder, const char *expected)
{
    g_autofree char *path = g_build_filename(dir, folder, NULL);
    g_auto(GStrv) names = file_list(path, NULL);
    g_autofree char *list = g_strjoinv(" ", names);
    ck_assert_str_eq(list, expected);
}

TEST(delivering_again_leaves_one_copy)
{
    g_autoptr(Scratch) dir = g_dir_make_tmp(NULL, NULL);
    ck_assert(deliver(dir, "one") && deliver(dir, "one"));
    assert_holds(dir, "new", "one");
    assert_holds(dir, "tmp", "");

    g_auto(GStrv) paths = maildir_list_new(dir, NULL);
    ck_assert(maildir_mark_seen(paths[0], NULL));
    ck_assert(deliver(dir, "one") && deliver(dir, "on"));
    assert_holds(dir, "new", "on");
    assert_holds(dir, "cur", "one:2,S");
}

TEST(a_name_cannot_leave_the_maildir)
{
    g_autoptr(Scratch) dir = g_dir_make_tmp(NULL, NULL);
    ck_assert(!deliver(dir, "../one") && !deliver(dir, "") && !deliver(dir, "a/b"));
    assert_holds(dir, ".", "");
}

TEST(new_messages_are_listed_oldest_first)
{
    g_autoptr(Scratch) dir = g_dir_make_tmp(NULL, NULL);
    ck_assert(deliver(dir, "a") && deliver(dir, "b"));
    g_autofree char *older = g_build_filename(dir, "new", "b", NULL);
    g_autofree char *folder = g_build_filename(dir, "new", "folder", NULL);
    ck_assert(utime(older, &(struct utimbuf){1, 1}) == 0 && file_make_folder(folder, NULL));

    g_auto(GStrv) paths = maildir_list_new(dir, NULL);
    ck_assert_uint_eq(g_strv_length(paths), 2);
    ck_assert_str_eq(paths[0], older);
}

TEST(a_seen_message_never_replaces_another)
{
    g_autoptr(Scratch) dir = g_dir_make_tmp(NULL, NULL);
    ck_assert(maildir_make(dir, NULL));
    g_autofree char *path = g_build_filename(dir, "new", "same:2,", NULL);
    for (int i = 0; i < 2; i++)
        ck_assert(g_file_set_contents(path, "x", 1, NULL) && maildir_mark_seen(path, NULL));
    assert_holds(dir, "cur", "same.2:2,S same:2,S");
    ck_assert(!maildir_mark_seen(path, NULL));
}
