/* The set-up, the barrage, reserves, patrols and ambushes (4, 5, 11.4). */
#include "skirmish.h"

TEST(the_dice_limit_what_is_placed_and_defenders_hide)
{
    SKIRMISH("A1 rifle; A2 rifle; AFO observer; R1 rifle", .terrain = WOOD,
             .deployment = "522222222 522222222");
    blue("A1 deploy at K50 with AFO\nA2 deploy at M50\nAP1 deploy at P50");
    red("R1 deploy at K30 facing east\nRHQ deploy at K5");
    play("");
    assert_at("A1", "K50");
    assert_at("AFO", "K50");
    assert_at("AP1", "P50");
    assert_in_reserve("A2");
    assert_on_map("AHQ");
    ck_assert(unit("R1")->hidden && unit("AFO")->hidden && !unit("A1")->hidden);
    ck_assert_int_eq(unit("R1")->facing, EAST);
    ck_assert_int_eq(fog_view(skirmish_game()->fog, id_of(BLUE))->contacts->len, 0);
    ck_assert_int_eq(battalion(BLUE)->hq_orders, 3);
    ck_assert_int_eq(battalion(RED)->hq_orders, 2);
}

TEST(the_set_up_keeps_behind_its_line_and_an_ambush_needs_cover)
{
    SKIRMISH("A1 rifle; R1 rifle", .terrain = WOOD, .deployment = "555555555 555555555");
    assert_contains(refusal(BLUE, "A1 deploy at K48"), "too far forward");
    ck_assert_str_eq(refusal(BLUE, "A1 deploy at K49"), "");
    assert_contains(refusal(RED, "RP1 deploy at K37"), "too far forward");
    ck_assert_str_eq(refusal(RED, "RP1 deploy at K36"), "");
    assert_contains(refusal(RED, "R1 deploy at K10"), "needs cover");
}

TEST(with_no_unit_rolled_two_patrols_buy_one)
{
    SKIRMISH("A1 rifle; A2 rifle", .deployment = "222222222 222222222");
    blue("A1 deploy at K50\nA2 deploy at M50");
    play("");
    assert_on_map("A1");
    assert_in_reserve("A2");
}

TEST(ones_beyond_three_are_rolled_again)
{
    SKIRMISH("", .deployment = "222222222 111112222, again 15, and again 6");
    ck_assert_int_eq(battalion(RED)->interdiction, 3);
    ck_assert_int_eq(battalion(RED)->unit_places, 2);
}

TEST(three_ones_cost_a_platoon_a_section_and_an_hq_order_but_no_fubar)
{
    SKIRMISH("R1 rifle; R2 rifle; RMG mmg", .deployment = "111222222 222222222");
    red("R1 lose to barrage\nRMG lose to barrage");
    play("");
    assert_lost("R1");
    assert_lost("RMG");
    assert_in_reserve("R2");
    ck_assert_int_eq(battalion(RED)->hq_orders, 1);
    ck_assert_int_eq(battalion(RED)->losses, 0);
    assert_lacks(news(BLUE), "barrage");
}

TEST(an_unnamed_barrage_loss_is_the_worst_platoon_in_reserve)
{
    SKIRMISH("R1 rifle rating=green; R2 rifle rating=second-line; R3 rifle", .terrain = WOOD,
             .deployment = "122222222 522222222");
    red("R1 deploy at K30");
    play("");
    assert_lost("R2");
    assert_on_map("R1");
    ck_assert_int_eq(battalion(RED)->hq_orders, 2);
}

TEST(the_barrage_spares_a_worn_battalion_and_russians_get_a_green_platoon)
{
    SKIRMISH("R1 rifle", .red = "size='worn'", .deployment = "111222222 222222222");
    play("");
    assert_in_reserve("R1");
    SKIRMISH("R1 smg", .red = "nation='russian'", .deployment = "122222222 222222222");
    play("");
    assert_in_reserve("R1");
    ck_assert(troops("R1")->rating == RATING_GREEN && troops("R1")->kind == KIND_RIFLE);
}

