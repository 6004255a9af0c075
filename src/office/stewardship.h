/* The GM's acts on a game's calendar and post. Each runs inside the caller's transaction, and tells
 * the players whom it touches. */
#pragma once

#include "office/docket.h"

bool steward_pause(Docket *docket, GError **error);

/* If less than half an interval is left, the deadline is set afresh. */
bool steward_resume(Docket *docket, GError **error);

bool steward_extend(Docket *docket, const char *span, GError **error);

/* From the start of the first day to the end of the last. */
bool steward_add_holiday(Docket *docket, const char *first, const char *last, GError **error);

/* It governs the deadlines after the open one. */
void steward_reschedule(Docket *docket, const Schedule *schedule);

/* Changes a seat's address on record and sends its report there; the seat may be UMPIRE_SEAT. */
bool steward_set_address(Docket *docket, const char *seat, const char *address, GError **error);

/* Vouches for another address that a seat's mail comes from. */
bool steward_confirm(Docket *docket, const char *seat, const char *address, GError **error);

/* Queues the seat's latest report again. */
bool steward_resend(Docket *docket, const char *seat, GError **error);
