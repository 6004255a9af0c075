/* What the built-in commander of the company campaign does, as CO and as platoon leader. */
#include "dugout.h"

#include "base/bundle.h"
#include "base/each.h"
#include "orders/write.h"
#include "turn/filing.h"
#include "world/scenario.h"

/* Whatever his whim, the Americans set out between the first two of these turns. */
enum { BEFORE_THE_OFFENSIVE = 2, AFTER_IT_OPENS = 21, LAST_NIGHT_BUT_ONE = 28 };

static char *suggestion(const Dugout *dugout)
{
    g_autoptr(GPtrArray) orders = filing_suggest(dugout->game->rules, dugout->view);
    return sequence_to_text(orders);
}

static bool has_line(const char *text, const char *glob)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++)
        if (g_pattern_match_simple(glob, *line))
            return true;
    return false;
}

static void assert_suggests(const Dugout *dugout, bool expected, const char *glob)
{
    g_autofree char *text = suggestion(dugout);
    ck_assert_msg(has_line(text, glob) == expected, "'%s' is %s:\n%.2500s", glob,
                  expected ? "missing from" : "in", text);
}

#define assert_orders(dugout, glob) assert_suggests(dugout, true, glob)
#define assert_no_order(dugout, glob) assert_suggests(dugout, false, glob)

static Dugout open_in_touch(const char *seat, int turn)
{
    Dugout dugout = dugout_open(seat, turn);
    leader_of(dugout.view->seat)->heard = 0xf;
    return dugout;
}

static void tell(const Dugout *dugout, Mission mission, const char *square)
{
    Leader *leader = leader_of(dugout->view->seat);
    leader->mission = mission;
    leader->goal = dugout_point(dugout, square);
    leader->mission_turn = dugout->view->turn - 1;
}

static void play_turn(Game *game)
{
    table_play_commanders(game, "commander");
}

LOOP_TEST(by_the_second_morning_all_but_the_mortars_are_dug_in_within_the_zone, 2)
{
    g_autoptr(Game) game = table_open_bundled("hedgerows", "commander");
    for (int turn = 0; turn < 3; turn++)
        play_turn(game);
    const char *side = _i ? "german" : "us";
    int men = 0;
    FOR_EACH (const Unit, unit, game->world->units) {
        const Element *team = element_of(unit);
        if (unit->side != id_of(side) || !unit_is_team(unit) || team->role >= ROLE_JEEP)
            continue;
        int row = grid_at(game->setting->map, unit->at).row + 1;
        ck_assert_msg(_i ? row <= 6 : row >= 13, "%s is in row %d", unit->id, row);
        ck_assert_msg(team->shelter >= SHELTER_DUG_IN || team->role == ROLE_MORTAR,
                      "%s is not dug in", unit->id);
        ck_assert_int_ne(team->fire, NO_FIRE);
        men += team->men;
    }
    ck_assert_int_gt(men, _i ? 130 : 175);
}

LOOP_TEST(nobody_at_home_goes_hungry_or_without_a_radio_when_the_first_issue_runs_out, 2)
{
    enum { FIFTH_MORNING = 9 }; /* four days of rations, and four batteries of a day each */
    g_autoptr(Game) game = table_open_bundled("hedgerows", _i ? "one" : "two");
    while (game->world->turn <= FIFTH_MORNING)
        play_turn(game);
    int radios = 0;
    FOR_EACH (const Unit, unit, game->world->units) {
        const Element *team = element_of(unit);
        if (!unit_is_team(unit) || team->role >= ROLE_JEEP)
            continue;
        ck_assert_msg(team->hungry_days == 0, "%s is hungry", unit->id);
        radios += team_radio_works(team);
    }
    ck_assert_int_eq(radios, 8);
}

TEST(the_co_asks_for_what_the_company_lacks_and_sends_it_up_at_night)
{
    g_auto(Dugout) reed = open_in_touch("us", BEFORE_THE_OFFENSIVE);
    assert_orders(&reed, "request hot meals");
    assert_no_order(&reed, "request replacements");
    assert_no_order(&reed, "* deliver *");

    dugout_state(&reed, "M1")->stock[ITEM_HE] = 0;
    dugout_state(&reed, "S11")->men = 9;
    dugout_state(&reed, "P2HQ")->stock[ITEM_BATTERIES] = 0;
    dugout_state(&reed, "US-CP")->stock[ITEM_BATTERIES] = 3;
    assert_orders(&reed, "request 30 he"); /* the 12 fired, and half the issue of three tubes */
    assert_orders(&reed, "request replacements");
    assert_orders(&reed, "Jeep1 deliver to P2");
    assert_no_order(&reed, "* deliver to P1");
}

