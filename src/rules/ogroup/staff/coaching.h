#pragma once

#include "view/commentary.h"

/* Adds a short guide to the first two reports, and to every report some orders that the reader
 * could copy, made from his own units and places. */
void coach_player(const View *view, Commentary *commentary);
