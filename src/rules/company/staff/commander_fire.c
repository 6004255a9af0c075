/* The built-in commander's mortars and artillery. */
#include "rules/company/staff/commander.h"

#include "base/each.h"
#include "rules/company/book/daytime.h"

static bool is_clear_of_friends(const Officer *officer, Point target)
{
    FOR_EACH (const Unit, unit, officer->view->units)
        if (unit_is_team(unit) && front_is_within(officer, unit->at, target, 1))
            return false;
    return true;
}

/* The thickest crowd that is likely to be there still. */
static const Contact *best_target(const Officer *officer)
{
    const Contact *best = NULL;
    int most = 0;
    FOR_EACH (const Contact, contact, officer->view->contacts) {
        const Element *seen = contact->state;
        bool is_fixed = contact->track == IN_SIGHT || seen->shelter >= SHELTER_DUG_IN;
        if (!intelligence_is_fresh(officer, contact) || !is_fixed || !is_clear_of_friends(officer, contact->at))
            continue;
        int men = intelligence_men_near(officer, contact->at, 1);
        if (men > most) {
            best = contact;
            most = men;
        }
    }
    return best;
}

static void call_mortars(Officer *officer, Point target)
{
    FOR_EACH (const Unit, unit, officer->view->units) {
        const Element *team = element_of(unit);
        if (team->role != ROLE_MORTAR || unit->presence != ON_MAP || unit->hearsay || team->stock[ITEM_HE] == 0)
            continue;
        Order fire = officer_order(unit, ACT_FIRE, "target", front_exactly(officer, target));
        officer_issue(officer, &fire);
    }
}

void officer_fire_support(Officer *officer)
{
    const Contact *target = best_target(officer);
    if (!target)
        return;
    call_mortars(officer, target->at);
    Order guns = officer_order(NULL, ACT_ARTILLERY, "target", front_exactly(officer, target->at));
    if (officer->is_co)
        officer_issue(officer, &guns);
}
