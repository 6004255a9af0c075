#include "rules/company/umpire/mess.h"

#include "rules/company/staff/muster_roll.h"
#include "rules/company/umpire/haulage.h"
#include "rules/company/umpire/ledger.h"

enum { MOST_PARTS = 30 };

/* The formations directly under the company, which never change. Part 0 has none. */
static GPtrArray *parts_of(const Company *company)
{
    GPtrArray *parts = g_ptr_array_new();
    FOR_EACH (Unit, unit, company->commander->campaign->world->units)
        if (unit->presence == FORMATION && unit->parent == company->formation->id &&
            parts->len < MOST_PARTS - 1)
            g_ptr_array_add(parts, unit);
    return parts;
}

static int part_bit(const View *view, const GPtrArray *parts, const Unit *unit)
{
    for (guint i = 0; i < parts->len; i++)
        if (roll_is_under(view, unit, ((const Unit *)parts->pdata[i])->id))
            return 2 << i;
    return 1;
}

void mess_order_meals(Company *company, Id unit)
{
    g_autoptr(GPtrArray) parts = parts_of(company);
    const View *view = command_view(company->commander);
    company->books->meals_asked |= !unit || unit == company->formation->id
                                       ? (2 << parts->len) - 1
                                       : part_bit(view, parts, view_unit(view, unit));
}

int mess_serve(Team *team, Element *from, int most)
{
    int served = 0;
    int morale = team->state->morale;
    FOR_EACH (const Unit, unit, team->men) {
        Element *man = element_of(unit);
        if (man->fed || served >= most || ledger_use(team_books(team), from, ITEM_MEALS, 1) == 0)
            continue;
        man->fed = true;
        man->cold_days = man->hungry_days = 0;
        served++;
    }
    team_review(team);
    if (team->state->morale > morale)
        team_tell(team, "food", WORTH_REPORTING,
                  "A hot meal brought the morale of {actor} back to %d.", team->state->morale);
    return served;
}

static bool has_cooks(const Company *company)
{
    FOR_EACH_TEAM (team, company->commander->campaign)
        if (team->command == company->commander && team->state->role == ROLE_TRAIN)
            return true;
    return false;
}

static bool is_to_be_fed(const Company *company, const View *view, const GPtrArray *parts,
                         const Unit *unit)
{
    return unit && unit_is_team(unit) && element_of(unit)->doing != DOING_RUN &&
           (part_bit(view, parts, unit) & company->books->meals_cooked);
}

/* The cooks go by the commander's figures, and feed first whoever is at the command post. */
void mess_cook(Company *company)
{
    Command *commander = company->commander;
    Leader *books = company->books;
    books->meals_cooked = has_cooks(company) ? books->meals_asked : 0;
    if (books->meals_asked && !books->meals_cooked)
        command_tell(commander, "food", "There were no cooks to make the hot meals.");
    books->meals_asked = 0;
    if (!books->meals_cooked)
        return;

    g_autoptr(GPtrArray) parts = parts_of(company);
    const View *view = command_view(commander);
    int mouths = 0;
    FOR_EACH (const Unit, unit, view->units)
        mouths += is_to_be_fed(company, view, parts, unit) ? element_of(unit)->mouths : 0;
    mouths = MIN(mouths, item_figure(view->setting, ITEM_MEALS, "daily"));
    ledger_issue(books, element_of(company->post), ITEM_MEALS, mouths);

    int served = 0;
    int away = 0;
    FOR_EACH (const Unit, unit, view->units) {
        Team *team = campaign_team(commander->campaign, unit->id);
        if (!is_to_be_fed(company, view, parts, unit))
            continue;
        if (team && haulage_is_at_post(team))
            served += mess_serve(team, element_of(company->post), team->state->mouths);
        else
            away |= part_bit(view, parts, unit);
    }
    books->meals_cooked = away;
    command_tell(commander, "food", "The cooks made %s, and served %d at the command post.",
                 item_words(ITEM_MEALS, mouths), served);
}

void mess_send_meals(Company *company)
{
    Leader *books = company->books;
    const Command *commander = company->commander;
    FOR_EACH_TEAM (team, commander->campaign) {
        if (!books->meals_cooked || element_of(company->post)->stock[ITEM_MEALS] == 0)
            return;
        if (team->command != commander || !team_is_vehicle(team) || team->state->lent ||
            duty_has_orders(team))
            continue;
        g_autoptr(GPtrArray) parts = parts_of(company);
        int part = g_bit_nth_msf((gulong)books->meals_cooked, -1);
        const Unit *to = part > 0 ? parts->pdata[part - 1] : commander->head->unit;
        books->meals_cooked &= ~(1 << part);
        Order order = order_of(NULL, ACT_DELIVER);
        clause_set(&order.steps.at[0], "item", value_of_choice(ITEM_MEALS));
        clause_set(&order.steps.at[0], "to", value_of_unit(to->id));
        duty_assign(team, &order);
    }
}

static void eat(Team *team)
{
    int hungry = 0;
    int morale = team->state->morale;
    FOR_EACH (const Unit, unit, team->men) {
        Element *man = element_of(unit);
        bool ate = man->fed || haulage_use(team, ITEM_RATIONS, 1) == 1;
        man->cold_days += !man->fed;
        man->hungry_days = ate ? 0 : man->hungry_days + 1;
        hungry += !ate;
    }
    team_review(team);
    if (hungry > 0)
        team_tell(team, "food", WORTH_REPORTING,
                  "{actor} was out of rations, and %d went hungry. Its morale is %d.", hungry,
                  team->state->morale);
    else if (team->state->morale < morale)
        team_tell(team, "food", WORTH_REPORTING,
                  "{actor} has had no hot meal for %d days. Its morale is %d.",
                  team->state->cold_days, team->state->morale);
}

/* Battalion feeds its own men, and a runner eats where he can. */
void mess_end_day(Company *company)
{
    Campaign *campaign = company->commander->campaign;
    ledger_lose(company->books, element_of(company->post), ITEM_MEALS, MOST_STOCK);
    company->books->meals_cooked = 0;
    FOR_EACH_TEAM (team, campaign) {
        if (team->command->company != company)
            continue;
        ledger_lose(company->books, team->state, ITEM_MEALS, MOST_STOCK);
        if (!team->state->lent && !team_is_runner(team))
            eat(team);
    }
    FOR_EACH (Unit, man, campaign->world->units)
        if (man->side == company->post->side)
            element_of(man)->fed = false;
}
