#include "view/prose.h"

#include "battle/melee.h"
#include "text/each.h"
#include "text/plain.h"
#include "view/labels.h"

/* A unit's name may be singular or plural and a side's may be a noun or an adjective, so the
 * sentences keep to the past tense, avoid was and were, and put no "the" before a name. */

enum { NAMES_LISTED = 4 };

typedef struct {
    const State *state;
    guint from, to;
    GString *text;
    GPtrArray *scraps; /* strings made along the way */
} Writer;

static const char *scrap(Writer *writer, char *text)
{
    g_ptr_array_add(writer->scraps, text);
    return text;
}

static const char *name_of(Writer *writer, const Unit *unit)
{
    return scrap(writer, label_prose(writer->state, unit));
}

static const char *count_of(Writer *writer, int count)
{
    return scrap(writer, label_count(count));
}

typedef char *Labeller(const State *state, const Unit *unit);

/* `units` is an array of Unit. */
static const char *list_of(Writer *writer, const GPtrArray *units, Labeller *label)
{
    const guint named = units->len > NAMES_LISTED ? NAMES_LISTED - 1 : units->len;
    const char *names[NAMES_LISTED + 1] = {NULL};
    for (guint i = 0; i < named; i++)
        names[i] = scrap(writer, label(writer->state, units->pdata[i]));
    if (named < units->len)
        names[named] = scrap(
            writer, g_strconcat(count_of(writer, (int)(units->len - named)), " other units", NULL));
    return scrap(writer, plain_list(names, "and"));
}

static const char *names_of(Writer *writer, const GPtrArray *units)
{
    return list_of(writer, units, units->len == 1 ? label_prose : label_brief);
}

static void add_once(GPtrArray *units, const Unit *unit)
{
    if (!g_ptr_array_find(units, unit, NULL))
        g_ptr_array_add(units, (Unit *)unit);
}

G_GNUC_PRINTF(2, 3) static void say(Writer *writer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *sentence = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_string_append(writer->text, writer->text->len > 0 ? " " : "");
    g_string_append_unichar(writer->text, g_unichar_toupper(g_utf8_get_char(sentence)));
    g_string_append(writer->text, g_utf8_next_char(sentence));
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
        say(writer, "%s fired on %s.", names_of(writer, firers), names_of(writer, targets));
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
        say(writer, "%s units fired, and %s had the worst of it, from %s.",
            count_of(writer, (int)firers->len), name_of(writer, worst), names_of(writer, most));
    else
        say(writer, "%s came under fire.", names_of(writer, targets));
}

static void tell_held_fire(Writer *writer)
{
    g_autoptr(GPtrArray) batteries = g_ptr_array_new();
    g_autoptr(GPtrArray) targets = g_ptr_array_new();
    collect_fire(writer, true, NULL, batteries, targets);
    if (batteries->len == 1 || batteries->len == 2)
        say(writer, "%s waited, then opened on %s.", names_of(writer, batteries),
            names_of(writer, targets));
    else if (batteries->len > 1)
        say(writer, "%s batteries held their fire and opened together on %s.",
            count_of(writer, (int)batteries->len), names_of(writer, targets));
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
    return scrap(writer, g_string_free(outcome, FALSE));
}

static void tell_melee(Writer *writer, const Event *contact, guint index)
{
    const char *outcome = "";
    for (int ties = 0;
         index < writer->to && state_event(writer->state, index)->line == contact->line; index++) {
        const Event *event = state_event(writer->state, index);
        ties += event->kind == EVENT_TIE;
        if (event->kind == EVENT_MELEE)
            outcome = melee_outcome(writer, event, ties);
    }
    const char *parties[2];
    for (int i = 0; i < 2; i++) {
        const Unit *unit = i == 0 ? contact->unit : contact->other;
        const Unit *supporter = contact->contact.supporters[i];
        const bool caught = contact->contact.caught == unit;
        parties[i] = scrap(
            writer, g_strdup_printf("%s%s%s%s%s", name_of(writer, unit),
                                    caught ? ", caught out of square" : "",
                                    supporter ? ", supported by " : "",
                                    supporter ? name_of(writer, supporter) : "",
                                    (caught || supporter) && (i == 0 || *outcome) ? "," : ""));
    }
    say(writer, "%s %s %s%s.", parties[0],
        contact->unit->arm == ARM_CAVALRY ? "charged" : "closed with", parties[1], outcome);
}

