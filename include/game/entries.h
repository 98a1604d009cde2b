/* The one table of entries. Commands, files of entries, replay and help all come from it. */
#pragma once

#include "game/throws.h"
#include "text/source.h"

/* Its two parts. Each ends with a row whose word is NULL. */
extern const EntryKind ENTRIES[];
extern const EntryKind CAMPAIGN_ENTRIES[];

/* The row that follows, in either part; the first after NULL, and NULL after the last. */
const EntryKind *entries_after(const EntryKind *kind);

const EntryKind *entries_find(const char *word);

/* As an array of strings that more may be added to. */
GPtrArray *entries_words(void);

/* Whether the word begins an entry that takes the rest of its line as it is. */
bool entries_take_text(const char *word);

/* Applies a new entry, and returns the line to store for it. After a refusal it returns NULL, and
 * the state, which may be half changed, must be thrown away. */
char *entries_apply(State *state, Position line, Faults *faults);

/* Applies these lines of a journal. One that cannot be parsed is an error and changes nothing. */
void entries_replay(State *state, const Source *journal, int first, int last, Faults *faults);

/* Reads a line for its odds: see asking.h. */
bool entries_rehearse(State *state, Position line, Question *question, Faults *faults);

/* For a new entry that stands for several others, and has stored nothing of its own: applies one of
 * them, and stores it after a `then`. */
bool entries_perform(Entry *entry, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The table's functions, each in the entry_*.c named for it or its family. */
void entry_battle(Entry *entry);
void entry_end(Entry *entry);
void entry_opportunity(Entry *entry);
void entry_fire(Entry *entry);
void entry_barrage(Entry *entry);
void entry_melee(Entry *entry);
void entry_admin(Entry *entry);
void entry_note(Entry *entry);
void entry_set(Entry *entry);
void entry_rule(Entry *entry);
void entry_add(Entry *entry);
void entry_choose(Entry *entry);
void entry_layout(Entry *entry);
void entry_guns(Entry *entry);
void entry_call(Entry *entry);
void entry_reinforce(Entry *entry);
void entry_retreat(Entry *entry);
void entry_fragility(Entry *entry);
void entry_review(Entry *entry);
void entry_next_turn(Entry *entry);
void entry_weather(Entry *entry);
void entry_initiative(Entry *entry);
void entry_activate(Entry *entry);
void entry_move(Entry *entry);
void entry_march(Entry *entry);
void entry_order(Entry *entry);
void entry_detach(Entry *entry);
void entry_join(Entry *entry);
void entry_politics(Entry *entry);
void entry_fight(Entry *entry);
void entry_refuse(Entry *entry);
void entry_siege(Entry *entry);
void entry_capture(Entry *entry);
void entry_supply(Entry *entry);
void entry_recruits(Entry *entry);
void entry_plan(Entry *entry);
void entry_reaction(Entry *entry);
void entry_efficiency(Entry *entry);

/* The forms that some of those take on a map. The last is false if it is a unit that is set. */
void entry_retreat_on_map(Entry *entry);
void entry_end_campaign(Entry *entry);
bool entry_set_on_map(Entry *entry, const Word *who);

/* entry_ready, for an entry that needs an open battle. A replay that has lost its `battle` line
 * opens one, so that the results which follow still stand. */
bool entry_ready_in_battle(Entry *entry);

/* Which of so many choices a d6 picks, from 1; 0 after a misfit. `whose` may be NULL. */
int entry_choose_among(Entry *entry, Throw *die, int choices, const char *whose);
