/* Twin worlds between teammates: what one leader does out of touch leaves no trace in the other's
 * report, turn after turn. */
#include "exercise.h"

#include "report/document.h"

enum { TURNS = 4 };

/* 1 Platoon is in L8, far from the rest, with its radio off and Germans to its north. */
static Game *with_a_platoon_out_of_touch(void)
{
    Game *game = exercise_open(KEEN_EYES "sight.hear-firing=3");
    exercise_put(game, "P1", "L8");
    exercise_put(game, "DE-Train", "L4");
    exercise_put(game, "GrW1", "B12");
    table_order(game, "us-1", "radio off\nrunners off");
    table_order(game, "us", "runners off");
    table_order(game, "german", "all units sighting fire");
    return game;
}

static char *report_of(Game *game, const char *seat)
{
    g_autoptr(xmlDoc) report = document_report(game->rules, fog_view(game->fog, id_of(seat)),
                                               game_orders(game, id_of(seat)), false);
    return xml_to_text(report);
}

static const struct {
    const char *doer, *orders, *reader;
} SECRETS[] = {
    {"us-1", "1 Platoon move to J7", "us"},
    {"us-1", "1 Platoon attack L4", "us"},
    {"us-1", "1 Platoon dig in", "us"},
    {"us-1", "S11 detach 3 men then patrol to L5\nall units any fire", "us"},
    {"us-1", "S11 give 10 rations to S12\nM1 fire at B12\nrequest 10 rations", "us"},
    {"us", "2 Platoon attack B12\nall units sighting fire", "us-1"},
    {"us", "request hot meals for 2 Platoon\nrequest engineers\nrequest 20 he", "us-1"},
    {"us", "take command of 3 Platoon\nMG1 attach to 2 Platoon", "us-1"},
    {"us", "S11 attack L4\nartillery on B12\nUS-HQ move to C17", "us-1"},
};

LOOP_TEST(what_a_leader_does_out_of_touch_is_his_secret, G_N_ELEMENTS(SECRETS))
{
    g_autoptr(Game) plain = with_a_platoon_out_of_touch();
    g_autoptr(Game) altered = with_a_platoon_out_of_touch();
    table_order(altered, SECRETS[_i].doer, SECRETS[_i].orders);
    for (int turn = 0; turn < TURNS; turn++) {
        exercise_play(plain, 1);
        exercise_play(altered, 1);
        g_autofree char *expected = report_of(plain, SECRETS[_i].reader);
        g_autofree char *actual = report_of(altered, SECRETS[_i].reader);
        ck_assert_msg(g_str_equal(expected, actual), "turn %d differs", turn + 1);
    }
    g_autofree char *first = game_state_hash(plain);
    g_autofree char *second = game_state_hash(altered);
    ck_assert_str_ne(first, second);
}

TEST(the_same_doings_show_once_the_radio_is_on)
{
    g_autoptr(Game) plain = with_a_platoon_out_of_touch();
    g_autoptr(Game) altered = with_a_platoon_out_of_touch();
    exercise_put(plain, "US-HQ", "K14");
    exercise_put(altered, "US-HQ", "K14");
    table_order(plain, "us-1", "radio on");
    table_order(altered, "us-1", "radio on\n1 Platoon dig in");
    exercise_play(plain, 1);
    exercise_play(altered, 1);
    g_autofree char *expected = report_of(plain, "us");
    g_autofree char *actual = report_of(altered, "us");
    ck_assert(!g_str_equal(expected, actual));
}
