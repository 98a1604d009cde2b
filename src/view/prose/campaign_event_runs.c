#include "view/prose/campaign_events.h"

#include "base/text.h"
#include "view/common/labels.h"

typedef enum {
    RUN_NONE,
    RUN_MARCHES,
    RUN_ORDERS,
    RUN_SIGHTINGS,
    RUN_CALLS,
    RUN_ACTIVATIONS,
    RUN_RECRUITS,
    RUN_HUNGER
} RunKind;

typedef struct {
    const State *state;
    guint from, to;
} Run;

static RunKind run_of(const Event *event)
{
    const CampaignEvent *e = &event->campaign;
    if (event_is_campaign(event, CAMPAIGN_MOVE) && e->move.cause == CAUSE_MARCH)
        return RUN_MARCHES;
    if (event_is_campaign(event, CAMPAIGN_ORDER) && e->order.goal != NO_HEX && !e->order.target &&
        !e->order.forced)
        return RUN_ORDERS;
    if (event_is_campaign(event, CAMPAIGN_SIGHTING) && e->sighting.rider_from == NO_HEX)
        return RUN_SIGHTINGS;
    if (event_is_campaign(event, CAMPAIGN_COURIER))
        return RUN_CALLS;
    if (event_is_campaign(event, CAMPAIGN_ACTIVATION))
        return RUN_ACTIVATIONS;
    if (!event_is_campaign(event, CAMPAIGN_MEN))
        return RUN_NONE;
    const Cause cause = e->count.cause;
    return cause == CAUSE_HUNGER ? RUN_HUNGER : cause == CAUSE_RECRUITS ? RUN_RECRUITS : RUN_NONE;
}

/* The hex of a meeting or a sighting, or the destination of a move or an order. */
static Hex hex_of(const CampaignEvent *event)
{
    if (event->kind == CAMPAIGN_MOVE)
        return event->move.to;
    if (event->kind == CAMPAIGN_SIGHTING)
        return event->sighting.seen.hex;
    return event->kind == CAMPAIGN_ORDER ? event->order.goal : event->meeting.hex;
}

/* The hexes that the run's events of this kind name, each once. */
static GArray *hexes_of(Run run, CampaignEventKind kind)
{
    GArray *hexes = hexes_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (guint i = run.from; i < run.to; i++) {
        const CampaignEvent *event = &state_event(run.state, i)->campaign;
        const Hex hex = event->kind == kind ? hex_of(event) : NO_HEX;
        if (hex != NO_HEX && g_hash_table_add(seen, GINT_TO_POINTER(hex)))
            g_array_append_val(hexes, hex);
    }
    return hexes;
}

static GPtrArray *names_at(Run run, CampaignEventKind kind, Hex hex)
{
    GPtrArray *names = strings_new();
    for (guint i = run.from; i < run.to; i++) {
        const CampaignEvent *event = &state_event(run.state, i)->campaign;
        if (event->kind == kind && (hex == NO_HEX || hex_of(event) == hex))
            g_ptr_array_add(names, g_strdup(event->force->id));
    }
    return names;
}

static const char *verb_for(CampaignEventKind kind, bool several)
{
    if (kind == CAMPAIGN_ORDER)
        return several ? " are ordered" : " is ordered";
    return several ? " march" : " marches";
}

/* Forces that go to one hex are named together. */
static char *tell_destinations(Run run, CampaignEventKind kind)
{
    const HexMap *map = run.state->campaign->map;
    GString *text = g_string_new(NULL);
    g_autoptr(GArray) goals = hexes_of(run, kind);
    for (guint i = 0; i < goals->len; i++) {
        g_autoptr(GPtrArray) party = names_at(run, kind, hexes_at(goals, i));
        g_autofree char *names = text_list(strings_items(party), "and");
        const char *verb = verb_for(kind, party->len > 1);
        g_string_append_printf(text, "%s%s%s to %s", i > 0 ? "; " : "", names, i > 0 ? "" : verb,
                               hexmap_name(map, hexes_at(goals, i)));
    }
    g_string_append_c(text, '.');
    g_autoptr(GArray) contacts = hexes_of(run, CAMPAIGN_MEETING);
    for (guint i = 0; i < contacts->len; i++)
        g_string_append_printf(text, "\nCONTACT at %s.", hexmap_name(map, hexes_at(contacts, i)));
    return g_string_free(text, FALSE);
}