TEST(weapons_attach_to_a_platoon_a_twin_or_a_company)
{
    SKIRMISH("A1 rifle; AMG mmg; AX mortar; AY mortar; AH hmg; B1 rifle",
             .deployment = "555555555 222222222");
    assert_contains(refusal(BLUE, "AH attach to A1"), "cannot be attached");
    assert_contains(refusal(BLUE, "AMG attach to A1 else deploy at K50"), "cannot go with 'else'");
    assert_contains(refusal(BLUE, "AMG deploy at K50 else attach to A1"), "cannot go with 'else'");
    blue("AMG attach to A1\nAY attach to AX\nAH attach to B");
    play("");
    ck_assert_int_eq(troops("A1")->attached, KIND_MMG);
    ck_assert_int_eq(unit("AMG")->presence, MERGED);
    ck_assert_int_eq(troops("AX")->sections, 2);
    ck_assert_str_eq(unit("AH")->parent, "B");
    assert_contains(refusal(BLUE, "AH attach to A"), "only at the set-up");
}

TEST(a_sector_costs_nothing_and_fixes_where_reserves_come_on)
{
    SKIRMISH("A1 rifle; AHQ commander C55");
    blue("A sector from A9 to E9\nAP1 deploy at K50\nA1 move to K50");
    play("11");
    assert_told(BLUE, "outside the sector");
    assert_told(BLUE, "A1 came on at F60");
    assert_spent(BLUE, 1);
}

TEST(a_reserve_walks_on_from_the_edge_and_brings_its_commander)
{
    SKIRMISH("A1 rifle");
    blue("A1 move to K40");
    play("34");
    assert_at("A1", "K53");
    assert_at("AHQ", "K53");
    assert_spent(BLUE, 1);
}

TEST(a_rush_brings_two_platoons_on_three_dice_for_two_orders)
{
    SKIRMISH("A1 rifle; A2 rifle");
    blue("A1 rush to K45 with A2");
    play("666 123");
    assert_at("A1", "K45");
    assert_at("A2", "K54");
    assert_spent(BLUE, 2);
    ck_assert_str_eq(on_file(BLUE), "A2 move to K45");
}

TEST(interdiction_wastes_the_order_on_a_four_and_it_is_tried_once_more)
{
    SKIRMISH("R1 rifle; R2 rifle; R3 rifle; RHQ commander K5");
    battalion(RED)->interdiction = 1;
    put("RP1", "K20");
    put("RP2", "P20");
    red("R1 deploy on RP1\nR2 deploy on RP2\nR3 move to C2");
    play("stopped 4, through 3; stopped 6, stopped 5; from the edge 11");
    assert_at("R1", "K20");
    assert_in_reserve("R2");
    assert_on_map("R3");
    assert_spent(RED, 5);
    red("R2 deploy on RP2");
    play("");
    assert_at("R2", "P20");
}

static const struct {
    const char *units, *orders, *reason;
} BARRED[] = {
    {"AHQ commander K50", "AP1 deploy at K31", "within 18\""},
    {"AHQ commander K50; R1 rifle K30", "AP1 deploy at K37", "within 8\""},
    {"AHQ commander K50; R1 rifle K45", "AP1 deploy at K35", "the enemy is between"},
    {"AHQ commander K50 shock=3", "AP1 deploy at K45", "steady commander"},
    {"A1 rifle K50", "AP1 deploy at K45", "commander is not on the map"},
    {"A1 rifle; R1 rifle C33", "A1 deploy on AP3", "within 8\""},
    {"B1 rifle; B2 rifle K55", "B1 deploy on AP3", "another company"},
};

LOOP_TEST(patrols_and_reserves_are_barred_at_no_cost, G_N_ELEMENTS(BARRED))
{
    SKIRMISH(BARRED[_i].units);
    put("AP3", "C40");
    blue(BARRED[_i].orders);
    play("");
    assert_told(BLUE, BARRED[_i].reason);
    assert_spent(BLUE, 0);
}

TEST(nobody_deploys_on_a_patrol_in_the_turn_that_it_is_placed)
{
    SKIRMISH("AHQ commander K50; A1 rifle");
    blue("AP1 deploy at K40\nA1 deploy on AP1");
    play("");
    assert_in_reserve("A1");
    play("");
    assert_at("A1", "K40");
}

TEST(a_reserve_company_and_flexible_supports_use_any_patrol)
{
    SKIRMISH("AHQ commander K55; B1 rifle; CHQ commander C55; CMG mmg", .blue = "nation='us'");
    put("AP1", "K40");
    put("AP2", "P40");
    blue("B1 deploy on AP1\nCMG deploy on AP2");
    play("");
    assert_at("B1", "K40");
    assert_at("BHQ", "K40");
    ck_assert_str_eq(unit("CMG")->parent, "A");
}

