#include "exercise.h"

#include "base/bundle.h"
#include "base/each.h"
#include "fog/relay.h"
#include "map/grid.h"
#include "rules/company/umpire/roster.h"
#include "world/scenario.h"

enum { COLUMN_F = 5 };

static char *scenario_with(const char *rules, const char *terrain)
{
    g_autoptr(GBytes) bytes = bundle_get("db/scenarios/hedgerows.xml");
    g_autofree char *bundled = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_auto(GStrv) changes = g_strsplit_set(rules, " =", -1);
    GString *xml = g_string_new("<scenario ruleset='company' title='Exercise' turns='30'><rules>"
                                "<set name='turn.steps' value='20'/>");
    for (char **change = changes; change[0] && change[1]; change += 2)
        g_string_append_printf(xml, "<set name='%s' value='%s'/>", change[0], change[1]);
    g_string_append_printf(xml,
                           "</rules><map width='288' height='432' square='24'>"
                           "<line terrain='road' points='12,0 12,431'/>"
                           "<place name='Mill' at='252,204'/>%s</map>"
                           "<victory needs='1'><objective place='Mill'/></victory>%s",
                           terrain, strstr(bundled, "<side "));
    return g_string_free(xml, FALSE);
}

Game *exercise_before_setup(const char *rules, const char *terrain)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *xml = scenario_with(rules, terrain);
    g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
    g_autoptr(xmlDoc) doc = scenario_parse(bytes, "exercise.xml", &error);
    Game *game = doc ? registry_new_game(doc, NULL, &error) : NULL;
    assert_no_error(error);
    g_assert(game);
    FOR_EACH (Seat, seat, game->world->minds)
        if (seat->superior && seat->id != id_of("us-1"))
            game_leave_seat_empty(game, seat);
    game_seat_players(game);
    game_open(game, dice_new("exercise"));
    FOR_EACH (const Seat, seat, game->world->seats)
        leader_of(seat)->column = COLUMN_F;
    return game;
}

Game *exercise_open(const char *rules)
{
    Game *game = exercise_before_setup(rules, "");
    exercise_play(game, 1);
    return game;
}

void exercise_play(Game *game, int turns)
{
    while (turns-- > 0) {
        ck_assert(!game->world->result.over);
        game_resolve(game, dice_new("exercise"));
        exercise_assert_books(game);
    }
}

Unit *exercise_unit(const Game *game, const char *id)
{
    Unit *unit = world_unit(game->world, id_of(id));
    ck_assert_msg(unit, "there is no %s", id);
    return unit;
}

Element *exercise_state(const Game *game, const char *id)
{
    return element_of(exercise_unit(game, id));
}

Leader *exercise_leader(const Game *game, const char *seat)
{
    return leader_of(world_seat(game->world, id_of(seat)));
}

static Point point_of(const Game *game, const char *where)
{
    GridRef ref;
    ck_assert(grid_parse(where, &ref));
    return grid_point(game->setting->map, ref);
}

static void tell_side(Game *game, const Unit *unit)
{
    game->world->tick = 0;
    FOR_EACH (const Seat, seat, game->world->minds)
        if (seat->side == unit->side && seat->id != unit->seat && !seat->courier)
            fog_share(game->fog, unit->seat, seat->id);
}

void exercise_put(Game *game, const char *id, const char *where)
{
    Unit *named = exercise_unit(game, id);
    FOR_EACH (Unit, unit, game->world->units)
        if (unit->presence == ON_MAP && (unit == named || unit->parent == named->id))
            unit->at = point_of(game, where);
    tell_side(game, named);
}

void exercise_stock(Game *game, const char *id, Item item, int amount)
{
    const Unit *unit = exercise_unit(game, id);
    Leader *books = exercise_leader(game, unit->side);
    int change = amount - element_of(unit)->stock[item];
    element_of(unit)->stock[item] = amount;
    books->issued[item] += MAX(change, 0);
    books->lost[item] += MAX(-change, 0);
    tell_side(game, unit);
}

Unit *exercise_add_work(Game *game, const char *seat, Work work, int pieces, const char *where)
{
    g_autofree char *id = g_strdup_printf("%s-%s-%s", seat, WORK_NAMES[work], where);
    Unit model = {id_of(id),           id_of(id),
                  .seat = id_of(seat), .side = world_seat(game->world, id_of(seat))->side,
                  .presence = ON_MAP,  .at = point_of(game, where)};
    Unit *unit = world_add_unit(game->world, &model, NULL);
    *element_of(unit) = (Element){ROLE_WORK, SEEMS_WORK, .work = work, .pieces = pieces};
    return unit;
}

Id exercise_square(const Game *game, const char *id)
{
    return id_of(grid_name(game->setting->map, exercise_unit(game, id)->at).text);
}

int exercise_count(const Game *game, const char *team, Health health)
{
    int count = 0;
    FOR_EACH (const Unit, man, game->world->units)
        count += man->parent == id_of(team) && element_of(man)->role == ROLE_MAN &&
                 element_of(man)->health == health;
    return count;
}

int exercise_pieces(const Game *game, const char *side, Work work)
{
    int pieces = 0;
    FOR_EACH (const Unit, unit, game->world->units)
        if (unit->side == id_of(side) && element_of(unit)->work == work &&
            !element_of(unit)->ruined)
            pieces += element_of(unit)->pieces;
    return pieces;
}

int exercise_rolls(const Game *game, const char *purpose, const char *actor, const Roll **first)
{
    const GPtrArray *log = dice_log(game->dice);
    int count = 0;
    FOR_EACH (const Roll, roll, log)
        if (roll->purpose == id_of(purpose) && (!actor || roll->actor == id_of(actor)) &&
            count++ == 0 && first)
            *first = roll;
    return count;
}

const char *exercise_news(Game *game, const char *seat)
{
    static char *news;
    g_free(news);
    news = table_news(game, seat);
    return news;
}

/* Every man who is fit or lightly wounded is counted in just one team that is in play. */
static void assert_side_adds_up(const Game *game, const Seat *commander)
{
    const Leader *books = leader_of(commander);
    int held[STOCK_COUNT] = {0};
    int present = 0;
    int counted = 0;
    FOR_EACH (const Unit, unit, game->world->units) {
        const Element *state = element_of(unit);
        if (unit->side != commander->side)
            continue;
        for (Item item = 0; item < STOCK_COUNT; item++) {
            g_assert_cmpint(state->stock[item], >=, 0);
            held[item] += unit_is_in_play(unit) ? state->stock[item] : 0;
        }
        present += state->role == ROLE_MAN && state->health <= HEALTH_LIGHT;
        counted += unit_is_in_play(unit) ? state->mouths : 0;
        if (unit_is_in_play(unit)) {
            g_autoptr(GPtrArray) men = roster_of(game->world, (Unit *)unit);
            ck_assert_msg((int)men->len == state->mouths, "turn %d: %s counts %d of %u men",
                          game->world->turn, unit->id, state->mouths, men->len);
        }
    }
    ck_assert_int_eq(present, counted);
    for (Item item = 0; item < STOCK_COUNT; item++)
        ck_assert_msg(books->issued[item] == held[item] + books->used[item] + books->lost[item],
                      "turn %d: the %s of %s do not add up", game->world->turn, ITEM_NAMES[item],
                      commander->id);
}

void exercise_assert_books(const Game *game)
{
    FOR_EACH (const Seat, seat, game->world->seats)
        if (seat_commands_company(seat))
            assert_side_adds_up(game, seat);
}
