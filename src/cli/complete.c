#include "cli/complete.h"

#include "cli/commands.h"
#include "cli/printables.h"
#include "game/entries.h"
#include "game/shipped.h"
#include "model/attributes.h"
#include "model/rule_keys.h"
#include "text/each.h"
#include "text/plain.h"

#include <string.h>

typedef struct {
    Call *call;
    char *stem; /* folded */
    GHashTable *found;
} Search;

/* A name with spaces would need quotes, and its unit has an id. */
static void offer(Search *search, const char *word, const char *ending)
{
    g_autofree char *folded = plain_fold(word);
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
    g_autoptr(GPtrArray) words = entries_words();
    offer_all(search, plain_items(words), "");
    for (const Command *command = COMMANDS; command->word; command++)
        offer(search, command->word, "");
}

static void offer_names(Search *search)
{
    g_autoptr(Faults) unheeded = faults_new();
    g_autoptr(Game) game = call_data(search->call) ? game_open(search->call->folder, GAME_READ,
                                                               search->call->data, unheeded)
                                                   : NULL;
    g_autoptr(State) state = game ? game_replay(game, WHOLE_JOURNAL, unheeded) : NULL;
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
    } else if (kind->apply == entry_rule) {
        for (const RuleKey *key = RULE_KEYS; key->name; key++)
            offer(search, key->name, "=");
    } else {
        /* The words that its usage shows as they are to be typed. */
        g_auto(GStrv) words = g_regex_split_simple("[^a-zA-Z=-]+", kind->usage, 0, 0);
        for (int i = 1; *search->stem && words[i]; i++)
            if (g_ascii_islower(*words[i]) && !strchr(words[i], '=') &&
                !g_str_equal(words[i], "or") && !g_str_equal(words[i], kind->word))
                offer(search, words[i], "");
        if (strlen(search->stem) > 1)
            offer_all(search, NAMES("roll", "anyway", "pass", "fail"), "");
        offer_all(search,
                  kind->apply == entry_set || kind->apply == entry_add ? ATTRIBUTE_NAMES + 1
                                                                       : kind->keys,
                  "=");
        offer_names(search);
    }
}

static void offer_for_command(Search *search, const Command *command, guint place,
                              const char *previous)
{
    if (g_str_equal(previous, "--from") && call_data(search->call)) {
        g_autoptr(GPtrArray) names = shipped_scenarios(search->call->data);
        offer_all(search, plain_items(names), "");
    } else if (g_str_equal(previous, "--paper")) {
        offer_all(search, PAPER_NAMES, "");
    } else if (plain_index(previous, command->options) >= 0) {
        return;
    } else if (command->run == command_help) {
        offer_first_words(search);
    } else if (command->run == command_export) {
        offer_all(search, EXPORTS, "");
    } else if (command->run == command_print && place == 1) {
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
    const Command *command = count > 0 ? commands_find(words[0]) : NULL;
    const EntryKind *kind = count > 0 ? entries_find(words[0]) : NULL;
    const bool corrects =
        command && (command->run == command_amend || command->run == command_insert);
    if (count == 0) {
        offer_first_words(search);
    } else if (corrects && count >= 2) {
        search_after(search, words + 2, count - 2, is_value);
    } else if (*search->stem == '-') {
        offer_all(search, command ? command->options : NULL, "");
        offer_all(search, command ? command->flags : NULL, "");
        offer(search, "--json", "");
    } else if (command && (!kind || plain_index(words[count - 1], command->options) >= 0)) {
        offer_for_command(search, command, count, words[count - 1]);
    } else if (kind) {
        offer_for_entry(search, kind, is_value);
    }
}

GPtrArray *complete_line(Call *call, const char *line, const char **stem)
{
    *stem = line + strlen(line);
    while (*stem > line && !strchr(" =,:", (*stem)[-1]))
        --*stem;
    g_autofree char *before = g_strstrip(g_strndup(line, (gsize)(*stem - line)));
    g_auto(GStrv) words = g_regex_split_simple(" +", before, 0, 0);
    g_autofree char *typed = encoding_decode_string(*stem);
    g_autofree char *folded = plain_fold(typed);
    g_autoptr(GHashTable) found = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    search_after(&(Search){call, folded, found}, (const char *const *)words, g_strv_length(words),
                 *stem > line && (*stem)[-1] != ' ');

    GPtrArray *choices = plain_strings();
    GHashTableIter each;
    g_hash_table_iter_init(&each, found);
    for (gpointer word; g_hash_table_iter_next(&each, &word, NULL);)
        g_ptr_array_add(choices, g_strdup(word));
    g_ptr_array_sort(choices, by_text);
    return choices;
}

void complete_for_shell(Call *call, const char *line)
{
    g_autofree char *text = encoding_decode_string(line);
    g_autoptr(GRegex) lead =
        g_regex_new("^\\s*\\S+\\s+(?:--json\\s+|-C\\s+(\\S+)\\s+)*(?!-C\\s)(.*)", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(lead, text, 0, &match))
        return;
    g_autofree char *folder = g_match_info_fetch(match, 1);
    g_autofree char *rest = g_match_info_fetch(match, 2);
    call->folder = *folder ? plain_intern(folder) : call->folder;

    /* Bash breaks words at = and :, but not at a comma. */
    const char *stem = NULL;
    g_autoptr(GPtrArray) choices = complete_line(call, rest, &stem);
    const char *start = stem;
    while (start > rest && !strchr(" =:", start[-1]))
        start--;
    FOR_EACH (const char, choice, choices)
        g_string_append_printf(call->out, "%.*s%s\n", (int)(stem - start), start, choice);
}
