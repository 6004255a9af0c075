/* Runs the tests. CK_RUN_CASE=sight runs only test_sight.c. */
#include "suite.h"

enum { HANG_SECONDS = 300 };

static Suite *suite;

void suite_register(const char *file, const TTest *test, int repeats)
{
    static const char *last_file;
    static TCase *tests;
    if (!suite)
        suite = suite_create("fieldpost");
    if (g_strcmp0(file, last_file) != 0) {
        g_autofree char *name = g_path_get_basename(file);
        name[strlen(name) - strlen(".c")] = '\0';
        tests = tcase_create(g_intern_string(name + strlen("test_")));
        tcase_set_timeout(tests, HANG_SECONDS);
        suite_add_tcase(suite, tests);
        last_file = file;
    }
    tcase_add_loop_test(tests, test, 0, repeats);
}

int main(void)
{
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    gboolean passed = srunner_ntests_failed(runner) == 0 && srunner_ntests_run(runner) > 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