TEST(a_patrol_keeps_eight_inches_from_a_known_enemy_and_passes_an_ambush)
{
    SKIRMISH("R1 rifle K20; R2 rifle K30 hidden=yes", .terrain = CROPS);
    put("AP1", "K36");
    blue("AP1 move to K22");
    play("66");
    assert_at("AP1", "K28");
    ck_assert(unit("R2")->hidden);
}

TEST(a_patrol_is_driven_off_by_contact_or_by_one_shock)
{
    SKIRMISH("A1 rifle K40; A2 rifle C40");
    put("RP2", "C30");
    put("RP1", "K36");
    blue("A1 move to K37\nA2 fire at contact 1");
    play("move 22; fire 4111, morale 2");
    assert_in_reserve("RP1");
    assert_in_reserve("RP2");
    ck_assert_int_eq(battalion(RED)->losses, 0);
}

static const char *scout(const char *units, const char *dice)
{
    SKIRMISH(units, .terrain = HOUSE);
    put("AP1", "K36");
    blue("AP1 scout the house");
    play(dice);
    assert_in_reserve("AP1");
    return news(BLUE);
}

TEST(a_scout_must_beat_the_die_and_a_failure_tells_nothing)
{
    const char *empty = scout("R1 rifle", "move 33, scout 44");
    ck_assert_str_eq(scout("R1 rifle K30 hidden=yes", "move 33, scout 44"), empty);
    ck_assert(unit("R1")->hidden);
    assert_contains(scout("R1 rifle", "move 33, scout 54"), "found nobody");
    assert_contains(scout("R1 rifle K30 hidden=yes", "move 33, scout 54"), "in ambush");
    ck_assert(!unit("R1")->hidden);
}

TEST(infantry_in_ambush_wait_for_close_range_and_face_any_way)
{
    SKIRMISH("A1 rifle K42; R1 rifle K30 hidden=yes facing=north", .terrain = WOOD);
    red("defaults");
    blue("A1 move to K34");
    play("23");
    ck_assert(unit("R1")->hidden);
    assert_lacks(news(BLUE), "ontact");
    play("move 12, fire 4111111, morale 1");
    assert_told(BLUE, "Contact 1 sprang an ambush on A1");
    assert_shock("A1", 1);
}

TEST(troops_who_stumble_on_an_ambush_halt_two_inches_off)
{
    SKIRMISH("A1 rifle K36; R1 rifle K30 hidden=yes", .terrain = HOUSE);
    red("R1 react after");
    blue("A1 assault the house");
    play("move 666, ambush 1111111");
    ck_assert(!unit("R1")->hidden);
    ck_assert_int_eq(unit("A1")->at.y, 33 * INCH);
    assert_told(BLUE, "it ran into an ambush");
}

TEST(troops_who_deploy_into_an_ambush_are_put_back_and_do_not_fire)
{
    SKIRMISH("A1 rifle; R1 rifle K30 hidden=yes", .terrain = CROPS);
    put("AP1", "K30");
    blue("A1 deploy on AP1 then fire");
    play("");
    assert_at("A1", "K32");
    ck_assert(!unit("R1")->hidden);
}

TEST(an_ambush_ends_when_the_unit_moves)
{
    SKIRMISH("A1 rifle K45; R1 rifle K30 hidden=yes", .terrain = CROPS);
    red("R1 move to K28");
    play("11");
    assert_told(BLUE, "A1 saw contact 1");
}

static const struct {
    const char *units, *fault;
} BAD_FORCES[] = {
    {"A1 patrol", "patrols are added for you"},
    {"A1 rifle attached=hmg", "mmg, mortar or anti-tank"},
    {"A1 mmg sections=3", "one section or two"},
    {"A1 rifle rating=commander", "only commanders and observers"},
    {"A1 commander; A2 commander", "exactly one"},
    {"AP1 rifle", "needed for a patrol"},
};

LOOP_TEST(a_scenario_with_impossible_forces_is_refused, G_N_ELEMENTS(BAD_FORCES))
{
    assert_contains(skirmish_fault((Skirmish){.units = BAD_FORCES[_i].units}),
                    BAD_FORCES[_i].fault);
}
