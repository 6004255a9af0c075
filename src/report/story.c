/* A campaign's turn has hundreds of events, so those that belong together are told as one. That is
 * only done where the steps are times of day: what happens in two named phases is two things. */
#include "report/story.h"

#include "base/each.h"
#include "base/text.h"

enum { AN_HOUR = 60, A_DAY = 24 * AN_HOUR, HUNDRED = 100, LONGEST_LULL = 2 * AN_HOUR };
enum { FEWEST_SIGHTINGS = 3 };

typedef enum {
    RUN_REPEATS,   /* the same words again */
    RUN_SUBJECTS,  /* the same said of several, with no long lull between */
    RUN_SIGHTINGS, /* all that was seen at one step */
} RunKind;

/* Events that are told as one. */
typedef struct {
    RunKind kind;
    GPtrArray *nodes;
    GPtrArray *parts; /* of Id, each once: the subjects, or the things seen */
    const char *predicate;
    Id last_step;
} Run;

typedef struct {
    int turn; /* that first-hand news is of */
    GPtrArray *runs;
    GHashTable *open;  /* from a key to the latest Run with it */
    GHashTable *heard; /* from what was told to the first Tiding that told it */
} Story;

static void run_free(void *run)
{
    g_ptr_array_unref(((Run *)run)->nodes);
    g_ptr_array_unref(((Run *)run)->parts);
    g_free(run);
}

static bool is_quoted(const Tiding *tiding)
{
    static const char *const KINDS[] = {"message", "orders", "ruling", "captured-message", NULL};
    return text_keyword_index(tiding->kind, KINDS) >= 0;
}

static Id step_of(const Tiding *tiding)
{
    return tiding->source_step ? tiding->source_step : tiding->step;
}

static int turn_of(const Story *story, const Tiding *tiding)
{
    return tiding->source_step ? tiding->source_turn : story->turn;
}

/* -1 for a step that is no time of day. */
static int minute_of(Id step)
{
    int time = 0;
    return text_to_int(step, 0, G_MAXINT16, &time) ? time / HUNDRED * AN_HOUR + time % HUNDRED : -1;
}

/* What is said of the actor, if it could as well be said of several; or else NULL. */
static const char *predicate_of(const Tiding *tiding)
{
    static const char *const KINDS[] = {"fire", "casualty", "shock", "noise", "shelling", NULL};
    static const char UNSEEN[] = "An unseen enemy";
    const char *text = tiding->text;
    if (text_keyword_index(tiding->kind, KINDS) < 0 || strstr(text, " its ") ||
        strstr(text, " he "))
        return NULL;
    const char *subject = tiding->actor ? tiding->actor : UNSEEN;
    const char *start = contact_number(subject) ? text : strstr(text, subject);
    bool opens = start && g_ascii_strncasecmp(start, subject, strlen(subject)) == 0 &&
                 start <= text + strcspn(text, " ") + 1; /* a rank may come first */
    return opens && start[strlen(subject)] == ' ' ? start + strlen(subject) : NULL;
}

static Id subject_of(const Tiding *tiding, const char *predicate)
{
    g_autofree char *subject = g_strndup(tiding->text, predicate - tiding->text);
    if (!tiding->actor || contact_number(tiding->actor))
        subject[0] = g_ascii_tolower(subject[0]);
    return id_of(subject);
}

/* `about` is what the events of a run have in common. */
static Run *run_for(Story *story, const Tiding *tiding, RunKind kind, const char *about)
{
    char *key = g_strdup_printf("%s\n%d\n%d\n%s", tiding->source ? tiding->source : "",
                                turn_of(story, tiding), kind, about);
    Run *run = g_hash_table_lookup(story->open, key);
    int lull = run ? (minute_of(step_of(tiding)) - minute_of(run->last_step) + A_DAY) % A_DAY : 0;
    if (!run || (kind == RUN_SUBJECTS && lull > LONGEST_LULL)) {
        run = g_new(Run, 1);
        *run = (Run){kind, g_ptr_array_new(), g_ptr_array_new_null_terminated(1, NULL, TRUE),
                     .predicate = about};
        g_ptr_array_add(story->runs, run);
    }
    g_hash_table_insert(story->open, key, run);
    run->last_step = step_of(tiding);
    return run;
}

