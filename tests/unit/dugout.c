#include "dugout.h"

#include "base/each.h"
#include "orders/write.h"
#include "turn/filing.h"

Dugout dugout_open(const char *seat, int turn)
{
    Game *game = table_open_bundled("hedgerows", "dugout");
    Dugout dugout = {game, (View *)fog_view(game->fog, id_of(seat))};
    dugout.view->turn = turn;
    leader_of(dugout.view->seat)->column = 5;
    if (turn > 0) {
        dugout_place(&dugout, "Able", "F17");
        dugout_place(&dugout, "P1", "C14");
        dugout_place(&dugout, "P2", "F14");
        dugout_place(&dugout, "P3", "I14");
    }
    return dugout;
}

void dugout_clear(Dugout *dugout)
{
    game_free(dugout->game);
}

Unit *dugout_unit(const Dugout *dugout, const char *id)
{
    const Unit *unit = view_unit(dugout->view, id_of(id));
    ck_assert_msg(unit, "there is no %s", id);
    return (Unit *)unit;
}

Element *dugout_state(const Dugout *dugout, const char *id)
{
    return element_of(dugout_unit(dugout, id));
}

Point dugout_point(const Dugout *dugout, const char *square)
{
    GridRef ref;
    ck_assert(grid_parse(square, &ref));
    return grid_point(dugout->view->setting->map, ref);
}

void dugout_place(const Dugout *dugout, const char *id, const char *square)
{
    FOR_EACH (Unit, unit, dugout->view->units)
        if (unit_is_in_play(unit) && roll_is_under(dugout->view, unit, id_of(id))) {
            unit->presence = ON_MAP;
            unit->at = dugout_point(dugout, square);
        }
}

void dugout_vacate(const Dugout *dugout, const char *seat)
{
    ((Seat *)view_seat(dugout->view, id_of(seat)))->vacant = true;
}

Contact *dugout_sight(const Dugout *dugout, Seeming seems, int men, const char *square)
{
    View *view = dugout->view;
    Contact *contact = g_new(Contact, 1);
    *contact =
        (Contact){(int)view->contacts->len + 1,
                  IN_SIGHT,
                  {view->turn - 1, 0},
                  dugout_point(dugout, square),
                  .state = g_memdup2(&(Element){.seems = seems, .men = men}, sizeof(Element))};
    g_ptr_array_add(view->contacts, contact);
    return contact;
}

char *dugout_submit(const Dugout *dugout, const char *text)
{
    g_autoptr(Orders) on_file = orders_new();
    g_autoptr(Submission) submission = filing_submit(dugout->game->rules, dugout->view,
                                                     (const char *const[]){text, NULL}, on_file);
    GString *out = g_string_new(NULL);
    FOR_EACH (const Order, order, submission->orders) {
        g_autofree char *line = order_to_text(order);
        g_string_append_printf(out, "%s%s", out->len ? " / " : "", line);
    }
    FOR_EACH (const Remark, remark, submission->remarks) {
        ck_assert_msg(remark->kind != REMARK_REFUSED || remark->fault.cure, "'%s' has no cure",
                      remark->fault.cause);
        g_string_append_printf(out, "%s%s %s: %s", out->len ? " / " : "",
                               remark->kind == REMARK_REFUSED ? "!" : "warning",
                               remark->fault.cause, remark->fault.cure ? remark->fault.cure : "");
    }
    return g_string_free(out, FALSE);
}

void dugout_assert(const Dugout *dugout, const Trial *trials, size_t count)
{
    g_autoptr(GString) wrong = g_string_new(NULL);
    for (const Trial *trial = trials; trial < trials + count; trial++) {
        g_autofree char *receipt = dugout_submit(dugout, trial->typed);
        if (!g_pattern_match_simple(trial->receipt ? trial->receipt : trial->typed, receipt))
            g_string_append_printf(wrong, "\n%s\n    gave %s", trial->typed, receipt);
    }
    ck_assert_msg(wrong->len == 0, "%.3000s", wrong->str);
}
