/* Turning a platoon's task into orders for its teams. */
#include "rules/company/staff/commander.h"

#include "base/each.h"

/* In ninths east and forward of the platoon's HQ: the squads, and then whatever is attached. */
static const Point PLACES[] = {{0, 1}, {-2, 0}, {2, 0}, {-1, 1}, {1, 1}, {-1, -1}, {1, -1}, {0, -1}};

static Point place_of(const Officer *officer, const GPtrArray *teams, const Unit *team, Point goal)
{
    if (element_of(team)->role == ROLE_PLATOON_HQ)
        return front_beside(officer, goal, 0, 0);
    guint before = 0;
    FOR_EACH (const Unit, other, teams) {
        if (other == team)
            break;
        before += element_of(other)->role != ROLE_PLATOON_HQ;
    }
    Point place = PLACES[before % G_N_ELEMENTS(PLACES)];
    return front_beside(officer, goal, place.x, place.y);
}

/* The squad that is furthest from the HQ if one is out already, or else the strongest. */
static const Unit *scouts_of(const Officer *officer, const GPtrArray *teams, Point base)
{
    const Unit *scouts = NULL;
    int best = 0;
    FOR_EACH (const Unit, unit, teams) {
        bool is_out = !front_is_within(officer, unit->at, base, 1);
        int merit = is_out ? point_distance(unit->at, base) : element_of(unit)->men;
        if (element_of(unit)->role == ROLE_SQUAD && merit > best) {
            scouts = unit;
            best = merit;
        }
    }
    return scouts;
}

static void send_patrol(Officer *officer, const Unit *squad, Point goal)
{
    Order patrol = officer_order(squad, ACT_PATROL, "to", front_roughly(officer, goal));
    Order quiet = order_of(squad->id, STAND_REACTION_FIRE);
    officer_issue(officer, &patrol);
    officer_issue(officer, &quiet);
}

static void send_in(Officer *officer, const Unit *team, Point goal)
{
    Word word = element_of(team)->role == ROLE_MORTAR ? ACT_MOVE : ACT_ATTACK;
    Order order = officer_order(team, word, word == ACT_MOVE ? "to" : "target", front_exactly(officer, goal));
    officer_issue(officer, &order);
}

static bool is_taken(const Officer *officer, Point base, Point goal)
{
    return !front_is_enemys(officer, goal) && front_is_within(officer, base, goal, 1) &&
           !intelligence_nearest(officer, goal, 1);
}

void officer_lead(Officer *officer, const Unit *platoon, Task task)
{
    g_autoptr(GPtrArray) teams = officer_teams(officer, platoon);
    Pin base = officer_whereabouts(officer, platoon);
    bool patrols = task.mission == MISSION_PATROL && base.set;
    bool attacks = task.mission == MISSION_ATTACK && base.set && !is_taken(officer, base.at, task.goal);
    const Unit *scouts = patrols ? scouts_of(officer, teams, base.at) : NULL;
    FOR_EACH (const Unit, team, teams) {
        if (officer_has_task_for(officer, team))
            continue;
        if (team == scouts)
            send_patrol(officer, team, task.goal);
        else if (attacks)
            send_in(officer, team, task.goal);
        else
            officer_entrench(officer, team, place_of(officer, teams, team, patrols ? base.at : task.goal));
    }
}

/* One line to its leader, who will work out the rest. */
void officer_brief(Officer *officer, const Unit *platoon, Task task)
{
    static const Word WORDS[] = {
        [MISSION_HOLD] = ACT_MOVE, [MISSION_PATROL] = ACT_PATROL, [MISSION_ATTACK] = ACT_ATTACK};
    const Unit *hq = roll_leader(officer->view, platoon->seat);
    Word word = WORDS[task.mission];
    Order order = officer_order(hq, word, LEXICON[word].parameters[0].name, front_exactly(officer, task.goal));
    if (hq)
        officer_issue(officer, &order);
}
