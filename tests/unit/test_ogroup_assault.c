/* Close combat (16). */
#include "skirmish.h"

/* The attacker scores no hits and the defender one, so the test is of how many dice each has. */
static const struct {
    const char *units, *terrain, *dice;
} POOLS[] = {
    {"A1 rifle K34; R1 rifle K30", "", "11111 v 411111"},
    {"A1 rifle K34 rating=confident; R1 rifle K30", "", "111111 v 411111"},
    {"A1 rifle K34 rating=green; R1 rifle K30", "", "11111 v 4111111"},
    {"A1 rifle K34 shock=1; R1 rifle K30 shock=2", "", "1111 v 41111"},
    {"A1 smg K34 shock=1; R1 engineer K30 shock=2", "", "11111 v 411111"},
    {"A1 rifle K34; R1 rifle K30 facing=east", "", "11111 v 411"},
    {"A1 rifle K34; R1 rifle K30 facing=east", HOUSE, "1111 v 411111"},
    {"A1 rifle K34 attached=mmg; R1 rifle K30 attached=mmg", "", "11111 v 41111111"},
    {"A1 rifle K34; R1 mmg K30", "", "11111 v 41"},
    {"A1 rifle K34; R1 mortar K30", "", "11111 v 4"},
    {"A1 rifle K34; RHQ commander K30", "", "11111 v 41"},
    {"A1 rifle K34; R1 rifle K30; RMG mmg K30 hidden=yes", HOUSE, "1111 v 41111111"},
};

LOOP_TEST(the_modifiers_give_each_side_its_dice, G_N_ELEMENTS(POOLS))
{
    const char *rally = strstr(POOLS[_i].units, "shock=2") ? "1" : "";
    g_autofree char *dice = g_strconcat("move 222", POOLS[_i].dice, "retreat 333", rally, NULL);
    SKIRMISH(POOLS[_i].units, .terrain = POOLS[_i].terrain);
    red("if assaulted stand");
    blue("A1 assault contact 1 without firing");
    play(dice);
    assert_told(BLUE, "lost by 0 hits to 1");
    assert_spent(RED, 0);
}

static void face_off(const char *units, const char *defence, const char *order)
{
    SKIRMISH(units);
    red(defence);
    blue(order);
}

TEST(firing_first_keeps_the_die_and_the_winner_takes_the_ground_and_rallies)
{
    face_off("A1 rifle K34; R1 rifle K30", "if assaulted stand",
             "A1 fire at contact 1 then assault");
    play("fire 111111, move 22, attack 441111, defence 411111, retreat 333, rally 4");
    assert_at("A1", "K30");
    assert_shock("A1", 0);
    assert_at("R1", "K21");
    assert_shock("R1", 2);
    assert_spent(BLUE, 1);
}

TEST(a_winner_may_be_told_to_stay)
{
    face_off("A1 rifle K34; R1 rifle K30", "if assaulted stand", "after assault stay\nA1 assault");
    play("222, 41111 111111, 333");
    assert_at("A1", "K31");
}

static const struct {
    const char *units, *dice, *told;
} DRAWS[] = {
    {"A1 rifle K34; R1 rifle K30", "11111 111111, retreat 333", "and lost"},
    {"A1 rifle K34; R1 panzergrenadier K30", "11111 111111, retreat 333", "and won"},
    {"A1 panzergrenadier K34; R1 panzergrenadier K30", "11111 111111, retreat 333", "and lost"},
    {"A1 rifle K34; R1 rifle K30 shock=3", "44111 441, retreat 333, rally 1", "and won"},
};

LOOP_TEST(a_draw_goes_by_kills_then_against_panzergrenadiers_then_to_the_defender,
          G_N_ELEMENTS(DRAWS))
{
    g_autofree char *dice = g_strconcat("222", DRAWS[_i].dice, NULL);
    face_off(DRAWS[_i].units, "if assaulted stand", "A1 assault");
    play(dice);
    assert_told(BLUE, DRAWS[_i].told);
}

TEST(a_beaten_hmg_is_lost)
{
    face_off("A1 rifle K34; R1 hmg K30", "if assaulted stand", "A1 assault");
    play("222, 41111 11");
    assert_lost("R1");
    ck_assert_int_eq(battalion(RED)->losses, 1);
}

TEST(an_assault_that_is_suppressed_goes_back_to_its_start)
{
    face_off("A1 rifle K39; R1 rifle K30", "defaults", "A1 assault");
    play("move 666, defensive fire 4441111, morale 111");
    assert_at("A1", "K39");
    assert_spent(RED, 1);
}

TEST(an_assault_that_is_only_shaken_goes_in)
{
    face_off("A1 rifle K34; R1 rifle K30", "defaults", "A1 assault");
    play("defensive fire 4411111, morale 11, move 222, 4111 111111, retreat 333, rally 1");
    assert_at("A1", "K30");
}

TEST(a_platoon_that_withdrew_earlier_in_the_turn_can_still_assault)
{
    face_off("A1 rifle K34; R1 rifle K30", "if assaulted stand\nR1 fire",
             "if fired on withdraw\nA1 assault");
    play_red_first("fire 1111111, withdraw 11; move 666, 41111 111111, retreat 333");
    assert_at("A1", "K30");
}

