#include "entry/general/sealing.h"
#include "base/scramble.h"
#include "entry/common/parse_dice.h"

void sealing_hide_rulings(State *state, guint from)
{
    for (guint i = from; i < state->events->len; i++)
        if (state_event(state, i)->kind == EVENT_RULING)
            g_array_index(state->events, Event, i).exposure = EXPOSURE_HIDDEN;
}

Unsealed sealing_apply(Entry *entry, const char *word)
{
    State *state = entry->state;
    const guint events = state->events->len;
    dice_count(state->dice, SALT_PURPOSE, state->line);
    g_autofree char *entries = entry->inner ? NULL : unscramble(word);
    if (!entries)
        return UNSEALED_DAMAGED;
    g_autofree char *sound = entry->apply_inner(entry, entries, ENTRY_REPLAY);
    sealing_hide_rulings(state, events);
    return sound ? UNSEALED_SOUND : UNSEALED_AT_FAULT;
}

static void store_word(Entry *entry, const char *word)
{
    entry_make_room(entry, strlen(word));
    entry_store_next(entry, "sealed");
    entry_store(entry, " %s", word);
}

void sealing_store(Entry *entry, const char *entries)
{
    g_autofree char *word = scramble(entries, entry_next_salt(entry), SCRAMBLE_ENTRIES);
    store_word(entry, word);
}

bool sealing_keep_next(Entry *entry)
{
    if (entry->kept->len == 0)
        return false;
    g_autofree char *word = g_strdup(entry->kept->pdata[0]);
    g_ptr_array_remove_index(entry->kept, 0);
    sealing_apply(entry, word);
    store_word(entry, word);
    return true;
}
