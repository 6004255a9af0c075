/* The forces, the set-up, marching, conditions, seeing, and the end of the campaign. */
#include "exercise.h"

#include "base/each.h"
#include "fog/relay.h"
#include "map/grid.h"
#include "rules/company/book/daytime.h"
#include "world/scenario.h"

static int count_in(const Game *game, const char *side, Role role, bool with_radio)
{
    int count = 0;
    FOR_EACH (const Unit, unit, game->world->units)
        count += unit->side == id_of(side) && (with_radio ? element_of(unit)->radio != RADIO_NONE
                                                          : element_of(unit)->role == role);
    return count;
}

TEST(each_company_is_at_full_strength_with_four_radios)
{
    g_autoptr(Game) game = table_open_bundled("hedgerows", "seed");
    ck_assert_int_eq(count_in(game, "us", ROLE_MAN, false), 193);
    ck_assert_int_eq(count_in(game, "german", ROLE_MAN, false), 147);
    ck_assert_int_eq(count_in(game, "us", ROLE_NONE, true), 4);
    ck_assert_int_eq(count_in(game, "german", ROLE_NONE, true), 4);
    ck_assert_int_eq(game->world->seats->len, 2 + 6);
    FOR_EACH (const Unit, man, game->world->units)
        if (man->presence == MEMBER)
            ck_assert(strchr(man->name, ' ') && element_of(man)->arm != ARM_NONE);
}

TEST(the_first_issue_is_as_printed)
{
    g_autoptr(Game) game = table_open_bundled("hedgerows", "seed");
    ck_assert_int_eq(exercise_state(game, "S11")->stock[ITEM_RATIONS], 12 * 4);
    ck_assert_int_eq(exercise_state(game, "S11")->stock[ITEM_GRENADES], 12 * 3);
    ck_assert_int_eq(exercise_state(game, "M1")->stock[ITEM_HE], 12);
    ck_assert_int_eq(exercise_state(game, "GrW2")->stock[ITEM_SMOKE], 4);
    ck_assert_int_eq(exercise_leader(game, "us")->issued[ITEM_PHONES], 0);
}

static const char *const BAD_FORCES[][2] = {
    {"<unit id='X'/>", "needs a kind"},
    {"<unit id='X' kind='man'/>", "wrong place"},
    {"<unit id='X' kind='hq'/>", "just one unit of kind=\"hq\""},
    {"<unit id='X' kind='work' work='wire'/>", "needs at="},
    {"<unit id='X' kind='squad' at='A1' hidden='yes'/>", "concealed works"},
};

LOOP_TEST(a_faulty_company_is_refused_with_its_line, G_N_ELEMENTS(BAD_FORCES))
{
    g_autoptr(GError) error = NULL;
    g_autofree char *xml = g_strdup_printf(
        "<scenario ruleset='company' title='T' turns='2'><map width='96' height='96' "
        "square='24'/>\n"
        "<side id='a'><seat id='a' edge='south'><unit id='A' kind='company'>%s"
        "<unit id='AH' kind='hq'/><unit id='AP' kind='post'/></unit></seat></side>\n"
        "<side id='b'><seat id='b' edge='north' nation='german'><unit id='B' kind='company'>"
        "<unit id='BH' kind='hq'/><unit id='BP' kind='post'/></unit></seat></side></scenario>",
        BAD_FORCES[_i][0]);
    g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
    g_autoptr(xmlDoc) doc = scenario_parse(bytes, "s.xml", NULL);
    ck_assert_ptr_null(registry_new_game(doc, NULL, &error));
    assert_contains(error->message, "s.xml:2: ");
    assert_contains(error->message, BAD_FORCES[_i][1]);
}

TEST(the_campaign_is_fifteen_days_of_two_twelve_hour_turns)
{
    g_autoptr(Game) game = exercise_open("");
    ck_assert_str_eq(daytime_clock(game->setting, 1, 0), "0600");
    ck_assert_str_eq(daytime_clock(game->setting, 1, 20), "1800");
    ck_assert_str_eq(daytime_clock(game->setting, 2, 20), "0600");
    ck_assert_int_eq(daytime_day(30), 15);
    exercise_play(game, 30);
    ck_assert(game->world->result.over);
    ck_assert_ptr_null(game->world->result.winner);
}

