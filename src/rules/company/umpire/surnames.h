#pragma once

#include "rules/company/book/stores.h"

/* The nth of an endless list with no repeats. Past its end it goes round again, numbered. */
Id surname_at(Nation nation, int n);
