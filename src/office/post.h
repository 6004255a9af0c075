/* Queuing mail for a seat, inside the caller's transaction. It goes only to the seat's address on
 * record, with the token of the turn that it belongs to. */
#pragma once

#include "office/docket.h"
#include "store/outbox.h"

void post_issue_token(const Docket *docket, Id seat);

/* The stored report for the open turn, of which `report` is a copy. */
void post_report(const Docket *docket, Id seat, const xmlDoc *report);

/* A receipt or a notice. `in_reply_to` may be NULL. */
void post_document(const Docket *docket, Id seat, MailCause cause, const char *subject, xmlDoc *doc,
                   const char *in_reply_to);

/* How many more automatic answers the seat may have today. */
int post_answers_left(const Docket *docket, Id seat, MailCause cause);

/* Adds what a document carries beyond the view: the game, the deadline and the proof of the dice.
 */
void post_add_envelope(const Docket *docket, xmlDoc *doc, int turn);
