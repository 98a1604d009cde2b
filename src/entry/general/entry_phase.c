/* phase, operation, task and sealed: how a general's part of a turn on the map is stored. */
#include "base/text.h"
#include "entry/common/entry_rolls.h"
#include "entry/common/parse_dice.h"
#include "entry/common/parse_places.h"
#include "entry/general/general_entries.h"
#include "entry/general/parse_commands.h"
#include "entry/general/sealing.h"
#include "entry/general/step_words.h"
#include "rules/campaign/phases.h"

static void apply_phase(Entry *entry)
{
    if (!entry_needs_map(entry, true, NULL))
        return;
    const Word *side = entry_need(entry, "a side");
    const int camp = parse_belligerent(entry, side);
    entry_offer_die(entry, ROLL_COURSE, parse_die(entry, entry_next_word(entry), D6));
    if (!entry_ready(entry) || camp == NO_CAMP)
        return;
    phases_begin(&entry->umpire, camp);
    entry_store_name(entry, " ", entry->state->campaign->camps[camp].side->name);
    store_die(entry, " ", entry_last_roll(entry, ROLL_COURSE).given.die);
}

const EntryKind ENTRY_PHASE = {
    .word = "phase",
    .only_stored = true,
    .apply = apply_phase,
    .notes_changes = true,
    .usage = "phase SIDE [D6]",
    .summary = "Stored as a general begins his part of a turn",
    .details =
        "The die is that by which he picks among his courses. Given by you before he has played,\n"
        "it makes him lose his turn.",
    .example = "phase Mexican 4",
};

static void apply_operation(Entry *entry)
{
    static const TaskKind kinds[] = {TASK_NONE, TASK_TAKE, TASK_ATTACK, TASK_GUARD};
    if (!entry_needs_map(entry, true, NULL))
        return;
    const Word *side = entry_need(entry, "a side");
    const int camp = parse_belligerent(entry, side);
    Operation operation = {
        .kind = kinds[parse_one_of(entry, side ? entry_need(entry, "what it is to do") : NULL,
                                   "the operation", NAMES("none", "take", "attack", "guard"), 0)]};
    const Word *target =
        operation.kind == TASK_NONE ? NULL : entry_need(entry, "a town or a force");
    /* He may seek one that has since left the map, for all he knows. */
    const Force *enemy = operation.kind == TASK_ATTACK && target
                             ? roster_force(entry->state->roster, target->text)
                             : NULL;
    if (operation.kind == TASK_ATTACK &&
        (!enemy || roster_hides_force(entry->state->roster, enemy)))
        enemy = parse_force(entry, target);
    if (target)
        operation.target = operation.kind != TASK_ATTACK ? parse_hex(entry, target)
                           : enemy                       ? (int)enemy->number
                                                         : -1;
    operation.policy = (Policy)parse_one_of(entry, entry_option(entry, "policy"), "the policy",
                                            POLICY_NAMES, POLICY_USUAL);
    operation.motive = (Motive)parse_one_of(entry, entry_option(entry, "why"), "the reason",
                                            MOTIVE_NAMES, MOTIVE_VICTORY);
    if (!entry_ready(entry) || camp == NO_CAMP || operation.target < 0)
        return;
    phases_set_operation(entry->state, camp, operation);
    entry_store_name(entry, " ", entry->state->campaign->camps[camp].side->name);
    if (entry->stored)
        step_words_add_operation(entry->stored, entry->state, operation);
}

const EntryKind ENTRY_OPERATION = {
    .word = "operation",
    .only_stored = true,
    .apply = apply_operation,
    .notes_changes = true,
    .keys = NAMES("policy", "why"),
    .usage = "operation SIDE take TOWN|guard TOWN|attack FORCE|none",
    .summary = "Stored when a general has weighed his main effort",
    .details =
        "policy=wary or bold is stored while he wants better or worse odds than his temper does.\n"
        "why= is what it gained most in the wars that he imagined: victory, ground, safety, harm\n"
        "or battle.",
    .example = "operation Mexican take Goliad",
};

static void apply_task(Entry *entry)
{
    if (!entry_needs_map(entry, true, NULL))
        return;
    const Word *who = entry_need(entry, "a force");
    Force *force = parse_force(entry, who);
    const Word *word = who ? entry_need(entry, "its task") : NULL;
    const TaskKind kind = (TaskKind)parse_one_of(entry, word, "the task", TASK_NAMES, TASK_NONE);
    const Hex goal =
        kind == TASK_NONE ? 0 : parse_hex(entry, entry_need(entry, "a place or a hex"));
    if (!entry_ready(entry) || !force || goal == NO_HEX)
        return;
    phases_give_task(entry->state, force, (Task){kind, goal});
    entry_store(entry, " %s %s", force->id, TASK_NAMES[kind]);
    if (kind != TASK_NONE)
        store_hex(entry, " ", goal);
}

const EntryKind ENTRY_TASK = {
    .word = "task",
    .only_stored = true,
    .apply = apply_task,
    .notes_changes = true,
    .usage = "task FORCE TASK WHERE, or task FORCE none",
    .summary = "Stored when a general gives a force something to do",
    .details = "It is how he keeps to a plan from turn to turn. A TASK is take, blockade, attack,\n"
               "relieve, guard, support, gather, join, withdraw, forage or garrison.",
    .example = "task M2 take Goliad",
};

static void apply_sealed(Entry *entry)
{
    const Word *word = entry_need(entry, "its word");
    if (!entry_ready(entry) || !word)
        return;
    entry_store(entry, " %s", word->text);
    const Unsealed result = sealing_apply(entry, word->text);
    if (result == UNSEALED_DAMAGED)
        entry_mismatch(entry, word->at, "restore it from a copy of the journal",
                       "a sealed word here is damaged");
    else if (result == UNSEALED_AT_FAULT)
        entry_breach(entry, entry_position_of(entry, NULL),
                     "what the general did here no longer fits the game",
                     "take back the change that came before it");
}

const EntryKind ENTRY_SEALED = {
    .word = "sealed",
    .only_stored = true,
    .apply = apply_sealed,
    .plays_turns = true,
    .notes_changes = true,
    .usage = "sealed WORD",
    .summary = "Stored for what a general does in the fog of war",
    .details =
        "The word holds his entries, so that a glance at the journal tells you nothing. amend\n"
        "keeps it, and log --reveal shows what he did.",
    .example = "sealed @5be0c1...",
};
