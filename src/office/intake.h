#pragma once

#include "office/docket.h"

/* Reads and answers the game's stored mail, in the order in which it was written. Each message is
 * one transaction. Mail from a seat that has had its answers for the day waits for tomorrow. */
bool intake_answer_waiting(Docket *docket, GError **error);
