#include "rules/company/umpire/result.h"

#include "base/text.h"
#include "rules/company/book/daytime.h"
#include "rules/company/umpire/team.h"

static bool has_men_at(const Company *company, const Shape *area, Point at)
{
    const Campaign *campaign = company->commander->campaign;
    FOR_EACH_TEAM (team, campaign)
        if (team->command->company == company && team_can_hold(team) &&
            (team_is_within(team, at, campaign_inches(campaign, "battle.hold")) ||
             (area && shape_contains(area, team->unit->at))))
            return true;
    return false;
}

static bool holds(const Company *company, const Shape *area, Point at)
{
    return has_men_at(company, area, at) && !has_men_at(company->enemy, area, at);
}

/* What has befallen its HQ, or NULL. */
static const char *downfall(const Company *company)
{
    if (element_of(company->post)->ruined)
        return "command post was destroyed";
    if (holds(company->enemy, NULL, company->post->at))
        return "command post was taken";
    FOR_EACH_TEAM (team, company->commander->campaign)
        if (team->command->company == company && team->state->role == ROLE_HQ)
            return NULL;
    return "HQ was wiped out";
}

static int objectives_held(const Company *company)
{
    int held = 0;
    FOR_EACH (const Feature, objective, company->commander->campaign->setting->objectives)
        held +=
            holds(company, objective->shape.closed ? &objective->shape : NULL, objective->middle);
    return held;
}

static void decide_by_objectives(Campaign *campaign)
{
    FOR_EACH_COMPANY (company, campaign) {
        const Seat *seat = company->commander->seat;
        int held = objectives_held(company);
        if (held >= campaign->setting->objectives_needed &&
            held > objectives_held(company->enemy)) {
            game_end(campaign->game, seat->side, "%s victory: %s held %d objective%s at the end.",
                     seat->side_name, seat->name, held, text_plural(held));
            return;
        }
    }
    game_end(campaign->game, NULL,
             "Both HQs still stand, and neither side holds its objectives. It is a draw.");
}

void result_decide(Campaign *campaign)
{
    const Company *first = campaign->companies;
    const Company *loser = downfall(first) ? first : first->enemy;
    const Seat *winner = loser->enemy->commander->seat;
    if (downfall(loser) && downfall(loser->enemy))
        game_end(campaign->game, NULL, "Both HQs fell in the same turn. It is a draw.");
    else if (downfall(loser))
        game_end(campaign->game, winner->side, "%s victory: the %s %s on day %d.",
                 winner->side_name, loser->commander->seat->side_name, downfall(loser),
                 daytime_day(campaign->world->turn));
    else if (campaign->world->turn >= campaign->setting->turns)
        decide_by_objectives(campaign);
}
