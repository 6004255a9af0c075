#include "orders/parser.h"

#include "base/text.h"

#define IS_WORDS "is|are|has|have|gets"

const Verb *parser_longest_verb(const Parser *parser, bool tests, int *length)
{
    const Verb *best = NULL;
    *length = 0;
    for (const Verb *verb = NULL; (verb = grammar_next(parser->reader->grammar, verb));) {
        int each =
            (verb->kind == VERB_TEST) == tests ? tokens_match(parser->at, verb->phrases) : -1;
        if (each > *length) {
            best = verb;
            *length = each;
        }
    }
    return best;
}

bool parser_at_verb(const Parser *parser, bool tests)
{
    int length = 0;
    return parser_longest_verb(parser, tests, &length) != NULL;
}

bool parser_at_unit(const Parser *parser)
{
    const Token *at = parser->at;
    Value unit;
    g_auto(Fault) ambiguity = {0};
    return names_read(parser->reader->names, VALUE_UNIT, &at, &unit, &ambiguity) != NAME_UNKNOWN;
}

bool parser_at_any(const Parser *parser, const char *phrases)
{
    return tokens_match(parser->at, phrases) > 0;
}

bool parser_at_boundary(const Parser *parser)
{
    return token_is_end(parser->at) || parser_at_verb(parser, false) ||
           parser_at_any(parser, LINKS "|" IF_WORDS "|" UNLESS_WORDS "|" ELSE_WORDS);
}

void parser_skip_links(Parser *parser)
{
    while (tokens_skip(&parser->at, LINKS))
        continue;
}

static char *suggest_verb(const Parser *parser, bool tests)
{
    g_autoptr(GPtrArray) all = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    g_autoptr(GPtrArray) chief = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    for (const Verb *verb = NULL; (verb = grammar_next(parser->reader->grammar, verb));) {
        if ((verb->kind == VERB_TEST) == tests)
            g_ptr_array_add(all, phrase_first(verb->phrases));
        if (verb->kind == (tests ? VERB_TEST : VERB_ACTION))
            g_ptr_array_add(chief, phrase_first(verb->phrases));
    }
    for (int words = 2; words > 0; words--) {
        g_autofree char *typed = tokens_quote(parser->at, words);
        if (text_nearest(typed, (const char *const *)all->pdata))
            return text_suggest(typed, (const char *const *)all->pdata);
    }
    return text_offer((const char *const *)chief->pdata);
}

bool parser_refuse_hinted(Parser *parser)
{
    for (const Hint *hint = parser->reader->grammar->hints; hint->phrases; hint++) {
        int length = tokens_match(parser->at, hint->phrases);
        if (length > 0) {
            g_autofree char *typed = tokens_quote(parser->at, length);
            fault_set(parser->fault, g_strdup(hint->advice), "'%s' is not understood here", typed);
            return true;
        }
    }
    return false;
}

bool parser_refuse_verb(Parser *parser, bool tests)
{
    g_autofree char *typed = tokens_quote(parser->at, 1);
    const char *wanted = tests ? "a condition" : "an order";
    if (token_is_end(parser->at))
        fault_set(parser->fault, suggest_verb(parser, tests), "the line stops where %s should be",
                  wanted);
    else if (!parser_refuse_hinted(parser))
        fault_set(parser->fault, suggest_verb(parser, tests), "'%s' is not %s", typed, wanted);
    return false;
}

/* Reads whichever unfilled parameter takes the most words. */
static bool read_one_value(Parser *parser, Clause *clause)
{
    const Token *furthest = parser->at;
    Value best = {0};
    int filled = -1;
    for (int i = 0; i < verb_parameter_count(clause->verb); i++) {
        const Parameter *parameter = &clause->verb->parameters[i];
        int lead = tokens_match(parser->at, parameter->leads);
        if (lead < 0 || clause->values[i].kind != VALUE_NONE)
            continue;
        const Token *end = parser->at + lead;
        Value value;
        if (!value_read(parser->reader, parameter, &end, &value, NULL))
            continue;
        if (parameter->trails)
            tokens_skip(&end, parameter->trails);
        if (end > furthest) {
            furthest = end;
            best = value;
            filled = i;
        }
    }
    if (filled >= 0)
        clause->values[filled] = best;
    parser->at = furthest;
    return filled >= 0;
}

/* Words are left over. Blames the parameter that they were most likely meant for. */
static bool refuse_leftovers(Parser *parser, const Clause *clause)
{
    const Parameter *meant = NULL;
    int longest = -1;
    for (int i = 0; i < verb_parameter_count(clause->verb); i++) {
        const Parameter *parameter = &clause->verb->parameters[i];
        int lead = tokens_match(parser->at, parameter->leads);
        if (clause->values[i].kind == VALUE_NONE && lead > longest && (lead > 0 || i == 0)) {
            meant = parameter;
            longest = lead;
        }
    }
    if (parser_refuse_hinted(parser))
        return false;
    if (!meant) {
        g_autofree char *typed = tokens_quote(parser->at, 3);
        return FAULT(parser->fault, g_strdup_printf("write it like '%s'", clause->verb->example),
                     "'%s' is not understood after '%s'", typed, clause->verb->name);
    }
    Value unused;
    parser->at += longest;
    value_read(parser->reader, meant, &parser->at, &unused, parser->fault);
    return false;
}

bool parser_read_clause(Parser *parser, bool tests, Clause *clause)
{
    int length = 0;
    clause->verb = parser_longest_verb(parser, tests, &length);
    if (!clause->verb)
        return parser_refuse_verb(parser, tests);
    parser->at += length;
    for (;;) {
        const Token *before = parser->at;
        tokens_skip(&parser->at, ","); /* "move to F5, facing north" */
        bool new_start =
            parser->at > before && (parser_at_verb(parser, false) || parser_at_unit(parser));
        if (new_start || !read_one_value(parser, clause)) {
            parser->at = before;
            break;
        }
    }
    return parser_at_boundary(parser) || (tests && parser_at_unit(parser)) ||
           refuse_leftovers(parser, clause);
}

bool parser_read_test(Parser *parser, bool unless, Clause *test)
{
    test->negated = unless != tokens_skip(&parser->at, "not|no");
    if (parser_refuse_hinted(parser))
        return false;
    if (!parser_at_verb(parser, true) &&
        !value_read(parser->reader, &WHO, &parser->at, &test->who, parser->fault))
        return false;
    tokens_skip(&parser->at, IS_WORDS);
    if (tokens_skip(&parser->at, "not|isn t|no longer"))
        test->negated = !test->negated;
    return parser_read_clause(parser, true, test);
}
