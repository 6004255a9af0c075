/* Whole games of crossroads in which random orders, good and bad, are mixed with the built-in
 * commander's. Whatever they are, some things must stay true. */
#include "suite.h"
#include "table.h"

#include "base/each.h"
#include "map/route.h"
#include "rules/ogroup/staff/forces.h"

enum { GAMES = 4, LINES_A_TURN = 14 };

/* '@' stands for a place, '#' for a contact and '$' for one of the seat's units. */
static const char *const ACTIONS[] = {
    "move to @",
    "move to @ rapidly",
    "move to @ via @ then fire",
    "move to @ cautiously then move to @",
    "move to #",
    "fire",
    "fire at #",
    "fire at @ then move to @",
    "assault",
    "assault #",
    "assault @",
    "move to @ then assault #",
    "fire then assault # needing shock 1",
    "rally",
    "rally giving ground",
    "rally then move to @",
    "rally regardless then fire",
    "deploy",
    "deploy at @",
    "deploy on $",
    "deploy at @ with $ then move to @",
    "face #",
    "scout @",
    "rush to @ with $",
    "rush to @",
    "rearguard to @",
    "resquad with $",
    "push fire",
    "push anyway assault",
    "push move to @",
    "regroup move to @",
    "regroup deploy",
    "sector from A9 to H9",
    "attach to $",
    "lose to barrage",
};
static const char *const STANDING[] = {
    "react at anything early",
    "hold fire",
    "if fired on withdraw to @",
    "if fired on withdraw",
    "if assaulted withdraw",
    "second reaction always",
    "rally point @",
    "after assault stay",
    "rout test take",
    "replacement beside $",
};
static const char *const TAILS[] = {
    "", "", "", " if # suppressed", " if enemy within 12", " if $ not gone"};

#define PICK(random, array) ((array)[g_rand_int_range((random), 0, G_N_ELEMENTS(array))])

static const void *pick_from(GRand *random, const GPtrArray *array)
{
    return array->pdata[g_rand_int_range(random, 0, (int)array->len)];
}

static void write_filled(GString *text, const char *pattern, const View *view, GRand *random)
{
    for (; *pattern; pattern++)
        if (*pattern == '$')
            g_string_append(text, ((const Unit *)pick_from(random, view->units))->id);
        else if (*pattern == '#')
            g_string_append_printf(text, "contact %d",
                                   g_rand_int_range(random, 1, (int)view->contacts->len + 2));
        else if (*pattern == '@' && g_rand_boolean(random))
            g_string_append(text,
                            ((const Feature *)pick_from(random, view->setting->map->places))->name);
        else if (*pattern == '@') {
            g_string_append_c(text, (char)g_rand_int_range(random, 'A', 'P'));
            g_string_append_printf(text, "%d", g_rand_int_range(random, 1, 13));
        } else
            g_string_append_c(text, *pattern);
}

static void file_random_orders(Game *game, Id seat, GRand *random)
{
    const View *view = fog_view(game->fog, seat);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < LINES_A_TURN; i++) {
        bool standing = g_rand_int_range(random, 0, 4) == 0;
        write_filled(text, "\n$ ", view, random);
        write_filled(text, standing ? PICK(random, STANDING) : PICK(random, ACTIONS), view, random);
        write_filled(text, standing ? "" : PICK(random, TAILS), view, random);
        if (!standing && g_rand_int_range(random, 0, 4) == 0)
            write_filled(g_string_append(text, " else "), PICK(random, ACTIONS), view, random);
    }
    submission_free(table_submit(game, seat, text->str));
}

/* Commanders are left out, since they are replaced. */
static int sections_in_play(const Game *game, Id seat)
{
    int sections = 0;
    FOR_EACH (const Unit, unit, game->world->units)
        if (unit->seat == seat && troops_fight(troops_of(unit)) &&
            (unit->presence == ON_MAP || unit->presence == IN_RESERVE))
            sections += troops_sections(troops_of(unit));
    return sections;
}

