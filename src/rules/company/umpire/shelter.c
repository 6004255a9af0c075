#include "rules/company/umpire/shelter.h"

#include "rules/company/umpire/team.h"
#include "rules/company/umpire/works.h"

static int room_in(const Campaign *campaign, const Element *work)
{
    return work->ruined ? 0 : work->pieces * work_figure(campaign->setting, work->work, "holds");
}

static bool has_halted(const Team *team)
{
    return team->moved_at != team->campaign->step && !team_is_vehicle(team) &&
           !team_is_runner(team);
}

static bool is_manned(const Campaign *campaign, const Unit *work)
{
    FOR_EACH_TEAM (team, campaign)
        if (!team_is_enemy(team, work) && team_is_within(team, work->at, campaign->point_blank))
            return true;
    return false;
}

static void take_over(Team *team, Unit *unit)
{
    const Element *theirs = element_of(unit);
    Element *ours = element_of(works_begin(team->command, theirs->work, unit->at));
    ours->pieces = theirs->pieces;
    ours->concealment = theirs->concealment;
    works_ruin(unit);
    team_tell(team, "works", WORTH_REPORTING, "{actor} took over the enemy's %s at %s.",
              work_words(ours->work, ours->pieces), campaign_place(team->campaign, unit->at));
}

/* `taken` has the men already in each work. The first comers have the room. */
static void man_works(Team *team, Length within, GArray *taken)
{
    const Campaign *campaign = team->campaign;
    int sheltered = 0;
    int roofed = 0;
    Concealment worst = WELL_CONCEALED;
    for (guint i = 0; i < campaign->works->len && sheltered < team->state->men; i++) {
        Unit *unit = campaign->works->pdata[i];
        const Element *work = element_of(unit);
        if (!team_is_within(team, unit->at, within) || room_in(campaign, work) == 0)
            continue;
        if (team_is_enemy(team, unit)) {
            if (!is_manned(campaign, unit))
                take_over(team, unit);
            continue;
        }
        g_array_set_size(taken, campaign->works->len);
        int *in = &g_array_index(taken, int, i);
        int men = MIN(room_in(campaign, work) - *in, team->state->men - sheltered);
        *in += men;
        sheltered += men;
        roofed += work_is_roofed(work->work) ? men : 0;
        worst = men > 0 ? MIN(worst, work->concealment) : worst;
    }
    if (2 * sheltered >= team->state->men) {
        team->state->shelter = 2 * roofed >= team->state->men ? SHELTER_ROOFED : SHELTER_DUG_IN;
        team->concealment = worst;
    }
}

/* A command post is as well hidden as the best of the works round it. */
static void hide_post(const Campaign *campaign, Unit *post)
{
    Element *state = element_of(post);
    state->concealment = UNCONCEALED;
    FOR_EACH (const Unit, unit, campaign->works)
        if (grid_square_holds(campaign->map, grid_at(campaign->map, post->at), unit->at) &&
            unit->seat == post->seat && room_in(campaign, element_of(unit)) > 0)
            state->concealment = MAX(state->concealment, element_of(unit)->concealment);
}

void shelter_review(Campaign *campaign)
{
    g_autoptr(GArray) taken = g_array_new(FALSE, TRUE, sizeof(int));
    Length within = campaign_inches(campaign, "works.within");
    Length edge = campaign_inches(campaign, "sight.edge");

    FOR_EACH_TEAM (team, campaign) {
        team->state->shelter = SHELTER_NONE;
        team->concealment = UNCONCEALED;
        if (has_halted(team))
            man_works(team, within, taken);
        if (team->state->shelter == SHELTER_NONE &&
            map_cover_at(campaign->map, team->unit->at, edge))
            team->state->shelter = SHELTER_COVER;
    }
    if (campaign->step == campaign->steps)
        FOR_EACH_COMPANY (company, campaign)
            hide_post(campaign, company->post);
}
