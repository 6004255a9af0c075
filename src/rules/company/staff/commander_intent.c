/* The campaign as the built-in commander plans it. He digs in and sends out patrols. On a day of
 * his choosing he gathers every rifle platoon and goes for the enemy's command post, since less
 * than that will not take it. If time runs short he makes for the objectives. */
#include "rules/company/staff/commander.h"

#include "base/each.h"

enum {
    PATROL_OUT = 3,   /* turns */
    PATROL_CYCLE = 6, /* until the next sets out */
    ASSEMBLY_TURNS = 2,
    SWEEP_TURNS = 2, /* at each stop */
    LAST_TURNS = 5,  /* for the objectives */
    ALARM_SQUARES = 3,
    ALARM_MEN = 15,
    SPENT_PER_CENT = 35,
};

int intent_offensive(const Officer *officer)
{
    int days = officer->setting->turns / 2;
    return 2 * (days / 3 + officer_whim(officer, WHIM_OFFENSIVE, days * 2 / 5)) + 1;
}

static bool is_spent(const Officer *officer, const Unit *platoon)
{
    int men = 0;
    int full = 0;
    FOR_EACH (const Unit, unit, officer->view->units)
        if (unit->parent == platoon->id && element_of(unit)->role != ROLE_MAN) {
            men += unit_is_in_play(unit) ? element_of(unit)->men : 0;
            full += element_of(unit)->full;
        }
    return 100 * men < SPENT_PER_CENT * full;
}

static Point quarry(const Officer *officer, int turn)
{
    const Contact *clue = intelligence_clue(officer);
    int searching = MAX(turn - intent_offensive(officer) - PATROL_OUT, 0);
    return clue ? clue->at : intelligence_sweep(officer, searching / SWEEP_TURNS);
}

/* The platoons share the objectives out in turn, the nearest to the command post first. */
static Point objective_for(const Officer *officer, int index)
{
    const GPtrArray *objectives = officer->setting->objectives;
    const Feature *chosen = objectives->pdata[0];
    FOR_EACH (const Feature, objective, objectives) {
        int nearer = 0;
        FOR_EACH (const Feature, other, objectives)
            nearer += point_distance(other->middle, officer->post) <
                      point_distance(objective->middle, officer->post);
        if (nearer == index % (int)objectives->len)
            chosen = objective;
    }
    return chosen->middle;
}

/* Close about the command post, each on its own side of it. */
static Task last_ditch(const Officer *officer, int index)
{
    int east = index % 2 ? 3 : -3;
    return (Task){MISSION_HOLD, front_is_guard(officer, index)
                                    ? front_station(officer, index)
                                    : front_beside(officer, officer->post, east, 1)};
}

/* Side by side at the front of his zone, facing the quarry. */
static Task assemble(const Officer *officer, int index, int turn)
{
    int depth = front_depth_of(officer, front_station(officer, 0));
    int own = grid_at(officer->map, officer->post).column;
    int column = CLAMP(grid_at(officer->map, quarry(officer, turn)).column, own - 1, own + 1);
    int east = front_is_guard(officer, index) ? 0 : 2 * (index % 2) - 1;
    return (Task){MISSION_HOLD,
                  front_beside(officer, front_square(officer, column, depth), east, 0)};
}

static Task watch_and_ward(const Officer *officer, int index, int turn)
{
    int phase = (turn - 1) % PATROL_CYCLE;
    int sortie = (turn - 1) / PATROL_CYCLE * ((int)officer->platoons->len - 1) + index;
    if (turn < 1 || phase >= PATROL_OUT || front_is_guard(officer, index) ||
        intelligence_post(officer))
        return (Task){MISSION_HOLD, front_station(officer, index)};
    const Contact *clue = intelligence_clue(officer);
    return (Task){MISSION_PATROL, clue ? clue->at : intelligence_sweep(officer, sortie + 1)};
}

static bool is_late(const Officer *officer, int turn)
{
    return turn > officer->setting->turns - LAST_TURNS && officer->setting->objectives->len > 0;
}

/* With the enemy's command post in reach, it is worth more than any objective. */
static bool is_in_at_the_kill(const Officer *officer, const Unit *platoon, Point at)
{
    const Contact *clue = intelligence_clue(officer);
    return clue && front_is_within(officer, at, clue->at, ALARM_SQUARES) &&
           !is_spent(officer, platoon);
}

Task intent_for(const Officer *officer, int index, int turn)
{
    const Unit *platoon = officer->platoons->pdata[index];
    Pin where = officer_whereabouts(officer, platoon);
    bool at_hand = !where.set || front_is_ours(officer, where.at);
    int offensive = intent_offensive(officer);

    if (at_hand && intelligence_men_near(officer, officer->post, ALARM_SQUARES) >= ALARM_MEN)
        return last_ditch(officer, index);
    if (is_late(officer, turn) && !(where.set && is_in_at_the_kill(officer, platoon, where.at)))
        return (Task){MISSION_ATTACK, objective_for(officer, index)};
    if (is_spent(officer, platoon))
        return last_ditch(officer, index);
    if (turn >= offensive)
        return (Task){MISSION_ATTACK, quarry(officer, turn)};
    if (turn >= offensive - ASSEMBLY_TURNS)
        return assemble(officer, index, turn);
    return watch_and_ward(officer, index, turn);
}

/* Deep in the enemy's country he may hear no more, and must carry on the hunt by himself. */
static Task hunt_alone(const Officer *officer, int index, Point at, Task told)
{
    const Unit *platoon = officer->platoons->pdata[index];
    int turn = officer->view->turn;
    if (is_late(officer, turn) && !is_in_at_the_kill(officer, platoon, at))
        return (Task){MISSION_ATTACK, objective_for(officer, index)};
    if (is_spent(officer, platoon))
        return last_ditch(officer, index);
    if (intelligence_clue(officer) || turn > officer->leader->mission_turn + PATROL_OUT)
        told.goal = quarry(officer, turn);
    return told;
}

Task intent_as_told(const Officer *officer, const Unit *platoon)
{
    const Leader *leader = officer->leader;
    int age = officer->view->turn - leader->mission_turn;
    guint index = 0;
    g_ptr_array_find(officer->platoons, platoon, &index);
    Pin where = officer_whereabouts(officer, platoon);
    Task stay = {MISSION_HOLD, where.set ? where.at : front_station(officer, (int)index)};
    Task told = {leader->mission, leader->goal};

    if (told.mission == MISSION_NONE || (told.mission == MISSION_PATROL && age > PATROL_OUT))
        return stay;
    if (told.mission == MISSION_ATTACK && front_is_enemys(officer, told.goal) &&
        !officer_is_in_touch(officer, officer->view->seat->superior))
        return hunt_alone(officer, (int)index, stay.goal, told);
    return told;
}
