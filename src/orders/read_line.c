/* One typed line:
 *
 *     line      = sentence { pause sentence }
 *     sentence  = [ condition ] [ unit { "and" unit } ] { clause | condition | "else" }
 *     condition = ( "if" | "unless" ) test { "and" test }
 *
 * Actions chain into one order. Each standing order or directive in a sentence is an order of its
 * own, for the same units. */
#include "orders/read.h"

#include "base/each.h"
#include "base/limit.h"
#include "orders/parser.h"

typedef struct {
    GPtrArray *units; /* of Id */
    Order action;
    GArray *others; /* of Clause: standing orders and directives */
    bool in_fallback;
    bool steps_closed; /* a trailing condition has been read */
    bool after_other;  /* the last clause was one of `others` */
} Sentence;

static bool refuse_length(Parser *parser)
{
    return FAULT(parser->fault, g_strdup("split it into two orders"),
                 "an order has room for %d steps and %d conditions", CLAUSES_MAX, CLAUSES_MAX);
}

/* Whether an "and" goes on with the condition, and not with the next order. */
static bool another_test_follows(const Parser *parser)
{
    Parser ahead = *parser;
    Value who;
    if (!tokens_skip(&ahead.at, "and|and if") || parser_at_verb(&ahead, false))
        return false;
    return !value_read(parser->reader, &SUBJECT, &ahead.at, &who, NULL) ||
           !parser_at_verb(&ahead, false);
}

static bool read_condition(Parser *parser, Sentence *sentence)
{
    if (sentence->after_other || sentence->in_fallback)
        return FAULT(parser->fault,
                     g_strdup("only a unit's action can have a condition, before any 'else'"),
                     "a condition cannot go here");
    bool unless = tokens_skip(&parser->at, UNLESS_WORDS);
    tokens_skip(&parser->at, IF_WORDS);
    sentence->steps_closed = sentence->action.steps.count > 0;
    for (;;) {
        Clause *test = clauses_add(&sentence->action.tests, NULL);
        if (!test)
            return refuse_length(parser);
        if (!parser_read_test(parser, unless, test))
            return false;
        if (!another_test_follows(parser))
            return true;
        if (unless)
            return FAULT(parser->fault, g_strdup("use 'if' with 'not'"),
                         "'unless' with 'and' could be read two ways");
        tokens_skip(&parser->at, "and|and if");
    }
}

static bool read_step(Parser *parser, Sentence *sentence)
{
    Clause clause = {0};
    if (!parser_read_clause(parser, false, &clause))
        return false;
    bool awaited = sentence->in_fallback
                       ? sentence->action.fallback.count == 0
                       : sentence->action.steps.count == 0 && sentence->action.tests.count > 0;
    sentence->after_other = clause.verb->kind != VERB_ACTION;
    if (sentence->after_other && awaited)
        return FAULT(parser->fault,
                     g_strdup("give it on a line of its own; a unit with nothing to do stays put"),
                     "'%s' cannot depend on a condition", clause.verb->name);
    if (sentence->after_other) {
        g_array_append_val(sentence->others, clause);
        return true;
    }
    if (sentence->steps_closed && !sentence->in_fallback)
        return FAULT(parser->fault, g_strdup("put the condition last, or write two orders"),
                     "a condition covers a whole order, so it cannot stand between its steps");

    Clause *room = clauses_add(
        sentence->in_fallback ? &sentence->action.fallback : &sentence->action.steps, NULL);
    if (!room)
        return refuse_length(parser);
    *room = clause;
    return true;
}

static bool read_units(Parser *parser, Sentence *sentence)
{
    for (;;) {
        Value unit;
        if (!value_read(parser->reader, &SUBJECT, &parser->at, &unit, parser->fault))
            return false;
        g_ptr_array_add(sentence->units, (void *)unit.id);
        parser_skip_links(parser);
        if (!parser_at_unit(parser)) {
            tokens_skip(&parser->at, "to|will|should|is to|are to");
            return true;
        }
    }
}

static bool has_begun(const Sentence *sentence)
{
    return sentence->action.steps.count > 0 || sentence->others->len > 0;
}

