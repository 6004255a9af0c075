#include "orders/submission.h"

#include "base/each.h"
#include "base/limit.h"
#include "base/text.h"
#include "orders/read.h"

enum { LONGEST_SOURCE = 200 };

static void remark_free(void *data)
{
    Remark *remark = data;
    g_free(remark->source);
    fault_clear(&remark->fault);
    g_free(remark);
}

Submission *submission_new(void)
{
    Submission *submission = g_new0(Submission, 1);
    submission->orders = g_ptr_array_new_with_free_func(g_free);
    submission->remarks = g_ptr_array_new_with_free_func(remark_free);
    return submission;
}

void submission_free(Submission *submission)
{
    g_ptr_array_unref(submission->orders);
    g_ptr_array_unref(submission->remarks);
    g_free(submission);
}

void submission_remark(Submission *submission, RemarkKind kind, int line, const char *source,
                       Fault *fault)
{
    Remark *remark = g_new0(Remark, 1);
    remark->kind = kind;
    remark->line = line;
    remark->source = source ? text_excerpt(source, LONGEST_SOURCE) : NULL;
    fault_move(&remark->fault, fault);
    g_ptr_array_add(submission->remarks, remark);
}

void submission_reject(Submission *submission, const char *cure, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    Fault fault = {g_strdup_vprintf(format, args), g_strdup(cure)};
    va_end(args);
    submission->rejected = true;
    g_ptr_array_set_size(submission->orders, 0);
    g_ptr_array_set_size(submission->remarks, 0);
    submission_remark(submission, REMARK_REFUSED, 0, NULL, &fault);
}

void submission_reject_size(Submission *submission)
{
    submission_reject(submission, "send fewer",
                      "this is past the limit of %d KB of orders at a time",
                      LIMIT_ORDERS_BYTES / KILOBYTE);
}

bool submission_is_within_limit(Submission *submission)
{
    if (submission->orders->len + submission->remarks->len > LIMIT_ORDERS)
        submission_reject(submission, "send fewer", "this is past the limit of %d orders at a time",
                          LIMIT_ORDERS);
    return !submission->rejected;
}

int submission_refusals(const Submission *submission)
{
    int count = 0;
    FOR_EACH (const Remark, remark, submission->remarks)
        count += remark->kind == REMARK_REFUSED;
    return count;
}

static int lines_before(const char *text, const char *at)
{
    int count = 0;
    for (; text < at; text++)
        count += *text == '\n';
    return count;
}

/* Blank lines in place of the text before `from`, so that line numbers stay true. */
static char *slice(const char *text, const char *from, const char *to)
{
    g_autofree char *padding = g_strnfill(lines_before(text, from), '\n');
    return g_strdup_printf("%s%.*s", padding, (int)(to - from), from);
}

/* XML starts at the first line that opens with a tag, and may have typed lines around it. */
static bool find_xml(const char *text, const char **start, const char **end)
{
    g_autofree char *lower = g_ascii_strdown(text, -1);
    for (const char *line = lower; *line; line += strcspn(line, "\n")) {
        line += strspn(line, " \t\n");
        if (!g_str_has_prefix(line, "<?xml") && !g_str_has_prefix(line, "<order") &&
            !g_str_has_prefix(line, "<!"))
            continue;
        const char *close = g_strrstr(line, "</orders>");
        bool xml_follows = !close || strchr(close + 1, '<');
        *start = text + (line - lower);
        *end = xml_follows ? text + strlen(text) : text + (close - lower) + strlen("</orders>");
        return true;
    }
    return false;
}

void submission_read(Submission *submission, const Reader *reader, const char *text)
{
    const char *end = text + strlen(text);
    const char *xml_start = end;
    const char *xml_end = end;
    bool has_xml = find_xml(text, &xml_start, &xml_end);

    g_autofree char *before = slice(text, text, xml_start);
    read_typed_orders(submission, reader, before);
    if (!has_xml)
        return;
    g_autofree char *xml = slice(text, xml_start, xml_end);
    g_autofree char *after = slice(text, xml_end, end);
    if (!submission->rejected)
        read_xml_orders(submission, reader, xml);
    if (!submission->rejected)
        read_typed_orders(submission, reader, after);
}
