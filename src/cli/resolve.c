#include "cli/cli.h"

#include "office/intake.h"
#include "office/umpiring.h"
#include "report/render.h"

static bool rehearse(Docket *docket, GError **error)
{
    g_autoptr(Transaction) transaction = docket_begin_reading(docket);
    g_autoptr(xmlDoc) report = umpire_rehearse(docket, error);
    return report && cli_print(render_text(report, error));
}

/* Mail that is stored but unread is read first, or it would come too late for its own turn. */
static bool resolve(Docket *docket, GError **error)
{
    if (!office_lock(docket->office, LOCK_WAIT, error) || !intake_answer_waiting(docket, error))
        return false;
    g_autoptr(Transaction) transaction = docket_begin(docket);
    int turn = docket->turn.number;
    if (docket->turn.battle)
        return FAIL(error, ERROR_DATA,
                    "turn %d waits for battle %d: give its result with 'fieldpost gm %s result "
                    "FILE', or leave it to the dice with 'fieldpost gm %s dice %d'",
                    turn, docket->turn.battle, docket->name, docket->name, docket->turn.battle);
    if (!umpire_resolve(docket, error) || !db_commit(docket->db, error))
        return false;
    g_autofree char *progress = umpire_progress(docket);
    return cli_print(g_strdup_printf("%s: %s\n", docket->name, progress));
}

static bool run(Call *call, GError **error)
{
    gboolean dry_run = FALSE;
    const GOptionEntry options[] = {
        OPTION_FLAG("dry-run", &dry_run, "Show the turn on throwaway dice, and keep nothing"),
        G_OPTION_ENTRY_NULL};
    g_autoptr(Docket) docket =
        cli_parse(call, options, 1, 1, error) ? cli_docket(call, error) : NULL;
    return docket && (dry_run ? rehearse(docket, error) : resolve(docket, error));
}

const Command COMMAND_RESOLVE = {"resolve", "GAME",
                                 "Resolve the open turn now, and queue the reports", run};