TEST(no_vehicle_is_sent_into_the_enemys_lines)
{
    g_auto(Dugout) reed = open_in_touch("us", BEFORE_THE_OFFENSIVE);
    dugout_place(&reed, "P2", "F4");
    dugout_state(&reed, "P2HQ")->stock[ITEM_BATTERIES] = 0;
    dugout_state(&reed, "US-CP")->stock[ITEM_BATTERIES] = 3;
    assert_orders(&reed, "request hot meals for P1");
    assert_no_order(&reed, "request hot meals for P2");
    assert_no_order(&reed, "* deliver to P2");
}

TEST(a_played_platoon_gets_one_line_and_a_vacant_one_an_order_for_each_team)
{
    g_auto(Dugout) reed = open_in_touch("us", 1);
    dugout_vacate(&reed, "us-1");
    assert_orders(&reed, "S11 detach 3 men then patrol to *");
    assert_orders(&reed, "S12 *build *");
    assert_orders(&reed, "P2HQ patrol to *");
    assert_no_order(&reed, "S2*");
}

TEST(the_co_sends_every_platoon_against_the_command_post_and_shells_it)
{
    g_auto(Dugout) reed = open_in_touch("us", AFTER_IT_OPENS);
    dugout_sight(&reed, SEEMS_POST, 0, "H2");
    assert_orders(&reed, "P1HQ attack H2c");
    assert_orders(&reed, "P3HQ attack H2c");
    assert_orders(&reed, "plan 2 on H2c");
    assert_no_order(&reed, "US-HQ attack*");
    leader_of(reed.view->seat)->plans[1] = (Pin){true, dugout_point(&reed, "H2")};
    assert_orders(&reed, "fire plan 2");
    leader_of(reed.view->seat)->heard = 0; /* they may be on top of it by now */
    assert_no_order(&reed, "fire plan 2");
}

TEST(men_seen_in_the_enemys_rear_draw_the_attack_whether_or_not_they_have_dug)
{
    g_auto(Dugout) reed = open_in_touch("us", AFTER_IT_OPENS);
    Contact *enemy = dugout_sight(&reed, SEEMS_INFANTRY, 9, "E3");
    assert_orders(&reed, "P1HQ attack E3c");
    ((Element *)enemy->state)->men = 1; /* a runner */
    assert_no_order(&reed, "P1HQ attack E3c");
}

TEST(mortars_and_guns_fire_at_a_crowd_but_never_close_to_friends)
{
    g_auto(Dugout) reed = open_in_touch("us", 3);
    Contact *enemy = dugout_sight(&reed, SEEMS_INFANTRY, 9, "F11");
    assert_orders(&reed, "M1 fire at F11c");
    assert_orders(&reed, "artillery on F11c");
    enemy->at = dugout_point(&reed, "F14n");
    assert_no_order(&reed, "M1 fire at F14*");
    assert_no_order(&reed, "artillery *");
}

TEST(a_threat_to_the_command_post_brings_the_platoons_back)
{
    g_auto(Dugout) reed = open_in_touch("us", AFTER_IT_OPENS);
    dugout_sight(&reed, SEEMS_INFANTRY, 9, "G17");
    dugout_sight(&reed, SEEMS_INFANTRY, 9, "G17n");
    assert_orders(&reed, "P1HQ attack F17c");
    assert_orders(&reed, "P3HQ move to F17n");
    assert_orders(&reed, "US-HQ stand fast");
}

TEST(when_time_runs_short_each_platoon_makes_for_an_objective)
{
    g_auto(Dugout) reed = open_in_touch("us", LAST_NIGHT_BUT_ONE);
    assert_orders(&reed, "P?HQ attack square C9*"); /* Ferme des Aulnes */
    assert_orders(&reed, "P?HQ attack G10*");       /* the knoll */
    assert_orders(&reed, "P?HQ attack J10*");       /* Sainte-Colombe */
}

