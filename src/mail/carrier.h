/* Hands mail over: to an SMTP server, a sendmail command or a Maildir. */
#pragma once

#include "mail/session.h"

typedef struct Carrier Carrier;

/* Finds out all that it can without sending. On failure `failed`, which may be NULL, says where.
 * The account must outlive the carrier. */
Carrier *carrier_open(const Account *account, Stage *failed, GError **error);
void carrier_close(Carrier *carrier);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Carrier, carrier_close)

typedef struct {
    const char *from, *to; /* from address_parse */
    const char *name;      /* for a Maildir */
    GBytes *message;
} Parcel;

typedef enum {
    HANDOVER_DONE,
    HANDOVER_DEFERRED, /* this message, for now */
    HANDOVER_REJECTED, /* this message, for good */
    HANDOVER_FAILED,   /* as it would for any message */
} Handover;

/* Anything but HANDOVER_DONE sets `error`. */
Handover carrier_send(Carrier *carrier, const Parcel *parcel, GError **error);
