#include "office/umpiring.h"

#include "base/each.h"
#include "base/error.h"
#include "base/secret.h"
#include "dice/seed.h"
#include "office/absence.h"
#include "office/log.h"
#include "office/post.h"
#include "office/schedule.h"
#include "orders/write.h"
#include "report/document.h"
#include "store/filings.h"
#include "turn/filing.h"

static xmlDoc *umpire_document(const Docket *docket)
{
    return document_report(docket->game->rules, fog_umpire_view(docket->game->fog), NULL,
                           docket->terms.seeded);
}

static void keep_view(const Docket *docket, Id seat, xmlDoc *report)
{
    g_autofree char *xml = xml_to_text(report);
    store_add_view(docket->db, docket->turn.number, seat, xml);
}

static void open_turn(Docket *docket, int played)
{
    Game *game = docket->game;
    store_add_turn(docket->db, game, played, docket->office->now, schedule_next_deadline(docket));
    docket->turn = store_open_turn(docket->db);

    g_autoptr(xmlDoc) truth = umpire_document(docket);
    keep_view(docket, UMPIRE_SEAT, truth);
    FOR_EACH (const Player, player, docket->players) {
        g_autoptr(xmlDoc) report =
            document_report(game->rules, fog_view(game->fog, player->seat),
                            game_orders(game, player->seat), docket->terms.seeded);
        keep_view(docket, player->seat, report);
        if (player->address) {
            post_issue_token(docket, player->seat);
            post_report(docket, player->seat, CAUSE_GAME, report);
        }
    }
}

void umpire_open(Docket *docket)
{
    game_seat_players(docket->game);
    game_open(docket->game, dice_new(docket->terms.dice_secret));
    open_turn(docket, 0);
}

/* Orders filed for a bot's seat are the GM's, and stand. A player who is long absent, or who has
 * listed nothing at the set-up, gets the commander's list and keeps his own standing orders. */
static bool call_in_commander(const Docket *docket, const Player *player)
{
    Game *game = docket->game;
    Orders *own = game_orders(game, player->seat);
    if (player->bot && !store_filings(docket->db, docket->turn.number, player->seat).any) {
        game_command(game, player->seat);
        return true;
    }
    bool undeployed = docket->turn.number == 0 && own->list->len == 0;
    if (!undeployed && !absence_needs_stand_in(docket, player))
        return false;
    g_autoptr(Orders) suggested = filing_command(game->rules, fog_view(game->fog, player->seat));
    g_ptr_array_set_size(own->list, 0);
    FOR_EACH (const Order, order, suggested->list)
        g_ptr_array_add(own->list, order_copy(order));
    return true;
}

static Game *open_game(Docket *docket, GError **error)
{
    if (!db_check(docket->db, error))
        return NULL;
    if (docket->turn.over) {
        error_set(error, ERROR_DATA, "%s is over. %s", docket->name, docket->turn.reason);
        return NULL;
    }
    return docket_game(docket, error);
}

static void mix_seed(Docket *docket, const char *first_orders)
{
    g_free(docket->terms.dice_secret);
    docket->terms.dice_secret = seed_mix(docket->terms.seed, first_orders);
    store_set_dice_secret(docket->db, docket->terms.dice_secret);
}

bool umpire_resolve(Docket *docket, GError **error)
{
    Game *game = open_game(docket, error);
    if (!game)
        return false;
    int turn = docket->turn.number;
    g_autoptr(GString) all_orders = g_string_new(NULL);
    FOR_EACH (const Player, player, docket->players) {
        bool commanded = call_in_commander(docket, player);
        g_autofree char *orders = orders_to_text(game_orders(game, player->seat));
        store_put_orders(docket->db, game, player->seat);
        store_add_journal(docket->db, turn, player->seat, commanded ? "commander" : "orders",
                          orders);
        g_string_append_printf(all_orders, "%s\n%s", player->seat, orders);
    }
    if (turn == 0 && !docket->terms.seeded)
        mix_seed(docket, all_orders->str);

    game_resolve(game, dice_new(docket->terms.dice_secret));
    g_autoptr(GPtrArray) newly_absent = absence_take_roll(docket);
    open_turn(docket, turn);
    absence_announce(docket, newly_absent);
    if (docket->turn.over && docket->terms.gm_address)
        post_to_gm(docket, CAUSE_GAME, "The game is over", "%s", docket->turn.reason);
    office_log(docket->office, docket->name, "resolving turn %d", turn);
    return true;
}

xmlDoc *umpire_rehearse(Docket *docket, GError **error)
{
    if (!open_game(docket, error))
        return NULL;
    FOR_EACH (const Player, player, docket->players)
        call_in_commander(docket, player);
    g_autofree char *throwaway = secret_hex(16);
    game_resolve(docket->game, dice_new(throwaway));
    xmlDoc *report = umpire_document(docket);
    g_clear_pointer(&docket->game, game_free);
    return report;
}

xmlDoc *umpire_report(Docket *docket, Id seat, int turn, GError **error)
{
    g_autofree char *xml = store_view(docket->db, turn, seat);
    if (!db_check(docket->db, error))
        return NULL;
    if (!xml) {
        error_set(error, ERROR_USAGE, "%s has no report for turn %d: its turns run from 0 to %d",
                  docket->name, turn, docket->turn.number);
        return NULL;
    }
    return xml_parse_text(xml, "a stored report", error);
}
