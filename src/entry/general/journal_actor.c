#include "entry/general/journal_actor.h"

#include "entry/battle/battle_entries.h"
#include "entry/common/entry_rolls.h"
#include "entry/common/parse_camps.h"
#include "entry/common/parse_units.h"
#include "entry/general/sealing.h"
#include "entry/general/step_words.h"
#include "entry/general/stored_decisions.h"
#include "entry/setup/setup_entries.h"
#include "rules/closing.h"
#include "rules/turn/turn.h"

static Entry *begin(Actor *actor, const char *word)
{
    Entry *entry = ((JournalActor *)actor)->entry;
    entry_begin_own(entry, word);
    return entry;
}

static void stand_in(Actor *actor, int camp, General general)
{
    Entry *entry = begin(actor, "general");
    store_camp(entry, " ", state_open_battle(entry->state), camp);
    entry_store(entry, " temper=%s", TEMPER_NAMES[general.temper]);
    if (general.skill != SKILL_UNSTATED)
        entry_store(entry, " skill=%s", SKILL_NAMES[general.skill]);
    entry_store(entry, " for=battle");
    PLAIN_ACTOR.stand_in(actor, camp, general);
}

static void try_piles(Actor *actor, PileTry try, int camp)
{
    entry_roll_for_piles(begin(actor, try == PILE_CALL ? "call" : "reinforce"), try, camp);
}

/* In the fog, one that falls short must not be heard of. */
static void march_to_guns(Actor *actor, Force *force)
{
    Entry *entry = ((JournalActor *)actor)->entry;
    const bool secret = force->side == entry->state->campaign->veiled;
    g_autofree char *words = g_strconcat("guns ", force->id, " roll", NULL);
    g_autofree char *stored = secret ? entry->apply_inner(entry, words, ENTRY_LIVE) : NULL;
    if (stored)
        sealing_store(entry, stored);
    else
        entry_roll_for_guns(begin(actor, "guns"), force);
}

static void place(Actor *actor, const Placing *placings, int count, PlacingCause cause)
{
    enum { BYTES_A_UNIT = sizeof " LONGNAME=360,360,345" };
    entry_make_room(((JournalActor *)actor)->entry, (gsize)count * BYTES_A_UNIT);
    store_positions(begin(actor, "positions"), placings, count, cause);
    PLAIN_ACTOR.place(actor, placings, count, cause);
}

static void consider(Actor *actor, int camp, const Appreciation *plan)
{
    store_considered(begin(actor, "orders"), camp, plan);
    PLAIN_ACTOR.consider(actor, camp, plan);
}

static void order(Actor *actor, int command, TableOrder given)
{
    store_order(begin(actor, "orders"), command, given);
    PLAIN_ACTOR.order(actor, command, given);
}

/* Each half-bound has a line of its own, so that it can be read and amended. */
static void begin_half(Actor *actor)
{
    JournalActor *own = (JournalActor *)actor;
    if (own->entry->stored->len > own->entry->stored_from)
        entry_break_line(own->entry);
}

static void opportunity(Actor *actor)
{
    Entry *entry = begin(actor, "opportunity");
    PLAIN_ACTOR.opportunity(actor);
    store_opportunity(entry, entry_last_roll(entry, ROLL_OPPORTUNITY).given,
                      state_open_battle(entry->state)->opportunity);
}

static void fire(Actor *actor, Fire shot)
{
    Entry *entry = begin(actor, shot.barrage ? "barrage" : "fire");
    store_unit(entry, (UnitMention){shot.firer, UNSTATED, 0});
    store_unit(entry, (UnitMention){shot.target, UNSTATED, shot.modifier});
    PLAIN_ACTOR.fire(actor, shot);
}

static void melee(Actor *actor, Melee charge)
{
    entry_fight_melee(begin(actor, "melee"), charge);
}

static void admin(Actor *actor, const GArray *tests)
{
    Entry *entry = begin(actor, "admin");
    for (guint i = 0; i < tests->len; i++) {
        const AdminTest test = g_array_index(tests, AdminTest, i);
        store_unit(entry, (UnitMention){test.unit, UNSTATED, test.modifier});
        admin_test(actor->umpire, test);
    }
    closing_half_bound(actor->umpire, NULL);
}

static void take(Actor *actor, Objective *objective, int camp)
{
    Entry *entry = begin(actor, "take");
    store_camp(entry, " ", state_open_battle(entry->state), camp);
    entry_store_name(entry, " ", objective->name);
    PLAIN_ACTOR.take(actor, objective, camp);
}

static void end(Actor *actor, int winner, bool severe)
{
    Entry *entry = begin(actor, "end");
    if (winner != NO_CAMP)
        store_camp(entry, " winner=", state_open_battle(entry->state), winner);
    entry_store(entry, "%s", winner == NO_CAMP ? " draw" : severe ? " severe" : "");
    PLAIN_ACTOR.end(actor, winner, severe);
    turn_settle(entry->state);
    entry_rolls_reset(entry);
}

static void seal(Actor *actor)
{
    JournalActor *own = (JournalActor *)actor;
    g_autoptr(GString) secrets = g_steal_pointer(&own->secrets);
    if (secrets)
        sealing_store(own->entry, secrets->str);
}

static void keep_secret(JournalActor *own, const char *entries)
{
    /* A sealed word is twice as long as its entries, and must fit on a line. */
    if (own->secrets && own->secrets->len > ENTRY_MOST_BYTES / 8)
        seal(&own->actor);
    own->secrets = own->secrets ? g_string_append(own->secrets, " then ") : g_string_new(NULL);
    g_string_append(own->secrets, entries);
}

static void on_map(Actor *actor, MapStep step)
{
    JournalActor *own = (JournalActor *)actor;
    Entry *entry = own->entry;
    State *state = entry->state;
    const bool secret = map_step_is_secret(step) && state->campaign->veiled;
    const guint events = state->events->len;
    g_autofree char *words = step_words(state, step);
    g_autofree char *stored = entry->apply_inner(entry, words, ENTRY_LIVE);
    if (!stored) {
        /* The entry will be refused and the state thrown away, but his turn must come to its end.
         */
        if (!entry_failed(entry))
            entry_mismatch(entry, entry_position_of(entry, NULL),
                           "play his side for this turn, after general SIDE none",
                           "the general has made an entry that does not fit the game");
        map_step_take(actor->umpire, step);
    } else if (secret) {
        sealing_hide_rulings(state, events);
        keep_secret(own, stored);
    } else {
        seal(actor);
        entry_make_room(entry, strlen(stored));
        entry_store_next(entry, stored);
    }
}

static void open_battle(Actor *actor, Hex hex)
{
    Entry *entry = begin(actor, "battle");
    entry_open_contact(entry, hex);
    entry_lay_out_by_default(entry);
    if (!entry_failed(entry) && !state_open_battle(entry->state)->plan)
        entry_roll_for_layout(begin(actor, "layout"));
}

JournalActor journal_actor_begin(Entry *entry)
{
    static const ActorSteps steps = {stand_in,   try_piles,   march_to_guns, place, consider, order,
                                     begin_half, opportunity, fire,          melee, admin,    take,
                                     end,        on_map,      open_battle,   seal};
    /* A general names his own forces. */
    entry->state->roster->veiled = NULL;
    return (JournalActor){
        {&steps, &entry->umpire, false, (int)g_get_num_processors()}, entry, NULL};
}
