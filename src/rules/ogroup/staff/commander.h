/* The built-in commander's working papers. He proposes orders, each with an urgency, and the most
 * urgent go first. He has only the view, and uses no dice. */
#pragma once

#include "rules/ogroup/staff/plan.h"

typedef struct {
    const View *view;
    const Map *map;
    const Battalion *battalion;
    bool attacking;
    GArray *proposals;
    GArray *claimed; /* of Point: where he has already sent somebody */
} Commander;

/* Keeps the order if it would be legal as things stand. */
bool commander_propose(Commander *commander, int urgency, const Order *order);
bool commander_has_plans_for(const Commander *commander, const Unit *unit);

/* An order with one step and one value. */
Order commander_order(const Unit *unit, VerbId verb, const char *parameter, Value value);

/* The ground that a unit at `from` should take, or hold. */
Point commander_goal(const Commander *commander, Point from);

typedef struct {
    Point near;
    Length radius;
    const Point *watch; /* it should see this */
    const Point *shun;  /* it should be out of sight of this */
} Wish;

/* Tries the spots that best meet the wish, cover first, in the order's `parameter`, until one makes
 * a legal order. False if none does, or if the unit is as good as there. */
bool commander_propose_at(Commander *commander, int urgency, Order order, const char *parameter,
                          Wish wish);

void commander_deploy(Commander *commander);
void commander_fight(Commander *commander);
void commander_manoeuvre(Commander *commander);
