/* Applying an entry as the release that wrote it did. */
#include "game/upgrade.h"

#include "base/each.h"
#include "base/text.h"
#include "entry/common/entry.h"
#include "rules/campaign/mobilization.h"
#include "rules/campaign/orders.h"
#include "rules/map/contact.h"
#include "rules/map/forces.h"
#include "rules/turn/turn.h"

#include <string.h>

typedef struct {
    OldEntries entries; /* first, so that its calls can find the rest */
    OldRules rules;
} OldLines;

static OldLines *lines_of(const Entry *entry)
{
    return (OldLines *)entry->state->old_entries;
}

static bool is_waived(const Entry *entry, RetiredRule rule)
{
    return lines_of(entry)->rules.waived & 1U << rule;
}

/* Up to 0.2.0 that let it break off from a fresh enemy too. */
static bool has_fought_since_it_came(const Entry *entry, const char *rule)
{
    g_autofree char *id = g_strndup(rule, strcspn(rule, " "));
    const Force *force =
        strstr(rule, "has lost no battle") ? roster_force(entry->state->roster, id) : NULL;
    return force && force->fought_in > 0 && force->fought_in >= force->arrived_in;
}

/* The rules that came later, each known by some words of its breach. */
static bool excuses(const Entry *entry, const char *rule)
{
    return strstr(rule, "a retreat conquers nothing") || has_fought_since_it_came(entry, rule) ||
           (is_waived(entry, RETIRED_AFTER_MOVEMENT) &&
            (strstr(rule, "combat follows movement") || strstr(rule, "has stormed a town")));
}

/* Up to 0.2.0 the men that `set` took off were no battle's losses. */
static void lift_set(Entry *entry)
{
    if (entry_has_key(entry, "men") && !entry_has_key(entry, "loss"))
        g_array_append_vals(entry->words.list,
                            &(Word){"loss=no", "loss", "no", .at = entry_tail(entry)}, 1);
}

static void lift_words(Entry *entry)
{
    for (guint i = 1; i < entry->words.list->len; i++) {
        Word *word = &g_array_index(entry->words.list, Word, i);
        if (i == 2 && text_is(entry->kind->word, "plan") && g_str_has_prefix(word->text, "0:"))
            word->text = pool_take(entry->state->pool, g_strconcat("+", word->text + 2, NULL));
        if (!strchr(word->text, '@') || text_is(entry->kind->word, "sealed"))
            continue;
        const ptrdiff_t value = word->key ? word->value - word->text : 0;
        word->text = pool_take(entry->state->pool, upgrade_face_down_words(word->text));
        word->value = word->key ? word->text + value : NULL;
    }
}

static void switch_retired_rule(Entry *entry, RetiredRule rule, const char *value)
{
    bool on = false;
    text_to_switch(value, &on);
    Event *event = state_record(entry->state, EVENT_RULE, NULL, NULL);
    event->change.key = event->change.meaning = RETIRED_KEYS[rule];
    event->change.was = is_waived(entry, rule) ? "no" : "yes";
    event->change.value = on ? "yes" : "no";
    guint *waived = &lines_of(entry)->rules.waived;
    *waived = on ? *waived & ~(1U << rule) : *waived | 1U << rule;
}

/* The keys that are still rules go to `rule` itself, a run at a time, to keep their order. */
static void apply_rule(Entry *entry)
{
    g_autoptr(GArray) words = g_array_copy(entry->words.list);
    g_array_set_size(entry->words.list, 1);
    for (guint i = 1; i <= words->len; i++) {
        const Word *word = i < words->len ? &g_array_index(words, Word, i) : NULL;
        const int retired = word && word->key ? text_index(word->key, RETIRED_KEYS) : -1;
        if (word && retired < 0) {
            upgrade_rules_note(&lines_of(entry)->rules, word->key ? word->key : "");
            g_array_append_vals(entry->words.list, word, 1);
            continue;
        }
        if (entry->words.list->len > 1)
            entry->kind->apply(entry);
        g_array_set_size(entry->words.list, 1);
        if (word)
            switch_retired_rule(entry, (RetiredRule)retired, word->value);
    }
}

/* In 0.1.0 those on the road came on only as their bound began. */
static void apply_with_no_arrivals(Entry *entry)
{
    const Battle *battle = state_open_battle(entry->state);
    g_autoptr(GPtrArray) held = g_ptr_array_new();
    FOR_EACH (Reserve, reserve, battle->reserves.list)
        if (reserve->stage == STAGE_ON_THE_ROAD) {
            reserve->stage = STAGE_TOO_LATE;
            g_ptr_array_add(held, reserve);
        }
    entry->kind->apply(entry);
    FOR_EACH (Reserve, reserve, held)
        reserve->stage = STAGE_ON_THE_ROAD;
}

static bool has_met_the_enemy(const State *state, int camp)
{
    bool fought = false;
    bool in_contact = false;
    bool marching = false;
    FOR_EACH (const Force, force, state->roster->forces) {
        if (!forces_is_field_army(state, force, camp) || force->duty != DUTY_FOLLOWS_PLAN)
            continue;
        fought |= force->fought_in > force->mustered_in;
        in_contact |= contact_is_at(state, force->at);
        marching |= orders_are_due(state, force);
    }
    return fought || (in_contact && !marching);
}