TEST(the_german_deploys_first_and_neither_side_sees_the_other_do_it)
{
    g_autoptr(Game) game = exercise_before_setup("", "");
    table_order(game, "us", "US-CP deploy at C16\nS21 deploy at K13se\nS21 dig in");
    table_order(game, "german", "Gr11 deploy at K6\nGr11 dig in");
    exercise_play(game, 1);
    ck_assert_str_eq(exercise_square(game, "US-CP"), "C16");
    ck_assert_str_eq(exercise_square(game, "US-Train"), "C16");
    ck_assert_str_eq(exercise_square(game, "S21"), "K13");
    ck_assert_str_eq(exercise_square(game, "Gr11"), "K6");

    ck_assert_str_eq(((const Event *)game->world->events->pdata[0])->seat, "german");
    ck_assert_int_eq(fog_view(game->fog, id_of("us"))->contacts->len, 0);
    ck_assert_int_eq(fog_view(game->fog, id_of("german"))->contacts->len, 0);
}

static const struct {
    const char *terrain, *from, *order, *by_day, *by_night;
} MARCHES[] = {
    {"", "L18n", "MG1 move to L1c", "L13", "L10"}, /* 20 actions at 4 a square, then at 8 */
    {"", "A18", "MG1 move to A1c", "A11", "A8"},   /* at 3 and 6 */
    {"", "A18", "Jeep1 move to A1c", "A1", "A1"},  /* four times as fast */
    {"<area terrain='wood' points='0,0 288,0 288,432 0,432'/>", "L18", "MG1 move to L1c", "L14",
     "L12"}, /* at 5 and 10 */
};

LOOP_TEST(a_turn_is_twenty_actions_of_movement, G_N_ELEMENTS(MARCHES))
{
    g_autoptr(Game) game = exercise_before_setup("", MARCHES[_i].terrain);
    g_autofree char *unit = g_strndup(MARCHES[_i].order, strcspn(MARCHES[_i].order, " "));
    exercise_play(game, 1);
    exercise_put(game, unit, MARCHES[_i].from);
    table_order(game, "us", MARCHES[_i].order);
    exercise_play(game, 1);
    ck_assert_str_eq(exercise_square(game, unit), MARCHES[_i].by_day);
    exercise_play(game, 1);
    ck_assert_str_eq(exercise_square(game, unit), MARCHES[_i].by_night);
}

TEST(orders_chain_wait_and_carry_over)
{
    g_autoptr(Game) game = exercise_open("");
    exercise_put(game, "S11", "K15");
    table_order(game, "us-1", "S11 wait until 1200 then move to K12c then move to L12c");
    exercise_play(game, 1);
    ck_assert_int_eq(exercise_unit(game, "S11")->at.y, (14 * 24 + 12 - 10 * 6) * INCH);
    assert_contains(exercise_news(game, "us-1"), "under-way");
    exercise_play(game, 1);
    ck_assert_str_eq(exercise_square(game, "S11"), "L12");
    ck_assert_int_eq(game_orders(game, id_of("us-1"))->list->len, 0);
}

TEST(a_condition_waits_until_the_command_knows_that_it_holds)
{
    g_autoptr(Game) game = exercise_open(KEEN_EYES);
    exercise_put(game, "S11", "K12");
    exercise_put(game, "Z1", "K4");
    table_order(game, "us-1",
                "S11 move to K14 if enemy in sight\nS12 move to D15 if night else move to D16");
    exercise_play(game, 1);
    ck_assert_str_eq(exercise_square(game, "S11"), "K12");
    ck_assert_str_eq(exercise_square(game, "S12"), "D16");
    exercise_play(game, 1);
    exercise_put(game, "Gr11", "K10");
    exercise_play(game, 1);
    ck_assert_str_eq(exercise_square(game, "S11"), "K14");
}

TEST(a_patrol_goes_out_as_a_party_and_rejoins)
{
    g_autoptr(Game) game = exercise_open("");
    table_order(game, "us-1", "S11 detach 3 men then patrol to E12");
    exercise_play(game, 1);
    ck_assert_int_eq(exercise_state(game, "S11")->men, 9);
    assert_contains(exercise_news(game, "us-1"), "patrolled as far as E12");
    exercise_play(game, 2);
    ck_assert_int_eq(exercise_state(game, "S11")->men, 12);
    ck_assert_int_eq(exercise_state(game, "S11")->stock[ITEM_GRENADES], 36);
}

