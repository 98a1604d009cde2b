/* What happened in one half-bound. */
#include "view/prose.h"

#include "battle/melee.h"
#include "text/each.h"
#include "view/labels.h"
#include "view/writer.h"

#include <string.h>

typedef struct {
    Writer *writer;
    guint from, to; /* its events */
} Passage;

static void add_once(GPtrArray *units, const Unit *unit)
{
    if (!g_ptr_array_find(units, unit, NULL))
        g_ptr_array_add(units, (Unit *)unit);
}

/* The next event of this kind at or after `*index`, which is moved past it; or NULL. */
static const Event *next_event(const Passage *passage, EventKind kind, guint *index)
{
    while (*index < passage->to) {
        const Event *event = state_event(passage->writer->state, (*index)++);
        if (event->kind == kind)
            return event;
    }
    return NULL;
}

/* Who fired and who was fired on, with held fire or without; at `only`, or at anyone if NULL. */
static void collect_fire(const Passage *passage, bool held, const Unit *only, GPtrArray *firers,
                         GPtrArray *targets)
{
    guint index = passage->from;
    for (const Event *fire; (fire = next_event(passage, EVENT_FIRE, &index));)
        if (fire->fire.held == held && (!only || fire->other == only)) {
            add_once(firers, fire->unit);
            add_once(targets, fire->other);
        }
}

static void tell_fire(Passage *passage)
{
    g_autoptr(GPtrArray) firers = g_ptr_array_new();
    g_autoptr(GPtrArray) targets = g_ptr_array_new();
    collect_fire(passage, false, NULL, firers, targets);
    if (targets->len == 1)
        writer_say(passage->writer, "%s fired on %s.", writer_names(passage->writer, firers),
                   writer_names(passage->writer, targets));
    if (targets->len <= 1)
        return;

    const Unit *worst = NULL;
    g_autoptr(GPtrArray) most = g_ptr_array_new();
    FOR_EACH (const Unit, target, targets) {
        g_autoptr(GPtrArray) its = g_ptr_array_new();
        collect_fire(passage, false, target, its, targets);
        if (its->len > MAX(most->len, 1)) {
            worst = target;
            g_ptr_array_unref(most);
            most = g_steal_pointer(&its);
        }
    }
    if (worst)
        writer_say(passage->writer, "Of the %s units under fire, %s had the worst of it, from %s.",
                   writer_count(passage->writer, (int)targets->len),
                   writer_name(passage->writer, worst), writer_names(passage->writer, most));
    else
        writer_say(passage->writer, "%s came under fire.", writer_names(passage->writer, targets));
}

static void tell_held_fire(Passage *passage)
{
    g_autoptr(GPtrArray) batteries = g_ptr_array_new();
    g_autoptr(GPtrArray) targets = g_ptr_array_new();
    collect_fire(passage, true, NULL, batteries, targets);
    if (batteries->len == 1 || batteries->len == 2)
        writer_say(passage->writer, "%s waited, then opened on %s.",
                   writer_names(passage->writer, batteries),
                   writer_names(passage->writer, targets));
    else if (batteries->len > 1)
        writer_say(passage->writer, "%s batteries held their fire and opened together on %s.",
                   writer_count(passage->writer, (int)batteries->len),
                   writer_names(passage->writer, targets));
}

static const char *melee_outcome(Passage *passage, const Event *melee, int ties)
{
    const Contest *contest = &melee->contest;
    GString *outcome =
        g_string_new(contest->winner == 0 ? " and won the melee" : " but lost the melee");
    if (ties > 0)
        g_string_append(outcome, ties == 1 ? " after a tie" : " after repeated ties");
    if (contest->faces[0] > 0 && melee_judge(contest) == contest->winner)
        g_string_append_printf(outcome, ", %d to %d", melee_product(contest, 0),
                               melee_product(contest, 1));
    return writer_scrap(passage->writer, g_string_free(outcome, FALSE));
}

static void tell_melee(Passage *passage, const Event *contact, guint index)
{
    const char *outcome = "";
    for (int ties = 0;
         index < passage->to && state_event(passage->writer->state, index)->line == contact->line;
         index++) {
        const Event *event = state_event(passage->writer->state, index);
        ties += event->kind == EVENT_TIE;
        if (event->kind == EVENT_MELEE)
            outcome = melee_outcome(passage, event, ties);
    }
    const Unit *const *supporters = contact->contact.supporters;
    const char *square = "";
    if (contact->contact.caught)
        square = contact->contact.caught == contact->other ? ", caught them out of square"
                                                           : ", got caught out of square";
    const char *attacker = writer_name(passage->writer, contact->unit);
    const char *defender = writer_name(passage->writer, contact->other);
    const char *help =
        supporters[0] ? writer_scrap(passage->writer,
                                     g_strdup_printf(", with %s in support",
                                                     writer_name(passage->writer, supporters[0])))
                      : "";
    writer_say(passage->writer, "%s %s %s%s%s%s.", attacker,
               contact->unit->arm == ARM_CAVALRY ? "charged" : "closed with", defender, square,
               outcome, help);
    if (supporters[1])
        writer_say(passage->writer, "%s stood by the defenders.",
                   writer_name(passage->writer, supporters[1]));
}

