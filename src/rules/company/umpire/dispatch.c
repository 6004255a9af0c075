#include "rules/company/umpire/dispatch.h"

#include "orders/amend.h"
#include "orders/write.h"
#include "rules/company/staff/muster_roll.h"
#include "rules/company/umpire/duty.h"
#include "rules/company/umpire/signals.h"

static const Unit *known_unit(const Command *command, Id unit)
{
    return fog_known_unit(command->campaign->fog, command->seat->id, unit);
}

/* A platoon leader sends up his requests and his calls for fire, and nothing else. */
Command *dispatch_addressee(const Command *from, const Order *order)
{
    Command *commander = from->company->commander;
    Word word = word_of(&order->steps.at[0]);
    if (from->sender)
        return NULL;
    if (!order->unit)
        return from != commander && (word == ACT_REQUEST || word == STAND_REQUEST) ? commander
                                                                                   : NULL;
    const Unit *unit = known_unit(from, order->unit);
    if (!unit || !unit->hearsay)
        return NULL;
    if (from != commander)
        return order_binds_others(order, element_of(unit)) ? commander : NULL;
    Command *holder = campaign_command(from->campaign, unit->seat);
    return holder->sender || holder == from ? NULL : holder;
}

static bool has_any_for(const Command *from, const GPtrArray *orders, const Command *to)
{
    FOR_EACH (const Order, order, orders)
        if (dispatch_addressee(from, order) == to)
            return true;
    return false;
}

bool dispatch_is_waiting(const Command *from, const Command *to)
{
    return has_any_for(from, from->orders->list, to) ||
           has_any_for(from, from->orders->standing, to);
}

/* Calls `change` on every value of an order, and stops at the first false. */
typedef bool ValueChange(Value *value, const Command *from, const Command *to);

static bool change_values(Order *order, ValueChange *change, const Command *from, const Command *to)
{
    Clauses *const parts[] = {&order->steps, &order->tests, &order->fallback};
    for (size_t part = 0; part < G_N_ELEMENTS(parts); part++)
        for (Clause *clause = parts[part]->at; clause < parts[part]->at + parts[part]->count;
             clause++)
            for (int i = 0; i <= PARAMETERS_MAX; i++)
                if (!change(i < PARAMETERS_MAX ? &clause->values[i] : &clause->who, from, to))
                    return false;
    return true;
}

/* A man of another platoon is known there only by his team. */
static bool translate(Value *value, const Command *from, const Command *to)
{
    if (value->kind == VALUE_CONTACT) {
        value->number =
            fog_translate(from->campaign->fog, from->seat->id, to->seat->id, value->number);
        return value->number > 0;
    }
    if (value->kind == VALUE_UNIT && !known_unit(to, value->id))
        value->id = known_unit(from, value->id)->parent;
    return value->kind != VALUE_UNIT || known_unit(to, value->id);
}

/* Adds it to `batch` in the receiver's terms, unless it speaks of what he has never heard of. */
static void put_in(GPtrArray *batch, const Order *order, const Command *from, const Command *to)
{
    Order copy = *order;
    if (change_values(&copy, translate, from, to) && (!copy.unit || known_unit(to, copy.unit)))
        g_ptr_array_add(batch, order_copy(&copy));
}

static void note_mission(Command *to, const Order *order)
{
    static const struct {
        const char *parameter;
        Mission mission;
    } MISSIONS[WORD_COUNT] = {
        [ACT_DEPLOY] = {"at", MISSION_HOLD},       [ACT_MOVE] = {"to", MISSION_HOLD},
        [ACT_BUILD] = {"at", MISSION_HOLD},        [ACT_PATROL] = {"to", MISSION_PATROL},
        [ACT_ATTACK] = {"target", MISSION_ATTACK},
    };
    for (const Clause *step = order->steps.at; step < order->steps.at + order->steps.count;
         step++) {
        const char *parameter = MISSIONS[word_of(step)].parameter;
        const Value *where = parameter ? clause_get(step, parameter) : NULL;
        if (where && where->kind != VALUE_UNIT && roll_locate(to->view, where, &to->leader->goal)) {
            to->leader->mission = MISSIONS[word_of(step)].mission;
            to->leader->mission_turn = to->campaign->world->turn;
        }
    }
}

/* New actions for a unit take the place of all its old ones. */
static void file(Command *to, const GPtrArray *batch)
{
    GPtrArray *list = to->orders->list;
    FOR_EACH (const Order, order, batch)
        for (guint i = list->len; i-- > 0 && order->unit && order_kind(order) == VERB_ACTION;)
            if (((const Order *)list->pdata[i])->unit == order->unit)
                duty_close(to, list->pdata[i], ORDER_SKIPPED, "a later order took its place");
    orders_amend(to->orders, batch);
    FOR_EACH_TEAM (team, to->campaign)
        if (team->command == to)
            team_take_standing_orders(team);
}

