#include "view/prose/battle_course.h"

#include "base/each.h"
#include "rules/battle/melee.h"
#include "view/common/labels.h"
#include "view/prose/score.h"
#include "view/prose/writer.h"

#include "base/text.h"
#include <string.h>

static void add_once(GPtrArray *units, const Unit *unit)
{
    if (!g_ptr_array_find(units, unit, NULL))
        g_ptr_array_add(units, (Unit *)unit);
}

/* The next event of this kind at or after `*index`, which is moved past it; or NULL. */
static const Event *next_event(const Writer *writer, EventKind kind, guint *index)
{
    while (*index < writer->to) {
        const Event *event = state_event(writer->state, (*index)++);
        if (event->kind == kind)
            return event;
    }
    return NULL;
}

/* Who fired and who was fired on, with held fire or without; at `only`, or at anyone if NULL. */
static void collect_fire(const Writer *writer, bool held, const Unit *only, GPtrArray *firers,
                         GPtrArray *targets)
{
    guint index = writer->from;
    for (const Event *fire; (fire = next_event(writer, EVENT_FIRE, &index));)
        if (fire->fire.held == held && (!only || fire->other == only)) {
            add_once(firers, fire->unit);
            add_once(targets, fire->other);
        }
}

static void tell_fire(Writer *writer)
{
    g_autoptr(GPtrArray) firers = g_ptr_array_new();
    g_autoptr(GPtrArray) targets = g_ptr_array_new();
    collect_fire(writer, false, NULL, firers, targets);
    if (targets->len == 1)
        writer_say(writer, "%s fired on %s.", writer_names(writer, firers),
                   writer_names(writer, targets));
    if (targets->len <= 1)
        return;

    const Unit *worst = NULL;
    g_autoptr(GPtrArray) most = g_ptr_array_new();
    FOR_EACH (const Unit, target, targets) {
        g_autoptr(GPtrArray) its = g_ptr_array_new();
        collect_fire(writer, false, target, its, targets);
        if (its->len > MAX(most->len, 1)) {
            worst = target;
            g_ptr_array_unref(most);
            most = g_steal_pointer(&its);
        }
    }
    if (worst)
        writer_say(writer, "In the firing %s had the worst of it, from %s.",
                   writer_name(writer, worst), writer_names(writer, most));
    else
        writer_say(writer, "%s came under fire.", writer_names(writer, targets));
}

static void tell_held_fire(Writer *writer)
{
    g_autoptr(GPtrArray) batteries = g_ptr_array_new();
    g_autoptr(GPtrArray) targets = g_ptr_array_new();
    collect_fire(writer, true, NULL, batteries, targets);
    if (batteries->len == 1 || batteries->len == 2)
        writer_say(writer, "%s waited, then opened on %s.", writer_names(writer, batteries),
                   writer_names(writer, targets));
    else if (batteries->len > 1)
        writer_say(writer, "%s batteries held their fire, and opened later on %s.",
                   writer_count(writer, (int)batteries->len), writer_names(writer, targets));
}

static const char *melee_outcome(Writer *writer, const Event *melee, int ties)
{
    const Contest *contest = &melee->contest;
    GString *outcome =
        g_string_new(contest->winner == 0 ? " and won the melee" : " but lost the melee");
    if (ties > 0)
        g_string_append(outcome, ties == 1 ? " after a tie" : " after repeated ties");
    if (contest->faces[0] > 0 && melee_judge(contest) == contest->winner)
        g_string_append_printf(outcome, ", %d to %d", melee_product(contest, 0),
                               melee_product(contest, 1));
    return writer_keep(writer, g_string_free(outcome, FALSE));
}

static void tell_melee(Writer *writer, const Event *contact, guint index)
{
    const char *outcome = "";
    for (int ties = 0; !*outcome && index < writer->to &&
                       state_event(writer->state, index)->line == contact->line;
         index++) {
        const Event *event = state_event(writer->state, index);
        ties += event->kind == EVENT_TIE;
        if (event->kind == EVENT_MELEE)
            outcome = melee_outcome(writer, event, ties);
    }
    const Unit *const *supporters = contact->contact.supporters;
    const char *square = "";
    if (contact->contact.caught)
        square = contact->contact.caught == contact->other ? ", caught them out of square"
                                                           : ", got caught out of square";
    const char *attacker = writer_name(writer, contact->unit);
    const char *defender = writer_name(writer, contact->other);
    const char *help =
        supporters[0] ? writer_keep(writer, g_strdup_printf(", with %s in support",
                                                            writer_name(writer, supporters[0])))
                      : "";
    writer_say(writer, "%s %s %s%s%s%s.", attacker,
               unit_identity(contact->unit, contact->line).arm == ARM_CAVALRY ? "charged"
                                                                              : "closed with",
               defender, square, outcome, help);
    if (supporters[1])
        writer_say(writer, "%s stood by the defenders.", writer_name(writer, supporters[1]));
}

