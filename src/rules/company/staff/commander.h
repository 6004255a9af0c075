/* The built-in commander, as CO or platoon leader. He starts each turn with an empty file, so all
 * that he does follows from the view: from where his men are, what they know, and the calendar. */
#pragma once

#include "rules/company/staff/lexicon.h"
#include "rules/company/staff/muster_roll.h"

typedef struct {
    const View *view;
    const Setting *setting;
    const Map *map;
    const Leader *leader;
    bool is_co;
    Point post;          /* the command post, or where battalion suggests it */
    GPtrArray *platoons; /* of Unit: the rifle platoons, in the same order for every seat */
    GPtrArray *orders;
} Officer;

/* What a platoon is to do. */
typedef struct {
    Mission mission;
    Point goal;
} Task;

/* commander.c */

/* An order of one step, with one value. */
Order officer_order(const Unit *unit, Word word, const char *parameter, Value value);

/* Keeps the order if the check would. */
bool officer_issue(Officer *officer, const Order *order);
bool officer_has_task_for(const Officer *officer, const Unit *unit);

/* Of Unit: the teams of a formation, on the map or waiting to deploy; no parties, and nothing that
 * drives itself. With NULL, those of the CO's own that belong to no rifle platoon. */
GPtrArray *officer_teams(const Officer *officer, const Unit *formation);

/* The sum of one of their figures, as in OFFICER_TOTAL(teams, stock[ITEM_HE]). */
#define OFFICER_TOTAL(teams, member) officer_total(teams, offsetof(Element, member))
int officer_total(const GPtrArray *teams, size_t offset);

/* Where a platoon's HQ is, or else any team of it. */
Pin officer_whereabouts(const Officer *officer, const Unit *platoon);

typedef enum { WHIM_OFFENSIVE, WHIM_SWEEP } Whim;

/* From 0 to `choices` - 1. It is fixed for the campaign, and the same for the whole company. */
int officer_whim(const Officer *officer, Whim topic, int choices);

/* commander_front.c: depth is in rows from his own edge. */

int front_depth_of(const Officer *officer, Point point);
Point front_square(const Officer *officer, int column, int depth);

/* So many ninths east of a point, and so many toward the enemy. */
Point front_beside(const Officer *officer, Point point, int east, int forward);
Value front_exactly(const Officer *officer, Point point);
Value front_roughly(const Officer *officer, Point point);
bool front_is_within(const Officer *officer, Point a, Point b, int squares);
bool front_is_enemys(const Officer *officer, Point point);
Point front_for_post(const Officer *officer);

/* Where the platoon with that index lives. The last of several guards the command post. */
Point front_station(const Officer *officer, int index);
bool front_is_guard(const Officer *officer, int index);

/* commander_intelligence.c */

const Contact *intelligence_post(const Officer *officer);

/* Men on foot, seen in the last turn. */
bool intelligence_is_fresh(const Officer *officer, const Contact *contact);

/* The nearest such body of men within so many squares, or NULL. */
const Contact *intelligence_nearest(const Officer *officer, Point point, int squares);

/* How many such men there are. */
int intelligence_men_near(const Officer *officer, Point point, int squares);

/* The enemy's command post, or the likeliest place to look for it in that turn. */
Point intelligence_quarry(const Officer *officer, int turn);

/* commander_intent.c */

/* The CO's intention for a platoon in that turn. */
Task intent_for(const Officer *officer, int index, int turn);

/* A platoon leader's reading of his last order. */
Task intent_as_told(const Officer *officer, const Unit *platoon);

/* The rest each give their share of the orders. */
void officer_lead(Officer *officer, const Unit *platoon, Task task);
void officer_brief(Officer *officer, const Unit *platoon, Task task);
void officer_entrench(Officer *officer, const Unit *team, Point spot);
void officer_hold_post(Officer *officer);
void officer_fire_support(Officer *officer);
void officer_supply(Officer *officer);