static void tell_melees(Writer *writer)
{
    guint index = writer->from;
    for (const Event *contact; (contact = next_event(writer, EVENT_CONTACT, &index));)
        tell_melee(writer, contact, index);
    index = writer->from;
    for (const Event *won; (won = next_event(writer, EVENT_WON, &index));)
        say(writer, "%s threw back %s in a melee.", name_of(writer, won->unit),
            name_of(writer, won->other));
}

static void tell_rounds(Writer *writer)
{
    g_autoptr(GPtrArray) empty = g_ptr_array_new();
    guint index = writer->from;
    for (const Event *round; (round = next_event(writer, EVENT_ROUND, &index));)
        if (round->rounds_left == 0)
            add_once(empty, round->unit);
    if (empty->len > 0)
        say(writer, "%s ran out of ammunition.", names_of(writer, empty));
}

static void tell_falling_morale(Writer *writer)
{
    const Event *lowest = NULL;
    g_autoptr(GPtrArray) units = g_ptr_array_new();
    guint index = writer->from;
    for (const Event *event; (event = next_event(writer, EVENT_HITS, &index));) {
        if (event->hits.destroyed || event->hits.morale_after >= event->hits.morale_before)
            continue;
        if (!lowest || event->hits.morale_after < lowest->hits.morale_after) {
            lowest = event;
            g_ptr_array_set_size(units, 0);
        }
        if (event->hits.morale_after == lowest->hits.morale_after)
            add_once(units, event->unit);
    }
    if (lowest)
        say(writer, "%s sank to morale %d.", list_of(writer, units, label_brief),
            lowest->hits.morale_after);
}

static void tell_losses(Writer *writer, bool *faltered)
{
    static const char *const falterings[] = {"faltered", "suffered heavily", "wavered"};
    g_autoptr(GPtrArray) failed = g_ptr_array_new();
    g_autoptr(GPtrArray) passed = g_ptr_array_new();
    g_autoptr(GPtrArray) destroyed = g_ptr_array_new();
    guint index = writer->from;
    for (const Event *event; (event = next_event(writer, EVENT_HITS, &index));) {
        const Event *cause = event - 1; /* its test, or a `set` */
        if (event->hits.destroyed && event->hits.after > event->hits.before)
            add_once(destroyed, event->unit);
        else if (cause->kind == EVENT_TEST)
            add_once(cause->test.verdict.passed ? passed : failed, event->unit);
    }
    const size_t variant =
        (size_t)state_event(writer->state, writer->from)->half % G_N_ELEMENTS(falterings);
    if (failed->len > 0)
        say(writer, "%s %s.", names_of(writer, failed),
            *faltered ? falterings[variant] : "faltered first");
    else if (passed->len > 2 && destroyed->len == 0)
        say(writer, "All %s units put to the test held firm.", count_of(writer, (int)passed->len));
    else if (passed->len > 0)
        say(writer, "%s held firm.", names_of(writer, passed));
    tell_falling_morale(writer);
    if (destroyed->len > 0)
        say(writer, "%s broke for good.", list_of(writer, destroyed, label_prose));
    *faltered = *faltered || failed->len > 0 || destroyed->len > 0;
}