static bool read_part(Parser *parser, Sentence *sentence)
{
    bool names_units = sentence->units->len == 0 && !has_begun(sentence);
    if (names_units && parser_at_unit(parser))
        return read_units(parser, sentence);
    if (parser_at_verb(parser, false))
        return read_step(parser, sentence);
    if (sentence->action.steps.count > 0 && !sentence->in_fallback &&
        tokens_skip(&parser->at, ELSE_WORDS)) {
        sentence->in_fallback = true;
        return true;
    }
    if (parser_at_any(parser, IF_WORDS "|" UNLESS_WORDS))
        return read_condition(parser, sentence);
    if (parser_refuse_hinted(parser))
        return false;
    return names_units ? read_units(parser, sentence) : parser_refuse_verb(parser, false);
}

static bool emit(Order order, Id unit, GPtrArray *orders, Fault *fault)
{
    order.unit = unit;
    if (!order_complete(&order, fault))
        return false;
    g_ptr_array_add(orders, order_copy(&order));
    return true;
}

static bool emit_sentence(const Sentence *sentence, Id unit, GPtrArray *orders, Fault *fault)
{
    if (sentence->action.steps.count > 0 && !emit(sentence->action, unit, orders, fault))
        return false;
    for (guint i = 0; i < sentence->others->len; i++) {
        Order order = {.steps = {{g_array_index(sentence->others, Clause, i)}, 1}};
        if (!emit(order, unit, orders, fault))
            return false;
    }
    return true;
}

static bool read_sentence(Parser *parser, GPtrArray *orders)
{
    g_autoptr(GPtrArray) units = g_ptr_array_new();
    g_autoptr(GArray) others = g_array_new(FALSE, FALSE, sizeof(Clause));
    Sentence sentence = {units, .others = others};
    bool dangling = false;
    while (!token_is_end(parser->at) && !(has_begun(&sentence) && parser_at_unit(parser))) {
        if (!read_part(parser, &sentence))
            return false;
        const Token *before = parser->at;
        parser_skip_links(parser);
        dangling =
            parser->at > before && token_is_end(parser->at) && !token_is_pause(parser->at - 1);
    }
    if (dangling || !has_begun(&sentence) ||
        (sentence.in_fallback && sentence.action.fallback.count == 0))
        return parser_refuse_verb(parser, false);

    if (units->len == 0)
        return emit_sentence(&sentence, NULL, orders, parser->fault);
    FOR_EACH (const char, unit, units)
        if (!emit_sentence(&sentence, unit, orders, parser->fault))
            return false;
    return true;
}

/* "3. A1 move" is numbered; "3. Zug move" is not. */
static void skip_numbering(Parser *parser)
{
    parser_skip_links(parser);
    if (g_ascii_isdigit(parser->at->typed[0]) && !parser_at_unit(parser)) {
        Parser ahead = *parser;
        ahead.at++;
        tokens_skip(&ahead.at, ",|.");
        if (parser_at_unit(&ahead) || parser_at_boundary(&ahead))
            parser->at = ahead.at;
    }
}

Line line_read(const Reader *reader, const char *text)
{
    g_autoptr(Token) tokens = tokens_split(text);
    Line line = {.orders = g_ptr_array_new_with_free_func(g_free)};
    Parser parser = {reader, tokens, &line.fault};
    skip_numbering(&parser);
    while (!token_is_end(parser.at) && line.orders->len <= LIMIT_ORDERS)
        if (!read_sentence(&parser, line.orders)) {
            g_ptr_array_set_size(line.orders, 0);
            line.cut_short = token_is_end(parser.at);
            break;
        }
    return line;
}

void line_clear(Line *line)
{
    g_clear_pointer(&line->orders, g_ptr_array_unref);
    fault_clear(&line->fault);
}

Opening line_opening(const Reader *reader, const char *text)
{
    g_autoptr(Token) tokens = tokens_split(text);
    Parser parser = {reader, tokens, NULL};
    if (parser_at_any(&parser, LINKS "|" IF_WORDS "|" UNLESS_WORDS "|" ELSE_WORDS))
        return OPENS_WITH_LINK;
    skip_numbering(&parser);
    if (parser_at_unit(&parser))
        return OPENS_WITH_UNIT;
    int length = 0;
    const Verb *verb = parser_longest_verb(&parser, false, &length);
    return verb && verb->subject == SUBJECT_NONE ? OPENS_WITH_VERB : OPENS_OTHERWISE;
}
