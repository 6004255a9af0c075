#include "mail/message.h"

#include "base/error.h"
#include "base/text.h"
#include "mail/address.h"
#include "mail/body.h"
#include "mail/bounce.h"
#include "mail/bounds.h"
#include "mail/mime.h"
#include "mail/robot.h"

enum { LONGEST_ID = 900 };

static void free_attachment(void *pointer)
{
    Attachment *attachment = pointer;
    g_free(attachment->name);
    g_free(attachment->text);
    g_free(attachment);
}

void message_free(Message *message)
{
    if (!message)
        return;
    g_free(message->from);
    g_free(message->subject);
    g_free(message->message_id);
    g_strfreev(message->references);
    g_free(message->bounced_id);
    g_free(message->bounced_address);
    g_free(message->written);
    g_free(message->set_aside);
    g_free(message->whole);
    g_ptr_array_unref(message->attachments);
    g_ptr_array_unref(message->unreadable);
    g_free(message);
}

void message_append(char **field, const char *more)
{
    g_autofree char *old = *field;
    *field = g_strconcat(old, more, NULL);
}

static void add_ids(GPtrArray *ids, GMimeMessage *mail, const char *header)
{
    g_autofree char *value = mime_header(mail, header);
    GMimeReferences *list = value ? g_mime_references_parse(NULL, value) : NULL;
    if (!list)
        return;
    for (int i = 0; i < g_mime_references_length(list); i++) {
        const char *id = g_mime_references_get_message_id(list, i);
        if (*id && !g_ptr_array_find_with_equal_func(ids, id, g_str_equal, NULL))
            g_ptr_array_add(ids, g_strdup(id));
    }
    g_mime_references_free(list);
}

static GStrv read_references(GMimeMessage *mail)
{
    GPtrArray *ids = g_ptr_array_new();
    add_ids(ids, mail, "In-Reply-To");
    add_ids(ids, mail, "References");
    g_ptr_array_add(ids, NULL);
    return (GStrv)g_ptr_array_free(ids, FALSE);
}

static Message *read_envelope(GMimeMessage *mail, const char *own_address)
{
    InternetAddressMailbox *author = mime_author(mail);
    const char *id = g_mime_message_get_message_id(mail);
    GDateTime *date = g_mime_message_get_date(mail);
    char *subject = mime_header(mail, "Subject");

    Message *message = g_new(Message, 1);
    *message = (Message){
        .from = author ? address_parse(internet_address_mailbox_get_addr(author), NULL) : NULL,
        .subject = subject ? subject : g_strdup(""),
        .message_id = id && *id ? text_excerpt(id, LONGEST_ID) : NULL,
        .references = read_references(mail),
        .date = date ? g_date_time_to_unix(date) : 0,
        .sender = robot_classify(mail, own_address),
        .written = g_strdup(""),
        .set_aside = g_strdup(""),
        .whole = g_strdup(""),
        .attachments = g_ptr_array_new_with_free_func(free_attachment),
        .unreadable = g_ptr_array_new_with_free_func(g_free),
    };
    if (message->sender == SENDER_BOUNCE)
        bounce_read(message, mail);
    return message;
}

/* Past the byte-order mark that an editor may have added. Never NULL. */
static const char *message_data(GBytes *bytes, size_t *size)
{
    static const char MARK[] = "\xEF\xBB\xBF";
    const char *data = g_bytes_get_data(bytes, size);
    if (*size < strlen(MARK) || memcmp(data, MARK, strlen(MARK)) != 0)
        return data ? data : "";
    *size -= strlen(MARK);
    return data + strlen(MARK);
}

/* To GMime, "gm: hello" is a header. */
static bool has_mail_header(GMimeMessage *mail)
{
    static const char *const NAMES[] = {"From", "To", "Subject", "Message-ID", "Return-Path"};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++)
        if (g_mime_object_get_header(GMIME_OBJECT(mail), NAMES[i]))
            return true;
    return false;
}

Message *message_parse(GBytes *bytes, const char *own_address, GError **error)
{
    size_t size = 0;
    const char *data = message_data(bytes, &size);
    if (!bounds_check(data, size, error))
        return NULL;

    MIME_AUTO GMimeMessage *mail = mime_parse(data, size);
    if (!mail || !has_mail_header(mail)) {
        error_set(error, ERROR_DATA, "this is not mail: it has no From, To or Subject header");
        return NULL;
    }
    g_autoptr(Message) message = read_envelope(mail, own_address);
    if (message->sender == SENDER_PERSON && !body_read(message, mail, own_address, error))
        return NULL;
    return g_steal_pointer(&message);
}

Message *message_parse_headers(GBytes *bytes, const char *own_address)
{
    size_t size = 0;
    const char *data = message_data(bytes, &size);
    MIME_AUTO GMimeMessage *mail = mime_parse(data, bounds_header_size(data, size));
    if (!mail)
        mail = g_mime_message_new(FALSE);
    return read_envelope(mail, own_address);
}
