#include "report/story.h"

#include "base/each.h"
#include "base/text.h"
#include "view/view.h"

/* An event, and those after it that say the same. */
typedef struct {
    xmlNode *first;
    int times;
} Run;

static bool is_quoted(const Tiding *tiding)
{
    static const char *const KINDS[] = {"message", "orders", "ruling", "captured-message", NULL};
    return text_keyword_index(tiding->kind, KINDS) >= 0;
}

static Id step_of(const Tiding *tiding)
{
    return tiding->source_step ? tiding->source_step : tiding->step;
}

/* Only where the steps are times of day: what happens in two named phases is two things. */
static void fold(GHashTable *runs, const Tiding *tiding, xmlNode *node)
{
    if (is_quoted(tiding) || !g_ascii_isdigit(*step_of(tiding)))
        return;
    g_autofree char *key = g_strdup_printf("%s\n%d\n%s", tiding->source ? tiding->source : "",
                                           tiding->source_turn, tiding->text);
    Run *run = g_hash_table_lookup(runs, key);
    if (!run) {
        g_hash_table_insert(runs, g_steal_pointer(&key), g_memdup2(&(Run){node, 1}, sizeof(Run)));
        return;
    }
    xml_set(node, "repeat", "yes");
    xml_set_int(run->first, "times", ++run->times);
    xml_set(run->first, "until", step_of(tiding));
}

void story_add_events(xmlNode *report, const GPtrArray *tidings)
{
    g_autoptr(GHashTable) runs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    FOR_EACH (const Tiding, tiding, tidings) {
        xmlNode *node = xml_add(report, "event", tiding->text);
        xml_set(node, "kind", tiding->kind);
        xml_set(node, "step", tiding->step);
        xml_set(node, "actor", tiding->actor);
        xml_set(node, "target", tiding->target);
        xml_set(node, "from", tiding->source);
        if (tiding->source_step) {
            xml_set_int(node, "from-turn", tiding->source_turn);
            xml_set(node, "from-step", tiding->source_step);
        }
        xml_set(node, "quoted", is_quoted(tiding) ? "yes" : NULL);
        fold(runs, tiding, node);
    }
}
