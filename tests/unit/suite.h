/* Each file of tests registers itself, so that there is no list to forget one from:
 *
 *     TEST(a_wood_hides_what_is_behind_it) { ck_assert(...); }
 */
#pragma once

#include <check.h>
#include <glib.h>

void suite_register(const char *file, const TTest *test, int repeats);

/* A test that runs `repeats` times, with `_i` counting from 0. */
#define LOOP_TEST(name, repeats)                                                                   \
    static void name(int _i);                                                                      \
    __attribute__((constructor)) static void name##_register(void)                                 \
    {                                                                                              \
        static const TTest test = {#name, name, __FILE__, __LINE__};                               \
        suite_register(__FILE__, &test, (int)(repeats));                                           \
    }                                                                                              \
    static void name(int _i G_GNUC_UNUSED)

#define TEST(name) LOOP_TEST(name, 1)

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr((text), (part)), "\"%s\" is not in \"%.1500s\"", (part), (text))
#define assert_lacks(text, part)                                                                   \
    ck_assert_msg(!strstr((text), (part)), "\"%s\" is in \"%.1500s\"", (part), (text))
#define assert_no_error(error) ck_assert_msg(!(error), "%s", (error) ? (error)->message : "")
