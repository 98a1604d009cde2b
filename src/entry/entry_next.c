/* A new `next` stands for the dice, the marches and the ends of turns that it makes, and is stored
 * as those entries, so that a replay has nothing to roll or choose. */
#include "entry/campaign/campaign_entries.h"
#include "entry/campaign/store_turn_dice.h"
#include "entry/common/entry_rolls.h"
#include "entry/common/parse_places.h"
#include "entry/general/journal_actor.h"
#include "entry/general/sealing.h"
#include "entry/general/step_words.h"
#include "general/play/deliberation.h"
#include "general/play/turns.h"
#include "os/progress.h"
#include "rules/campaign/phases.h"
#include "rules/map/forces.h"
#include "rules/turn/turn.h"
#include "rules/turn/turn_play.h"

enum { MOST_TURNS = 999, ROOM_FOR_A_TURN = 16 << 10 };

typedef struct {
    Entry *entry;
    int turns; /* at most */
    /* Turns that end one after another with nothing between them are stored as `next 3`. */
    int quiet_turns;
    gsize quiet_from, quiet_to; /* where their count goes in the stored line, and where it ends */
} StoredTurns;

/* Generals may make a turn of any length, so theirs goes on in further lines. */
static bool may_begin(void *context, int turns_played)
{
    Entry *entry = ((StoredTurns *)context)->entry;
    progress_step(entry->progress, "Playing turns", (guint)turns_played + 1,
                  (guint)((StoredTurns *)context)->turns);
    const int generals = entry->kept ? 0 : campaign_generals(entry->state->campaign);
    if (entry_failed(entry) || turns_played == 0)
        return !entry_failed(entry);
    if (generals > 0)
        entry_make_room(entry, generals == CAMPS ? ENTRY_MOST_BYTES : 0);
    return generals > 0 || entry->stored->len <= ENTRY_MOST_BYTES - ROOM_FOR_A_TURN;
}

static void store_plan(Entry *entry, int camp)
{
    g_autofree char *roll = plan_roll_text(entry);
    entry_store_name(entry, " ", entry->state->campaign->camps[camp].side->name);
    entry_store(entry, " %s", roll);
}

static void store_dice(void *context, Due due)
{
    static const struct {
        const EntryKind *kind;
        void (*store)(Entry *entry);
    } steps[] = {[DUE_REACTION] = {&ENTRY_REACTION, store_reaction},
                 [DUE_EFFICIENCY] = {&ENTRY_EFFICIENCY, store_efficiencies},
                 [DUE_WEATHER] = {&ENTRY_WEATHER, store_weather},
                 [DUE_INITIATIVE] = {&ENTRY_INITIATIVE, store_initiative},
                 [DUE_ACTIVATION] = {&ENTRY_ACTIVATE, store_activations}};
    Entry *entry = ((StoredTurns *)context)->entry;
    if (due.kind == DUE_PLAN) {
        entry_store_next(entry, ENTRY_PLAN.word);
        store_plan(entry, due.camp);
    } else {
        g_assert(due.kind < G_N_ELEMENTS(steps) && steps[due.kind].kind);
        entry_store_next(entry, steps[due.kind].kind->word);
        steps[due.kind].store(entry);
    }
    entry_rolls_reset(entry);
}

static void store_march(void *context, const Force *force, const GArray *route, const Force *into)
{
    Entry *entry = ((StoredTurns *)context)->entry;
    entry_store_next(entry, route->len > 0 ? ENTRY_MOVE.word : ENTRY_JOIN.word);
    if (route->len > 0)
        store_way(entry, force, route);
    else
        entry_store(entry, " %s", force->id);
    if (into)
        entry_store(entry, route->len > 0 ? " join=%s" : " %s", into->id);
}

/* A standing order has no die of the player's. For one of his own, he gives `march` first. */
static bool force_march(void *context, Force *force, const GArray *route)
{
    Entry *entry = ((StoredTurns *)context)->entry;
    g_autofree char *words =
        step_words(entry->state, (MapStep){STEP_FORCED_MARCH, force, .route = route});
    g_autofree char *stored = entry->apply_inner(entry, words, ENTRY_LIVE);
    if (stored)
        entry_store_next(entry, stored);
    return stored != NULL;
}

