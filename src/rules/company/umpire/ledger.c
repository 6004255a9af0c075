#include "rules/company/umpire/ledger.h"

static int take(Element *holder, Item item, int amount, int *into)
{
    amount = CLAMP(amount, 0, holder->stock[item]);
    holder->stock[item] -= amount;
    into[item] += amount;
    return amount;
}

void ledger_issue(Leader *books, Element *holder, Item item, int amount)
{
    holder->stock[item] += amount;
    books->issued[item] += amount;
}

int ledger_use(Leader *books, Element *holder, Item item, int amount)
{
    return take(holder, item, amount, books->used);
}

int ledger_lose(Leader *books, Element *holder, Item item, int amount)
{
    return take(holder, item, amount, books->lost);
}

int ledger_move(Element *from, Element *to, Item item, int amount)
{
    return take(from, item, amount, to->stock);
}

void ledger_lose_all(Leader *books, Element *holder)
{
    for (Item item = 0; item < STOCK_COUNT; item++)
        ledger_lose(books, holder, item, holder->stock[item]);
}

void ledger_move_all(Element *from, Element *to)
{
    for (Item item = 0; item < STOCK_COUNT; item++)
        ledger_move(from, to, item, from->stock[item]);
}