static void tell_melees(Passage *passage)
{
    guint index = passage->from;
    for (const Event *contact; (contact = next_event(passage, EVENT_CONTACT, &index));)
        tell_melee(passage, contact, index);
    index = passage->from;
    for (const Event *won; (won = next_event(passage, EVENT_WON, &index));)
        writer_say(passage->writer, "%s threw back %s in a melee.",
                   writer_name(passage->writer, won->unit),
                   writer_name(passage->writer, won->other));
}

static void tell_rounds(Passage *passage)
{
    g_autoptr(GPtrArray) empty = g_ptr_array_new();
    guint index = passage->from;
    for (const Event *round; (round = next_event(passage, EVENT_ROUND, &index));)
        if (round->rounds_left == 0)
            add_once(empty, round->unit);
    if (empty->len > 0)
        writer_say(passage->writer, "%s ran out of ammunition.",
                   writer_names(passage->writer, empty));
}

/* What became of the units that took hits. Each is an array of Unit. */
typedef struct {
    GPtrArray *failed, *passed, *destroyed;
    GPtrArray *sunk; /* those whose morale fell the lowest */
    int sunk_to;
} Losses;

static void note_sinking(Losses *losses, const Event *event)
{
    const int morale = event->hits.morale_after;
    if (morale >= event->hits.morale_before || (losses->sunk->len > 0 && morale > losses->sunk_to))
        return;
    if (morale < losses->sunk_to)
        g_ptr_array_set_size(losses->sunk, 0);
    losses->sunk_to = morale;
    add_once(losses->sunk, event->unit);
}

static void sort_losses(const Passage *passage, Losses *losses)
{
    guint index = passage->from;
    for (const Event *event; (event = next_event(passage, EVENT_HITS, &index));) {
        const Event *cause = event - 1; /* its test, or a `set` or `rule` */
        if (event->hits.destroyed) {
            add_once(losses->destroyed, event->unit);
            g_ptr_array_remove(losses->sunk, (Unit *)event->unit);
            continue;
        }
        if (cause->kind == EVENT_TEST)
            add_once(cause->test.verdict.passed ? losses->passed : losses->failed, event->unit);
        note_sinking(losses, event);
    }
}

static bool same_units(const GPtrArray *a, const GPtrArray *b)
{
    return a->len == b->len && a->len > 0 &&
           memcmp(a->pdata, b->pdata, a->len * sizeof(gpointer)) == 0;
}

static void tell_losses(Passage *passage, bool *faltered)
{
    static const char *const falterings[] = {"faltered", "suffered heavily", "wavered"};
    g_autoptr(GPtrArray) failed = g_ptr_array_new();
    g_autoptr(GPtrArray) passed = g_ptr_array_new();
    g_autoptr(GPtrArray) destroyed = g_ptr_array_new();
    g_autoptr(GPtrArray) sunk = g_ptr_array_new();
    Losses losses = {failed, passed, destroyed, sunk, 0};
    sort_losses(passage, &losses);

    const size_t variant =
        (size_t)state_event(passage->writer->state, passage->from)->half % G_N_ELEMENTS(falterings);
    const char *verb = !*faltered && failed->len == 1 ? "faltered first" : falterings[variant];
    const GPtrArray *told = failed->len > 0 ? failed : passed;
    if (same_units(told, sunk))
        writer_say(passage->writer, "%s %s sank to morale %d.", writer_names(passage->writer, told),
                   told == failed ? writer_scrap(passage->writer, g_strconcat(verb, ", and", NULL))
                                  : "held firm, but",
                   losses.sunk_to);
    else if (told == passed && passed->len > 2 && destroyed->len == 0)
        writer_say(passage->writer, "All %s units put to the test held firm.",
                   writer_count(passage->writer, (int)passed->len));
    else if (told->len > 0)
        writer_say(passage->writer, "%s %s.", writer_names(passage->writer, told),
                   told == failed ? verb : "held firm");
    if (sunk->len > 0 && !same_units(told, sunk))
        writer_say(passage->writer, "The fighting left %s at morale %d.",
                   writer_names(passage->writer, sunk), losses.sunk_to);
    if (destroyed->len > 0)
        writer_say(passage->writer, "%s broke for good.",
                   writer_full_names(passage->writer, destroyed));
    *faltered = *faltered || failed->len > 0 || destroyed->len > 0;
}

char *prose_passage(const State *state, guint from, guint to, bool *faltered)
{
    Writer writer = writer_begin(state);
    Passage passage = {&writer, from, to};
    if (from < to) {
        tell_fire(&passage);
        tell_melees(&passage);
        tell_held_fire(&passage);
        tell_rounds(&passage);
        tell_losses(&passage, faltered);
    }
    return writer_end(&writer);
}
