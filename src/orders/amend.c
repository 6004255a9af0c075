#include "orders/amend.h"

#include "base/each.h"

enum { CLEAR_ALL };

static int compare_standing(const Order *a, const Order *b)
{
    int by_unit = g_strcmp0(a->unit, b->unit);
    return by_unit ? by_unit
                   : strcmp(verb_slot(a->steps.at[0].verb), verb_slot(b->steps.at[0].verb));
}

static void file_standing(GPtrArray *standing, const Order *order)
{
    guint at = 0;
    while (at < standing->len && compare_standing(standing->pdata[at], order) < 0)
        at++;
    if (at < standing->len && compare_standing(standing->pdata[at], order) == 0)
        g_ptr_array_remove_index(standing, at);
    g_ptr_array_insert(standing, (int)at, order_copy(order));
}

/* `fresh` holds the entries of the list that this submission has put there. */
static void file_action(GPtrArray *list, GHashTable *fresh, const Order *order)
{
    FOR_EACH (Order, old, list)
        if (old->unit == order->unit && !g_hash_table_contains(fresh, old)) {
            *old = *order;
            g_hash_table_add(fresh, old);
            return;
        }
    g_ptr_array_add(list, order_copy(order));
    g_hash_table_add(fresh, list->pdata[list->len - 1]);
}

static void remove_unit(GPtrArray *orders, Id unit, GHashTable *except)
{
    for (guint i = orders->len; i-- > 0;) {
        const Order *order = orders->pdata[i];
        if (order->unit == unit && !(except && g_hash_table_contains(except, order)))
            g_ptr_array_remove_index(orders, i);
    }
}

static void obey(Orders *on_file, const Order *order)
{
    const Clause *clause = &order->steps.at[0];
    switch ((Directive)(clause->verb - DIRECTIVES)) {
    case DIRECTIVE_PASS:
        break;
    case DIRECTIVE_CLEAR:
        g_ptr_array_set_size(on_file->list, 0);
        if (clause_number(clause, "what", CLEAR_ALL) == CLEAR_ALL)
            g_ptr_array_set_size(on_file->standing, 0);
        break;
    case DIRECTIVE_CANCEL:
        remove_unit(on_file->list, order->unit, NULL);
        break;
    case DIRECTIVE_DEFAULTS:
        remove_unit(on_file->standing, order->unit, NULL);
        break;
    }
}

void orders_amend(Orders *on_file, const GPtrArray *submitted)
{
    g_autoptr(GHashTable) fresh = g_hash_table_new(NULL, NULL);
    FOR_EACH (const Order, order, submitted) {
        if (order_kind(order) == VERB_ACTION)
            file_action(on_file->list, fresh, order);
        else if (order_kind(order) == VERB_STANDING)
            file_standing(on_file->standing, order);
        else
            obey(on_file, order);
    }
    FOR_EACH (const Order, order, submitted)
        if (order_kind(order) == VERB_ACTION)
            remove_unit(on_file->list, order->unit, fresh);
}
