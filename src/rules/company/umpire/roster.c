#include "rules/company/umpire/roster.h"

#include "base/each.h"

#include "rules/company/umpire/surnames.h"

enum { GUNNER = 2, NEEDS_A_SECOND = 5, HQ_OFFICERS = 2, HQ_NCOS = 2 };

static const char *const TITLES[][3] = {
    [NATION_US] = {"Pvt", "Cpl", "Lt"},
    [NATION_GERMAN] = {"Gren", "Ogefr", "Ltn"},
};

bool man_is_present(const Unit *man)
{
    return element_of(man)->health <= HEALTH_LIGHT;
}

GPtrArray *roster_of(const World *world, Unit *team)
{
    GPtrArray *men = g_ptr_array_new();
    if (element_of(team)->role == ROLE_MAN && man_is_present(team))
        g_ptr_array_add(men, team);
    FOR_EACH (Unit, man, world->units)
        if (man->parent == team->id && man->presence == MEMBER && man_is_present(man))
            g_ptr_array_add(men, man);
    return men;
}

Unit *roster_senior(const GPtrArray *men)
{
    Unit *senior = NULL;
    FOR_EACH (Unit, man, men)
        if (element_of(man)->health == HEALTH_FIT &&
            (!senior || element_of(man)->rank > element_of(senior)->rank))
            senior = man;
    return senior;
}

void roster_tally(const Setting *setting, Unit *team, const GPtrArray *men)
{
    Element sum = {0};
    FOR_EACH (const Unit, unit, men) {
        Element *man = element_of(unit);
        bool fit = man->health == HEALTH_FIT;
        man->morale = man_morale(setting, man);
        sum.men += fit;
        sum.guns += fit && arm_is_machine_gun(man->arm);
        sum.morale += fit ? man->morale : 0;
        sum.cold_days = MAX(sum.cold_days, man->cold_days);
        sum.hungry_days = MAX(sum.hungry_days, man->hungry_days);
    }
    Element *state = element_of(team);
    state->men = sum.men;
    state->mouths = (int)men->len;
    state->guns = sum.guns;
    state->morale = sum.men ? (sum.morale + sum.men / 2) / sum.men : 0;
    if (state->role == ROLE_MAN) /* the rest of his record is his own */
        return;
    state->cold_days = sum.cold_days;
    state->hungry_days = sum.hungry_days;
    const Unit *senior = roster_senior(men);
    team->leader = senior ? senior->name : NULL;
}

static Rank rank_in(const Element *team, int place)
{
    if (role_is_vehicle(team->role))
        return RANK_PRIVATE;
    if (team->role == ROLE_HQ && place < HQ_OFFICERS + HQ_NCOS)
        return place < HQ_OFFICERS ? RANK_OFFICER : RANK_NCO;
    if (place == 0)
        return team->role == ROLE_PLATOON_HQ ? RANK_OFFICER : RANK_NCO;
    return place == 1 && team->full >= NEEDS_A_SECOND ? RANK_NCO : RANK_PRIVATE;
}

static Arm arm_in(Nation nation, const Element *team, int place)
{
    bool german = nation == NATION_GERMAN;
    bool crew = team->role == ROLE_MORTAR || team->role == ROLE_MACHINE_GUN;
    if (place == MIN(GUNNER, team->full - 1) && crew)
        return team->role == ROLE_MORTAR ? ARM_MORTAR : ARM_MACHINE_GUN;
    if (place == GUNNER && team->role == ROLE_SQUAD)
        return german ? ARM_LIGHT_MG : ARM_AUTOMATIC_RIFLE;
    if (rank_in(team, place) == RANK_OFFICER)
        return german ? ARM_PISTOL : ARM_CARBINE;
    if (german)
        return place == 0 && !role_is_vehicle(team->role) ? ARM_SMG : ARM_RIFLE;
    return crew || team->role == ROLE_TRAIN || role_is_vehicle(team->role) ? ARM_CARBINE
                                                                           : ARM_RIFLE;
}

static Unit *add_man(World *world, const Unit *model, Rank rank, Arm arm)
{
    const Unit *after = world_unit(world, model->parent);
    FOR_EACH (const Unit, unit, world->units)
        if (unit->parent == model->parent)
            after = unit;
    Unit *man = world_add_unit(world, model, after);
    *element_of(man) = (Element){ROLE_MAN, SEEMS_INFANTRY, .rank = rank, .arm = arm};
    return man;
}

static Unit man_of(const Unit *team, Id id, Id name)
{
    return (Unit){id, name, NULL, team->id, team->seat, team->side, .presence = MEMBER};
}

/* A man's id is his surname, so that he can be ordered by it. */
static Unit next_man(const World *world, Leader *commander, const Unit *team, Rank rank)
{
    Id surname = NULL;
    while (!surname || world_unit(world, surname))
        surname = surname_at(commander->nation, commander->names++);
    g_autofree char *name = g_strdup_printf("%s %s", TITLES[commander->nation][rank], surname);
    return man_of(team, surname, id_of(name));
}

void roster_raise_leader(World *world, const Leader *commander, Unit *team)
{
    g_autoptr(GPtrArray) men = roster_of(world, team);
    if (!team->leader || men->len > 0)
        return;
    const char *space = strrchr(team->leader, ' ');
    g_autofree char *id = g_strdup(space ? space + 1 : team->leader);
    for (int n = 1; !id_is_valid(id) || world_unit(world, id_of(id)); n++) {
        g_free(id);
        id = g_strdup_printf("%.30s-man%d", team->id, n);
    }
    Unit model = man_of(team, id_of(id), team->leader);
    add_man(world, &model, rank_in(element_of(team), 0),
            arm_in(commander->nation, element_of(team), 0));
}

void roster_raise(World *world, Leader *commander, Unit *team)
{
    const Element *state = element_of(team);
    g_autoptr(GPtrArray) men = roster_of(world, team);
    for (int place = (int)men->len; place < state->full; place++) {
        Rank rank = rank_in(state, place);
        Unit model = next_man(world, commander, team, rank);
        g_ptr_array_add(men, add_man(world, &model, rank, arm_in(commander->nation, state, place)));
    }
    roster_tally(world->setting, team, men);
}

Unit *roster_add_private(World *world, const Seat *commander, const Unit *parent)
{
    Unit model = next_man(world, leader_of(commander), parent, RANK_PRIVATE);
    model.seat = commander->id;
    return add_man(world, &model, RANK_PRIVATE, ARM_RIFLE);
}
