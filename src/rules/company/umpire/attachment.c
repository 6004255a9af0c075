#include "rules/company/umpire/attachment.h"

#include "rules/company/umpire/dispatch.h"
#include "rules/company/umpire/haulage.h"
#include "rules/company/umpire/trek.h"

Progress attachment_detach(Team *team, Order *order)
{
    int men = clause_number(&order->steps.at[0], "men", 0);
    Team *party = team_detach(team, men);
    if (!party)
        return progress_abandoned("it could not spare so many men");
    team_tell(team, "party", OWN_EYES_ONLY, "{actor} sent out a party of %d under %s.", men,
              party->unit->name);
    if (order->steps.count == 1)
        return PROGRESS(FINISHED);
    party->state->rejoins = true;
    clauses_remove_first(&order->steps);
    haulage_equip(party, team, order);
    order->unit = party->unit->id;
    return PROGRESS(RECAST);
}

static Trek go_home(Team *party, Team **home)
{
    const Campaign *campaign = party->campaign;
    Trek trek = trek_to_friend(party, party->unit->parent, campaign->point_blank);
    *home = campaign_team(campaign, party->unit->parent);
    return trek == TREK_ARRIVED && !*home ? TREK_NOBODY_THERE : trek;
}

static void fall_in(Team *party, Team *home)
{
    team_tell(home, "party", OWN_EYES_ONLY, "%s joined {actor}%s.", party->unit->name,
              party->men->len > 1 ? " with his party" : "");
    team_absorb(home, party);
}

/* The order is finished first, since afterwards there is nobody to have it. */
Progress attachment_rejoin(Team *team, Order *order)
{
    Team *home = NULL;
    if (!team_is_party(team))
        return progress_abandoned("it is not a party");
    Trek trek = go_home(team, &home);
    if (trek != TREK_ARRIVED)
        return trek_progress(trek);
    duty_close(team->command, order, ORDER_DONE, NULL);
    duty_drop_orders(team, "he had rejoined");
    fall_in(team, home);
    return PROGRESS(RECAST);
}

static void transfer(Team *team, Command *to)
{
    Command *from = team->command;
    if (from == to)
        return;
    fog_share(team->campaign->fog, from->seat->id, to->seat->id);
    team_hand_over(team, to);
    dispatch_follow(from, to, team->unit);
    team_take_standing_orders(team);
}

static void join(Team *team, const Unit *formation)
{
    team_tell(team, "attachment", WORTH_REPORTING, "{actor} joined %s.", formation->name);
    team->unit->parent = formation->id;
    Command *to = campaign_command(team->campaign, formation->seat);
    if (to == team->command)
        return;
    transfer(team, to);
    team_tell(team, "attachment", OWN_EYES_ONLY, "{actor} came under your command.");
}

Progress attachment_attach(Team *team, Order *order)
{
    const Campaign *campaign = team->campaign;
    const Unit *to = world_unit(campaign->world, clause_get(&order->steps.at[0], "to")->id);
    while (to && to->presence != FORMATION)
        to = world_unit(campaign->world, to->parent);
    if (!to || team_is_party(team) || team->state->role == ROLE_HQ || team->state->leads)
        return progress_abandoned("it cannot be attached there");

    const Command *host = campaign_command(campaign, to->seat);
    Length voice = campaign_inches(campaign, "signal.voice");
    Trek trek = TREK_ARRIVED;
    if (campaign->world->turn > 0 && host != team->command)
        trek = trek_to_leader(team, host, voice);
    else if (campaign->world->turn > 0 && trek_anchor(campaign, to->id))
        trek = trek_to_friend(team, to->id, voice);
    if (trek != TREK_ARRIVED)
        return trek_progress(trek);
    duty_advance(team->command, order, PROGRESS(FINISHED));
    join(team, to);
    return PROGRESS(RECAST);
}

/* Whatever is under the platoon passes from one seat to the other. */
static void lend(const Unit *platoon, Command *from, Command *to)
{
    Campaign *campaign = from->campaign;
    fog_share(campaign->fog, from->seat->id, to->seat->id);
    FOR_EACH_TEAM (team, campaign)
        if (team->command == from && campaign_is_under(campaign, team->unit, platoon->id))
            team_hand_over(team, to);
    FOR_EACH (Unit, unit, campaign->world->units)
        if (unit->seat == from->seat->id && campaign_is_under(campaign, unit, platoon->id))
            fog_hand_over(campaign->fog, unit, to->seat->id);
    FOR_EACH (const Unit, unit, campaign->world->units)
        if (unit->presence != MEMBER && campaign_is_under(campaign, unit, platoon->id))
            dispatch_follow(from, to, unit);
    FOR_EACH_TEAM (team, campaign)
        team_take_standing_orders(team);
}

static void give_back(Company *company)
{
    Unit *platoon = g_steal_pointer(&company->led);
    Command *own = company->commands->pdata[element_of(platoon)->lent_by];
    element_of(platoon)->lent_by = 0;
    lend(platoon, company->commander, own);
    command_tell(company->commander, "attachment", "%s went back under its own leader.",
                 platoon->name);
}

Progress attachment_take_command(Team *team, Order *order)
{
    Campaign *campaign = team->campaign;
    Company *company = team->command->company;
    Unit *platoon = world_unit(campaign->world, clause_get(&order->steps.at[0], "of")->id);
    Command *own = campaign_command(campaign, platoon->seat);
    if (own == team->command)
        return progress_finished("already had it in hand");
    if (team->command != company->commander || platoon->presence != FORMATION || !own->seat->vacant)
        return progress_abandoned("only the CO can, and only of a platoon with no player");
    Trek trek = trek_to_leader(team, own, campaign_inches(campaign, "signal.voice"));
    if (trek != TREK_ARRIVED)
        return trek_progress(trek);

    if (company->led)
        give_back(company);
    fog_share(campaign->fog, own->seat->id, team->unit->seat);
    fog_report(campaign->fog, own->seat->id, team->unit->seat, own->seat->name);
    element_of(platoon)->lent_by = own->place;
    lend(platoon, own, team->command);
    company->led = platoon;
    return progress_finished("took personal command of %s", platoon->name);
}

void attachment_idle(Team *team)
{
    const Campaign *campaign = team->campaign;
    const Company *company = team->command->company;
    Team *home = NULL;
    if (team == company->commander->head && company->led)
        trek_to_friend(team, company->led->id, campaign_inches(campaign, "signal.voice") / 2);
    if (!team->state->rejoins || duty_has_orders(team))
        return;
    Trek trek = go_home(team, &home);
    if (trek == TREK_ARRIVED) {
        fall_in(team, home);
    } else if (trek == TREK_ON_THE_WAY) {
        team->state->doing = DOING_MOVE;
    } else {
        team->state->rejoins = false;
        team_tell(team, "party", WORTH_REPORTING,
                  "{actor} could not get back to %s, and waits at %s.", team->unit->parent,
                  campaign_place(campaign, team->unit->at));
    }
}

void attachment_review(Company *company)
{
    const Campaign *campaign = company->commander->campaign;
    const Team *head = company->commander->head;
    const Unit *anchor = company->led ? trek_anchor(campaign, company->led->id) : NULL;
    if (anchor && head &&
        !team_is_within(head, anchor->at, campaign_squares(campaign, "battle.personal")))
        give_back(company);
}