char *prose_passage(const State *state, guint from, guint to, bool *faltered)
{
    g_autoptr(GPtrArray) scraps = plain_strings();
    Writer writer = {state, from, to, g_string_new(NULL), scraps};
    if (from < to) {
        tell_fire(&writer);
        tell_melees(&writer);
        tell_held_fire(&writer);
        tell_rounds(&writer);
        tell_losses(&writer, faltered);
    }
    return g_string_free(writer.text, FALSE);
}

char *prose_headline(const Tally *tally)
{
    const Battle *battle = tally->battle;
    if (battle->result == RESULT_OPEN) {
        g_autofree char *half = label_half(battle, battle->half);
        return g_strconcat("Still being fought: ", half, NULL);
    }
    g_autofree char *result = label_result(battle);
    if (tally->halves < CAMPS)
        return g_strconcat(result, tally->halves > 0 ? " after half a bound" : "", NULL);
    g_autofree char *bounds = label_count(tally->halves / CAMPS);
    return g_strdup_printf("%s after %s%s bound%s", result, bounds,
                           tally->halves % CAMPS ? " and a half" : "",
                           tally->halves == CAMPS ? "" : "s");
}

static void tell_heaviest_bound(Writer *writer, const Tally *tally)
{
    int heaviest = 0;
    int most = 0;
    int in_bound = 0;
    for (int half = 0; half < tally->halves; half++) {
        in_bound = (half % CAMPS ? in_bound : 0) + tally->hits[0][half] + tally->hits[1][half];
        if (in_bound > most) {
            most = in_bound;
            heaviest = battle_bound(half);
        }
    }
    if (most == 0)
        say(writer, "No unit %s a hit.",
            tally->battle->result == RESULT_OPEN ? "has yet taken" : "took");
    else if (tally->halves > CAMPS)
        say(writer, "The hardest fighting came in bound %d, which cost the two armies %s hit%s.",
            heaviest, count_of(writer, most), plain_s(most));
}

static void tell_melees_won(Writer *writer, const Tally *tally)
{
    const int won[CAMPS] = {tally->camps[0].melees_won, tally->camps[1].melees_won};
    const int better = won[1] > won[0];
    const char *camp = scrap(writer, label_camp(tally->battle, better));
    if (won[better] == 0)
        return;
    if (won[0] == won[1])
        say(writer, "Each side won %s melee%s.", count_of(writer, won[0]), plain_s(won[0]));
    else if (won[!better] == 0)
        say(writer, "%s troops won %s.", camp, won[better] == 1 ? "the only melee" : "every melee");
    else
        say(writer, "%s troops won %s melees of %s.", camp, count_of(writer, won[better]),
            count_of(writer, won[0] + won[1]));
}

static void tell_worst_hit(Writer *writer, const Tally *tally)
{
    g_autoptr(GPtrArray) destroyed = g_ptr_array_new();
    g_autoptr(GPtrArray) worst = g_ptr_array_new();
    int most = 1;
    FOR_EACH (const Participant, part, tally->battle->participants) {
        const int hits = tally_unit_hits(tally, part->unit);
        if (part->destroyed)
            g_ptr_array_add(destroyed, part->unit);
        if (hits > most)
            g_ptr_array_set_size(worst, 0);
        if (hits >= most)
            g_ptr_array_add(worst, part->unit);
        most = MAX(most, hits);
    }
    if (destroyed->len > 0)
        say(writer, "The day saw the end of %s.", list_of(writer, destroyed, label_prose));
    else if (worst->len > 0)
        say(writer, "%s suffered most, with %s hit%s%s.", names_of(writer, worst),
            count_of(writer, most), plain_s(most), worst->len > 1 ? " each" : "");
}

char *prose_summary(const State *state, const Tally *tally)
{
    g_autoptr(GPtrArray) scraps = plain_strings();
    Writer writer = {state, tally->from, tally->to, g_string_new(NULL), scraps};
    tell_heaviest_bound(&writer, tally);
    tell_melees_won(&writer, tally);
    tell_worst_hit(&writer, tally);
    return g_string_free(writer.text, FALSE);
}