static void append_sighted(GString *text, Run run, Hex hex, bool met)
{
    g_autoptr(GPtrArray) party = strings_new();
    g_autoptr(GHashTable) named = g_hash_table_new(NULL, NULL);
    /* Backwards, so that a force that was seen and then met has its exact count. */
    for (guint i = run.to; i-- > run.from;) {
        const CampaignEvent *event = &state_event(run.state, i)->campaign;
        if (event->kind != CAMPAIGN_SIGHTING || hex_of(event) != hex ||
            !g_hash_table_add(named, (Force *)event->force))
            continue;
        g_autofree char *strength = label_sighting(event->sighting.seen);
        g_ptr_array_insert(party, 0, g_strdup_printf("%s (%s)", event->force->id, strength));
    }
    g_autofree char *names = text_list(strings_items(party), "and");
    g_string_append_printf(text, "%s%s at %s%s%s.", text->len > 0 ? "\n" : "",
                           met ? "CONTACT" : "Seen", hexmap_name(run.state->campaign->map, hex),
                           party->len > 0 ? ": " : "", names);
}

/* Those in one hex are named together, and the contacts come last. */
static char *tell_sightings(Run run)
{
    GString *text = g_string_new(NULL);
    g_autoptr(GArray) seen = hexes_of(run, CAMPAIGN_SIGHTING);
    g_autoptr(GArray) met = hexes_of(run, CAMPAIGN_MEETING);
    for (guint i = 0; i < seen->len; i++)
        if (!hexes_has(met, hexes_at(seen, i)))
            append_sighted(text, run, hexes_at(seen, i), false);
    for (guint i = 0; i < met->len; i++)
        append_sighted(text, run, hexes_at(met, i), true);
    return g_string_free(text, FALSE);
}

static char *tell_list(Run run, const char *heading)
{
    GString *text = g_string_new(heading);
    for (guint i = run.from; i < run.to; i++) {
        const CampaignEvent *event = &state_event(run.state, i)->campaign;

        g_string_append_printf(text, "%s %s", i > run.from ? "," : ":", event->force->id);
        if (event->kind == CAMPAIGN_MEN) {
            g_string_append_printf(text, " %d", ABS(event->count.after - event->count.before));
            continue;
        }
        if (event->activation.face)
            g_string_append_printf(text, " %d", event->activation.face);
        if (event->activation.face && event->activation.modifier)
            g_string_append_printf(text, "%+d", event->activation.modifier);
        g_string_append(text, event->activation.passed ? " yes" : " no");
    }
    return g_string_free(g_string_append_c(text, '.'), FALSE);
}

/* The terminal gives no heading to a turn in which nothing is told before the next begins. */
static bool is_empty_turn(const State *state, guint index, guint to)
{
    for (guint i = index + 1; event_is_campaign(state_event(state, index), CAMPAIGN_TURN) && i < to;
         i++) {
        const Event *event = state_event(state, i);
        if (!event_is_campaign(event, CAMPAIGN_FOOD) ||
            (event->campaign.food.cause != CAUSE_HARVEST &&
             event->campaign.food.cause != CAUSE_MEAL))
            return event_is_campaign(event, CAMPAIGN_TURN);
    }
    return false;
}

char *campaign_event_run_text(const State *state, guint *index, guint to)
{
    const Event *first = state_event(state, *index);
    const RunKind kind = run_of(first);
    Run run = {state, *index, *index + 1};
    while (kind != RUN_NONE && run.to < to &&
           (run_of(state_event(state, run.to)) == kind ||
            ((kind == RUN_MARCHES || kind == RUN_SIGHTINGS) &&
             event_is_campaign(state_event(state, run.to), CAMPAIGN_MEETING))))
        run.to++;
    *index = run.to;

    if (kind == RUN_ACTIVATIONS)
        return tell_list(run, "Activation");
    if (kind == RUN_SIGHTINGS)
        return tell_sightings(run);
    if (run.to == run.from + 1)
        return is_empty_turn(state, run.from, to) ? NULL : campaign_event_text(state, first);
    if (kind == RUN_MARCHES || kind == RUN_ORDERS)
        return tell_destinations(run, first->campaign.kind);
    if (kind == RUN_CALLS) {
        g_autoptr(GPtrArray) called = names_at(run, CAMPAIGN_COURIER, NO_HEX);
        g_autofree char *names = text_list(strings_items(called), "and");
        return g_strdup_printf("The call reaches %s.", names);
    }
    return tell_list(run, kind == RUN_HUNGER ? "Lost to hunger" : "Recruits");
}
