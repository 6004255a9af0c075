/* Carrying out the orders on file. They are changed in place as they go: a step that is finished is
 * taken off, so that what is left on file at the end of a turn is what remains to be done. */
#pragma once

#include "rules/company/umpire/team.h"

typedef enum {
    GOING_ON,
    RECAST, /* the order has been rewritten, or given to others */
    FINISHED,
    ABANDONED,
} Stage;

typedef struct {
    Stage stage;
    Id words; /* what it did ("reached F12") or why it gave up; may be NULL */
} Progress;

Progress progress_finished(const char *format, ...) G_GNUC_PRINTF(1, 2);
Progress progress_abandoned(const char *format, ...) G_GNUC_PRINTF(1, 2);
#define PROGRESS(stage) ((Progress){stage, NULL})

/* Works at the first step of an order. One that takes time sets Team.busy. */
typedef Progress Duty(Team *team, Order *order);

/* Notes the wording of every played seat's orders, before any is changed. */
void duty_begin_turn(Campaign *campaign);

/* Says how far each unfinished order has got. */
void duty_end_turn(Campaign *campaign);

/* Gives single men who have orders their own teams, and drops orders that nobody can obey. */
void duty_call_roll(Command *command);

/* The leader's own orders that need no marching: requests, artillery and the like. */
void duty_of_leader(Command *command);

/* One step of the team's orders. False if it has none that it can begin. */
bool duty_of_team(Team *team);

/* Whether an order's condition lets it begin. If so, the condition is dropped. */
bool duty_can_begin(const Command *command, Order *order);

/* Takes off a step that is FINISHED or an order that is ABANDONED. False if the order is gone. */
bool duty_advance(Command *command, Order *order, Progress progress);

/* Tells what became of an order, and takes it off the file. */
void duty_close(Command *command, Order *order, OrderStatus status, const char *reason);

bool duty_has_orders(const Team *team);
void duty_drop_orders(Team *team, const char *reason);

/* Files an order that nobody wrote. */
void duty_assign(Team *team, const Order *order);

/* A step that moves to the ninth that a point is in. */
Clause duty_move_to(const Campaign *campaign, Point to);

/* Where a value sends this team, as its command knows the ground and the enemy. Teams sent to a
 * whole square or a place each have a part of it. False for a unit, "enemy" or nothing. */
bool duty_spot(const Team *team, const Value *value, Point *at);

/* It breaks off what it was doing, and makes for safety. */
void duty_give_way(Team *team, Point danger);
