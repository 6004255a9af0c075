#include "mail/mime.h"

#include "base/charset.h"
#include "base/text.h"

void mime_release(void *variable)
{
    g_clear_object((GObject **)variable);
}

void mime_init(void)
{
    static bool ready;
    if (!ready)
        g_mime_init();
    ready = true;
}

GMimeMessage *mime_parse(const char *data, size_t size)
{
    mime_init();
    if (size == 0)
        return NULL;
    MIME_AUTO GMimeStream *stream = g_mime_stream_mem_new_with_buffer(data, size);
    MIME_AUTO GMimeParser *parser = g_mime_parser_new_with_stream(stream);
    return g_mime_parser_construct_message(parser, NULL);
}

char *mime_header(GMimeMessage *mail, const char *name)
{
    const char *value = g_mime_object_get_header(GMIME_OBJECT(mail), name);
    return value ? text_excerpt(value, G_MAXSIZE) : NULL;
}

InternetAddressMailbox *mime_author(GMimeMessage *mail)
{
    InternetAddressList *authors = g_mime_message_get_from(mail);
    for (int i = 0; i < internet_address_list_length(authors); i++) {
        InternetAddress *author = internet_address_list_get_address(authors, i);
        if (INTERNET_ADDRESS_IS_MAILBOX(author))
            return INTERNET_ADDRESS_MAILBOX(author);
    }
    return NULL;
}

bool mime_is(GMimeObject *object, const char *type, const char *subtype)
{
    return object &&
           g_mime_content_type_is_type(g_mime_object_get_content_type(object), type, subtype);
}

GBytes *mime_part_bytes(GMimePart *part)
{
    GByteArray *bytes = g_byte_array_new();
    GMimeDataWrapper *content = g_mime_part_get_content(part);
    if (content) {
        MIME_AUTO GMimeStream *stream = g_mime_stream_mem_new_with_byte_array(bytes);
        g_mime_stream_mem_set_owner(GMIME_STREAM_MEM(stream), FALSE);
        g_mime_data_wrapper_write_to_stream(content, stream);
    }
    return g_byte_array_free_to_bytes(bytes);
}

char *mime_part_decode(GMimePart *part, GBytes *bytes)
{
    const char *label = g_mime_object_get_content_type_parameter(GMIME_OBJECT(part), "charset");
    g_autofree char *known = label ? g_utf8_make_valid(g_mime_charset_iconv_name(label), -1) : NULL;
    return charset_decode(bytes, known);
}
