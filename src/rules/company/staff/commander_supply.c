/* How the built-in commander feeds, arms and looks after his men. */
#include "rules/company/staff/commander.h"

#include "base/each.h"
#include "rules/company/book/daytime.h"

static const Item CONSUMED[] = {ITEM_RATIONS, ITEM_HE, ITEM_BOXES, ITEM_GRENADES, ITEM_BATTERIES};

static int lack_of(const Officer *officer, const GPtrArray *teams, Item item)
{
    int lack = 0;
    FOR_EACH (const Unit, unit, teams)
        lack += MAX(team_scale(officer->setting, element_of(unit), item) - element_of(unit)->stock[item], 0);
    return lack;
}

static int scale_of(const Officer *officer, const GPtrArray *teams, Item item)
{
    int scale = 0;
    FOR_EACH (const Unit, unit, teams)
        scale += team_scale(officer->setting, element_of(unit), item);
    return scale;
}

static void request(Officer *officer, Item item, int amount, const Unit *unit)
{
    Order order = officer_order(NULL, ACT_REQUEST, "item", value_of_choice(item));
    if (amount > 0)
        clause_set(order.steps.at, "amount", value_of_number(amount));
    if (unit)
        clause_set(order.steps.at, "for", value_of_unit(unit->id));
    officer_issue(officer, &order);
}

/* He keeps half an issue in the command post, over and above what the company lacks. */
static void indent(Officer *officer, const Element *store)
{
    g_autoptr(GPtrArray) company = officer_teams(officer, roll_find(officer->view, ROLE_COMPANY));
    for (size_t i = 0; i < G_N_ELEMENTS(CONSUMED); i++) {
        Item item = CONSUMED[i];
        int wanted = lack_of(officer, company, item) + scale_of(officer, company, item) / 2 - store->stock[item];
        for (int day = 0; day < DAYS_AHEAD; day++)
            wanted -= officer->leader->coming[day][item];
        if (wanted > 0)
            request(officer, item, MIN(wanted, item_figure(officer->setting, item, "daily")), NULL);
    }
    request(officer, ITEM_MEALS, 0, NULL);
    if (OFFICER_TOTAL(company, men) < OFFICER_TOTAL(company, full))
        request(officer, ITEM_REPLACEMENTS, 0, NULL);
}

/* In per cent of its issue, for the item of which it is shortest and that can be had. */
static int need_of(const Officer *officer, const GPtrArray *teams, const Element *store)
{
    int need = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(CONSUMED); i++) {
        Item item = CONSUMED[i];
        if (store->stock[item] > 0)
            need = MAX(need, 100 * lack_of(officer, teams, item) / MAX(scale_of(officer, teams, item), 1));
    }
    return need;
}

static const Unit *idle_vehicle(const Officer *officer)
{
    g_autoptr(GPtrArray) teams = officer_teams(officer, NULL);
    FOR_EACH (const Unit, unit, teams)
        if (role_is_vehicle(element_of(unit)->role) && !officer_has_task_for(officer, unit))
            return unit;
    return NULL;
}

static void send_stores(Officer *officer, const Element *store)
{
    enum { WORTH_A_TRIP = 40 };
    FOR_EACH (const Unit, platoon, officer->platoons) {
        g_autoptr(GPtrArray) teams = officer_teams(officer, platoon);
        Pin where = officer_whereabouts(officer, platoon);
        const Unit *vehicle = idle_vehicle(officer);
        if (!vehicle || !where.set || front_is_enemys(officer, where.at) || need_of(officer, teams, store) < WORTH_A_TRIP)
            continue;
        Order deliver = officer_order(vehicle, ACT_DELIVER, "to", value_of_unit(platoon->id));
        officer_issue(officer, &deliver);
    }
}

void officer_supply(Officer *officer)
{
    const Unit *post = roll_find(officer->view, ROLE_POST);
    if (!officer->is_co || !post || officer->view->turn == 0)
        return;
    if (!daytime_is_night(officer->view->turn))
        indent(officer, element_of(post));
    else
        send_stores(officer, element_of(post));
}
