#include "office/courier.h"

#include "mail/maildir.h"

struct Courier {
    Office *office;
};

Courier *courier_new(Office *office)
{
    return g_memdup2(&(Courier){office}, sizeof(Courier));
}

void courier_free(Courier *courier)
{
    g_free(courier);
}

SendResult courier_send(Courier *courier, const char *to G_GNUC_UNUSED, const char *name,
                        GBytes *message, GError **error)
{
    g_autofree char *outbox = office_path(courier->office, "outbox", NULL);
    return maildir_deliver(outbox, name, message, error) ? SEND_DONE : SEND_BLOCKED;
}