TEST(a_line_is_laid_only_to_an_outpost_that_the_radio_cannot_reach)
{
    g_auto(Dugout) reed = open_in_touch("us", 1);
    g_autoptr(xmlDoc) ranges =
        xml_parse_text("<rules><set name='signal.range' value='4'/></rules>", "rules.xml", NULL);
    g_autoptr(xmlDoc) open = xml_parse_text(
        "<rules><set name='signal.masked-range' value='8'/></rules>", "rules.xml", NULL);
    ck_assert(tables_override(reed.game->setting->tables, xmlDocGetRootElement(ranges), NULL));
    assert_orders(&reed, "request 2 phones");
    dugout_state(&reed, "US-CP")->stock[ITEM_PHONES] = 2;
    dugout_state(&reed, "US-CP")->stock[ITEM_LINE] = 12;
    assert_orders(&reed, "US-Train detach 4 men then hook up then *lay line to D13c then hook up");
    ck_assert(tables_override(reed.game->setting->tables, xmlDocGetRootElement(open), NULL));
    assert_no_order(&reed, "*line*");
}

TEST(a_platoon_leader_does_as_he_was_last_told)
{
    g_auto(Dugout) hale = open_in_touch("us-2", 3);
    assert_orders(&hale, "P2HQ build * at F14c");
    tell(&hale, MISSION_HOLD, "G11");
    assert_orders(&hale, "P2HQ move to G11c then build 3-man foxholes at G11c");
    tell(&hale, MISSION_PATROL, "G9");
    assert_orders(&hale, "S21 detach 3 men then patrol to G9");
    assert_no_order(&hale, "S22 *patrol*");
    tell(&hale, MISSION_ATTACK, "G9");
    assert_orders(&hale, "S21 attack G9c");
    assert_orders(&hale, "S23 attack G9c");
    assert_no_order(&hale, "P2HQ attack*");
    assert_no_order(&hale, "S1*");
}

TEST(out_of_touch_in_the_enemys_rear_he_hunts_for_the_command_post_by_himself)
{
    g_auto(Dugout) hale = dugout_open("us-2", AFTER_IT_OPENS);
    leader_of(hale.view->seat)->heard = 0;
    dugout_place(&hale, "P2", "C2");
    tell(&hale, MISSION_ATTACK, "C2");
    assert_orders(&hale, "S21 attack J2c then attack square C2c");
    dugout_sight(&hale, SEEMS_POST, 0, "E1");
    assert_orders(&hale, "S21 attack E1c");
}

TEST(a_platoon_leader_calls_for_fire_and_stores_only_when_he_can_be_heard)
{
    g_auto(Dugout) hale = open_in_touch("us-2", 3);
    dugout_sight(&hale, SEEMS_INFANTRY, 9, "F12");
    dugout_state(&hale, "P2HQ")->stock[ITEM_BATTERIES] = 1;
    assert_orders(&hale, "M2 fire at F12c");
    assert_orders(&hale, "request 2 batteries for P2");
    leader_of(hale.view->seat)->heard = 0;
    assert_no_order(&hale, "M? *");
    assert_no_order(&hale, "request *");
}

TEST(the_wounded_are_fetched_once_the_enemy_has_gone)
{
    g_auto(Dugout) hale = open_in_touch("us-2", 3);
    FOR_EACH (Unit, man, hale.view->units)
        if (man->parent == id_of("S22") && element_of(man)->arm == ARM_AUTOMATIC_RIFLE) {
            element_of(man)->health = HEALTH_LYING;
            man->at = dugout_point(&hale, "F12");
        }
    assert_orders(&hale, "* detach 2 men then retrieve wounded at F12");
    dugout_sight(&hale, SEEMS_INFANTRY, 9, "F12");
    assert_no_order(&hale, "*retrieve*");
}

/* Line for line: nothing is refused, and nothing is handed down to others. */
static void submit_suggestion(Game *game, Id seat)
{
    g_autofree char *text = suggestion(&(Dugout){game, (View *)fog_view(game->fog, seat)});
    g_autoptr(Submission) read = table_submit(game, seat, text);
    g_autofree char *accepted = sequence_to_text(read->orders);
    ck_assert_msg(g_str_equal(accepted, text), "turn %d differs", game->world->turn);
}

TEST(the_orders_of_a_co_alone_pass_the_check_unchanged)
{
    g_autoptr(GBytes) bytes = bundle_get("db/scenarios/hedgerows.xml");
    g_autoptr(xmlDoc) scenario = scenario_parse(bytes, "hedgerows.xml", NULL);
    g_autoptr(Game) game = registry_new_game(scenario, NULL, NULL);
    FOR_EACH (Seat, seat, game->world->minds)
        if (seat->superior)
            game_leave_seat_empty(game, seat);
    game_seat_players(game);
    game_open(game, dice_new("alone"));
    while (!game->world->result.over) {
        FOR_EACH (const Seat, seat, game->world->seats)
            submit_suggestion(game, seat->id);
        game_resolve(game, dice_new("alone"));
    }
}