static void add_to_run(Story *story, const Tiding *tiding, xmlNode *node)
{
    const char *seen =
        g_str_equal(tiding->kind, "sighting") && tiding->target ? strstr(tiding->text, ": ") : NULL;
    const char *predicate = predicate_of(tiding);
    Run *run = NULL;
    Id part = NULL;
    if (seen) {
        g_autofree char *words =
            g_strdup_printf("%s,%.*s", tiding->target, (int)strlen(seen) - 2, seen + 1);
        run = run_for(story, tiding, RUN_SIGHTINGS, step_of(tiding));
        part = id_of(words);
    } else if (predicate) {
        run = run_for(story, tiding, RUN_SUBJECTS, predicate);
        part = subject_of(tiding, predicate);
    } else {
        run = run_for(story, tiding, RUN_REPEATS, tiding->text);
    }
    g_ptr_array_add(run->nodes, node);
    if (part && !g_ptr_array_find(run->parts, part, NULL))
        g_ptr_array_add(run->parts, (void *)part);
}

/* Whether another source has told of the very same thing. */
static bool is_known(Story *story, const Tiding *tiding)
{
    g_autofree char *key =
        g_strdup_printf("%d\n%s\n%s", turn_of(story, tiding), step_of(tiding), tiding->text);
    const Tiding *first = g_hash_table_lookup(story->heard, key);
    if (!first)
        g_hash_table_insert(story->heard, g_steal_pointer(&key), (void *)tiding);
    return first && tiding->source && first->source != tiding->source;
}

/* "S11 and S12", or "contacts 3, 5 and an unseen enemy". */
static char *list_subjects(const GPtrArray *subjects)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new_null_terminated(subjects->len, NULL, TRUE);
    FOR_EACH (char, subject, subjects)
        if (contact_number(subject))
            g_ptr_array_add(items, strchr(subject, ' ') + 1);
    int contacts = (int)items->len;
    FOR_EACH (char, subject, subjects)
        if (!contact_number(subject))
            g_ptr_array_add(items, subject);
    g_autofree char *list = text_list((const char *const *)items->pdata, "and");
    return contacts ? g_strdup_printf("contact%s %s", text_plural(contacts), list)
                    : g_steal_pointer(&list);
}

static char *words_of(const Run *run)
{
    if (run->kind == RUN_SIGHTINGS) {
        g_autofree char *list = g_strjoinv("; ", (char **)run->parts->pdata);
        return g_strdup_printf("Seen: %s.", list);
    }
    g_autofree char *subjects = list_subjects(run->parts);
    GString *words = g_string_new(run->predicate);
    g_string_replace(words, " was ", " were ", 1);
    g_string_prepend(words, subjects);
    words->str[0] = g_ascii_toupper(words->str[0]);
    return g_string_free(words, FALSE);
}

static void fold(const Run *run)
{
    if (run->nodes->len < (run->kind == RUN_SIGHTINGS ? FEWEST_SIGHTINGS : 2))
        return;
    xmlNode *first = run->nodes->pdata[0];
    const char *began = xml_get(first, xml_get(first, "from-step") ? "from-step" : "step");
    for (guint i = 1; i < run->nodes->len; i++)
        xml_set(run->nodes->pdata[i], "repeat", "yes");
    if (run->parts->len > 1) {
        g_autofree char *words = words_of(run);
        xml_set(first, "told", words);
    } else {
        xml_set_int(first, "times", (int)run->nodes->len);
    }
    xml_set(first, "until", g_str_equal(began, run->last_step) ? NULL : run->last_step);
}

static xmlNode *add_event(xmlNode *report, const Tiding *tiding)
{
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
    return node;
}

void story_add_events(xmlNode *report, const View *view)
{
    g_autoptr(GPtrArray) runs = g_ptr_array_new_with_free_func(run_free);
    g_autoptr(GHashTable) open = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) heard = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Story story = {view->turn - 1, runs, open, heard};
    FOR_EACH (const Tiding, tiding, view->tidings) {
        xmlNode *node = add_event(report, tiding);
        if (is_quoted(tiding) || !tiding->step || minute_of(step_of(tiding)) < 0)
            continue;
        if (is_known(&story, tiding))
            xml_set(node, "repeat", "yes");
        else
            add_to_run(&story, tiding, node);
    }
    FOR_EACH (const Run, run, runs)
        fold(run);
}