/* The first camp was seen to before the second, among the events that begin at `from`. */
static void stop_in_order(State *state, int camp, guint from)
{
    muster_stop(state, camp, STOP_MET_ENEMY);
    const Event stop = *state_event(state, state->events->len - 1);
    g_array_set_size(state->events, state->events->len - 1);
    for (; from < state->events->len; from++) {
        const Event *event = state_event(state, from);
        if (event_is_campaign(event, CAMPAIGN_VICTORY) ||
            ((event_is_campaign(event, CAMPAIGN_COURIERS) ||
              event_is_campaign(event, CAMPAIGN_MUSTER) ||
              event_is_campaign(event, CAMPAIGN_STOP)) &&
             campaign_camp(state->campaign, event->campaign.side) > camp))
            break;
    }
    g_array_insert_val(state->events, from, stop);
}

/* In 0.1.0 any contact ended an army's plan. The entry's events begin at `from`. */
static void settle_ending_plans(State *state, guint from)
{
    FOR_EACH (Force, force, state->roster->forces) {
        force->repulsed = false;
        for (guint i = from; i < state->events->len; i++)
            if (event_is_campaign(state_event(state, i), CAMPAIGN_MEETING) &&
                state_event(state, i)->campaign.meeting.hex == force->at)
                forces_cancel_order(force);
    }
    const guint settled = state->events->len;
    turn_settle(state);
    for (int camp = 0; camp < CAMPS && !state_open_battle(state); camp++)
        if (!state->campaign->camps[camp].mobilization.stopped && has_met_the_enemy(state, camp))
            stop_in_order(state, camp, settled);
    for (guint i = from; i < state->events->len; i++) {
        Event *event = &g_array_index(state->events, Event, i);
        if (event_is_campaign(event, CAMPAIGN_STOP) && event->campaign.stop.reason == STOP_REPULSED)
            event->campaign.stop.reason = STOP_MET_ENEMY;
    }
}

/* In 0.1.0 a force that had marched into its own town in this turn was a relief, even if it came
 * before the besiegers. */
static void apply_with_early_reliefs(Entry *entry)
{
    enum { LATER = G_MAXINT / 2 };
    const State *state = entry->state;
    FOR_EACH (Force, force, state->roster->forces) {
        const Place *town = hexmap_town(state->campaign->map, force->at);
        if (town && town->holder == force->side && force->moved > 0)
            force->arrival += LATER;
    }
    entry->kind->apply(entry);
    FOR_EACH (Force, force, state->roster->forces)
        force->arrival %= LATER;
}

/* Up to 0.2.0 the shipped plans had no objectives. */
static void drop_generals_objectives(const Battle *battle)
{
    for (guint i = battle ? battle->objectives->len : 0; i-- > 0;)
        if (g_array_index(battle->objectives, Objective, i).for_general)
            g_array_remove_index(battle->objectives, i);
}

static void apply_and_settle(Entry *entry)
{
    State *state = entry->state;
    const char *word = entry->kind->word;
    const guint events = state->events->len;
    lift_words(entry);
    if (text_is(word, "set"))
        lift_set(entry);
    if (text_is(word, "rule"))
        apply_rule(entry);
    else if (is_waived(entry, RETIRED_TAKE_PART) && state_open_battle(state) &&
             text_index(word, NAMES("set", "hit", "end")) >= 0)
        apply_with_no_arrivals(entry);
    else if (is_waived(entry, RETIRED_AFTER_MOVEMENT) && state->campaign &&
             text_index(word, NAMES("next", "siege")) >= 0)
        apply_with_early_reliefs(entry);
    else
        entry->kind->apply(entry);
    drop_generals_objectives(state_open_battle(state));
    if (entry_failed(entry) || !state->campaign)
        return;
    if (!entry->kind->notes_changes)
        roster_note_everything(state->roster);

    if (state->rules.mobilization.on && state->keeps_events && is_waived(entry, RETIRED_MARCHES_ON))
        settle_ending_plans(state, events);
    else
        turn_settle(state);
}

/* Up to 0.2.0 a town could not be relieved until a turn of its siege had ended, and a force that
 * left the map kept its strain. */
static void apply(Entry *entry)
{
    const State *state = entry->state;
    if (!state->campaign) {
        apply_and_settle(entry);
        return;
    }
    g_autoptr(GPtrArray) strained = g_ptr_array_new();
    FOR_EACH (Unit, unit, state->roster->units)
        for (int i = 0; unit->force && unit->force->at != NO_HEX && i < unit->strains; i++)
            g_ptr_array_add(strained, unit);
    apply_and_settle(entry);
    FOR_EACH (Unit, unit, strained)
        if (unit->force->at == NO_HEX) {
            unit->strains++;
            roster_note_force(state->roster, unit->force);
        }
    FOR_EACH (Place, town, state->campaign->map->places)
        town->invested = false;
}

void upgrade_begin(State *state, OldRules old)
{
    OldLines *lines = g_new(OldLines, 1);
    *lines = (OldLines){{apply, excuses}, old};
    pool_take(state->pool, lines);
    state->old_entries = &lines->entries;
    upgrade_rules_then(&state->rules, old);
}

void upgrade_end(State *state, const Rulebook *today)
{
    Rulebook rules = state->rules;
    upgrade_rules_now(&rules, ((const OldLines *)state->old_entries)->rules, today);
    state_change_rules(state, &rules);
    state->old_entries = NULL;
    for (guint i = 0; state->campaign && i < state->campaign->map->places->len; i++) {
        Place *town = state->campaign->map->places->pdata[i];
        town->invested = contact_is_siege(state, town->hex);
    }
}
