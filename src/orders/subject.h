/* Whom a typed sentence is addressed to. */
#pragma once

#include "orders/parser.h"

/* Reads one unit or a list of them into `units` (of Id), each once. */
bool subject_read(Parser *parser, GPtrArray *units);
