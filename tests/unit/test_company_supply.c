/* Food, stores and men from battalion. */
#include "exercise.h"

#include "base/each.h"

static int morale_of(const Game *game, const char *team, Rank rank)
{
    FOR_EACH (const Unit, man, game->world->units)
        if (man->parent == id_of(team) && element_of(man)->rank == rank)
            return element_of(man)->morale;
    return -1;
}

static void assert_morale(const Game *game, int private, int nco, int officer)
{
    ck_assert_int_eq(morale_of(game, "P1HQ", RANK_PRIVATE), private);
    ck_assert_int_eq(morale_of(game, "P1HQ", RANK_NCO), nco);
    ck_assert_int_eq(morale_of(game, "P1HQ", RANK_OFFICER), officer);
}

TEST(rations_run_out_after_four_days_and_hunger_costs_morale_and_pace)
{
    g_autoptr(Game) game = exercise_open("morale.cold-days=99 morale.colder-days=99");
    exercise_play(game, 8);
    ck_assert_int_eq(exercise_state(game, "S11")->stock[ITEM_RATIONS], 0);
    assert_morale(game, 12, 14, 15);
    exercise_play(game, 2);
    assert_contains(exercise_news(game, "us-1"), "S11 was out of rations, and 12 went hungry");
    assert_morale(game, 11, 13, 14);
    exercise_play(game, 6);
    assert_morale(game, 9, 11, 12);

    exercise_put(game, "S11", "L18");
    table_order(game, "us-1", "S11 move to L1c");
    exercise_play(game, 1);
    ck_assert_int_eq(exercise_unit(game, "S11")->at.y, (17 * 24 + 12 - 120 / 2) * INCH);
}

TEST(cold_food_costs_privates_at_five_days_and_ncos_at_ten_until_a_hot_meal)
{
    g_autoptr(Game) game = exercise_open("issue.ration-days=15");
    exercise_put(game, "P1", "B13");
    exercise_play(game, 9);
    assert_morale(game, 12, 14, 15);
    exercise_play(game, 1);
    assert_morale(game, 11, 14, 15);
    exercise_play(game, 9);
    assert_morale(game, 11, 14, 15);
    exercise_play(game, 1);
    assert_morale(game, 10, 13, 15);

    table_order(game, "us", "request hot meals for 1 Platoon");
    exercise_play(game, 2);
    assert_morale(game, 10, 13, 15); /* they are for the next day */
    int rations = exercise_state(game, "S11")->stock[ITEM_RATIONS];
    exercise_play(game, 2);
    assert_morale(game, 12, 14, 15);
    ck_assert_int_eq(exercise_state(game, "S11")->stock[ITEM_RATIONS], rations);
    ck_assert_int_eq(exercise_leader(game, "us")->used[ITEM_MEALS], 41);
    ck_assert_int_eq(morale_of(game, "S21", RANK_PRIVATE), 10);
}

TEST(hot_meals_need_a_vehicle_and_spoil_without_one)
{
    g_autoptr(Game) game = exercise_open("");
    exercise_put(game, "P1", "B13");
    table_order(game, "us",
                "request hot meals for 1 Platoon\nJeep1 move to A17 if enemy in sight\n"
                "Jeep2 move to A17 if enemy in sight\nTruck1 move to A17 if enemy in sight");
    exercise_play(game, 4);
    ck_assert_int_eq(exercise_leader(game, "us")->lost[ITEM_MEALS], 41);
    ck_assert_int_eq(exercise_state(game, "S11")->cold_days, 2);
}

TEST(stores_reach_the_command_post_by_truck_next_day_and_only_if_asked_for)
{
    g_autoptr(Game) game = exercise_open(GOOD_RADIO);
    table_order(game, "us", "request 100 he\nrequest 2 phones\nrequest 10 grenades daily");
    exercise_play(game, 2);
    ck_assert_int_eq(exercise_state(game, "US-CP")->stock[ITEM_HE], 0);
    ck_assert_str_eq(exercise_square(game, "Supply"), "A18");
    exercise_play(game, 1);
    ck_assert_int_eq(exercise_state(game, "US-CP")->stock[ITEM_HE], 36);
    ck_assert_int_eq(exercise_state(game, "US-CP")->stock[ITEM_PHONES], 2);
    exercise_play(game, 2);
    ck_assert_int_eq(exercise_state(game, "US-CP")->stock[ITEM_GRENADES], 20);
    ck_assert_int_eq(exercise_state(game, "US-CP")->stock[ITEM_HE], 36);
    ck_assert_int_eq(exercise_state(game, "DE-CP")->stock[ITEM_RATIONS], 0);
}