TEST(one_man_can_be_ordered_by_name)
{
    g_autoptr(Game) game = exercise_open("");
    const Unit *man = NULL;
    FOR_EACH (const Unit, unit, game->world->units)
        man = unit->parent == id_of("S11") ? unit : man;
    g_assert(man);
    g_autofree char *go = g_strdup_printf("%s move to C13", man->id);
    g_autofree char *back = g_strdup_printf("%s rejoin", man->id);
    table_order(game, "us-1", go);
    exercise_play(game, 2);
    ck_assert_str_eq(exercise_square(game, man->id), "C13");
    ck_assert_int_eq(exercise_state(game, "S11")->men, 11);
    table_order(game, "us-1", back);
    exercise_play(game, 1);
    ck_assert_int_eq(exercise_state(game, "S11")->men, 12);
}

static const struct {
    const char *terrain, *enemy;
    int turn;
    bool seen;
} SIGHTS[] = {
    {"", "K9", 1, true},
    {"", "K8", 1, false},
    {"<hill height='1' points='240,264 264,264 264,288 240,288'/>", "K6", 1, true},
    {"<area terrain='wood' points='200,230 288,230 288,250 200,250'/>", "K9", 1, false},
    {"", "K11", 2, false},
    {"", "K12ne", 2, true},
};

LOOP_TEST(sight_is_three_squares_six_from_a_hill_and_one_at_night, G_N_ELEMENTS(SIGHTS))
{
    g_autoptr(Game) game = exercise_before_setup(KEEN_EYES, SIGHTS[_i].terrain);
    exercise_play(game, SIGHTS[_i].turn);
    exercise_put(game, "MG1", "K12");
    exercise_put(game, "Gr11", SIGHTS[_i].enemy);
    exercise_play(game, 1);
    ck_assert(fog_is_in_sight(game->fog, id_of("us"), exercise_unit(game, "Gr11")) ==
              SIGHTS[_i].seen);
}

LOOP_TEST(concealment_makes_the_sighting_roll_harder, 3)
{
    static const char *const NEEDS[] = {"needs 12 ", "needs 6 ", "needs 3 "};
    g_autoptr(Game) game = exercise_open("");
    exercise_put(game, "MG1", "K12");
    exercise_put(game, "Gr11", "K10");
    element_of(exercise_add_work(game, "german-1", WORK_FOXHOLE_3, 3, "K10"))->concealment = _i;
    exercise_play(game, 1);
    const Roll *roll = NULL;
    ck_assert_int_eq(exercise_rolls(game, "sighting", "MG1", &roll),
                     2); /* the men, and the works */
    assert_contains(roll->working, NEEDS[_i]);
    ck_assert_ptr_null(roll->shown_to);
}

TEST(a_contact_goes_stale_where_it_was_last_seen)
{
    g_autoptr(Game) game = exercise_open(KEEN_EYES);
    exercise_put(game, "MG1", "K12");
    exercise_put(game, "GrW1", "K10");
    table_order(game, "german", "GrW1 move to K5c");
    exercise_play(game, 2);
    const Contact *contact = fog_contact_of(game->fog, id_of("us"), exercise_unit(game, "GrW1"));
    ck_assert_int_eq(contact->track, REMEMBERED);
    ck_assert_int_eq(contact->seen.turn, 1);
    ck_assert_str_eq(grid_name(game->setting->map, contact->at).text, "K9");
}

TEST(digging_is_heard_at_two_squares_in_the_dark)
{
    g_autoptr(Game) game = exercise_open("");
    exercise_play(game, 1);
    exercise_put(game, "MG1", "K12");
    exercise_put(game, "S11", "K13");
    exercise_put(game, "GrW1", "K10");
    table_order(game, "german", "GrW1 dig in");
    exercise_play(game, 1);
    assert_contains(exercise_news(game, "us"), "MG1 heard digging");
    assert_lacks(exercise_news(game, "us-1"), "digging");
}

TEST(taking_the_command_post_wins_only_once_its_defenders_are_gone)
{
    g_autoptr(Game) game = exercise_open(BLANK_ROUNDS);
    exercise_put(game, "S11", "F2");
    exercise_play(game, 1);
    ck_assert(!game->world->result.over);
    exercise_put(game, "Kompanie", "L1");
    exercise_put(game, "DE-Mortars", "L1");
    exercise_put(game, "DE-CP", "F2");
    exercise_play(game, 1);
    ck_assert_str_eq(game->world->result.winner, "us");
    assert_contains(game->world->result.reason, "command post was taken");
}

TEST(objectives_decide_after_the_last_turn)
{
    g_autoptr(Game) game = exercise_open("");
    exercise_put(game, "Gr11", "K9");
    exercise_play(game, 30);
    ck_assert_str_eq(game->world->result.winner, "german");
}
