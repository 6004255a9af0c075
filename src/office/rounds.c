#include "office/rounds.h"

#include "office/collecting.h"
#include "office/drop.h"
#include "office/intake.h"
#include "office/schedule.h"
#include "office/sending.h"

#include "office/umpiring.h"

/* It looks twice: without the write lock, which most ticks never need, and again under it. */
static bool resolve_if_due(Docket *docket, GError **error)
{
    if (!schedule_is_due(docket))
        return db_check(docket->db, error);
    g_autoptr(Transaction) transaction = docket_begin(docket);
    return (!schedule_is_due(docket) || umpire_resolve(docket, error)) &&
           db_commit(docket->db, error);
}

static bool visit(Office *office, const char *name, Round steps, GError **error)
{
    g_autoptr(Docket) docket = docket_open(office, name, error);
    if (!docket)
        return false;
    if ((steps & ROUND_FETCH) &&
        !(intake_answer_waiting(docket, error) && drop_collect(docket, error)))
        return false;
    if ((steps & ROUND_RESOLVE) && !resolve_if_due(docket, error))
        return false;
    return !(steps & ROUND_SEND) || sending_flush(docket, error);
}

bool rounds_make(Office *office, Round steps, const char *const *games, GError **error)
{
    g_auto(GStrv) all = office_games(office, error);
    if (!all || ((steps & ROUND_FETCH) && !collecting_fetch(office, error)))
        return false;
    for (const char *const *name = *games ? games : (const char *const *)all; *name; name++) {
        GError *fault = NULL;
        if (!visit(office, *name, steps, &fault))
            office_trouble(office, *name, fault);
    }
    return true;
}
