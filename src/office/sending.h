#pragma once

#include "office/docket.h"

/* Sends what the game has queued. A message is marked as sent only after it has gone, so a crash
 * may repeat one, under the same Message-ID, but cannot lose it. */
bool sending_flush(Docket *docket, GError **error);