static void tell_melees(Writer *writer)
{
    guint index = writer->from;
    for (const Event *contact; (contact = next_event(writer, EVENT_CONTACT, &index));)
        tell_melee(writer, contact, index);
    index = writer->from;
    for (const Event *won; (won = next_event(writer, EVENT_WON, &index));)
        writer_say(writer, "%s threw back %s in a melee.", writer_name(writer, won->unit),
                   writer_name(writer, won->other));
}

static void tell_arrivals(Writer *writer)
{
    g_autoptr(GPtrArray) column = g_ptr_array_new();
    guint index = writer->from;
    for (const Event *event = next_event(writer, EVENT_ARRIVAL, &index), *next; event;
         event = next) {
        next = next_event(writer, EVENT_ARRIVAL, &index);
        g_ptr_array_add(column, (Unit *)event->unit);
        if (next && g_strcmp0(next->arrival.edge, event->arrival.edge) == 0 &&
            next->arrival.side == event->arrival.side)
            continue;
        writer_say(writer, "%s came up %s.", writer_full_names(writer, column),
                   writer_keep(writer, label_whence(event->arrival.edge, event->arrival.pile)));
        g_ptr_array_set_size(column, 0);
    }
}

/* Tells of a fragility roll only if it was face down and changed the unit's class. */
static void tell_surprises(Writer *writer)
{
    guint index = writer->from;
    for (const Event *event; (event = next_event(writer, EVENT_FRAGILITY, &index));) {
        const FragilityChange change = event->fragility.change;
        if (event->fragility.turned_up && !event->fragility.at_the_end &&
            change.class_before != change.class_after)
            writer_say(writer, "%s, thought %s, fought as %s troops.",
                       writer_name(writer, event->unit), change.class_before, change.class_after);
    }
}

static void tell_rounds(Writer *writer)
{
    g_autoptr(GPtrArray) empty = g_ptr_array_new();
    guint index = writer->from;
    for (const Event *round; (round = next_event(writer, EVENT_ROUND, &index));)
        if (round->rounds_left == 0)
            add_once(empty, round->unit);
    if (empty->len > 0)
        writer_say(writer, "%s ran out of ammunition.", writer_names(writer, empty));
}

/* What became of the units that took hits. Each is an array of Unit. */
typedef struct {
    GPtrArray *failed, *passed, *destroyed;
    GPtrArray *lowest; /* those whose morale fell the lowest */
    int lowest_morale;
} UnitFates;

static void note_lost_morale(UnitFates *fates, const Event *event)
{
    const int morale = event->hits.morale_after;
    if (!event->hits.has_morale || morale >= event->hits.morale_before ||
        (fates->lowest->len > 0 && morale > fates->lowest_morale))
        return;
    if (morale < fates->lowest_morale)
        g_ptr_array_set_size(fates->lowest, 0);
    fates->lowest_morale = morale;
    add_once(fates->lowest, event->unit);
}

static void sort_fates(const Writer *writer, UnitFates *fates)
{
    guint index = writer->from;
    for (const Event *event; (event = next_event(writer, EVENT_HITS, &index));) {
        if (event->hits.destroyed) {
            add_once(fates->destroyed, event->unit);
            g_ptr_array_remove(fates->lowest, (Unit *)event->unit);
            continue;
        }
        if (event->hits.tested)
            add_once(event->hits.failed ? fates->failed : fates->passed, event->unit);
        note_lost_morale(fates, event);
    }
}

static bool same_units(const GPtrArray *a, const GPtrArray *b)
{
    return a->len == b->len && a->len > 0 &&
           memcmp(a->pdata, b->pdata, a->len * sizeof(gpointer)) == 0;
}

static void tell_losses(Writer *writer, bool *faltered)
{
    static const char *const falterings[] = {"faltered", "suffered heavily", "wavered"};
    g_autoptr(GPtrArray) failed = g_ptr_array_new();
    g_autoptr(GPtrArray) passed = g_ptr_array_new();
    g_autoptr(GPtrArray) destroyed = g_ptr_array_new();
    g_autoptr(GPtrArray) lowest = g_ptr_array_new();
    UnitFates fates = {failed, passed, destroyed, lowest, 0};
    sort_fates(writer, &fates);

    const size_t variant =
        (size_t)state_event(writer->state, writer->from)->half % G_N_ELEMENTS(falterings);
    const char *verb = !*faltered && failed->len == 1 ? "faltered first" : falterings[variant];
    const GPtrArray *told = failed->len > 0 ? failed : passed;
    if (same_units(told, lowest))
        writer_say(writer, "%s %s sank to morale %d.", writer_names(writer, told),
                   told == failed ? writer_keep(writer, g_strconcat(verb, ", and", NULL))
                                  : "held firm, but",
                   fates.lowest_morale);
    else if (told == passed && passed->len > 2 && destroyed->len == 0)
        writer_say(writer, "In the end all %s units that had been hit held firm.",
                   writer_count(writer, (int)passed->len));
    else if (told->len > 0)
        writer_say(writer, "%s %s.", writer_names(writer, told),
                   told == failed ? verb : "held firm");
    if (lowest->len > 0 && !same_units(told, lowest))
        writer_say(writer, "The fighting left %s at morale %d.", writer_names(writer, lowest),
                   fates.lowest_morale);
    if (destroyed->len > 0)
        writer_say(writer, "%s broke for good.", writer_full_names(writer, destroyed));
    *faltered = *faltered || failed->len > 0 || destroyed->len > 0;
}

