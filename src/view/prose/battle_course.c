#include "view/prose/battle_course.h"

#include "base/text.h"
#include "game/upgrade.h"
#include "load/rule_keys.h"
#include "view/common/labels.h"

#include <string.h>

#define BEFORE "Before"

enum { UNITS_NAMED = 12 };

static char *when_of(const Tally *tally, const Event *event)
{
    if (tally_includes(tally, event))
        return g_strdup_printf("Bound %d", battle_bound(event->half));
    return g_strdup(event->battle == tally->battle ? "After" : BEFORE);
}

/* Adds to the last chapter if it has this heading, and otherwise begins one. */
static void add_passage(json_t *course, const char *when, const char *half, const char *text,
                        const char *note)
{
    json_t *last = json_array_get(course, json_array_size(course) - 1);
    if (!last || strcmp(tree_text(last, "when"), when) != 0) {
        last = TREE({"when", tree_string(when)}, {"passages", json_array()});
        json_array_append_new(course, last);
    }
    json_array_append_new(json_object_get(last, "passages"),
                          TREE({"half", tree_string(half)}, {"text", tree_string(text)},
                               {"note", tree_string(note)}));
}

typedef struct {
    const State *state;
    const Tally *tally;
    json_t *course;
    guint untold;   /* the first event not yet put into words */
    int half;       /* the last half-bound with any action, or -1 */
    int told_half;  /* the last half-bound that has a passage, or -1 */
    int told_bound; /* the last bound that has a chapter, or 0 */
    bool faltered;
} CourseWriter;

/* Advances to `bound`, first adding "No fighting." for any bounds that were passed over. */
static void advance_to_bound(CourseWriter *course_writer, int bound)
{
    const int first = course_writer->told_bound + 1;
    course_writer->told_bound = MAX(course_writer->told_bound, bound);
    if (first >= bound)
        return;
    g_autofree char *when = first + 1 == bound ? g_strdup_printf("Bound %d", first)
                                               : g_strdup_printf("Bounds %d–%d", first, bound - 1);
    add_passage(course_writer->course, when, NULL, "No fighting.", NULL);
}

static void tell_up_to(CourseWriter *course_writer, guint index)
{
    g_autofree char *text =
        passage_text(course_writer->state, course_writer->untold, index, &course_writer->faltered);
    course_writer->untold = index;
    if (!*text)
        return;
    const Battle *battle = course_writer->tally->battle;
    g_autofree char *when = g_strdup_printf("Bound %d", battle_bound(course_writer->half));
    g_autofree char *active = label_camp(battle, battle_active(battle, course_writer->half));
    advance_to_bound(course_writer, battle_bound(course_writer->half));
    add_passage(course_writer->course, when,
                course_writer->told_half == course_writer->half ? NULL : active, text, NULL);
    course_writer->told_half = course_writer->half;
}

static bool is_aside(const Event *event)
{
    return event->kind == EVENT_NOTE || event->kind == EVENT_CHOICE;
}

/* A note made before anything has happened in a half-bound speaks of the one just ended. */
static void tell_note(CourseWriter *course_writer, const Event *note)
{
    const bool during = tally_includes(course_writer->tally, note);
    if (!during && note->turn > 0)
        return; /* the campaign's own chapters have it */
    if (!during && note->battle && note->battle != course_writer->tally->battle)
        return; /* the last battle's report has it */
    const int half = note->half == course_writer->half ? note->half : MAX(note->half - 1, 0);
    g_autofree char *when = during ? g_strdup_printf("Bound %d", battle_bound(half))
                                   : when_of(course_writer->tally, note);
    if (during)
        advance_to_bound(course_writer, battle_bound(half));
    g_autofree char *choice = note->kind == EVENT_CHOICE ? label_choice(note) : NULL;
    add_passage(course_writer->course, when, NULL, choice, choice ? NULL : note->text);
}

json_t *battle_course(const State *state, const Tally *tally)
{
    CourseWriter course_writer = {state, tally, json_array(), tally->from, -1, -1, 0, false};
    for (guint i = tally->from; i < tally->to; i++) {
        const Event *event = state_event(state, i);
        if (!tally_includes(tally, event))
            course_writer.untold = i + 1;
        else if (tally_is_action(event) || event->kind == EVENT_ARRIVAL ||
                 event->kind == EVENT_TAKE || event->kind == EVENT_DIVISION ||
                 event->kind == EVENT_FRAGILITY)
            course_writer.half = event->half;
        if (event->kind == EVENT_HALF || event->kind == EVENT_END || is_aside(event))
            tell_up_to(&course_writer, i + 1);
        if (event->kind == EVENT_END)
            advance_to_bound(&course_writer, battle_bound(tally->halves));
        if (is_aside(event))
            tell_note(&course_writer, event);
    }
    tell_up_to(&course_writer, tally->to);
    return course_writer.course;
}

