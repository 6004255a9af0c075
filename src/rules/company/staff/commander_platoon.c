/* Turning a platoon's task into orders for its teams. */
#include "rules/company/staff/commander.h"

#include "base/each.h"

enum { SCOUTS = 3 };

/* In squares. */
enum {
    STANDOFF = 3,       /* of the HQ and the mortars, behind an attack */
    IN_THE_WAY = 1,     /* an enemy so near is attacked on the march */
    WORTH_TURNING = 3,  /* and one so near, in his own rear */
    WORTH_A_DETOUR = 7, /* a goal so far off is approached by a flank */
};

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
    if (front_is_enemys_rear(officer, goal) && !front_is_enemys(officer, scouts->at))
        clause_set(&order.steps.at[order.steps.count - 1], "via",
                   front_roughly(officer, front_crossing(officer, front_flank_of(officer, goal))));
    if (officer_issue(officer, order))
        officer_issue(officer, order_of(scouts->id, STAND_REACTION_FIRE));
}

/* The radio is worth more than the rifles of the men who carry it. */
static void follow_up(Officer *officer, const Unit *team, const Unit *squad, Point goal)
{
    Point behind =
        map_clamp(officer->map, point_toward(goal, team->at, STANDOFF * officer->map->square));
    if (element_of(team)->role != ROLE_MORTAR)
        officer_issue(officer, order_of(team->id, STAND_REACTION_FIRE));
    if (!front_is_within(officer, team->at, goal, STANDOFF) ||
        !front_is_within(officer, team->at, squad->at, STANDOFF))
        officer_issue(officer, officer_order(team, ACT_MOVE, "to", front_exactly(officer, behind)));
}

static Order advance_of(const Officer *officer, const Unit *team, Task task)
{
    Order advance = officer_order(team, ACT_ATTACK, "target", front_exactly(officer, task.goal));
    Flank flank =
        task.further.set ? front_flank_of(officer, task.goal) : intelligence_quiet_flank(officer);
    if (front_is_enemys_rear(officer, task.goal) && !front_is_enemys(officer, team->at) &&
        !front_is_within(officer, team->at, task.goal, WORTH_A_DETOUR))
        clause_set(advance.steps.at, "via", front_roughly(officer, front_crossing(officer, flank)));
    if (task.further.set)
        officer_add_step(&advance, ACT_ATTACK, "target", front_exactly(officer, task.further.at));
    return advance;
}

/* It turns on whatever it meets, and goes on afterwards. Falling back cancels all orders but those
 * that are waiting for a condition, so the last is there to send it in again. */
static void send_in(Officer *officer, const Unit *team, Task task)
{
    int squares = front_is_enemys_rear(officer, team->at) ? WORTH_TURNING : IN_THE_WAY;
    Order meet = officer_order(team, ACT_ATTACK, "target", (Value){.kind = VALUE_ENEMY});
    officer_add_enemy_test(&meet, WHEN_WITHIN, "squares", value_of_number(squares));
    Order advance = advance_of(officer, team, task);
    Order again = advance;
    clauses_add(&again.tests, &LEXICON[WHEN_DAY]);
    officer_issue(officer, meet);
    officer_issue(officer, advance);
    officer_issue(officer, again);
    officer_issue(officer, order_of(team->id, STAND_FAST));
}

/* With no squad left, everyone is a rifleman. */
static void attack(Officer *officer, const GPtrArray *teams, Task task)
{
    const Unit *squad = strongest_squad(teams);
    FOR_EACH (const Unit, team, teams) {
        Role role = element_of(team)->role;
        if (squad && (role == ROLE_MORTAR || role == ROLE_PLATOON_HQ))
            follow_up(officer, team, squad, task.goal);
        else
            send_in(officer, team, task);
    }
}

static bool is_taken(const Officer *officer, Point at, Point goal)
{
    return !front_is_enemys(officer, goal) && front_is_within(officer, at, goal, 1) &&
           !intelligence_nearest(officer, goal, 1);
}

void officer_lead(Officer *officer, const Unit *platoon, Task task)
{
    g_autoptr(GPtrArray) teams = officer_teams(officer, platoon);
    Pin base = officer_whereabouts(officer, platoon);
    const Unit *squad = strongest_squad(teams);
    if (task.mission == MISSION_ATTACK && base.set &&
        !is_taken(officer, squad ? squad->at : base.at, task.goal)) {
        attack(officer, teams, task);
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
