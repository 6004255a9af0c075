/* Food. Meals are asked for by parts of the company: each platoon or section directly under it, and
 * as one more part, whoever else is. */
#pragma once

#include "rules/company/umpire/duty.h"

/* For the next dawn: for the part that a unit is in, or for everyone if it is NULL. */
void mess_order_meals(Company *company, Id unit);
void mess_cook(Company *company);

/* Gives any idle vehicle the meals that are waiting to go up. */
void mess_send_meals(Company *company);

/* Feeds up to `most` of a team's men from a stock of hot meals, and gives the number. */
int mess_serve(Team *team, Element *from, int most);

/* Those who had no hot meal eat a ration, or go hungry. Meals that are left are spoilt. */
void mess_end_day(Company *company);