static void store_end(void *context)
{
    StoredTurns *stored = context;
    Entry *entry = stored->entry;
    const bool ruled = entry->ruled;
    entry->ruled = false;
    if (!ruled && stored->quiet_turns > 0 && stored->quiet_to == entry->stored->len) {
        g_string_truncate(entry->stored, stored->quiet_from);
        entry_store(entry, " %d", ++stored->quiet_turns);
    } else {
        entry_store_next(entry, ENTRY_NEXT.word);
        stored->quiet_turns = !ruled;
        stored->quiet_from = entry->stored->len;
        entry_store(entry, "%s", ruled ? " anyway" : "");
    }
    stored->quiet_to = entry->stored->len;
}

static bool prepare_nothing(G_GNUC_UNUSED void *context)
{
    return true;
}

/* In a correction a general does what he did before, or nothing. */
static bool play_kept_phase(void *context, int camp)
{
    Entry *entry = context;
    while (phases_is_unplayed(entry->state, camp) && sealing_keep_next(entry))
        continue;
    return true;
}

static void play_turns(Entry *entry, int turns, bool watches)
{
    const bool has_generals = campaign_generals(entry->state->campaign) > 0;
    JournalActor actor = has_generals
                             ? journal_actor_begin(entry)
                             : (JournalActor){{NULL, &entry->umpire, false, 1}, NULL, NULL};
    Turns play;
    turns_begin(&play, &actor.actor, deliberation_run, entry->roll);
    if (entry->kept)
        play.generals = (TurnGenerals){prepare_nothing, play_kept_phase, entry, false};

    /* Checked first, so that a turn which may not end is refused before any roll or march. */
    if (play.generals.settle_all) {
        forces_check_war_goes_on(&entry->umpire);
        umpire_check_no_battle(&entry->umpire);
    } else if (!entry->anyway) {
        turn_check_finished(&entry->umpire);
    }
    entry_store_afresh(entry);
    turn_play(&entry->umpire,
              (TurnRun){turns, entry->roll, watches, has_generals ? &play.generals : NULL},
              &(TurnObserver){may_begin, store_dice, store_march, store_end, force_march,
                              entry_roll_interception,
                              &(StoredTurns){.entry = entry, .turns = turns}});
}

static void apply_turns(Entry *entry, int turns, bool watches)
{
    if (!entry_needs_map(entry, true, NULL))
        return;
    const Word *count = entry_next_word(entry);

    if (count)
        value_number((Value){"the number of turns", count->text, count->at}, 1, MOST_TURNS, &turns,
                     entry->faults);
    if (!entry_ready(entry))
        return;
    if (entry->mode == ENTRY_LIVE)
        play_turns(entry, turns, watches);
    else if (watches)
        entry_mismatch(entry, entry_position_of(entry, NULL),
                       "wait is stored as the turns that it plays, so give it as a new entry",
                       "a journal cannot hold wait");
    else
        while (turns-- > 0)
            turn_end(&entry->umpire);
}

static void apply_next(Entry *entry)
{
    apply_turns(entry, 1, false);
}

const EntryKind ENTRY_NEXT = {
    .word = "next",
    .apply = apply_next,
    .plays_turns = true,
    .notes_changes = true,
    .usage = "next [N] [roll]",
    .summary = "End the turn of a campaign",
    .details = "Forces with orders march, and a general plays; then come food, reinforcements, "
               "rest, couriers and "
               "victory.\n"
               "N turns pass unless there is a contact, a die that is due, or a victory.\n"
               "  roll   has the program roll the weather, initiative, activation and efficiency;\n"
               "         and has two generals settle their own contacts",
    .example = "next 3 roll",
};

static void apply_wait(Entry *entry)
{
    apply_turns(entry, entry->state->rules.campaign.wait, true);
}

const EntryKind ENTRY_WAIT = {
    .word = "wait",
    .apply = apply_wait,
    .plays_turns = true,
    .usage = "wait [N] [roll]",
    .summary = "Play turns until a commander would want to know something",
    .details = "As next, for up to 30 turns or N. It also stops, and says why, for an enemy newly "
               "near, a\n"
               "force about to go hungry, an order that is done or blocked, or a plan at its end.",
    .example = "wait roll",
};
