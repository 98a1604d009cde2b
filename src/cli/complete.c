#include "cli/shell.h"

#include "base/each.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/commands.h"
#include "cli/printables.h"
#include "entry/anytime/anytime_entries.h"
#include "entry/entry_table.h"
#include "load/attributes.h"
#include "load/rule_keys.h"
#include "load/shipped.h"

#include "game/shown.h"
#include <string.h>

typedef struct {
    Invocation *invocation;
    char *stem; /* the start of the word being typed, after text_fold */
    GHashTable *found;
} Search;

/* Leaves out a word that would need quotes; a unit with such a name can be given by its id. */
static void offer(Search *search, const char *word, const char *ending)
{
    g_autofree char *folded = text_fold(word);
    if (g_str_has_prefix(folded, search->stem) && !strpbrk(word, " \"'\\&;#()<>|$`*?"))
        g_hash_table_add(search->found, g_strconcat(word, ending, NULL));
}

static void offer_all(Search *search, const char *const *words, const char *ending)
{
    for (int i = 0; words && words[i]; i++)
        offer(search, words[i], ending);
}

static void offer_first_words(Search *search)
{
    g_autoptr(GPtrArray) words = entry_table_words();
    offer_all(search, strings_items(words), "");
    for (const Command *command = search->invocation->commands; command->word; command++)
        offer(search, command->word, "");
}

static void offer_names(Search *search)
{
    g_autoptr(Faults) ignored = faults_new();
    g_autoptr(Game) game =
        invocation_data(search->invocation)
            ? game_open(search->invocation->folder, GAME_READ, search->invocation->data, ignored)
            : NULL;
    g_autoptr(State) state = game ? shown_state(game_replay(game, WHOLE_JOURNAL, ignored)) : NULL;
    if (!state)
        return;
    FOR_EACH (const Unit, unit, state->roster->units)
        offer(search, unit->id, "");
    FOR_EACH (const Side, side, state->roster->sides)
        offer(search, side->name, "");
    FOR_EACH (const Force, force, state->roster->forces)
        offer(search, force->id, "");
    FOR_EACH (const Nation, nation, state->roster->nations)
        offer(search, nation->name, "");
    if (state->campaign)
        FOR_EACH (const Place, place, state->campaign->map->places)
            offer(search, place->name, "");
}

static void offer_for_entry(Search *search, const EntryKind *kind, bool is_value)
{
    if (kind->grammar == GRAMMAR_TEXT || is_value) {
        offer_names(search);
    } else if (kind == &ENTRY_RULE) {
        for (const RuleKey *key = RULE_KEYS; key->name; key++)
            offer(search, key->name, "=");
    } else {
        /* Offer the literal words of the entry's usage, which are those in lower case. */
        g_auto(GStrv) words = g_regex_split_simple("[^a-zA-Z=-]+", kind->usage, 0, 0);
        for (int i = 1; *search->stem && words[i]; i++)
            if (g_ascii_islower(*words[i]) && !strchr(words[i], '=') &&
                !g_str_equal(words[i], "or") && !g_str_equal(words[i], kind->word))
                offer(search, words[i], "");
        if (strlen(search->stem) > 1)
            offer_all(search, NAMES("roll", "anyway", "pass", "fail"), "");
        offer_all(search,
                  kind == &ENTRY_SET || kind == &ENTRY_ADD ? ATTRIBUTE_NAMES + 1 : kind->keys, "=");
        offer_names(search);
    }
}

static void offer_for_command(Search *search, const Command *command, guint place,
                              const char *previous)
{
    if (g_str_equal(previous, "--from") && invocation_data(search->invocation)) {
        g_autoptr(GPtrArray) names = shipped_scenarios(search->invocation->data);
        offer_all(search, strings_items(names), "");
    } else if (g_str_equal(previous, "--paper")) {
        offer_all(search, PAPER_NAMES, "");
    } else if (text_index(previous, command->options) >= 0) {
        return;
    } else if (command->takes == ARGUMENTS_COMMAND_WORD) {
        offer_first_words(search);
    } else if (command->takes == ARGUMENTS_EXPORT) {
        offer_all(search, EXPORTS, "");
    } else if (command->takes == ARGUMENTS_PRINTABLE && place == 1) {
        for (const Printable *printable = PRINTABLES; printable->word; printable++)
            offer(search, printable->word, "");
    } else if (command->most > 1) {
        offer_names(search);
    }
}

static int by_text(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* `words` are those before the one being typed. */
static void search_after(Search *search, const char *const *words, guint count, bool is_value)
{
    const Command *command = count > 0 ? command_find(search->invocation, words[0]) : NULL;
    const EntryKind *kind = count > 0 ? entry_table_find_short(words[0]) : NULL;
    const bool corrects = command && command->takes == ARGUMENTS_LINE_AND_ENTRY;
    if (count == 0) {
        offer_first_words(search);
    } else if (corrects && count >= 2) {
        search_after(search, words + 2, count - 2, is_value);
    } else if (*search->stem == '-') {
        offer_all(search, command ? command->options : NULL, "");
        offer_all(search, command ? command->flags : NULL, "");
        offer(search, "--json", "");
    } else if (command && (!kind || text_index(words[count - 1], command->options) >= 0)) {
        offer_for_command(search, command, count, words[count - 1]);
    } else if (kind) {
        offer_for_entry(search, kind, is_value);
    }
}

GPtrArray *complete_line(Invocation *invocation, const char *line, const char **stem)
{
    *stem = line + strlen(line);
    while (*stem > line && !strchr(" =,:", (*stem)[-1]))
        --*stem;
    g_autofree char *before = g_strstrip(g_strndup(line, (gsize)(*stem - line)));
    g_auto(GStrv) words = g_regex_split_simple(" +", before, 0, 0);
    g_autofree char *typed = encoding_decode_string(*stem);
    g_autofree char *folded = text_fold(typed);
    g_autoptr(GHashTable) found = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    search_after(&(Search){invocation, folded, found}, (const char *const *)words,
                 g_strv_length(words), *stem > line && (*stem)[-1] != ' ');

    GPtrArray *choices = strings_new();
    GHashTableIter each;
    g_hash_table_iter_init(&each, found);
    for (gpointer word; g_hash_table_iter_next(&each, &word, NULL);)
        g_ptr_array_add(choices, g_strdup(word));
    g_ptr_array_sort(choices, by_text);
    return choices;
}

void complete_for_shell(Invocation *invocation, const char *line)
{
    g_autofree char *text = encoding_decode_string(line);
    g_autoptr(GRegex) lead =
        g_regex_new("^\\s*\\S+\\s+(?:--json\\s+|-C\\s+(\\S+)\\s+)*(?!-C\\s)(.*)", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(lead, text, 0, &match))
        return;
    g_autofree char *folder = g_match_info_fetch(match, 1);
    g_autofree char *rest = g_match_info_fetch(match, 2);
    Invocation within = *invocation;
    within.folder = *folder ? folder : invocation->folder;

    /* Bash breaks words at = and :, but not at a comma. */
    const char *stem = NULL;
    g_autoptr(GPtrArray) choices = complete_line(&within, rest, &stem);
    invocation->data = within.data;
    const char *start = stem;
    while (start > rest && !strchr(" =:", start[-1]))
        start--;
    FOR_EACH (const char, choice, choices)
        g_string_append_printf(invocation->out, "%.*s%s\n", (int)(stem - start), start, choice);
}
