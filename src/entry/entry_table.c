#include "entry/entry_table.h"

#include "base/text.h"
#include "entry/anytime/anytime_entries.h"
#include "entry/battle/battle_entries.h"
#include "entry/campaign/campaign_entries.h"
#include "entry/general/general_entries.h"
#include "entry/setup/setup_entries.h"

// clang-format off
const EntryKind *const ENTRIES[] = {
    &ENTRY_BATTLE, &ENTRY_OPPORTUNITY, &ENTRY_FIRE, &ENTRY_BARRAGE, &ENTRY_AGAIN, &ENTRY_MELEE,
    &ENTRY_ADMIN, &ENTRY_HIT, &ENTRY_STATE,
    &ENTRY_TAKE, &ENTRY_NOTE, &ENTRY_PHOTO, &ENTRY_END,
    &ENTRY_GENERAL, &ENTRY_DEPLOY, &ENTRY_DIRECT, &ENTRY_VOLLEY, &ENTRY_SHOOT, &ENTRY_CHARGE,
    &ENTRY_ASK, &ENTRY_RESOLVE,
    &ENTRY_ORDERS, &ENTRY_POSITIONS, &ENTRY_LINES,
    &ENTRY_PHASE, &ENTRY_OPERATION, &ENTRY_TASK, &ENTRY_SEALED,
    &ENTRY_SET, &ENTRY_RULE, &ENTRY_ADD, &ENTRY_CHOOSE,
    &ENTRY_LAYOUT, &ENTRY_GROUND, &ENTRY_GUNS, &ENTRY_CALL, &ENTRY_REINFORCE, &ENTRY_RETREAT, &ENTRY_FRAGILITY,
    &ENTRY_REVIEW,
    &ENTRY_NEXT, &ENTRY_WAIT, &ENTRY_WEATHER, &ENTRY_INITIATIVE, &ENTRY_ACTIVATE, &ENTRY_MOVE,
    &ENTRY_MARCH, &ENTRY_ORDER, &ENTRY_DETACH, &ENTRY_JOIN, &ENTRY_POLITICS, &ENTRY_FIGHT,
    &ENTRY_REFUSE, &ENTRY_INTERCEPT, &ENTRY_SIEGE, &ENTRY_CAPTURE, &ENTRY_SUPPLY, &ENTRY_SHARE,
    &ENTRY_RECRUITS, &ENTRY_PLAN, &ENTRY_REACTION, &ENTRY_EFFICIENCY,
    NULL};
// clang-format on

const EntryKind *entry_table_find(const char *word)
{
    FOR_EACH_ENTRY (kind)
        if (text_is(word, kind->word))
            return kind;
    return NULL;
}

GPtrArray *entry_table_words(void)
{
    GPtrArray *words = strings_new();
    FOR_EACH_ENTRY (kind)
        g_ptr_array_add(words, g_strdup(kind->word));
    return words;
}

bool entry_table_takes_text(const char *word)
{
    const EntryKind *kind = entry_table_find(word);
    return kind && kind->grammar == GRAMMAR_TEXT;
}

const EntryKind *entry_table_find_short(const char *word)
{
    static const EntryKind *const lettered[] = {&ENTRY_FIRE,  &ENTRY_BARRAGE,     &ENTRY_MELEE,
                                                &ENTRY_ADMIN, &ENTRY_OPPORTUNITY, &ENTRY_VOLLEY,
                                                &ENTRY_SHOOT, &ENTRY_CHARGE,      &ENTRY_DEPLOY};
    for (size_t i = 0; i < G_N_ELEMENTS(lettered); i++)
        if (g_ascii_tolower(word[0]) == *lettered[i]->word && !word[1])
            return lettered[i];
    return entry_table_find(word);
}
