#include "office/schedule.h"

#include "base/each.h"
#include "store/inbox.h"

Instant schedule_next_deadline(const Docket *docket)
{
    return docket->office->now + docket->terms.every;
}

bool schedule_orders_are_in(const Docket *docket, const Player *player)
{
    return player->bot || store_filings(docket->db, docket->turn.number, player->seat).any;
}

bool schedule_is_due(const Docket *docket)
{
    Instant now = docket->office->now;
    if (docket->turn.over)
        return false;
    if (now >= docket->turn.deadline)
        return true;
    FOR_EACH (const Player, player, docket->players) {
        Filings filings = store_filings(docket->db, docket->turn.number, player->seat);
        if (!player->bot &&
            !(filings.any && filings.clean && now >= filings.latest + docket->terms.settle))
            return false;
    }
    return true;
}