TEST(a_neighbour_within_three_inches_adds_its_fire_unless_told_not_to)
{
    for (int supports = 0; supports < 2; supports++) {
        face_off("A1 rifle K34; R1 rifle K30; R2 rifle N30",
                 supports ? "defaults" : "defaults\nsupport fire off", "A1 assault contact 1");
        play(supports ? "1111111, 4441111 111" : "1111111, 222, 11111 111111, 333");
        assert_spent(RED, 1 + supports);
    }
}

TEST(a_defender_who_withdraws_takes_a_shock_and_one_who_fails_may_fire)
{
    face_off("A1 rifle K34; R1 rifle K30", "if assaulted withdraw", "A1 assault");
    play("withdraw 4, 34; move 222");
    assert_at("R1", "K23");
    assert_shock("R1", 1);
    assert_at("A1", "K30");

    face_off("A1 rifle K34; R1 rifle K30", "if assaulted withdraw", "A1 assault");
    play("withdraw 3, fire 4441111, morale 111");
    assert_at("R1", "K30");
    assert_spent(RED, 1);
}

TEST(suppressed_troops_try_to_withdraw_by_default)
{
    face_off("A1 rifle K34; R1 rifle K30 shock=3", "defaults", "A1 assault");
    play("withdraw 4, 34, kill 1; move 222");
    assert_at("R1", "K23");
}

LOOP_TEST(with_no_steady_commander_an_assault_needs_a_rally_roll, 2)
{
    face_off("A1 rifle K34; AHQ commander K55 shock=3; R1 rifle K30", "if assaulted stand",
             "A1 fire then assault");
    play(_i ? "nerve 4, fire 111111, move 22, 411111 111111, 333" : "nerve 3, fire 1111111");
    assert_at("A1", _i ? "K30" : "K34");
}

TEST(an_assault_that_needs_shock_stops_after_its_fire)
{
    face_off("A1 rifle K34; R1 rifle K30", "pass",
             "A1 fire then assault contact 1 needing shock 2");
    play("411111 1");
    assert_at("A1", "K34");
    assert_told(BLUE, "less shock than the order needed");
}

TEST(an_assault_that_falls_short_goes_on_next_turn)
{
    face_off("A1 rifle K42; R1 rifle K30", "if assaulted stand", "A1 assault");
    play("222");
    assert_at("A1", "K38");
    play("444, 41111 111111, 333");
    assert_at("A1", "K30");
}

TEST(an_assault_on_an_enemy_that_only_others_see_is_an_advance)
{
    SKIRMISH("A1 rifle K45; AHQ commander P20; R1 rifle K20", .terrain = HOUSE);
    blue("A1 assault");
    play("222");
    assert_at("A1", "K41");
    ck_assert_str_eq(on_file(BLUE), "A1 assault");
}

TEST(only_infantry_that_is_not_shaken_assaults)
{
    face_off("A1 rifle K34 shock=2; AMG mmg P34; AHQ commander C34; R1 rifle K30", "pass",
             "A1 assault");
    assert_contains(refusal(BLUE, "AMG assault"), "cannot be given");
    assert_contains(refusal(BLUE, "AHQ assault"), "cannot be given");
    play("");
    assert_told(BLUE, "will not close");
}

TEST(a_defender_with_no_way_out_must_fight)
{
    face_off("A1 rifle K34; A2 rifle C22; A3 rifle S22; R1 rifle K30 shock=3",
             "if assaulted withdraw", "A1 assault");
    play("withdraw 4, 34; move 222, 11111 111, retreat 333, rally 1");
    assert_told(RED, "found no way to withdraw");
    assert_told(BLUE, "A1 assaulted");
}

TEST(a_withdrawal_veers_from_a_second_enemy)
{
    face_off("A1 rifle K34; A2 rifle A27; R1 rifle K30", "if assaulted withdraw", "A1 assault");
    play("withdraw 4, 34; move 222");
    assert_at("R1", "P25");
}

TEST(a_defender_that_has_reacted_meets_an_assault_only_on_its_commanders_order)
{
    for (int again = 0; again < 2; again++) {
        face_off("A1 rifle K35; A2 rifle P40; R1 rifle K30; RHQ commander K15",
                 again ? "react\nsecond reaction if assaulted" : "react",
                 "A2 move to P39\nA1 assault contact 2");
        play(again ? "11, 4 111111; commander 6, 4441111 111"
                   : "11, 4 111111; 222, 11111 111111, 333");
        assert_spent(RED, 1 + again);
    }
}

TEST(an_assault_that_falls_short_keeps_its_condition)
{
    face_off("A1 rifle K42; R1 rifle K30 shock=3", "if assaulted stand",
             "A1 assault contact 1 without firing if contact 1 suppressed else fire");
    play("move 222");
    assert_contains(on_file(BLUE), "if contact 1 suppressed else fire");
}

TEST(a_second_order_for_a_unit_gets_a_warning)
{
    SKIRMISH("A1 rifle K40; R1 rifle K30");
    g_autoptr(Submission) submission =
        table_submit(skirmish_game(), BLUE, "A1 move to K35\nA1 assault contact 1");
    ck_assert_int_eq(submission->remarks->len, 1);
    assert_contains(((const Remark *)submission->remarks->pdata[0])->fault.cause,
                    "A1 has one action");
}
