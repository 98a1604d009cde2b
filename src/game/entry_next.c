/* A new `next` stands for the dice, the marches and the ends of turns that it makes, and is stored
 * as those entries, so that a replay has nothing to roll or choose. */
#include "game/entries.h"

#include "campaign/activation.h"
#include "campaign/contact.h"
#include "campaign/forces.h"
#include "campaign/initiative.h"
#include "campaign/mobilization.h"
#include "campaign/orders.h"
#include "campaign/siege.h"
#include "campaign/turn.h"
#include "campaign/weather.h"
#include "game/atlas.h"
#include "text/each.h"

enum { MOST_TURNS = 999, ROOM_FOR_A_TURN = 16 << 10 };

static bool any_force(const State *state, bool (*waits)(const State *, const Force *))
{
    FOR_EACH (const Force, force, state->roster->forces)
        if (waits(state, force))
            return true;
    return false;
}

/* The entry for the first die of the turn's routine that is still to be rolled; or NULL. */
static char *die_due(const State *state)
{
    for (int camp = 0; camp < CAMPS; camp++) {
        const Belligerent *belligerent = &state->campaign->camps[camp];
        if (!mobilization_plan_is_due(state, camp) ||
            mobilization_choices(&belligerent->mobilization) < state->rules.mobilization.plans)
            continue;
        GString *text = g_string_new("plan ");
        words_append(text, belligerent->side->name);
        return g_string_free(text, FALSE);
    }
    const struct {
        bool due;
        const char *word;
    } dice[] = {{mobilization_reaction_is_due(state), "reaction"},
                {any_force(state, mobilization_efficiency_is_due), "efficiency"},
                {weather_is_due(state), "weather"},
                {initiative_is_due(state), "initiative"},
                {any_force(state, activation_is_due), "activate"}};
    for (size_t i = 0; i < G_N_ELEMENTS(dice); i++)
        if (dice[i].due)
            return g_strdup(dice[i].word);
    return NULL;
}

static void roll_routine(Entry *entry)
{
    for (bool more = !entry->state->campaign->over; more;) {
        g_autofree char *die = die_due(entry->state);
        more = die && entries_perform(entry, "%s roll", die);
    }
}

/* Returns whether it moved. Otherwise it says why not, if it is to `explain`. */
static bool follow_order(Entry *entry, const Force *force, bool explain)
{
    State *state = entry->state;
    g_autofree char *why = NULL;
    g_autoptr(GArray) route = orders_stretch(state, force, &why);
    if (why && explain)
        state_report(state, EVENT_HALT, force)->text = state_keep(state, why);
    if (why)
        return false;
    g_autoptr(GString) via = g_string_new(NULL);
    for (guint i = 0; i + 1 < route->len; i++)
        g_string_append_printf(via, "%s%s", i ? "," : " via=",
                               hexmap_number(state->campaign->map, hexes_at(route, i)));
    return entries_perform(entry, "move %s %s%s", force->id,
                           hexmap_number(state->campaign->map, hexes_at(route, route->len - 1)),
                           via->str);
}

/* Returns whether any of the camp's forces moved. */
static bool follow_orders(Entry *entry, int camp, bool explain)
{
    const State *state = entry->state;
    bool moved = false;
    FOR_EACH (const Force, force, state->roster->forces)
        if (!state->campaign->over && forces_camp(state, force) == camp &&
            orders_are_due(state, force))
            moved |= follow_order(entry, force, explain);
    return moved;
}

/* False if the turn cannot end yet, because the marches have led to a contact or a victory. */
static bool march_all(Entry *entry)
{
    const State *state = entry->state;
    const int first = MAX(state->campaign->initiative, 0);
    const guint events = state->events->len;
    /* One force may be waiting for another, of either side, so it goes round until none moves. */
    while (follow_orders(entry, first, false) || follow_orders(entry, !first, false))
        continue;
    follow_orders(entry, first, true);
    follow_orders(entry, !first, true);
    for (guint i = events; i < state->events->len; i++)
        if (state_event(state, i)->kind == EVENT_MEETING ||
            state_event(state, i)->kind == EVENT_VICTORY)
            return false;
    return true;
}

/* Turns that end one after another with nothing between them are stored as `next 3`. */
typedef struct {
    int turns;
    gsize from, to; /* in the stored line */
} Lull;

static void end_turn(Entry *entry, Lull *lull)
{
    const bool goes_on = lull->turns > 0 && lull->to == entry->stored->len;
    if (!entries_perform(entry, "next%s", entry->anyway ? " anyway" : ""))
        return;
    const bool plain = g_str_has_suffix(entry->stored->str, "next");
    if (goes_on && plain) {
        g_string_truncate(entry->stored, lull->from);
        entry_store(entry, " %d", ++lull->turns);
    } else {
        *lull = (Lull){plain, entry->stored->len, 0};
    }
    lull->to = entry->stored->len;
}

/* The besieger need not roll, but he may have meant to. */
static void mention_sieges(State *state)
{
    g_autoptr(GArray) contacts = contact_hexes(state);
    for (guint i = 0; i < contacts->len; i++) {
        if (!siege_is_due(state, hexes_at(contacts, i)))
            continue;
        g_autofree char *text =
            g_strdup_printf("No die was rolled for the siege of %s",
                            hexmap_name(state->campaign->map, hexes_at(contacts, i)));
        state_report(state, EVENT_HALT, NULL)->text = state_keep(state, text);
    }
}

static void play_turns(Entry *entry, int turns)
{
    const State *state = entry->state;
    if (!entry->anyway)
        turn_check_finished(&entry->umpire);
    g_string_truncate(entry->stored, entry->stored_from);
    Lull lull = {0};
    for (int turn = 0; turn < turns && !entry_failed(entry); turn++) {
        g_autofree char *die = entry->roll ? NULL : die_due(state);
        if (turn > 0 && (die || turn_needs_the_player(state) ||
                         entry->stored->len > ENTRY_MOST_BYTES - ROOM_FOR_A_TURN))
            return;
        if (entry->roll)
            roll_routine(entry);
        if (!march_all(entry))
            return;
        mention_sieges(entry->state);
        end_turn(entry, &lull);
    }
}

void entry_next_turn(Entry *entry)
{
    if (!atlas_open(entry, true, NULL))
        return;
    const Word *count = entry_next(entry);
    int turns = 1;
    if (count)
        value_number((Value){"the number of turns", count->text, count->at}, 1, MOST_TURNS, &turns,
                     entry->faults);
    if (!entry_ready(entry))
        return;
    if (entry->mode == ENTRY_LIVE && !entry->nested) {
        play_turns(entry, turns);
        return;
    }
    while (turns-- > 0) {
        turn_check_finished(&entry->umpire);
        turn_end(entry->state);
    }
}
