#include "rules/company/umpire/manoeuvre.h"

#include "rules/company/book/daytime.h"
#include "rules/company/staff/muster_roll.h"
#include "rules/company/umpire/fire_support.h"
#include "rules/company/umpire/lookout.h"
#include "rules/company/umpire/trek.h"

/* Passes through the step's "via", if it has one, and then strikes it out. */
static Trek go_via(Team *team, Clause *step)
{
    Point via;
    if (!duty_spot(team, clause_get(step, "via"), &via))
        return TREK_ARRIVED;
    Trek trek = trek_to(team, via, team->campaign->point_blank);
    if (trek == TREK_ARRIVED)
        clause_set(step, "via", (Value){0});
    return trek;
}

static Trek go_to(Team *team, Clause *step)
{
    const Value *to = clause_get(step, "to");
    Trek trek = go_via(team, step);
    Point goal;
    if (trek != TREK_ARRIVED)
        return trek;
    return duty_spot(team, to, &goal) ? trek_to(team, goal, 0)
                                      : trek_to_friend(team, to->id, team->campaign->point_blank);
}

Progress manoeuvre_move(Team *team, Order *order)
{
    Trek trek = go_to(team, &order->steps.at[0]);
    if (trek != TREK_ARRIVED)
        return trek_progress(trek);
    return progress_finished("reached %s", campaign_place(team->campaign, team->unit->at));
}

Progress manoeuvre_patrol(Team *team, Order *order)
{
    Trek trek = go_to(team, &order->steps.at[0]);
    if (trek != TREK_ARRIVED)
        return trek_progress(trek);
    team_tell(team, "progress", WORTH_REPORTING, "{actor} patrolled as far as %s, and turned back.",
              campaign_place(team->campaign, team->unit->at));
    if (team->state->rejoins && order->steps.count == 1)
        return PROGRESS(FINISHED);
    order->steps.at[0] = duty_move_to(team->campaign, team->state->from);
    return PROGRESS(RECAST);
}

/* The enemy in sight that a target stands for: that contact, or else any near the spot. */
static const Contact *enemy_meant(const Team *team, const Value *target)
{
    const View *view = team->command->view;
    Point spot;
    if (target->kind == VALUE_CONTACT &&
        lookout_unmask(team->command, view_contact(view, target->number)))
        return view_contact(view, target->number);
    return roll_locate(view, target, &spot)
               ? lookout_nearest(team, spot, team->campaign->map->square)
               : lookout_nearest(team, team->unit->at, LENGTH_MAX);
}

static bool is_gone(const Team *team, const Value *target)
{
    return target->kind == VALUE_CONTACT &&
           view_contact(team->command->view, target->number)->track == GONE;
}

static Progress close_with(Team *team, Clause *step, const Contact *enemy)
{
    const Campaign *campaign = team->campaign;
    const Value *target = clause_get(step, "target");
    team->quarry = lookout_unmask(team->command, enemy);
    team->assaults = true;
    bool named = target->kind == VALUE_ENEMY ||
                 (target->kind == VALUE_CONTACT && target->number == enemy->number);
    if (named && team->quarry->retreating) /* it takes the ground, and does not pursue */
        clause_set(step, "target", value_of_grid(grid_at(campaign->map, enemy->at)));
    return trek_progress(trek_to(team, enemy->at, campaign_inches(campaign, "melee.contact") / 2));
}

Progress manoeuvre_attack(Team *team, Order *order)
{
    const Campaign *campaign = team->campaign;
    Clause *step = &order->steps.at[0];
    const Value *target = clause_get(step, "target");
    const Contact *in_the_way = lookout_nearest(team, team->unit->at, campaign->point_blank);
    Trek trek = in_the_way ? TREK_ARRIVED : go_via(team, step);
    if (trek != TREK_ARRIVED)
        return trek_progress(trek);

    const Contact *enemy = in_the_way ? in_the_way : enemy_meant(team, target);
    Point goal;
    if (enemy)
        return close_with(team, step, enemy);
    if (!duty_spot(team, target, &goal))
        return progress_abandoned("no enemy was in sight");
    trek = trek_to(team, goal, 0);
    if (trek != TREK_ARRIVED || team->busy) /* it looks about before it calls the ground clear */
        return trek_progress(trek);
    return progress_finished("reached %s, and saw no enemy there",
                             campaign_place(campaign, team->unit->at));
}

Progress manoeuvre_fire(Team *team, Order *order)
{
    const Value *target = clause_get(&order->steps.at[0], "target");
    if (team->state->role == ROLE_MORTAR)
        return mortar_fire(team, order);
    if (is_gone(team, target))
        return progress_finished("saw its target gone");
    const Contact *enemy = enemy_meant(team, target);
    team->quarry = enemy ? lookout_unmask(team->command, enemy) : NULL;
    team->busy = true;
    if (team->campaign->step < team->campaign->steps - 1)
        return PROGRESS(GOING_ON);
    return team->fired_at == NEVER
               ? progress_abandoned("it never had its target in sight and range")
               : PROGRESS(FINISHED);
}

Progress manoeuvre_visit(Team *team, Order *order)
{
    const Campaign *campaign = team->campaign;
    Id whom = clause_get(&order->steps.at[0], "whom")->id;
    const Unit *known = fog_known_unit(campaign->fog, team->unit->seat, whom);
    const Command *host = campaign_command(campaign, known->seat);
    Length voice = campaign_inches(campaign, "signal.voice") / 2;
    Trek trek = host == team->command || host->sender ? trek_to_friend(team, whom, voice)
                                                      : trek_to_leader(team, host, voice);
    if (trek != TREK_ARRIVED)
        return trek_progress(trek);
    team->busy = true; /* they talk */
    return progress_finished("met them at %s", campaign_place(campaign, team->unit->at));
}

Progress manoeuvre_wait(Team *team, Order *order)
{
    const Campaign *campaign = team->campaign;
    const Value *until = clause_get(&order->steps.at[0], "until");
    int due = until ? daytime_steps_by(campaign->setting, campaign->world->turn, until->number)
                    : campaign->steps - 1;
    team->busy = !until;
    return PROGRESS(due >= 0 && campaign->step >= due ? FINISHED : GOING_ON);
}

Progress manoeuvre_halt(Team *team G_GNUC_UNUSED, Order *order G_GNUC_UNUSED)
{
    return PROGRESS(FINISHED);
}
