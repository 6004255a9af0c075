#include "suite.h"

#include "base/error.h"
#include "mail/address.h"

static const struct {
    const char *text, *bare;
} GOOD[] = {
    {"ann@home.example", "ann@home.example"},
    {" Ann.O'Lee+war@localhost ", "Ann.O'Lee+war@localhost"},
    {"Zoë Lee <zoe@home.example>", "zoe@home.example"},
    {"\"Lee, Ann <a@b>\" <ann@home.example>", "ann@home.example"},
    {"ann@bücher.example", "ann@xn--bcher-kva.example"},
};

LOOP_TEST(a_mailbox_gives_its_bare_address, G_N_ELEMENTS(GOOD))
{
    g_autofree char *bare = address_parse(GOOD[_i].text, NULL);
    ck_assert_pstr_eq(bare, GOOD[_i].bare);
}

static const struct {
    const char *text, *cause;
} BAD[] = {
    {"", "no '@'"},
    {"ann@", "write it as"},
    {"ann lee@home.example", "write it as"},
    {"Ann <ann@home.example", "write it as"},
    {"club: ann@home.example;", "write it as"},
    {"ann@home.example\n", "control"},
    {"\xFF@home.example", "not text"},
    {"-oQ@home.example", "'-'"},
    {"Ann <-oQ@home.example>", "'-'"},
    {"ann@home.example, bob@home.example", "several"},
    {"ann@home.example Bob <bob@home.example>", "several"},
};

LOOP_TEST(a_refusal_names_its_cause, G_N_ELEMENTS(BAD))
{
    g_autoptr(GError) error = NULL;
    ck_assert_ptr_null(address_parse(BAD[_i].text, &error));
    ck_assert_int_eq(error->code, ERROR_USAGE);
    assert_contains(error->message, BAD[_i].cause);
}

TEST(addresses_are_equal_but_for_case)
{
    ck_assert(address_equal("Ann@Home.example", "ann@home.example"));
    ck_assert(!address_equal("ann+war@home.example", "ann@home.example"));
    ck_assert(!address_equal(NULL, NULL));
}
