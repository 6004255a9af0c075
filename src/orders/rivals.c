#include "orders/rivals.h"

#include "base/each.h"
#include "orders/write.h"

static bool is_alone(const Order *order, const GPtrArray *kept, Fault *fault)
{
    const Verb *verb = order->steps.at[0].verb;
    FOR_EACH (const Order, other, kept)
        if (other->steps.at[0].verb == verb) {
            g_autofree char *first = order_to_text(other);
            return FAULT(fault, g_strdup("choose one of them"),
                         "there can be only one such order, and '%s' comes first", first);
        }
    return true;
}

static bool is_within_budget(const Order *order, const GPtrArray *kept, int budget, Fault *fault)
{
    const Clause *clause = order->steps.at;
    int left = budget;
    FOR_EACH (const Order, other, kept)
        if (other->steps.at[0].verb == clause->verb)
            left -= other->steps.at[0].values[0].number;
    return clause->values[0].number <= left ||
           FAULT(fault, g_strdup_printf("use %d or fewer here", left),
                 "that makes %d %s, and there are only %d",
                 budget - left + clause->values[0].number, clause->verb->parameters[0].name,
                 budget);
}

void rivals_refuse(Submission *submission, const Setting *setting)
{
    g_autoptr(GPtrArray) read = submission->orders;
    GPtrArray *kept = submission->orders = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH (const Order, order, read) {
        const Verb *verb = order->steps.at[0].verb;
        g_auto(Fault) fault = {0};
        if ((!verb->sole || is_alone(order, kept, &fault)) &&
            (!verb->budget ||
             is_within_budget(order, kept, setting_figure(setting, verb->budget), &fault))) {
            g_ptr_array_add(kept, order_copy(order));
            continue;
        }
        g_autofree char *source = order_to_text(order);
        submission_remark(submission, REMARK_REFUSED, order->line, source, &fault);
    }
}
