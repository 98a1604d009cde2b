/* resolve, and the generals' routine after any other entry. */
#include "base/text.h"
#include "entry/battle/battle_entries.h"
#include "entry/common/parse_places.h"
#include "entry/general/general_entries.h"
#include "entry/general/journal_actor.h"
#include "entry/general/sealing.h"
#include "general/play/contacts.h"
#include "general/play/deliberation.h"
#include "general/play/resolve.h"
#include "general/play/turns.h"
#include "general/table/drawing_up.h"
#include "general/table/inference.h"
#include "general/table/routine.h"
#include "rules/battle/generals.h"
#include "rules/map/contact.h"
#include "rules/map/forces.h"

enum { MOST_HALVES = 999 };

/* False after a fault, or if there is no battle to fight. */
static bool open_contact(JournalActor *actor, const Word *option, Hex hex)
{
    Entry *entry = actor->entry;
    if (!contact_is_at(entry->state, hex) || state_open_battle(entry->state)) {
        entry_mismatch(entry, option->at,
                       state_open_battle(entry->state) ? "leave out at=, and resolve fights that"
                                                       : "halfbound status shows the contacts",
                       state_open_battle(entry->state) ? "a battle is open already"
                                                       : "no forces are in contact there");
        return false;
    }
    g_autoptr(GPtrArray) beaten = contact_retreats_due(entry->state, hex);
    if (beaten->len > 0 && !entry->anyway) {
        entry_mismatch(entry, option->at, "give retreat", "%s has lost a battle, and must retreat",
                       ((const Force *)beaten->pdata[0])->id);
        return false;
    }
    if (contact_overrun(entry->state, hex) != NO_CAMP) {
        forces_check_war_goes_on(&entry->umpire);
        contacts_fight_on_paper(&actor->actor, hex);
        return false;
    }
    state_record(entry->state, EVENT_RESOLVED, NULL, NULL);
    actor->actor.steps->open_battle(&actor->actor, hex);
    return !entry_failed(entry);
}

/* Stored as the entries of the battle, so that a replay has nothing to roll or decide. */
static void apply_resolve(Entry *entry)
{
    const Word *count = entry_next_word(entry);
    const Word *at = entry_option(entry, "at");
    int halves = G_MAXINT;
    if (count)
        value_number((Value){"the number of half-bounds", count->text, count->at}, 1, MOST_HALVES,
                     &halves, entry->faults);
    const Hex hex = at && entry_needs_map(entry, true, NULL) ? parse_hex(entry, at) : NO_HEX;
    if (entry->mode == ENTRY_REPLAY) {
        entry_mismatch(entry, entry_position_of(entry, NULL),
                       "resolve is stored as the entries that it makes, so give it as a new entry",
                       "a journal cannot hold resolve");
        return;
    }
    if (!(at ? entry_ready(entry) : entry_ready_in_battle(entry)))
        return;
    entry_store_afresh(entry);
    if (!at)
        state_record(entry->state, EVENT_RESOLVED, NULL, NULL);
    JournalActor actor = journal_actor_begin(entry);
    if (at && !open_contact(&actor, at, hex))
        return;
    resolve_battle(&actor.actor, (const Temper[]){TEMPER_STEADY, TEMPER_STEADY}, halves);
}

const EntryKind ENTRY_RESOLVE = {
    .word = "resolve",
    .apply = apply_resolve,
    .plays_turns = true,
    .keys = NAMES("at"),
    .usage = "resolve [N] [at=WHERE]",
    .summary = "Have the program fight the battle",
    .details = "For N half-bounds, or to its end. A side with no general gets a steady one for "
               "this battle.\n"
               "Every shot is stored as an ordinary entry, and one undo takes them all back.\n"
               "  at=   first opens the battle of that contact on the map. At ten to one there is\n"
               "        none, and the smaller side is swept aside",
    .example = "resolve 2",
};

static bool comes_next(Position more, const char *const *entries)
{
    g_autoptr(Faults) ignored = faults_new();
    g_auto(Words) words;
    words_init(&words, more.text ? more : (Position){.text = ""});
    return words_split(&words, 1, ignored) && words.list->len > 0 &&
           text_index(g_array_index(words.list, Word, 0).text, entries) >= 0;
}

static bool is_sent_somewhere(const Battle *battle)
{
    for (int i = 0; i < (int)battle->commands->len; i++)
        if (battle_command(battle, i)->to_draw_up && spot_is(battle_command(battle, i)->sent_to))
            return true;
    return false;
}

static bool is_a_trial(const Entry *entry)
{
    return entry->questions && entry->questions->trial;
}

/* What the line goes on to give is not done twice, and nothing is done that it may yet outdate. */
static void act_on_the_table(Entry *entry, guint first_event, Position more)
{
    const Battle *battle = state_open_battle(entry->state);
    const bool has_positions = positions_are_kept(battle);
    if (comes_next(more, NAMES("positions")) ||
        !(generals_command_in(battle) || has_positions || is_sent_somewhere(battle)))
        return;
    JournalActor actor = journal_actor_begin(entry);
    if (has_positions)
        inference_follow(&actor.actor, first_event);
    if (!generals_command_in(battle) || is_a_trial(entry))
        drawing_up_the_stated(&actor.actor);
    else if (!comes_next(more, NAMES("orders", "lines", "general", "layout", "ground", "guns",
                                     "call", "reinforce", "take", "end", "resolve", "sealed",
                                     "opportunity", "deploy")))
        routine_work(&actor.actor);
}

void general_entries_act(Entry *entry, guint first_event, Position more)
{
    const State *state = entry->state;
    while (entry->kept && !more.text && sealing_keep_next(entry))
        continue;
    if (entry->continued && !more.text)
        return;
    if (state_open_battle(state))
        act_on_the_table(entry, first_event, more);
    if (state->campaign && campaign_generals(state->campaign) > 0 && !more.text && !entry->kept &&
        !is_a_trial(entry)) {
        JournalActor actor = journal_actor_begin(entry);
        turns_act(&actor.actor, deliberation_run);
    }
}