/* The hits that `hit` added to the unit, less those that it rallied off. */
static int entered_hits(const Writer *writer, const Unit *unit)
{
    int hits = 0;
    guint index = writer->from;
    for (const Event *event; (event = next_event(writer, EVENT_HITS, &index));)
        if (event->hits.entered && event->unit == unit)
            hits += event->hits.after - event->hits.before;
    return hits;
}

static void tell_entered_hits(Writer *writer)
{
    g_autoptr(GPtrArray) units = g_ptr_array_new();
    guint index = writer->from;
    for (const Event *event; (event = next_event(writer, EVENT_HITS, &index));)
        if (event->hits.entered)
            add_once(units, event->unit);
    g_autoptr(GPtrArray) losses = strings_new();
    g_autoptr(GPtrArray) rallied = g_ptr_array_new();
    FOR_EACH (Unit, unit, units) {
        const int hits = entered_hits(writer, unit);
        if (hits < 0)
            g_ptr_array_add(rallied, unit);
        else if (hits > 0 && losses->len == 0)
            g_ptr_array_add(losses, g_strdup_printf("%s took %s hit%s", writer_name(writer, unit),
                                                    writer_count(writer, hits), plural_s(hits)));
        else if (hits > 0)
            g_ptr_array_add(losses, g_strjoin(" ", writer_name(writer, unit),
                                              writer_count(writer, hits), NULL));
    }
    if (losses->len > 0)
        writer_say(writer, "%s.", writer_keep(writer, text_list(strings_items(losses), "and")));
    if (rallied->len > 0)
        writer_say(writer, "%s rallied.", writer_names(writer, rallied));
}

static void tell_states(Writer *writer)
{
    g_autoptr(GPtrArray) units = g_ptr_array_new();
    guint index = writer->from;
    for (const Event *event = next_event(writer, EVENT_STATE, &index), *next; event; event = next) {
        next = next_event(writer, EVENT_STATE, &index);
        add_once(units, event->unit);
        if (next && g_strcmp0(next->text, event->text) == 0)
            continue;
        if (event->text)
            writer_say(writer, "The fighting left %s %s.", writer_names(writer, units),
                       writer_keep(writer, label_states(event->text)));
        else
            writer_say(writer, "%s came back into good order.", writer_names(writer, units));
        g_ptr_array_set_size(units, 0);
    }
}

static void tell_objectives(Writer *writer)
{
    guint index = writer->from;
    for (const Event *event; (event = next_event(writer, EVENT_TAKE, &index));)
        writer_say(writer, "%s%s took %s.",
                   writer_keep(writer, label_camp(event->battle, event->take.camp)),
                   label_is_adjective(event->battle, event->take.camp) ? " troops" : "",
                   event->take.objective);
}

static void tell_divisions(Writer *writer)
{
    static const char *const verbs[] = {[DIVISION_STEADY] = "steadied",
                                        [DIVISION_SHAKEN] = "became shaken",
                                        [DIVISION_BROKEN] = "broke"};
    guint index = writer->from;
    for (const Event *event; (event = next_event(writer, EVENT_DIVISION, &index));)
        writer_say(writer, "%s %s.",
                   writer_keep(writer, score_division_name(event->division.side,
                                                           event->division.formation)),
                   event->division.after < event->division.before ? verbs[DIVISION_STEADY]
                                                                  : verbs[event->division.after]);
}

char *passage_text(const State *state, guint from, guint to, bool *faltered)
{
    Writer writer = writer_begin(state, from, to);
    if (from < to) {
        tell_arrivals(&writer);
        tell_fire(&writer);
        tell_melees(&writer);
        tell_held_fire(&writer);
        tell_surprises(&writer);
        tell_rounds(&writer);
        tell_entered_hits(&writer);
        tell_losses(&writer, faltered);
        tell_states(&writer);
        tell_objectives(&writer);
        tell_divisions(&writer);
    }
    return writer_end(&writer);
}
