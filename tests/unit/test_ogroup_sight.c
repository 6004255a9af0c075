/* What each side learns of the other (10.2, 10.6, 11). */
#include "skirmish.h"

#define HILL "<hill height='2' points='0,50 26,50 26,60 0,60'/>"
#define BANK "<line terrain='bocage' points='0,35 26,35'/>"

static const GPtrArray *contacts(const char *seat)
{
    return fog_view(skirmish_game()->fog, id_of(seat))->contacts;
}

static const struct {
    const char *units, *terrain;
    bool seen;
} SIGHTS[] = {
    {"A1 rifle K40; R1 rifle K10", "", true},
    {"A1 rifle K41; R1 rifle K10", "", false},
    {"A1 rifle K55; R1 rifle K5", HILL, true},
    {"A1 rifle K56; R1 rifle K5", HILL, false},
    {"A1 rifle K40; R1 rifle K30", WOOD, true},
    {"A1 rifle K40; R1 rifle K29", WOOD, false},
    {"A1 rifle K28; R1 rifle K22", WOOD, true},
    {"A1 rifle K29; R1 rifle K22", WOOD, false},
    {"A1 rifle K55; R1 rifle K14", WOOD HILL, true},
    {"A1 rifle K55; R1 rifle K15", WOOD HILL, false},
    {"A1 rifle K40; R1 rifle K35", BANK, true},
    {"A1 rifle K40; R1 rifle K34", BANK, false},
};

LOOP_TEST(range_woods_bocage_and_dead_ground_limit_sight_both_ways, G_N_ELEMENTS(SIGHTS))
{
    SKIRMISH(SIGHTS[_i].units, .terrain = SIGHTS[_i].terrain);
    ck_assert_int_eq(contacts(BLUE)->len, SIGHTS[_i].seen);
    ck_assert_int_eq(contacts(RED)->len, SIGHTS[_i].seen);
}

TEST(a_contact_shows_its_sections_and_shock_but_not_its_quality_or_weapons)
{
    SKIRMISH("A1 rifle K40; R1 smg K30 rating=veteran attached=mmg sections=2 shock=1");
    const Troops *seen = ((const Contact *)contacts(BLUE)->pdata[0])->state;
    ck_assert(seen->look == LOOK_INFANTRY && seen->sections == 2 && seen->shock == 1);
    ck_assert(seen->kind == KIND_NONE && seen->rating == RATING_UNSET &&
              seen->attached == KIND_NONE);
}

TEST(an_enemy_who_goes_out_of_sight_is_remembered_where_he_was_last_seen)
{
    SKIRMISH("A1 rifle K40; R1 rifle K32", .terrain = WOOD);
    red("R1 move to K24");
    play("44");
    const Contact *contact = contacts(BLUE)->pdata[0];
    ck_assert_int_eq(contact->track, REMEMBERED);
    ck_assert_str_eq(grid_name(skirmish_game()->setting->map, contact->at).text, "K30");
    assert_lacks(news(BLUE), "K24");
}

TEST(a_patrol_that_is_sent_out_again_is_a_new_contact)
{
    SKIRMISH("A1 rifle K40; RHQ commander K9");
    put("RP1", "K30");
    blue("A1 fire");
    red("RP1 deploy at K25");
    play("4111 1");
    ck_assert_int_eq(contacts(BLUE)->len, 2);
}
