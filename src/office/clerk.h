/* Filing a seat's orders, inside the caller's transaction. */
#pragma once

#include "base/limit.h"
#include "office/docket.h"
#include "report/document.h"

/* Reads each of `texts` (NULL-terminated), and gives the receipt. Only RECEIPT_FILED stores
 * anything. */
xmlDoc *clerk_take_orders(Docket *docket, Id seat, const char *const *texts, ReceiptKind kind,
                          GError **error);

/* The same for the bytes of a file, which may be over the limit. */
xmlDoc *clerk_take_file(Docket *docket, Id seat, GBytes *bytes, ReceiptKind kind, GError **error);

/* A receipt for something that could not be read at all. It counts as orders with errors. */
xmlDoc *clerk_reject(Docket *docket, Id seat, const char *cause, const char *cure, GError **error);

/* How much of a file to read. UTF-16 takes two bytes where the limit counts one. */
#define CLERK_FILE_BYTES (2 * LIMIT_ORDERS_BYTES + 2)

bool receipt_is_clean(const xmlDoc *receipt);
