/* What the built-in commander makes of his contacts. */
#include "rules/company/staff/commander.h"

#include "base/each.h"

enum { CLUE_TURNS = 4, SWEEP_TURNS = 2, STRIDE = 3 };

static const Element *seen_as(const Contact *contact)
{
    return contact->state;
}

static int age_of(const Officer *officer, const Contact *contact)
{
    return contact->track == IN_SIGHT ? 0 : officer->view->turn - contact->seen.turn;
}

const Contact *intelligence_post(const Officer *officer)
{
    FOR_EACH (const Contact, contact, officer->view->contacts)
        if (seen_as(contact)->seems == SEEMS_POST)
            return contact;
    return NULL;
}

bool intelligence_is_fresh(const Officer *officer, const Contact *contact)
{
    Seeming seems = seen_as(contact)->seems;
    return contact->track != GONE && seems >= SEEMS_INFANTRY && seems <= SEEMS_MACHINE_GUN &&
           age_of(officer, contact) <= 1;
}

const Contact *intelligence_nearest(const Officer *officer, Point point, int squares)
{
    const Contact *nearest = NULL;
    FOR_EACH (const Contact, contact, officer->view->contacts)
        if (intelligence_is_fresh(officer, contact) && seen_as(contact)->men > 1 &&
            front_is_within(officer, contact->at, point, squares) &&
            (!nearest || point_distance(contact->at, point) < point_distance(nearest->at, point)))
            nearest = contact;
    return nearest;
}

int intelligence_men_near(const Officer *officer, Point point, int squares)
{
    int men = 0;
    FOR_EACH (const Contact, contact, officer->view->contacts)
        if (intelligence_is_fresh(officer, contact) && front_is_within(officer, contact->at, point, squares))
            men += seen_as(contact)->men;
    return men;
}

/* Men dug in far to the rear are there to guard something. */
static const Contact *best_clue(const Officer *officer)
{
    int rear = grid_rows(officer->map) - setting_figure(officer->setting, "setup.rows") / 2;
    const Contact *best = NULL;
    FOR_EACH (const Contact, contact, officer->view->contacts) {
        int depth = front_depth_of(officer, contact->at);
        if (contact->track != GONE && seen_as(contact)->shelter >= SHELTER_DUG_IN && depth >= rear &&
            age_of(officer, contact) <= CLUE_TURNS && (!best || depth > front_depth_of(officer, best->at)))
            best = contact;
    }
    return best;
}

/* With nothing to go on he sweeps the enemy's rear from side to side, a stride a day. */
Point intelligence_quarry(const Officer *officer, int turn)
{
    const Contact *clue = intelligence_post(officer) ? intelligence_post(officer) : best_clue(officer);
    if (clue)
        return clue->at;
    int stops = MAX(grid_columns(officer->map) / STRIDE, 2);
    int lap = 2 * (stops - 1);
    int stop = (officer_whim(officer, WHIM_SWEEP, lap) + (turn - 1) / SWEEP_TURNS) % lap;
    return front_square(officer, 1 + STRIDE * MIN(stop, lap - stop), grid_rows(officer->map) - 2);
}
