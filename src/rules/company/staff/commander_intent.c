/* The campaign as the built-in commander plans it. He digs in and patrols, opens an offensive on a
 * day of his choosing, and makes for the objectives if time runs short. One platoon stays home. */
#include "rules/company/staff/commander.h"

#include "base/each.h"

enum {
    FIRST_PATROL = 3,
    PATROL_OUT = 3, /* turns; it has as many to come home */
    LAST_TURNS = 4, /* for the objectives */
    ALARM_SQUARES = 2,
    ALARM_MEN = 12,
};

static int offensive_turn(const Officer *officer)
{
    int days = officer->setting->turns / 2;
    return 2 * (days * 2 / 5 + officer_whim(officer, WHIM_OFFENSIVE, days * 2 / 5)) + 1;
}

static bool is_spent(const Officer *officer, const Unit *platoon)
{
    g_autoptr(GPtrArray) teams = officer_teams(officer, platoon);
    return 3 * OFFICER_TOTAL(teams, men) < OFFICER_TOTAL(teams, full);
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

static Task watch_and_ward(const Officer *officer, int index, int turn)
{
    int forward = MAX((int)officer->platoons->len - 1, 1);
    int patrol = (turn - FIRST_PATROL) / (PATROL_OUT + 1);
    bool is_out = turn >= FIRST_PATROL && (turn - FIRST_PATROL) % (PATROL_OUT + 1) < PATROL_OUT &&
                  patrol % forward == index && turn + PATROL_OUT < offensive_turn(officer);
    if (is_out && !intelligence_post(officer))
        return (Task){MISSION_PATROL, intelligence_quarry(officer, FIRST_PATROL + patrol * (PATROL_OUT + 1))};
    return (Task){MISSION_HOLD, front_station(officer, index)};
}

Task intent_for(const Officer *officer, int index, int turn)
{
    const Unit *platoon = officer->platoons->pdata[index];
    Pin where = officer_whereabouts(officer, platoon);
    Task home = {MISSION_HOLD, front_station(officer, index)};
    bool committed = where.set && front_is_enemys(officer, where.at);
    bool alarm = intelligence_men_near(officer, officer->post, ALARM_SQUARES) >= ALARM_MEN;
    bool late = turn > officer->setting->turns - LAST_TURNS && officer->setting->objectives->len > 0;

    if (front_is_guard(officer, index))
        return home;
    if (alarm && !committed)
        return (Task){MISSION_ATTACK, intelligence_nearest(officer, officer->post, ALARM_SQUARES)
                                          ? intelligence_nearest(officer, officer->post, ALARM_SQUARES)->at
                                          : officer->post};
    if (late && !(committed && intelligence_post(officer) && !is_spent(officer, platoon)))
        return (Task){MISSION_ATTACK, objective_for(officer, index)};
    if (is_spent(officer, platoon))
        return home;
    if (turn >= offensive_turn(officer))
        return (Task){MISSION_ATTACK, intelligence_quarry(officer, turn)};
    return watch_and_ward(officer, index, turn);
}

Task intent_as_told(const Officer *officer, const Unit *platoon)
{
    const Leader *leader = officer->leader;
    int turn = officer->view->turn;
    guint index = 0;
    g_ptr_array_find(officer->platoons, platoon, &index);
    Pin where = officer_whereabouts(officer, platoon);
    Task stay = {MISSION_HOLD, where.set ? where.at : front_station(officer, (int)index)};
    Task told = {leader->mission, leader->goal};

    if (told.mission == MISSION_NONE || (told.mission == MISSION_PATROL && turn > leader->mission_turn + PATROL_OUT))
        return stay;
    if (told.mission != MISSION_ATTACK || !front_is_enemys(officer, told.goal))
        return told;
    /* Deep in the enemy's country he may hear no more, and must carry on the hunt by himself. */
    bool is_stale = turn > leader->mission_turn + 1 && front_is_enemys(officer, stay.goal);
    if (is_stale && is_spent(officer, platoon))
        return (Task){MISSION_HOLD, front_station(officer, (int)index)};
    if (is_stale)
        told.goal = intelligence_quarry(officer, turn);
    return told;
}
