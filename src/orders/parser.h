/* Reading typed clauses: a verb and its values. Whatever returns false has set the fault. */
#pragma once

#include "orders/value.h"

#define LINKS ",|then|and"
#define IF_WORDS "if|only if|but only if|when|once|provided|provided that|as long as"
#define UNLESS_WORDS "unless|but not if|not if|except if|except when"
#define ELSE_WORDS "else|otherwise|or|or else|failing that|if not ,"

typedef struct {
    const Reader *reader;
    const Token *at;
    Fault *fault;
} Parser;

/* Here and below, `tests` chooses between the conditions and all the other verbs. */
const Verb *parser_longest_verb(const Parser *parser, bool tests, int *length);

/* These only look. A boundary is anything that may follow a clause. */
bool parser_at_verb(const Parser *parser, bool tests);
bool parser_at_unit(const Parser *parser);
bool parser_at_any(const Parser *parser, const char *phrases);
bool parser_at_boundary(const Parser *parser);

void parser_skip_links(Parser *parser);

bool parser_read_clause(Parser *parser, bool tests, Clause *clause);
bool parser_read_test(Parser *parser, bool unless, Clause *test);

/* Sets the fault and returns true if the grammar has a hint for the words here. */
bool parser_refuse_hinted(Parser *parser);

/* Says that a verb should be here. Always false. */
bool parser_refuse_verb(Parser *parser, bool tests);
