#include "combat/battle_words.h"

#include "base/text.h"
#include "combat/battle_form.h"

#define SEPARATORS " \t\r:;,=*|\"'"

static void clear_word(void *word)
{
    g_free(((FormWord *)word)->text);
}

static GArray *words_new(void)
{
    GArray *words = g_array_new(FALSE, FALSE, sizeof(FormWord));
    g_array_set_clear_func(words, clear_word);
    return words;
}

/* Takes the marks off the front of a line, and counts them. */
static int unquote(char *line)
{
    size_t marks = strspn(line, "> \t");
    int depth = 0;
    for (size_t i = 0; i < marks; i++)
        depth += line[i] == '>';
    memmove(line, line + marks, strlen(line + marks) + 1);
    return depth;
}

/* A bracket is a word to itself, and a full stop at the end of a word is dropped. */
static void split_line(GArray *words, const char *line, int number)
{
    g_autofree char *folded = text_fold(line);
    for (const char *at = folded; *(at += strspn(at, SEPARATORS));) {
        size_t length = MAX(strcspn(at, SEPARATORS "()"), 1);
        size_t kept = length - (at[length - 1] == '.');
        if (kept > 0) {
            FormWord word = {g_strndup(at, kept), number};
            g_array_append_val(words, word);
        }
        at += length;
    }
}

static bool word_is(const GArray *words, guint at, const char *text)
{
    return at < words->len && g_str_equal(g_array_index(words, FormWord, at).text, text);
}

static bool is_bound(const GArray *words, guint at, const char *which)
{
    return word_is(words, at, which) && word_is(words, at + 1, "result");
}

static bool names_winner(const GArray *words)
{
    for (guint at = 0; at + 1 < words->len; at++)
        if (word_is(words, at, "winner") &&
            (!word_is(words, at + 1, "?") || !word_is(words, at + 2, "unit")))
            return !word_is(words, at + 1, "unit");
    return false;
}

/* From the "begin" at `at`, up to the form's end or the beginning of another. */
static FormWords *read_form(const GArray *all, guint at)
{
    FormWords *form = g_new0(FormWords, 1);
    form->words = words_new();
    form->first_line = form->last_line = g_array_index(all, FormWord, at).line;
    bool in_remark = false;
    for (at += 2; at < all->len && !form->ended && !is_bound(all, at, "begin"); at++) {
        FormWord word = g_array_index(all, FormWord, at);
        form->ended = is_bound(all, at, "end");
        form->last_line = g_array_index(all, FormWord, at + form->ended).line;
        if (word_is(all, at, "(")) {
            if (in_remark)
                break;
            form->open_remark = word.line;
            in_remark = true;
        } else if (in_remark && word_is(all, at, ")")) {
            form->open_remark = 0;
            in_remark = false;
        } else if (!in_remark && !form->ended) {
            word.text = g_strdup(word.text);
            g_array_append_val(form->words, word);
        }
    }
    form->filled_in = names_winner(form->words);
    return form;
}

static bool say_the_same(const FormWords *a, const FormWords *b)
{
    bool same = a->words->len == b->words->len;
    for (guint at = 0; same && at < a->words->len; at++)
        same = word_is(b->words, at, g_array_index(a->words, FormWord, at).text);
    return same;
}

/* Frees the other. */
static FormWords *better_of(FormWords *first, FormWords *later)
{
    if (!first)
        return later;
    if (later->filled_in && (!first->filled_in || later->depth < first->depth)) {
        form_words_free(first);
        return later;
    }
    if (later->filled_in && later->depth == first->depth && !say_the_same(first, later))
        first->rival = later->first_line;
    form_words_free(later);
    return first;
}

FormWords *form_words_find(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(GArray) all = words_new();
    g_autofree int *depths = g_new(int, g_strv_length(lines) + 1);
    for (int i = 0; lines[i]; i++) {
        depths[i + 1] = unquote(lines[i]);
        split_line(all, lines[i], i + 1);
    }
    FormWords *best = NULL;
    for (guint at = 0; at < all->len; at++)
        if (is_bound(all, at, "begin")) {
            FormWords *form = read_form(all, at);
            form->depth = depths[form->first_line];
            best = better_of(best, form);
        }
    if (best)
        best->lines = g_steal_pointer(&lines);
    return best;
}

void form_words_free(FormWords *form)
{
    g_strfreev(form->lines);
    g_array_unref(form->words);
    g_free(form);
}

bool battle_form_is_filled_in(const char *text)
{
    g_autoptr(FormWords) form = form_words_find(text);
    return form && form->filled_in;
}

char *battle_form_extract(const char *text)
{
    g_autoptr(FormWords) form = form_words_find(text);
    if (!form)
        return NULL;
    GString *kept = g_string_new(NULL);
    for (int line = form->first_line; line <= form->last_line; line++)
        g_string_append_printf(kept, "%s\n", form->lines[line - 1]);
    return g_string_free(kept, FALSE);
}
