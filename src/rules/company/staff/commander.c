#include "rules/company/staff/commander.h"

#include "base/each.h"
#include "rules/company/staff/staff.h"

Order officer_order(const Unit *unit, Word word, const char *parameter, Value value)
{
    Order order = order_of(unit ? unit->id : NULL, word);
    if (parameter)
        clause_set(order.steps.at, parameter, value);
    return order;
}

bool officer_issue(Officer *officer, const Order *order)
{
    const Order *earlier = NULL;
    FOR_EACH (const Order, each, officer->orders)
        if (each->unit == order->unit && order_kind(each) == VERB_ACTION)
            earlier = each;
    g_auto(Fault) fault = {0};
    if (!company_check(officer->view, order, earlier, &fault))
        return false;
    g_ptr_array_add(officer->orders, order_copy(order));
    return true;
}

bool officer_has_task_for(const Officer *officer, const Unit *unit)
{
    FOR_EACH (const Order, order, officer->orders)
        if (order->unit == unit->id && order_kind(order) == VERB_ACTION)
            return true;
    return false;
}

static bool is_in_a_platoon(const Officer *officer, const Unit *unit)
{
    FOR_EACH (const Unit, platoon, officer->platoons)
        if (roll_is_under(officer->view, unit, platoon->id))
            return true;
    return false;
}

GPtrArray *officer_teams(const Officer *officer, const Unit *formation)
{
    GPtrArray *teams = g_ptr_array_new();
    FOR_EACH (Unit, unit, officer->view->units) {
        const Element *team = element_of(unit);
        bool present = unit->presence == ON_MAP || (unit->presence == IN_RESERVE && officer->view->turn == 0);
        if (!present || team->role >= ROLE_MAN || (team->lent && role_is_vehicle(team->role)))
            continue;
        if (formation ? roll_is_under(officer->view, unit, formation->id)
                      : !unit->hearsay && !is_in_a_platoon(officer, unit))
            g_ptr_array_add(teams, unit);
    }
    return teams;
}

int officer_total(const GPtrArray *teams, size_t offset)
{
    int total = 0;
    FOR_EACH (const Unit, unit, teams)
        total += G_STRUCT_MEMBER(int, unit->state, offset);
    return total;
}

Pin officer_whereabouts(const Officer *officer, const Unit *platoon)
{
    g_autoptr(GPtrArray) teams = officer_teams(officer, platoon);
    Pin pin = {0};
    FOR_EACH (const Unit, unit, teams)
        if (unit->presence == ON_MAP && (!pin.set || element_of(unit)->role == ROLE_PLATOON_HQ))
            pin = (Pin){true, unit->at};
    return pin;
}

int officer_whim(const Officer *officer, Whim topic, int choices)
{
    guint32 hash = g_str_hash(officer->view->seat->side) + 977U * officer->leader->column + topic;
    for (int round = 0; round < 2; round++)
        hash = (hash ^ (hash >> 16)) * 0x45d9f3bU;
    return (int)((hash >> 16) % (guint32)MAX(choices, 1));
}

static int by_id(const void *a, const void *b)
{
    return strcmp((*(const Unit *const *)a)->id, (*(const Unit *const *)b)->id);
}

/* Whatever has squads in it, or has had. */
static GPtrArray *rifle_platoons(const View *view)
{
    GPtrArray *platoons = g_ptr_array_new();
    FOR_EACH (const Unit, unit, view->units) {
        const Unit *parent = element_of(unit)->role == ROLE_SQUAD ? view_unit(view, unit->parent) : NULL;
        if (parent && element_of(parent)->role == ROLE_PLATOON && !g_ptr_array_find(platoons, parent, NULL))
            g_ptr_array_add(platoons, (void *)parent);
    }
    g_ptr_array_sort(platoons, by_id);
    return platoons;
}

static void command_company(Officer *officer)
{
    const View *view = officer->view;
    officer_fire_support(officer);
    officer_supply(officer);
    officer_hold_post(officer);
    for (int index = 0; index < (int)officer->platoons->len; index++) {
        const Unit *platoon = officer->platoons->pdata[index];
        if (roll_is_anothers(view, platoon)) /* he will read it with his next report */
            officer_brief(officer, platoon, intent_for(officer, index, view->turn + 1));
        else
            officer_lead(officer, platoon, intent_for(officer, index, view->turn));
    }
}

static void command_platoon(Officer *officer)
{
    officer_fire_support(officer);
    officer_supply(officer);
    FOR_EACH (const Unit, platoon, officer->platoons)
        if (!platoon->hearsay)
            officer_lead(officer, platoon, intent_as_told(officer, platoon));
}

void company_command(const View *view, GPtrArray *orders)
{
    g_autoptr(GPtrArray) platoons = rifle_platoons(view);
    Officer officer = {view, view->setting, view->setting->map, leader_of(view->seat),
                       seat_commands_company(view->seat), .platoons = platoons, .orders = orders};
    const Unit *post = roll_find(view, ROLE_POST);
    officer.post = post && post->presence == ON_MAP ? post->at : front_for_post(&officer);

    Order weapons_free = order_of(NULL, STAND_SIGHTING_FIRE);
    officer_issue(&officer, &weapons_free);
    if (officer.is_co)
        command_company(&officer);
    else
        command_platoon(&officer);
}
