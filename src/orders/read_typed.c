/* Typed orders, one a line, as they come out of a mail client.
 *
 * Mail wraps long lines, so a line may be the rest of the one before. Such lines are read together
 * and stand or fall together: an order is never filed without a condition that was meant for it. */
#include "orders/read.h"

enum {
    NARROWEST_WRAP = 64, /* clients wrap at 72 to 78 columns; this leaves a margin */
    MOST_LINES_JOINED = 8,
};

typedef struct {
    int number;
    const char *text;
    bool after_gap;
} Source;

static bool has_words(const char *text)
{
    g_autoptr(Token) tokens = tokens_split(text);
    for (const Token *token = tokens; !token_is_end(token); token++)
        if (g_unichar_isalnum(g_utf8_get_char(token->text)))
            return true;
    return false;
}

/* The lines that have words, without comments. They point into `lines`. */
static GArray *gather(GStrv lines)
{
    GArray *sources = g_array_new(FALSE, FALSE, sizeof(Source));
    bool gap = true;
    for (int i = 0; lines[i]; i++) {
        char *text = g_strstrip(lines[i]);
        bool worth_reading =
            *text && *text != '#' && !g_str_has_prefix(text, "//") && has_words(text);
        if (worth_reading) {
            Source source = {i + 1, text, gap};
            g_array_append_val(sources, source);
        }
        gap = !worth_reading;
    }
    return sources;
}

static bool reads_cleanly(const Reader *reader, const char *text)
{
    g_auto(Line) line = line_read(reader, text);
    return !line.fault.cause;
}

/* Whether the next line's first word would not have fitted on this one. */
static bool may_have_wrapped(const Source *last, const Source *next)
{
    return !next->after_gap &&
           g_utf8_strlen(last->text, -1) + 1 + strcspn(next->text, " ") > NARROWEST_WRAP;
}

/* Whether `next` is the rest of `so_far`, which ended with the line `last`. */
static bool continues(const Reader *reader, const char *so_far, const Source *last,
                      const Source *next)
{
    Opening opening = line_opening(reader, next->text);
    bool stands_alone = reads_cleanly(reader, next->text);
    if (opening == OPENS_WITH_VERB)
        return false;
    if (!stands_alone && opening == OPENS_WITH_LINK)
        return true;

    g_auto(Line) before = line_read(reader, so_far);
    g_autofree char *joined = g_strjoin(" ", so_far, next->text, NULL);
    bool invited = may_have_wrapped(last, next) || g_str_has_suffix(last->text, ",");
    if (opening == OPENS_WITH_UNIT)
        return before.cut_short && (invited || !stands_alone) && reads_cleanly(reader, joined);
    if (invited)
        return !stands_alone || reads_cleanly(reader, joined);
    return before.cut_short && !stands_alone && reads_cleanly(reader, joined);
}

static void take_line(Submission *submission, const Reader *reader, const char *text, int number)
{
    g_auto(Line) line = line_read(reader, text);
    if (line.fault.cause)
        submission_remark(submission, REMARK_REFUSED, number, text, &line.fault);
    for (guint i = 0; i < line.orders->len; i++)
        ((Order *)line.orders->pdata[i])->line = number;
    g_ptr_array_extend_and_steal(submission->orders, g_steal_pointer(&line.orders));
}

void read_typed_orders(Submission *submission, const Reader *reader, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(GArray) sources = gather(lines);
    const Source *all = (const Source *)(void *)sources->data;
    for (guint first = 0, next = 1; first < sources->len && submission_is_within_limit(submission);
         first = next++) {
        g_autoptr(GString) whole = g_string_new(all[first].text);
        while (next < sources->len && next - first < MOST_LINES_JOINED &&
               continues(reader, whole->str, &all[next - 1], &all[next]))
            g_string_append_printf(whole, " %s", all[next++].text);
        take_line(submission, reader, whole->str, all[first].number);
    }
    submission_is_within_limit(submission);
}