TEST(with_no_radio_contact_stores_take_a_day_longer)
{
    g_autoptr(Game) game = exercise_open("signal.off-board-make=0");
    table_order(game, "us", "request 12 he");
    exercise_play(game, 1);
    ck_assert_int_eq(exercise_rolls(game, "raise battalion", "US-HQ", NULL), 3);
    exercise_play(game, 2);
    ck_assert_int_eq(exercise_state(game, "US-CP")->stock[ITEM_HE], 0);
    exercise_play(game, 2);
    ck_assert_int_eq(exercise_state(game, "US-CP")->stock[ITEM_HE], 12);
}

TEST(the_gms_answer_takes_the_place_of_the_tables)
{
    g_autoptr(Game) game = exercise_open(GOOD_RADIO);
    table_order(game, "us", "request 12 he\nrequest 12 smoke");
    g_ptr_array_add(game->inputs,
                    input_copy(&(Input){INPUT_GRANT, id_of("us"), id_of("he"), 90, .text = ""}));
    g_ptr_array_add(game->inputs,
                    input_copy(&(Input){INPUT_GRANT, id_of("us"), id_of("smoke"), .text = ""}));
    exercise_play(game, 3);
    ck_assert_int_eq(exercise_state(game, "US-CP")->stock[ITEM_HE], 90);
    ck_assert_int_eq(exercise_state(game, "US-CP")->stock[ITEM_SMOKE], 0);
}

TEST(a_vehicle_delivers_from_the_road_and_comes_back)
{
    g_autoptr(Game) game = exercise_open("");
    exercise_put(game, "US-CP", "A17");
    exercise_put(game, "Jeep1", "A17");
    exercise_put(game, "P1", "C10");
    exercise_stock(game, "US-CP", ITEM_RATIONS, 100);
    exercise_stock(game, "S12", ITEM_RATIONS, 8);
    table_order(game, "us", "Jeep1 deliver to 1 Platoon");
    exercise_play(game, 1);
    ck_assert_int_eq(exercise_state(game, "S12")->stock[ITEM_RATIONS], 48);
    ck_assert_int_eq(exercise_state(game, "US-CP")->stock[ITEM_RATIONS], 60);
    ck_assert_str_eq(exercise_square(game, "Jeep1"), "A17");
    assert_contains(exercise_news(game, "us-1"), "Jeep1 brought 40 rations");
}

TEST(a_load_is_lost_with_a_vehicle_that_is_ambushed)
{
    g_autoptr(Game) game = exercise_open(KEEN_EYES "fire.hit-on=1 shock.hit-to=6 wound.dead=20");
    exercise_put(game, "US-CP", "A17");
    exercise_put(game, "Jeep1", "A17");
    exercise_put(game, "P1", "A6");
    exercise_put(game, "DE-Train", "B11");
    exercise_stock(game, "US-CP", ITEM_BOXES, 20);
    table_order(game, "german", "DE-Train sighting fire");
    table_order(game, "us", "Jeep1 deliver 20 boxes to 1 Platoon");
    exercise_play(game, 1);
    ck_assert_int_eq(exercise_unit(game, "Jeep1")->presence, LOST);
    ck_assert_int_eq(exercise_leader(game, "us")->lost[ITEM_BOXES], 20);
}

static const struct {
    const char *side, *team, *post, *at, *order;
    Item item;
    int carried;
} LOADS[] = {
    {"us", "M1", "US-CP", "H17", "M1 fetch he with 1 man", ITEM_HE, 6},
    {"german", "GrW1", "DE-CP", "H2", "GrW1 fetch he with 1 man", ITEM_HE, 3},
    {"us", "MG1", "US-CP", "H17", "MG1 fetch boxes with 1 man", ITEM_BOXES, 2},
    {"us", "US-Train", "US-CP", "H17", "US-Train fetch grenades with 1 man", ITEM_GRENADES, 24},
};

LOOP_TEST(a_man_carries_the_printed_load, G_N_ELEMENTS(LOADS))
{
    g_autoptr(Game) game = exercise_open("");
    Item item = LOADS[_i].item;
    exercise_put(game, LOADS[_i].team, LOADS[_i].at);
    exercise_stock(game, LOADS[_i].team, item, 0);
    exercise_stock(game, LOADS[_i].post, item, 100);
    table_order(game, LOADS[_i].side, LOADS[_i].order);
    exercise_play(game, 1);
    int own_grenades = item == ITEM_GRENADES ? 3 : 0;
    ck_assert_int_eq(exercise_state(game, LOADS[_i].team)->stock[item],
                     LOADS[_i].carried + own_grenades);
}

