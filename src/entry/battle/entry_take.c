#include "base/suggest.h"
#include "base/text.h"
#include "entry/battle/battle_entries.h"
#include "entry/common/parse_camps.h"
#include "rules/battle/ending.h"

/* The rest of the words as one, so that a name with spaces needs no quotes. `at` spans them. */
static char *read_rest(Entry *entry, Position *at)
{
    const Word *first = entry_need(entry, "an objective");
    if (!first)
        return NULL;
    *at = first->at;
    GString *text = g_string_new(first->text);
    for (const Word *word; (word = entry_next_word(entry));) {
        const bool after_comma = at->text[at->start + at->length - 1] == ',';
        g_string_append_printf(text, "%c%s", after_comma ? ',' : ' ', word->text);
        at->length = word->at.start + word->at.length - at->start;
    }
    return g_string_free(text, FALSE);
}

static void report_unknown(Entry *entry, const Battle *battle, const char *name, Position at)
{
    if (battle->objectives->len == 0) {
        g_autofree char *remedy = g_strdup_printf(
            "name them in the battle's line: amend %d battle NAME objectives=NAME,...",
            battle->line);
        entry_mismatch(entry, at, remedy, "this battle has no objectives");
        return;
    }
    g_autoptr(GPtrArray) names = strings_new();
    for (guint i = 0; i < battle->objectives->len; i++)
        g_ptr_array_add(names, g_strdup(g_array_index(battle->objectives, Objective, i).name));
    entry_mismatch(entry, at, "halfbound status lists them", "there is no objective called %s",
                   *name ? name : "\"\"");
    if (entry->mode == ENTRY_LIVE)
        suggest_help(entry->faults, name, strings_items(names));
}

static void apply_take(Entry *entry)
{
    const Word *side = entry_need(entry, "a side and an objective");
    Position at = NOWHERE;
    g_autofree char *rest = side ? read_rest(entry, &at) : NULL;
    if (!entry_ready_in_battle(entry) || !rest)
        return;
    const Battle *battle = state_open_battle(entry->state);
    ending_check_on(&entry->umpire);
    const int camp = parse_camp(entry, side, battle, NO_CAMP);
    if (camp == NO_CAMP)
        return;
    store_camp(entry, " ", battle, camp);
    /* A name from a table plan may hold a comma. */
    g_auto(GStrv) names = ending_objective(battle, rest) || !*rest
                              ? g_strdupv((char *[]){rest, NULL})
                              : g_strsplit(rest, ",", -1);
    for (int i = 0; names[i]; i++) {
        Objective *objective = ending_objective(battle, g_strstrip(names[i]));
        if (!objective) {
            report_unknown(entry, battle, names[i], at);
            continue;
        }
        ending_take(&entry->umpire, objective, camp);
        entry_store_name(entry, i == 0 ? " " : ",", objective->name);
    }
}

const EntryKind ENTRY_TAKE = {
    .word = "take",
    .apply = apply_take,
    .usage = "take SIDE OBJECTIVE[,OBJECTIVE]...",
    .summary = "Say that an objective has changed hands",
    .details =
        "The defender holds them all until then. At nightfall the side with more of them wins.\n"
        "They are those of the table plan, unless battle names others with objectives=.",
    .example = "take French Middle Bridge",
};
