/* Every change to a stock goes through here, so that for each side and each stock, what has been
 * issued is always what is held, used and lost. `books` is the company commander's record. */
#pragma once

#include "rules/company/book/element.h"
#include "rules/company/book/leader.h"

void ledger_issue(Leader *books, Element *holder, Item item, int amount);

/* Each of these takes no more than is held, and gives the amount taken. */
int ledger_use(Leader *books, Element *holder, Item item, int amount);
int ledger_lose(Leader *books, Element *holder, Item item, int amount);
int ledger_move(Element *from, Element *to, Item item, int amount);

void ledger_lose_all(Leader *books, Element *holder);
void ledger_move_all(Element *from, Element *to);
