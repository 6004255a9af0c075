/* Turning a platoon's task into orders for its teams. */
#include "rules/company/staff/commander.h"

#include "base/each.h"

enum { SCOUTS = 3, MORTAR_STANDOFF = 3 };

/* In ninths east and forward of the platoon's HQ: the squads, and then whatever is attached. */
static const Point PLACES[] = {{0, 1}, {-2, 0},  {2, 0},  {-1, 1},
                               {1, 1}, {-1, -1}, {1, -1}, {0, -1}};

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

static bool is_scouting(const Element *party)
{
    return party->doing == DOING_PATROL;
}

static const Unit *strongest_squad(const GPtrArray *teams)
{
    const Unit *best = NULL;
    FOR_EACH (const Unit, unit, teams)
        if (element_of(unit)->role == ROLE_SQUAD &&
            (!best || element_of(unit)->men > element_of(best)->men))
            best = unit;
    return best;
}

static bool is_homeward(const Element *party)
{
    return party->rejoins && party->doing == DOING_MOVE;
}

/* A few men, who do not start a fight. Left with no order, they come home by themselves. */
static void send_patrol(Officer *officer, const Unit *platoon, const GPtrArray *teams, Point goal)
{
    const Unit *scouts = officer_party(officer, platoon, is_scouting);
    Order order = {.unit = scouts ? scouts->id : NULL};
    if (!scouts) {
        scouts = strongest_squad(teams);
        if (!scouts || officer_party(officer, platoon, is_homeward))
            return;
        order = officer_order(scouts, ACT_DETACH, "men", value_of_number(SCOUTS));
    }
    officer_add_step(&order, ACT_PATROL, "to", front_roughly(officer, goal));
    if (officer_issue(officer, order))
        officer_issue(officer, order_of(scouts->id, STAND_REACTION_FIRE));
}

/* It turns on whatever it meets, and goes on afterwards. */
static void send_in(Officer *officer, const Unit *team, Point goal)
{
    if (element_of(team)->role == ROLE_MORTAR) {
        Point behind = point_toward(goal, team->at, MORTAR_STANDOFF * officer->map->square);
        officer_issue(officer,
                      officer_order(team, ACT_MOVE, "to",
                                    front_exactly(officer, map_clamp(officer->map, behind))));
        return;
    }
    Order meet = officer_order(team, ACT_ATTACK, "target", (Value){.kind = VALUE_ENEMY});
    officer_add_enemy_test(&meet, WHEN_WITHIN, "squares", value_of_number(1));
    officer_issue(officer, meet);
    officer_issue(officer, officer_order(team, ACT_ATTACK, "target", front_exactly(officer, goal)));
    officer_issue(officer, order_of(team->id, STAND_FAST));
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
    if (task.mission == MISSION_ATTACK && base.set && !is_taken(officer, base.at, task.goal)) {
        FOR_EACH (const Unit, team, teams)
            send_in(officer, team, task.goal);
        return;
    }
    if (task.mission == MISSION_PATROL && base.set) {
        send_patrol(officer, platoon, teams, task.goal);
        task.goal = base.at;
    }
    officer_fetch_wounded(officer, teams);
    FOR_EACH (const Unit, team, teams)
        officer_entrench(officer, team, place_of(officer, teams, team, task.goal));
}

/* One line to its leader, who will work out the rest. */
void officer_brief(Officer *officer, const Unit *platoon, Task task)
{
    static const Word WORDS[] = {
        [MISSION_HOLD] = ACT_MOVE, [MISSION_PATROL] = ACT_PATROL, [MISSION_ATTACK] = ACT_ATTACK};
    const Unit *hq = roll_leader(officer->view, platoon->seat);
    Word word = WORDS[task.mission];
    if (hq)
        officer_issue(officer, officer_order(hq, word, LEXICON[word].parameters[0].name,
                                             front_exactly(officer, task.goal)));
}