/* A player reads them, and is bound only by some. A platoon with none obeys them all. */
static void receive(Command *to, const GPtrArray *batch, const char *source)
{
    g_autoptr(GPtrArray) binding = g_ptr_array_new();
    if (batch->len == 0)
        return;
    FOR_EACH (Order, order, batch) {
        const Unit *unit = known_unit(to, order->unit);
        if (to->seat->vacant || (unit && order_binds_others(order, element_of(unit))))
            g_ptr_array_add(binding, order);
        if (to->place > 0)
            note_mission(to, order);
    }
    file(to, binding);
    if (!to->seat->vacant) {
        g_autofree char *text = g_strchomp(sequence_to_text(batch));
        fog_tell_words(to->campaign->fog, to->seat->id, "orders", source, text);
    }
}

/* What stands for the whole company stands for a platoon with no player. */
static void copy_company_orders(GPtrArray *batch, const Command *commander)
{
    FOR_EACH (const Order, order, commander->orders->standing)
        if ((!order->unit || order->unit == commander->company->formation->id) &&
            word_of(&order->steps.at[0]) != STAND_REQUEST) {
            Order *copy = order_copy(order);
            copy->unit = NULL;
            g_ptr_array_add(batch, copy);
        }
}

void dispatch_send(Command *from, Command *to, Command *bearer, const char *source, Means means)
{
    g_autoptr(GPtrArray) batch = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *fate = g_strdup_printf("sent to %s %s at %s", to->seat->name,
                                            signals_words(means), from->campaign->world->step);
    OrderStatus status = bearer == to ? ORDER_DONE : ORDER_UNDER_WAY;
    if (from->place == 0 && to->seat->vacant)
        copy_company_orders(batch, from);
    for (guint i = 0; i < from->orders->list->len;) {
        Order *order = from->orders->list->pdata[i];
        if (dispatch_addressee(from, order) != to) {
            i++;
            continue;
        }
        put_in(batch, order, from, bearer);
        duty_close(from, order, status, fate);
    }
    for (guint i = 0; i < from->orders->standing->len;) {
        const Order *order = from->orders->standing->pdata[i];
        if (dispatch_addressee(from, order) != to) {
            i++;
            continue;
        }
        g_autofree char *text = order_to_text(order);
        fog_tell_outcome(from->campaign->fog, from->seat->id, text, status, fate);
        put_in(batch, order, from, bearer);
        g_ptr_array_remove_index(from->orders->standing, i);
    }
    if (bearer == to)
        receive(to, batch, source);
    else
        orders_amend(bearer->orders, batch);
}

void dispatch_deliver(Command *runner, Command *to, const char *source)
{
    g_autoptr(GPtrArray) batch = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) carried = orders_in_sequence(runner->orders);
    FOR_EACH (const Order, order, carried)
        put_in(batch, order, runner, to);
    orders_clear(runner->orders);
    receive(to, batch, source);
}

void dispatch_follow(Command *from, Command *to, const Unit *unit)
{
    g_autoptr(GPtrArray) batch = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) held = orders_in_sequence(from->orders);
    g_autofree char *fate = g_strdup_printf("it went with the unit to %s", to->seat->name);
    FOR_EACH (Order, order, held) {
        if (order->unit != unit->id)
            continue;
        put_in(batch, order, from, to);
        if (order_kind(order) == VERB_ACTION)
            duty_close(from, order, ORDER_UNDER_WAY, fate);
        else
            g_ptr_array_remove(from->orders->standing, order);
    }
    file(to, batch);
}

static bool disguise(Value *value, const Command *runner, const Command *nobody G_GNUC_UNUSED)
{
    if (value->kind == VALUE_CONTACT)
        *value = value_of_grid(
            grid_at(runner->campaign->map, view_contact(runner->view, value->number)->at));
    if (value->kind == VALUE_UNIT)
        value->id = id_of("[a unit]");
    return true;
}

char *dispatch_as_captured(const Command *runner)
{
    g_autoptr(GPtrArray) carried = orders_in_sequence(runner->orders);
    g_autoptr(GPtrArray) read = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH (const Order, order, carried) {
        Order *copy = order_copy(order);
        copy->unit = copy->unit ? id_of("[a unit]") : NULL;
        change_values(copy, disguise, runner, NULL);
        g_ptr_array_add(read, copy);
    }
    return g_strchomp(sequence_to_text(read));
}
