#include "base/record.h"

#include "base/error.h"
#include "base/text.h"

void *record_new(const RecordType *type)
{
    return g_malloc0(type->size);
}

void record_copy(const RecordType *type, void *to, const void *from, Exposure level)
{
    for (const Field *field = type->fields; field->name; field++) {
        size_t at = field->offset;
        if (field->exposure < level)
            continue;
        if (field->type == FIELD_FLAG)
            memcpy((char *)to + at, (const char *)from + at, sizeof(bool));
        else
            memcpy((char *)to + at, (const char *)from + at, sizeof(int));
    }
}

const Field *record_field(const RecordType *type, const char *name)
{
    for (const Field *field = type->fields; field->name; field++)
        if (text_same_keyword(field->name, name))
            return field;
    return NULL;
}

int record_get(const Field *field, const void *record)
{
    const void *slot = (const char *)record + field->offset;
    return field->type == FIELD_FLAG ? *(const bool *)slot : *(const int *)slot;
}

void record_put(const Field *field, void *record, int value)
{
    void *slot = (char *)record + field->offset;
    if (field->type == FIELD_FLAG)
        *(bool *)slot = value;
    else
        *(int *)slot = value;
}

int record_max(const Field *field)
{
    if (field->type == FIELD_KEYWORD)
        return (int)g_strv_length((GStrv)field->keywords) - 1;
    return field->type == FIELD_FLAG ? 1 : field->max;
}

char *record_format(const Field *field, const void *record)
{
    int value = record_get(field, record);
    if (field->type == FIELD_NUMBER)
        return g_strdup_printf("%d", value);
    if (field->type == FIELD_FLAG)
        return g_strdup(value ? "yes" : "no");
    return g_strdup(field->keywords[value]);
}

/* -1 if the text is not a value of the field. */
static int value_of(const Field *field, const char *text)
{
    int number = 0;
    bool flag = false;
    if (field->type == FIELD_NUMBER)
        return text_to_int(text, 0, field->max, &number) ? number : -1;
    if (field->type == FIELD_FLAG)
        return text_to_bool(text, &flag) ? flag : -1;
    return text_keyword_index(text, field->keywords);
}

static char *cure_for(const Field *field, const char *text)
{
    if (field->type == FIELD_NUMBER)
        return g_strdup_printf("use a whole number from 0 to %d", field->max);
    return field->type == FIELD_FLAG ? g_strdup("use yes or no")
                                     : text_suggest(text, field->keywords);
}

bool record_parse(const Field *field, void *record, const char *text, GError **error)
{
    int value = value_of(field, text);
    if (value < 0) {
        g_autofree char *quoted = text_excerpt(text, 40);
        g_autofree char *cure = cure_for(field, text);
        return FAIL(error, ERROR_DATA, "%s cannot be '%s': %s", field->name, quoted, cure);
    }
    record_put(field, record, value);
    return true;
}

void record_append_json(GString *out, const RecordType *type, const void *record)
{
    const char *separator = "";
    g_string_append_c(out, '{');
    for (const Field *field = type->fields; field->name; field++) {
        int value = record_get(field, record);
        if (value == 0)
            continue;
        g_string_append_printf(out, "%s\"%s\":", separator, field->name);
        if (field->type == FIELD_KEYWORD)
            g_string_append_printf(out, "\"%s\"", field->keywords[value]);
        else
            g_string_append_printf(out, "%d", value);
        separator = ",";
    }
    g_string_append_c(out, '}');
}
