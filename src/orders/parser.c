#include "orders/parser.h"

#include "base/text.h"

enum { MOST_UNITS_LOOKED_OVER = 12 };

static const Hint COMMON_HINTS[] = {
    {"don t|dont|do not|never|not|no",
     "say what is to be done; 'cancel' takes back a unit's orders"},
    {"until|till|while|before",
     "a condition starts with 'if' or 'unless', and is tested when the order's turn comes"},
    {NULL, NULL},
};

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
    return names_start_unit(parser->reader->names, parser->at);
}

bool parser_at_everyone(const Parser *parser)
{
    Parser ahead = *parser;
    if (parser_at_unit(parser) || !tokens_skip(&ahead.at, EVERYONE))
        return false;
    tokens_skip(&ahead.at, ",");
    return parser_at_verb(&ahead, false);
}

bool parser_at_any(const Parser *parser, const char *phrases)
{
    return tokens_match(parser->at, phrases) > 0;
}

bool parser_at_boundary(const Parser *parser)
{
    return token_is_end(parser->at) ||
           parser_at_any(parser, LINKS "|" CONDITION_WORDS "|" ELSE_WORDS) ||
           parser_at_verb(parser, false);
}

bool parser_at_condition(const Parser *parser)
{
    return parser_at_any(parser, CONDITION_WORDS) && !parser_at_any(parser, ELSE_WORDS) &&
           !parser_at_verb(parser, false);
}

bool parser_at_unit_and_verb(const Parser *parser)
{
    Parser ahead = *parser;
    Value unit;
    for (int i = 0; i < MOST_UNITS_LOOKED_OVER; i++) {
        if (!value_read(parser->reader, &SUBJECT, &ahead.at, &unit, NULL))
            return false;
        if (parser_at_verb(&ahead, false))
            return true;
        tokens_skip(&ahead.at, ",|and|, and");
    }
    return false;
}

/* "3. A1 move" is numbered; "3. Zug move" and "3 hold fire" are not. */
void parser_skip_numbering(Parser *parser)
{
    tokens_skip(&parser->at, ",|+");
    if (token_is_end(parser->at))
        return;
    Parser ahead = {parser->reader, parser->at + 1, NULL};
    bool marked = token_is_stop(ahead.at) || ahead.at->mark == ')';
    if (token_is_stop(ahead.at))
        ahead.at++;
    bool number = g_ascii_isdigit(parser->at->typed[0]) && !parser_at_unit(parser);
    bool letter = marked && g_ascii_isalpha(parser->at->typed[0]) && !parser->at->typed[1];
    bool needs_no_unit = parser_at_boundary(&ahead) || parser_at_everyone(&ahead);
    if (parser_at_unit(&ahead) ? number || letter : number && marked && needs_no_unit)
        parser->at = ahead.at;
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

static bool refuse_by_hints(Parser *parser, const Hint *hints, int longer_than)
{
    for (const Hint *hint = hints; hint->phrases; hint++) {
        int length = tokens_match(parser->at, hint->phrases);
        if (length > longer_than) {
            g_autofree char *typed = tokens_quote(parser->at, length);
            fault_set(parser->fault, g_strdup(hint->advice), "'%s' is not understood here", typed);
            return true;
        }
    }
    return false;
}

bool parser_refuse_longer_hint(Parser *parser, int verb_length)
{
    return refuse_by_hints(parser, parser->reader->grammar->hints, verb_length);
}

bool parser_refuse_hinted(Parser *parser)
{
    return refuse_by_hints(parser, parser->reader->grammar->hints, 0) ||
           refuse_by_hints(parser, COMMON_HINTS, 0);
}

bool parser_refuse_verb(Parser *parser, bool tests)
{
    g_autofree char *typed = tokens_quote(parser->at, 1);
    const char *wanted = tests ? "a condition" : "an order";
    if (token_is_end(parser->at))
        fault_set(parser->fault, suggest_verb(parser, tests), "the line stops where %s should be",
                  wanted);
    else if (!tests && parser_at_verb(parser, true) && !parser_at_any(parser, "at|in"))
        fault_set(
            parser->fault,
            g_strdup(
                "put it after 'if', and join conditions with 'and'; for 'or', write two orders"),
            "'%s' is a condition, not an order", typed);
    else if (!parser_refuse_hinted(parser)) {
        fault_set(parser->fault, suggest_verb(parser, tests), "'%s' is not %s", typed, wanted);
        parser->fault->unknown_verb = !tests;
    }
    return false;
}
