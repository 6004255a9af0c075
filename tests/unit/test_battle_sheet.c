#include "small_battle.h"
#include "suite.h"

#include "combat/battle_form.h"
#include "report/battle_sheet.h"
#include "report/render.h"

static const char MAP[] = "<map width='288' height='432' square='24'>"
                          "<line terrain='road' points='132,0 132,300 287,300'/>"
                          "<line terrain='stream' points='0,20 287,20'/>"
                          "<area terrain='wood' name='Bois Noir' points='80,200 110,240'/></map>";

static Setting setting;
static Battle *battle;

static void set_up(void)
{
    g_autoptr(xmlDoc) doc = xml_parse_text(MAP, "map.xml", NULL);
    setting.map = map_read(xmlDocGetRootElement(doc), NULL);
    battle = small_battle(&setting);
}

static char *text_for(const char *side)
{
    g_autoptr(xmlDoc) sheet = battle_sheet(battle, id_of(side));
    return render_text(sheet, NULL);
}

static char *xml_for(const char *side)
{
    g_autoptr(xmlDoc) sheet = battle_sheet(battle, id_of(side));
    return xml_to_text(sheet);
}

TEST(the_gms_sheet_has_the_ground_both_forces_and_the_form)
{
    static const char *const PARTS[] = {
        "Battle 1 of turn 5: day 3, 0836.",
        "The table is 95 by 95 inches, from E10nw to H13se.",
        "- road from 36,0 to 36,84 to 95,84\n",
        "- wood (Bois Noir) between the corners 0,0 and 14,24\n",
        "- S11, 1 Squad: rifle squad at 29,54 (F12nw)\n",
        "On reaction fire; open; morale 0. Ammunition: grenades 6.",
        "Sgt Novak, smg, morale 12",
        "- Jeep1: jeep off the table, in F15n\n  Arrives in round 4.",
        "- W1: wire at 34,34 (F11c), seen by the enemy\n",
        "- W2: hasty minefield at 54,34 (G11w)\n",
        "- plan 1 falls on F12\n",
    };
    set_up();
    g_autofree char *text = text_for(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(PARTS); i++)
        assert_contains(text, PARTS[i]);
    assert_lacks(text, "stream");
    g_autofree char *form = battle_form_write(battle);
    assert_contains(text, form);
}

TEST(a_half_shows_only_what_has_been_seen_of_the_enemy)
{
    static const char *const SECRETS[] = {"Gr1",  "Erste",  "Keller", "german", "W1",
                                          "mine", "plan 1", "result", "seen=",  "number="};
    set_up();
    g_autofree char *text = text_for("us");
    assert_contains(text, "Sgt Novak");
    assert_contains(text, "ENEMY\n- rifle squad at 34,24 (F11n)\n- wire at 34,34 (F11c)\n\n");
    g_autofree char *xml = xml_for("us");
    for (size_t i = 0; i < G_N_ELEMENTS(SECRETS); i++)
        assert_lacks(xml, SECRETS[i]);
}

TEST(nothing_that_a_side_cannot_know_changes_its_half)
{
    set_up();
    g_autofree char *before = xml_for("us");
    battle->number = 3;
    ((Squad *)battle->squads->pdata[0])->seen = true;
    ((Squad *)battle->squads->pdata[2])->held.boxes = 0;
    g_ptr_array_remove_index(battle->squads, 3);
    g_array_set_size(battle->fixtures, 1);
    g_array_set_size(battle->provisos, 0);
    g_autofree char *after = xml_for("us");
    ck_assert_str_eq(before, after);
}

TEST(a_name_stays_text_on_the_printed_page)
{
    set_up();
    ((Squad *)battle->squads->pdata[0])->name = "<b>Bold</b>";
    g_autoptr(xmlDoc) sheet = battle_sheet(battle, NULL);
    g_autofree char *page = render_html(sheet, "map.png", NULL);
    assert_contains(page, "S11, &lt;b&gt;Bold");
    assert_lacks(page, "<b>Bold");
    assert_contains(page, "<img src=\"map.png\"");
}