static void add_item(json_t *items, char *when, char *text)
{
    json_array_append_new(items, TREE({"when", tree_take(when)}, {"text", tree_take(text)}));
}

/* One sentence for all the units that an entry gave the same value. Moves `index` to the last. */
static char *describe_set(const State *state, const Tally *tally, guint *index)
{
    const Event *first = state_event(state, *index);
    g_autoptr(GPtrArray) names = strings_new();
    int more = 0;
    for (guint i = *index; i < tally->to && state_event(state, i)->line == first->line; i++) {
        const Event *event = state_event(state, i);
        if (event->kind != EVENT_SET || event->change.key != first->change.key)
            continue;
        if (names->len < UNITS_NAMED)
            g_ptr_array_add(names, label_brief(state, event->unit, event->line));
        else
            more++;
        *index = i;
    }
    if (more > 0)
        g_ptr_array_add(names, g_strdup_printf("%d more", more));
    g_autofree char *list = names->len == 1 ? label_prose(state, first->unit, first->line)
                                            : text_list(strings_items(names), "and");
    return g_strdup_printf("%s: %s set to %s.", list, first->change.key,
                           *first->change.value ? first->change.value : "nothing");
}

/* Whether the event came after this battle ended, and so belongs in the next one's report. */
static bool came_after(const Tally *tally, const Event *event)
{
    return event->battle == tally->battle && !event->in_battle;
}

/* Setting up overrules nothing, and nor does counting the markers on the table. Hits that are set
 * once the battle is open count in its losses, and so need their explanation. */
static bool overrules(const Tally *tally, const Event *set, bool begun)
{
    return !g_str_equal(set->change.key, "markers") &&
           (begun || (tally_includes(tally, set) && g_str_equal(set->change.key, "hits")));
}

json_t *battle_rulings(const State *state, const Tally *tally)
{
    json_t *rulings = json_array();
    bool begun = false;
    for (guint i = tally->from; i < tally->to && !came_after(tally, state_event(state, i)); i++) {
        const Event *event = state_event(state, i);
        begun |= tally_includes(tally, event) && (event->half > 0 || event->kind == EVENT_TEST);
        if (event->kind == EVENT_RULING)
            add_item(rulings, when_of(tally, event),
                     g_strdup_printf("Allowed, though %s.", event->text));
        else if (event->kind == EVENT_SET && overrules(tally, event, begun))
            add_item(rulings, when_of(tally, event), describe_set(state, tally, &i));
    }
    return rulings;
}

static char *describe_rule(const char *meaning, const char *key, const char *now, const char *was)
{
    g_autofree char *new_value = label_rule_value(now);
    g_autofree char *old_value = label_rule_value(was);
    return g_strdup_printf("%s (%s): %s, in place of %s.", meaning, key, new_value, old_value);
}

json_t *battle_changed_rules(const State *state, const Tally *tally, const Rulebook *standard,
                             const Rulebook *at_start)
{
    json_t *changes = json_array();
    for (const RuleKey *key = RULE_KEYS; key->name; key++) {
        g_autofree char *was = rule_key_text(key, standard, ", ");
        g_autofree char *now = rule_key_text(key, at_start, ", ");
        /* The map's rules are left out: each campaign has its own, and no battle uses them. */
        if (strcmp(was, now) != 0 && rule_key_is_house_rule(key) &&
            key->offset < offsetof(Rulebook, campaign))
            add_item(changes, g_strdup(BEFORE), describe_rule(key->meaning, key->name, now, was));
    }
    for (guint i = 0; i < tally->to && !came_after(tally, state_event(state, i)); i++) {
        const Event *event = state_event(state, i);
        if (event->kind == EVENT_RULE && text_index(event->change.key, RETIRED_KEYS) < 0 &&
            rule_key_is_house_rule(rule_key_find(event->change.key, NOWHERE, NULL)))
            add_item(changes, when_of(tally, event),
                     describe_rule(event->change.meaning, event->change.key, event->change.value,
                                   event->change.was));
    }
    return changes;
}
