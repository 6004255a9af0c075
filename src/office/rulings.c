#include "office/rulings.h"

#include "base/each.h"
#include "base/error.h"
#include "base/text.h"
#include "office/post.h"
#include "store/journal.h"
#include "store/queue.h"

enum { LONGEST_ANSWER = 2000, LONGEST_REMINDER = 60, MOST_GRANTED = 9999 };

char *rulings_list(const Docket *docket)
{
    g_autoptr(GPtrArray) items = store_waiting_items(docket->db);
    g_autoptr(GString) list = g_string_new(NULL);
    FOR_EACH (const QueueItem, item, items)
        g_string_append_printf(list, "%s%d. turn %d, %s, %s: %s", list->len ? "\n" : "",
                               item->number, item->turn, item->seat, QUEUE_KIND_NAMES[item->kind],
                               item->text);
    return text_printable(items->len ? list->str : "Nothing is waiting for an answer.");
}

static const QueueItem *find_item(const GPtrArray *items, const char *typed, GError **error)
{
    int number = 0;
    text_to_int(typed, 1, G_MAXINT, &number);
    FOR_EACH (const QueueItem, item, items)
        if (item->number == number)
            return item;
    error_set(error, ERROR_USAGE, "no item '%s' is waiting; 'queue' lists those that are", typed);
    return NULL;
}

/* The game in memory, if there is one, lacks it. */
static void add_input(Docket *docket, const Input *input)
{
    store_add_input(docket->db, docket->turn.number, input);
    docket_drop_game(docket);
}

static bool is_an_answer(const char *words, GError **error)
{
    if (g_utf8_strlen(words, -1) > LONGEST_ANSWER)
        return FAIL(error, ERROR_USAGE, "the answer is past the limit of %d characters",
                    LONGEST_ANSWER);
    return *words || FAIL(error, ERROR_USAGE, "the answer is empty; 'dismiss' gives none");
}

char *rulings_answer(Docket *docket, const char *item, const char *text, GError **error)
{
    g_autoptr(GPtrArray) items = store_waiting_items(docket->db);
    const QueueItem *asked =
        docket_is_running(docket, error) ? find_item(items, item, error) : NULL;
    g_autofree char *safe = post_without_tokens(docket, text);
    g_autofree char *words = text_excerpt(safe, LONGEST_ANSWER);
    if (!asked || !is_an_answer(words, error))
        return NULL;
    g_autofree char *question = text_excerpt(asked->text, LONGEST_REMINDER);
    g_autofree char *line = g_strdup_printf("On \"%s\": %s", question, words);
    store_answer_item(docket->db, asked->number, words);
    add_input(docket, &(Input){INPUT_RULING, asked->seat, .text = line});
    return g_strdup_printf("The next report of %s will say: %s", asked->seat, line);
}

char *rulings_dismiss(Docket *docket, const char *item, GError **error)
{
    g_autoptr(GPtrArray) items = store_waiting_items(docket->db);
    const QueueItem *asked = db_check(docket->db, error) ? find_item(items, item, error) : NULL;
    if (!asked)
        return NULL;
    store_answer_item(docket->db, asked->number, "");
    return g_strdup_printf("Item %d is off the queue, unanswered.", asked->number);
}

static Id find_supply(const Ruleset *rules, const char *typed, GError **error)
{
    if (!rules->supplies) {
        error_set(error, ERROR_USAGE, "the rule set %s has no supplies to send", rules->id);
        return NULL;
    }
    int index = text_keyword_index(typed, rules->supplies);
    if (index >= 0)
        return id_of(rules->supplies[index]);
    g_autofree char *cure = text_suggest(typed, rules->supplies);
    error_set(error, ERROR_USAGE, "battalion has no '%s': %s", typed, cure);
    return NULL;
}

static bool can_be_supplied(const Docket *docket, const Seat *seat, GError **error)
{
    if (docket->turn.battle)
        return FAIL(error, ERROR_DATA, "turn %d is frozen until battle %d has its result",
                    docket->turn.number, docket->turn.battle);
    return !seat->superior || FAIL(error, ERROR_USAGE, "battalion deals with %s, and not with %s",
                                   seat->superior, seat->id);
}

char *rulings_grant(Docket *docket, const char *seat, const char *supply, const char *amount,
                    GError **error)
{
    const Game *game = docket_is_running(docket, error) ? docket_game(docket, error) : NULL;
    Id what = game ? find_supply(game->rules, supply, error) : NULL;
    const Player *player = what ? docket_find_player(docket, seat, error) : NULL;
    if (!player || !can_be_supplied(docket, world_seat(game->world, player->seat), error))
        return NULL;
    int number = 0;
    if (!text_to_int(amount, 0, MOST_GRANTED, &number)) {
        error_set(error, ERROR_USAGE, "the amount cannot be '%s': use a whole number from 0 to %d",
                  amount, MOST_GRANTED);
        return NULL;
    }
    add_input(docket, &(Input){INPUT_GRANT, player->seat, what, number, .text = ""});
    return g_strdup_printf("In turn %d, battalion's answer to %s is %d %s.", docket->turn.number,
                           player->seat, number, what);
}
