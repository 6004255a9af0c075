/* Orders in canonical form: the same orders always give the same bytes, and reading those bytes
 * gives the same orders. */
#pragma once

#include "orders/order.h"

/* One line, with no line feed. */
char *order_to_text(const Order *order);

/* The priority list, then the standing orders (of Order). The array owns none of them. */
GPtrArray *orders_in_sequence(const Orders *orders);

/* A sequence of Order, one a line. */
char *sequence_to_text(const GPtrArray *sequence);
char *sequence_to_xml(const GPtrArray *sequence, Id seat, int turn);

char *orders_to_text(const Orders *orders);
