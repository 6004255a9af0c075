#include "rules/company/umpire/condition.h"

#include "rules/company/umpire/lookout.h"

/* What a test can ask about a friend or an enemy. */
typedef struct {
    bool present; /* or else nobody knows where he is now */
    bool gone, in_sight, pinned, fired_on;
    Point at;
    int men;
} Facts;

static Facts facts_of_contact(const Command *command, const Contact *contact)
{
    const Campaign *campaign = command->campaign;
    const Element *seen = contact->state;
    bool in_sight = contact->track == IN_SIGHT;
    bool fresh = contact->seen.turn == campaign->world->turn &&
                 contact->seen.tick >= campaign->step - campaign_figure(campaign, "signal.every");
    const Team *team = lookout_unmask(command, contact);
    return (Facts){contact->track != GONE && (in_sight || fresh),
                   contact->track == GONE,
                   in_sight,
                   team && team_is_pinned(team),
                   team && team_is_under_fire(team),
                   contact->at,
                   seen->men};
}

static Facts facts_of_friend(const Command *command, Id id)
{
    const Campaign *campaign = command->campaign;
    const Unit *unit = fog_known_unit(campaign->fog, command->seat->id, id);
    if (unit && unit->presence == MEMBER && element_of(unit)->health <= HEALTH_LIGHT)
        unit = fog_known_unit(campaign->fog, command->seat->id, unit->parent);
    if (!unit)
        return (Facts){0};
    const Team *own = unit->hearsay ? NULL : campaign_team(campaign, unit->id);
    return (Facts){unit->presence == ON_MAP,
                   unit->presence == LOST || unit->presence == MEMBER,
                   own,
                   own && team_is_pinned(own),
                   own && own->struck_at != NEVER,
                   unit->at,
                   element_of(unit)->men};
}

static bool is_at(const Command *command, const Value *place, Point at)
{
    const Map *map = command->campaign->map;
    if (place->kind == VALUE_GRID)
        return grid_square_holds(map, place->grid, at);
    return shape_reaches(&map_place(map, place->id)->shape, at, map->square / 2);
}

static bool is_true_of(const Command *command, const Clause *test, Facts facts, Facts self)
{
    switch (word_of(test)) {
    case WHEN_IN_SIGHT:
        return facts.in_sight;
    case WHEN_AT:
        return facts.present && is_at(command, clause_get(test, "place"), facts.at);
    case WHEN_WITHIN:
        return facts.present && self.present &&
               point_distance(facts.at, self.at) <=
                   clause_number(test, "squares", 0) * command->campaign->map->square;
    case WHEN_PINNED:
        return facts.pinned;
    case WHEN_FIRED_ON:
        return facts.fired_on;
    case WHEN_MEN:
        return facts.present && facts.men >= clause_number(test, "least", 0);
    default:
        return facts.gone;
    }
}

/* "Enemy" is any of his men or vehicles; he is gone when none is in sight. */
static bool is_true_of_enemy(const Command *command, const Clause *test, Facts self)
{
    bool gone = word_of(test) == WHEN_GONE;
    FOR_EACH (const Contact, contact, command->view->contacts) {
        if (((const Element *)contact->state)->seems >= SEEMS_POST)
            continue;
        Facts facts = facts_of_contact(command, contact);
        if (gone ? facts.in_sight : is_true_of(command, test, facts, self))
            return !gone;
    }
    return gone;
}

static bool is_true(const Command *command, const Clause *test, Facts self)
{
    if (word_of(test) == WHEN_NIGHT || word_of(test) == WHEN_DAY)
        return command->campaign->night == (word_of(test) == WHEN_NIGHT);
    if (test->who.kind == VALUE_ENEMY)
        return is_true_of_enemy(command, test, self);
    Facts facts = test->who.kind == VALUE_CONTACT
                      ? facts_of_contact(command, view_contact(command->view, test->who.number))
                      : facts_of_friend(command, test->who.id);
    return is_true_of(command, test, facts, self);
}

bool condition_holds(const Command *command, const Order *order)
{
    if (order->tests.count == 0)
        return true;
    Id head = command->head ? command->head->unit->id : NULL;
    Facts self = facts_of_friend(command, order->unit ? order->unit : head);
    for (const Clause *test = order->tests.at; test < order->tests.at + order->tests.count; test++)
        if (is_true(command, test, self) == test->negated)
            return false;
    return true;
}