TEST(rounds_and_grenades_can_be_redistributed)
{
    g_autoptr(Game) game = exercise_open("");
    table_order(game, "us", "M1 give 5 he to M2");
    table_order(game, "us-1", "S11 give 6 grenades to S12");
    exercise_play(game, 1);
    ck_assert_int_eq(exercise_state(game, "M1")->stock[ITEM_HE], 7);
    ck_assert_int_eq(exercise_state(game, "M2")->stock[ITEM_HE], 17);
    ck_assert_int_eq(exercise_state(game, "S12")->stock[ITEM_GRENADES], 42);
}

LOOP_TEST(replacements_may_or_may_not_come, 2)
{
    g_autoptr(Game) game = exercise_open(_i ? GOOD_RADIO "supply.replacements-on=20"
                                            : GOOD_RADIO "supply.replacements-on=0");
    exercise_state(game, "S21")->full = 20;
    table_order(game, "us", "request replacements");
    exercise_play(game, 1);
    const Roll *roll = NULL;
    ck_assert_int_eq(exercise_rolls(game, "how many", NULL, &roll), _i);
    int promised = _i ? roll->thrown.faces[0] : 0;
    exercise_play(game, 3);
    ck_assert_int_eq(exercise_state(game, "S21")->men, 12);
    exercise_play(game, 1);
    ck_assert_int_eq(exercise_state(game, "S21")->men, 12 + promised);
}

TEST(replacements_for_a_company_at_full_strength_go_to_a_rifle_squad)
{
    g_autoptr(Game) game = exercise_open(GOOD_RADIO "supply.replacements-on=20");
    table_order(game, "us", "request replacements");
    exercise_play(game, 6);
    ck_assert_int_eq(exercise_state(game, "US-HQ")->men, 17);
    ck_assert_int_gt(exercise_state(game, "S11")->men, 12);
}

TEST(engineers_come_for_three_days)
{
    g_autoptr(Game) game = exercise_open(GOOD_RADIO "supply.engineers-on=20");
    table_order(game, "us", "request engineers");
    exercise_play(game, 7);
    ck_assert_int_eq(exercise_unit(game, "Engineers")->presence, ON_MAP);
    exercise_play(game, 1);
    ck_assert_int_eq(exercise_unit(game, "Engineers")->presence, IN_RESERVE);
}

TEST(a_delivery_waits_for_what_is_on_battalions_truck)
{
    g_autoptr(Game) game = exercise_open(GOOD_RADIO);
    exercise_put(game, "US-CP", "A14");
    exercise_put(game, "Jeep1", "A14");
    exercise_put(game, "P1", "B10");
    table_order(game, "us", "request 100 rations");
    exercise_play(game, 2);
    table_order(game, "us", "Jeep1 deliver 100 rations to 1 Platoon");
    exercise_play(game, 1);
    assert_contains(exercise_news(game, "us-1"), "Jeep1 brought 100 rations");
}

TEST(a_road_block_turns_battalions_truck_back_with_its_load)
{
    g_autoptr(Game) game = exercise_before_setup(
        GOOD_RADIO, "<area terrain='wood' points='24,300 288,300 288,380 24,380'/>");
    table_order(game, "us", "request 100 rations");
    exercise_play(game, 1);
    exercise_put(game, "US-CP", "A9");
    exercise_add_work(game, "german", WORK_SMALL_ROAD_BLOCK, 1, "A15");
    exercise_play(game, 1);
    assert_contains(exercise_news(game, "us"), "took its load back");
    ck_assert_int_eq(exercise_state(game, "US-CP")->stock[ITEM_RATIONS], 0);
    ck_assert_int_eq(exercise_leader(game, "us")->coming[0][ITEM_RATIONS], 100);
}

TEST(what_the_tables_cannot_supply_is_for_the_gm_and_ammo_is_not_for_mortars)
{
    g_autoptr(Game) game = exercise_open("");
    g_autoptr(Submission) submission =
        table_submit(game, "us", "request a tank\nrequest ammo for the mortars\nrequest more ammo");
    ck_assert_int_eq(submission_refusals(submission), 2);
    ck_assert(((const Remark *)submission->remarks->pdata[0])->fault.unknown_verb);
    assert_contains(((const Remark *)submission->remarks->pdata[1])->fault.cure, "'he' or 'smoke'");
}
