/* Runs of like events, each told in one sentence. */
#include "view/tidings.h"

#include "text/plain.h"

typedef enum {
    RUN_NONE,
    RUN_MARCHES,
    RUN_ORDERS,
    RUN_CALLS,
    RUN_ACTIVATIONS,
    RUN_RECRUITS,
    RUN_HUNGER,
    RUN_LOSSES
} RunKind;

typedef struct {
    const State *state;
    guint from, to;
    Voice voice;
} Run;

static RunKind run_of(const Event *event, Voice voice)
{
    const Cause cause = event_is_tiding(event) ? event->tiding.cause : CAUSE_NONE;
    switch (event->kind) {
    case EVENT_MOVE:
        return cause == CAUSE_MARCH ? RUN_MARCHES : RUN_NONE;
    case EVENT_ORDER:
        return event->tiding.to != NO_HEX ? RUN_ORDERS : RUN_NONE;
    case EVENT_COURIER:
        return RUN_CALLS;
    case EVENT_ACTIVATION:
        return RUN_ACTIVATIONS;
    case EVENT_MEN:
        if (cause == CAUSE_RECRUITS || cause == CAUSE_HUNGER)
            return cause == CAUSE_HUNGER ? RUN_HUNGER : RUN_RECRUITS;
        return voice == VOICE_PAGE &&
                       (cause == CAUSE_BATTLE || cause == CAUSE_FIGHT || cause == CAUSE_SIEGE)
                   ? RUN_LOSSES
                   : RUN_NONE;
    default:
        return RUN_NONE;
    }
}

/* The hexes that the run's events of this kind name, each once. */
static GArray *hexes_of(Run run, EventKind kind)
{
    GArray *hexes = hexes_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (guint i = run.from; i < run.to; i++) {
        const Event *event = state_event(run.state, i);
        if (event->kind == kind && g_hash_table_add(seen, GINT_TO_POINTER(event->tiding.to)))
            g_array_append_val(hexes, event->tiding.to);
    }
    return hexes;
}

static GPtrArray *names_at(Run run, EventKind kind, Hex hex)
{
    GPtrArray *names = plain_strings();
    for (guint i = run.from; i < run.to; i++) {
        const Event *event = state_event(run.state, i);
        if (event->kind == kind && (hex == NO_HEX || event->tiding.to == hex))
            g_ptr_array_add(names, g_strdup(tidings_name(event->tiding.force, run.voice)));
    }
    return names;
}

/* Forces that go to one hex are named together. */
static char *tell_goings(Run run, EventKind kind)
{
    GString *text = g_string_new(NULL);
    g_autoptr(GArray) goals = hexes_of(run, kind);
    for (guint i = 0; i < goals->len; i++) {
        g_autoptr(GPtrArray) party = names_at(run, kind, hexes_at(goals, i));
        g_autofree char *names = plain_list(plain_items(party), "and");
        const char *ordered = party->len > 1 ? " were ordered" : " was ordered";
        const char *verb = kind == EVENT_ORDER ? ordered : " marched";
        g_string_append_printf(text, "%s%s%s to %s", i > 0 ? "; " : "", names, i > 0 ? "" : verb,
                               tidings_place(run.state, hexes_at(goals, i), run.voice));
    }
    g_string_append_c(text, '.');
    g_autoptr(GArray) contacts = hexes_of(run, EVENT_MEETING);
    for (guint i = 0; i < contacts->len; i++)
        g_string_append_printf(
            text, run.voice == VOICE_PAGE ? " The enemy was met at %s." : "\nCONTACT at %s.",
            tidings_place(run.state, hexes_at(contacts, i), run.voice));
    return g_string_free(text, FALSE);
}

static char *tell_list(Run run, const char *heading)
{
    GString *text = g_string_new(heading);
    for (guint i = run.from; i < run.to; i++) {
        const Event *event = state_event(run.state, i);
        const Tiding *tiding = &event->tiding;
        g_string_append_printf(text, "%s %s", i > run.from ? "," : ":",
                               tidings_name(tiding->force, run.voice));
        if (event->kind == EVENT_MEN) {
            g_string_append_printf(text, " %d", ABS(tiding->after - tiding->before));
            continue;
        }
        if (tiding->face)
            g_string_append_printf(text, " %d", tiding->face);
        if (tiding->face && tiding->before)
            g_string_append_printf(text, "%+d", tiding->before);
        g_string_append(text, tiding->after ? " yes" : " no");
    }
    return g_string_free(g_string_append_c(text, '.'), FALSE);
}

/* The terminal gives no heading to a turn in which nothing is told before the next begins. */
static bool is_empty_turn(const State *state, guint index, guint to)
{
    for (guint i = index + 1; state_event(state, index)->kind == EVENT_TURN && i < to; i++) {
        const Event *event = state_event(state, i);
        if (event->kind != EVENT_FOOD || event->tiding.cause < CAUSE_HARVEST)
            return event->kind == EVENT_TURN;
    }
    return false;
}

char *tidings_tell(const State *state, guint *index, guint to, Voice voice)
{
    const Event *first = state_event(state, *index);
    const RunKind kind = run_of(first, voice);
    Run run = {state, *index, *index + 1, voice};
    while (kind != RUN_NONE && run.to < to &&
           (run_of(state_event(state, run.to), voice) == kind ||
            (kind == RUN_MARCHES && state_event(state, run.to)->kind == EVENT_MEETING)))
        run.to++;
    *index = run.to;

    if (kind == RUN_ACTIVATIONS)
        return voice == VOICE_PAGE ? NULL : tell_list(run, "Activation");
    if (run.to == run.from + 1)
        return is_empty_turn(state, run.from, to) ? NULL : tidings_tell_one(state, first, voice);
    if (kind == RUN_MARCHES || kind == RUN_ORDERS)
        return tell_goings(run, first->kind);
    if (kind == RUN_CALLS) {
        g_autoptr(GPtrArray) called = names_at(run, EVENT_COURIER, NO_HEX);
        g_autofree char *names = plain_list(plain_items(called), "and");
        return g_strdup_printf("The call reached %s.", names);
    }
    static const char *const headings[] = {
        [RUN_RECRUITS] = "Recruits", [RUN_HUNGER] = "Lost to hunger", [RUN_LOSSES] = "Men lost"};
    return tell_list(run, headings[kind]);
}