static int commanders_just_lost(const Game *game, Id seat)
{
    int lost = 0;
    FOR_EACH (const Event, event, game->world->events)
        if (event->kind == id_of("destroyed") && event->seat == seat)
            lost += troops_of(world_unit(game->world, event->actor))->kind == KIND_COMMANDER;
    return lost;
}

static void check_garrison(const Game *game, const Feature *building)
{
    int platoons = 0;
    int units = 0;
    FOR_EACH (const Unit, unit, game->world->units)
        if (unit->presence == ON_MAP && troops_fight(troops_of(unit)) &&
            shape_contains(&building->shape, unit->at)) {
            platoons += kind_is_infantry(troops_of(unit)->kind);
            units++;
        }
    ck_assert_msg(platoons <= 1 && units <= 2, "a building is overfull in turn %d",
                  game->world->turn);
}

static void check_the_map(const Game *game)
{
    const Map *map = game->setting->map;
    FOR_EACH (const Unit, unit, game->world->units)
        if (unit->presence == ON_MAP) {
            ck_assert_msg(map_contains(map, unit->at) && route_can_stand(map, unit->at),
                          "%s is at %d,%d", unit->id, unit->at.x, unit->at.y);
            ck_assert(troops_of(unit)->sections > 0 && troops_of(unit)->shock <= SUPPRESSED_SHOCK);
        }
    FOR_EACH (const Feature, building, map->buildings)
        check_garrison(game, building);
}

static void play_turn(Game *game, const char *seed, GRand *random)
{
    int accounted[2] = {0};
    for (int i = 0; i < 2; i++) {
        const Seat *seat = game->world->seats->pdata[i];
        accounted[i] = sections_in_play(game, seat->id) + battalion_of(seat)->losses;
        game_command(game, seat->id);
        file_random_orders(game, seat->id, random);
    }
    bool barrage = game->world->turn == 0;
    game_resolve(game, dice_new(seed));

    check_the_map(game);
    for (int i = 0; i < 2; i++) {
        const Seat *seat = game->world->seats->pdata[i];
        const Battalion *battalion = battalion_of(seat);
        ck_assert(battalion->company_orders >= 0 && battalion->hq_orders >= 0 &&
                  battalion->hq_orders <= 6);
        if (!barrage)
            ck_assert_int_eq(sections_in_play(game, seat->id) + battalion->losses,
                             accounted[i] + commanders_just_lost(game, seat->id));
    }
}

LOOP_TEST(random_orders_break_nothing, GAMES)
{
    g_autofree char *seed = g_strdup_printf("random orders %d", _i);
    g_autoptr(GRand) random = g_rand_new_with_seed(_i);
    g_autoptr(Game) game = table_open_bundled("crossroads", seed);
    while (!game->world->result.over) {
        ck_assert_int_le(game->world->turn, game->setting->turns);
        play_turn(game, seed, random);
    }
}

/* A move must be into cover, or of some length. False for any other order. */
static bool check_move(const View *view, const Order *order)
{
    const Unit *unit = view_unit(view, order->unit);
    if (verb_of(&order->steps.at[0]) != DO_MOVE || unit->presence != ON_MAP)
        return false;
    Point to = ground_spot(view, clause_get(&order->steps.at[0], "to"), unit->at);
    ck_assert_msg(point_distance(unit->at, to) > 2 * INCH ||
                      ground_cover(view->setting, to) > ground_cover(view->setting, unit->at),
                  "%s shuffles in turn %d", unit->id, view->turn);
    return true;
}

LOOP_TEST(the_built_in_commander_does_not_shuffle, GAMES)
{
    g_autofree char *seed = g_strdup_printf("%d", _i);
    g_autoptr(Game) game = table_open_bundled("crossroads", seed);
    int moves = 0;
    while (!game->world->result.over) {
        FOR_EACH (const Seat, seat, game->world->seats) {
            game_command(game, seat->id);
            FOR_EACH (const Order, order, game_orders(game, seat->id)->list)
                moves += check_move(fog_view(game->fog, seat->id), order);
        }
        game_resolve(game, dice_new(seed));
    }
    ck_assert_int_gt(moves, 10);
}
