#include "view/story/chronicle.h"

#include "base/date.h"
#include "base/text.h"
#include "view/common/labels.h"
#include "view/common/tree.h"
#include "view/prose/campaign_events.h"
#include "view/story/legs.h"
#include "view/story/names.h"
#include "view/story/sieges.h"

#include <string.h>

enum { MOST_TURNS = 6, NAMED = 5 };

static const CampaignEvent *event_of_kind(const Writer *writer, guint index, CampaignEventKind kind)
{
    const Event *event = state_event(writer->state, index);
    return event_is_campaign(event, kind) ? &event->campaign : NULL;
}

static const Side *side_of(const Writer *writer, int camp)
{
    return writer->state->campaign->camps[camp].side;
}

/* The events that need no more than their own sentence. Those of one kind share one, with a
 * clause for each side. */
static void tell_plainly(Writer *writer, const CampaignEventKind *kinds, size_t count)
{
    for (size_t kind = 0; kind < count; kind++) {
        g_autoptr(GPtrArray) told = g_ptr_array_new();
        g_autoptr(GString) text = g_string_new(NULL);
        for (guint i = writer->from; i < writer->to; i++) {
            g_autofree char *sentence =
                event_of_kind(writer, i, kinds[kind])
                    ? campaign_event_text(writer->state, state_event(writer->state, i), VOICE_PAGE)
                    : NULL;
            const Side *side = sentence && kinds[kind] != CAMPAIGN_DEFECTION
                                   ? state_event(writer->state, i)->campaign.side
                                   : NULL;
            if (!sentence || (side && g_ptr_array_find(told, side, NULL)))
                continue;
            g_ptr_array_add(told, (Side *)side);
            if (text->len > 0 && g_str_has_prefix(sentence, "The "))
                *sentence = 't';
            g_string_append_printf(text, "%s%.*s", text->len > 0 ? "; " : "",
                                   (int)strlen(sentence) - 1, sentence);
        }
        if (text->len > 0)
            writer_say(writer, "%s.", text->str);
    }
}

/* Only if it ended otherwise than it began. */
static void tell_weather(Writer *writer)
{
    const CampaignEvent *first = NULL;
    const CampaignEvent *last = NULL;
    for (guint i = writer->from; i < writer->to; i++) {
        last = event_of_kind(writer, i, CAMPAIGN_WEATHER)
                   ? event_of_kind(writer, i, CAMPAIGN_WEATHER)
                   : last;
        first = first ? first : last;
    }
    if (first && last && first->weather.before != last->weather.after)
        writer_say(writer, last->weather.after == WEATHER_BAD ? "The weather broke."
                                                              : "The skies cleared.");
}

/* Each side's latest that is face up. */
static void tell_plans(Writer *writer)
{
    const char *plans[CAMPS] = {NULL};
    for (guint i = writer->from; i < writer->to; i++) {
        const CampaignEvent *event = event_of_kind(writer, i, CAMPAIGN_PLAN);
        if (event && event->plan.name)
            plans[event->side == side_of(writer, 1)] = event->plan.name;
    }
    const int first = !plans[0];
    if (plans[first])
        writer_say(writer, "%s took up the plan “%s”%s.",
                   story_army(writer, side_of(writer, first)->name), plans[first],
                   !first && plans[1] ? story_text(writer, ", and its enemy “%s”", plans[1]) : "");
}

static void tell_sighting(Writer *writer)
{
    const CampaignEvent *largest = NULL;
    for (guint i = writer->from; i < writer->to; i++) {
        const CampaignEvent *seen = event_of_kind(writer, i, CAMPAIGN_SIGHTING);
        if (seen && (!largest || seen->sighting.seen.men >= largest->sighting.seen.men))
            largest = seen;
    }
    if (largest)
        writer_say(writer, "Word came of the enemy %s, with %s.",
                   legs_where(writer, largest->sighting.seen.hex),
                   writer_keep(writer, label_sighting(largest->sighting.seen)));
}

/* The men that the side lost, or below 0 gained, by this cause in these events. */
static int men_lost(const Writer *writer, guint from, guint to, const Side *side, Cause cause)
{
    int lost = 0;
    for (guint i = from; i < to; i++) {
        const CampaignEvent *event = event_of_kind(writer, i, CAMPAIGN_MEN);
        lost += event && event->side == side && event->count.cause == cause
                    ? event->count.before - event->count.after
                    : 0;
    }
    return lost;
}

static void tell_fight(Writer *writer, guint index, guint wording)
{
    const CampaignEvent *fight = &state_event(writer->state, index)->campaign;
    const Side *loser = side_of(writer, !campaign_camp(writer->state->campaign, fight->side));
    guint end = index + 1;
    while (end < writer->to && !event_of_kind(writer, end, CAMPAIGN_FIGHT))
        end++;
    const int lost[2] = {men_lost(writer, index, end, fight->side, CAUSE_FIGHT),
                         men_lost(writer, index, end, loser, CAUSE_FIGHT)};
    const char *where = legs_where(writer, fight->fight.hex);
    const char *winner = story_army(writer, fight->side->name);
    if (wording % 2 == 0)
        writer_say(writer, "In a fight %s %s held the field%s.", where, winner,
                   lost[0] + lost[1] > 0
                       ? story_text(writer, ", losing %s men to the enemy’s %s",
                                    story_number(writer, lost[0]), story_number(writer, lost[1]))
                       : "");
    else
        writer_say(writer, "%s was worsted %s%s.", story_army(writer, loser->name), where,
                   lost[1] > 0 ? story_text(writer, ", and left %s men on the field",
                                            story_number(writer, lost[1]))
                               : "");
}

/* Returns the towns (Hex) whose fall it has told. */
static GArray *tell_fighting(Writer *writer, guint wording)
{
    GArray *fallen = hexes_new();
    for (guint i = writer->from; i < writer->to; i++) {
        const Event *event = state_event(writer->state, i);
        if (event_of_kind(writer, i, CAMPAIGN_FIGHT))
            tell_fight(writer, i, wording++);
        else if (event_of_kind(writer, i, CAMPAIGN_SIEGE) && sieges_is_last(writer->state, i) &&
                 sieges_tell(writer, i, wording++ % 2))
            g_array_append_val(fallen, event->campaign.siege.town);
        else if (event->kind == EVENT_BATTLE)
            writer_say(writer, "The armies met in battle %s.",
                       event->battle->hex == NO_HEX
                           ? story_text(writer, "at %s", event->battle->name)
                           : legs_where(writer, event->battle->hex));
    }
    return fallen;
}

static void tell_marches_to_the_guns(Writer *writer)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = writer->from; i < writer->to; i++) {
        const CampaignEvent *move = event_of_kind(writer, i, CAMPAIGN_MOVE);
        if (move && move->move.cause == CAUSE_GUNS)
            story_add_once(names, legs_who(writer, move));
    }
    if (names->len > 0)
        writer_say(writer, "%s had marched to the guns.", story_list(writer, names, NAMED));
}

static void tell_retreats(Writer *writer)
{
    g_autoptr(GPtrArray) fell_back = g_ptr_array_new();
    g_autoptr(GPtrArray) gone = g_ptr_array_new();
    const Side *side = NULL;
    for (guint i = writer->from; i < writer->to; i++) {
        const CampaignEvent *move = event_of_kind(writer, i, CAMPAIGN_MOVE);
        if (move && move->move.to == NO_HEX && move->move.cause >= CAUSE_BATTLE &&
            move->move.cause <= CAUSE_OVERRUN && !move->force->garrison &&
            move->force->start != NO_HEX)
            story_add_once(gone, legs_who(writer, move));
        if (!move || move->move.cause != CAUSE_RETREAT || (side && move->side != side))
            continue;
        side = move->side;
        story_add_once(fell_back, legs_who(writer, move));
    }
    if (fell_back->len > 0)
        writer_say(writer, "%s fell back.", story_list(writer, fell_back, 2));
    if (gone->len > 0)
        writer_say(writer, "That was the end of %s as a fighting force.",
                   story_list(writer, gone, 2));
}

static void tell_towns(Writer *writer, const GArray *told, guint wording)
{
    for (int camp = 0; camp < CAMPS; camp++) {
        g_autoptr(GPtrArray) towns = g_ptr_array_new();
        for (guint i = writer->from; i < writer->to; i++) {
            const CampaignEvent *event = event_of_kind(writer, i, CAMPAIGN_TAKEN);
            bool fresh = event && event->side == side_of(writer, camp);
            for (guint j = 0; fresh && j < told->len; j++)
                fresh = hexes_at(told, j) != event->taken.town;
            if (fresh)
                story_add_once(towns, hexmap_name(writer->state->campaign->map, event->taken.town));
        }
        const char *army = story_army(writer, side_of(writer, camp)->name);
        if (towns->len > 0 && wording++ % 2)
            writer_say(writer, "%s passed to %s.", story_list(writer, towns, NAMED), army);
        else if (towns->len > 0)
            writer_say(writer, "%s occupied %s.", army, story_list(writer, towns, NAMED));
    }
}

/* One sentence for both sides, as in "Hunger cost the French army 200 men". */
static void tell_men(Writer *writer, Cause cause, const char *opening)
{
    g_autoptr(GPtrArray) clauses = g_ptr_array_new();
    for (int camp = 0; camp < CAMPS; camp++) {
        const int men =
            ABS(men_lost(writer, writer->from, writer->to, side_of(writer, camp), cause));
        if (men > 0)
            story_add_once(clauses,
                           story_text(writer, "%s %s %s",
                                      story_army(writer, side_of(writer, camp)->name),
                                      story_number(writer, men), men == 1 ? "man" : "men"));
    }
    if (clauses->len > 0)
        writer_say(writer, "%s %s.", opening, story_list(writer, clauses, CAMPS));
}

static char *passage_of(const State *state, guint from, guint to, guint wording)
{
    static const CampaignEventKind before[] = {CAMPAIGN_MUSTER};
    static const CampaignEventKind between[] = {CAMPAIGN_INVASION, CAMPAIGN_NEWS};
    static const CampaignEventKind after[] = {CAMPAIGN_CAPTURE, CAMPAIGN_DEFECTION};
    Writer writer = writer_begin(state, from, to);
    tell_weather(&writer);
    tell_plans(&writer);
    tell_plainly(&writer, before, G_N_ELEMENTS(before));
    const bool marched = legs_tell(&writer, side_of(&writer, 0), 2 * wording, false);
    legs_tell(&writer, side_of(&writer, 1), 2 * wording + 1, marched);
    tell_plainly(&writer, between, G_N_ELEMENTS(between));
    tell_sighting(&writer);
    if (!state->campaign->over || to < state->events->len)
        tell_men(&writer, CAUSE_REINFORCEMENT, "Reinforcements brought");
    tell_men(&writer, CAUSE_HUNGER, "Hunger cost");
    g_autoptr(GArray) fallen = tell_fighting(&writer, wording);
    tell_marches_to_the_guns(&writer);
    tell_men(&writer, CAUSE_BATTLE, "The battle had cost");
    tell_men(&writer, CAUSE_REFUSAL, "Refusing combat cost");
    tell_retreats(&writer);
    tell_towns(&writer, fallen, wording);
    tell_plainly(&writer, after, G_N_ELEMENTS(after));
    for (guint i = from; i < to; i++)
        if (state_event(state, i)->kind == EVENT_RULING && !state_event(state, i)->in_battle)
            writer_say(&writer, "(Allowed, though %s.)", state_event(state, i)->text);
    return writer_end(&writer);
}

static char *date_of(const State *state, int turn)
{
    g_autofree char *date = campaign_date_text(state->campaign, &state->rules, turn);
    return date ? date_in_words(date) : NULL;
}

/* "3–9 April", "28 April to 2 May", or with no calendar "Turns 3–9". */
static char *span_of(const State *state, int first, int last)
{
    g_autofree char *from = date_of(state, first);
    g_autofree char *to = date_of(state, last);
    g_autofree char *range = label_range(first, last);
    if (!from || !to)
        return g_strdup_printf("Turn%s %s", first < last ? "s" : "", range);
    g_auto(GStrv) one = g_strsplit(from, " ", -1);
    g_auto(GStrv) other = g_strsplit(to, " ", -1);
    if (first == last || g_strv_length(one) < 2 || g_strv_length(other) < 2)
        return g_strjoin(" ", one[0], one[1], NULL);
    return g_str_equal(one[1], other[1])
               ? g_strdup_printf("%s–%s %s", one[0], other[0], one[1])
               : g_strdup_printf("%s %s to %s %s", one[0], one[1], other[0], other[1]);
}

/* Quiet turns that follow one another take one sentence. */
static void add_passage(json_t *passages, const State *state, guint from, guint to)
{
    g_autofree char *text = passage_of(state, from, to, (guint)json_array_size(passages));
    json_t *passage = TREE({"notes", json_array()}, {"asides", json_array()});
    for (guint i = from; i < to; i++) {
        json_t *aside =
            state_event(state, i)->in_battle ? NULL : story_aside(state_event(state, i));
        if (aside)
            json_array_append_new(tree_list(passage, "asides"), aside);
        if (aside && state_event(state, i)->kind == EVENT_NOTE)
            json_array_append_new(tree_list(passage, "notes"),
                                  TREE({"text", tree_string(state_event(state, i)->text)}));
    }
    const bool quiet = !*text && json_array_size(tree_list(passage, "asides")) == 0;
    const json_t *previous = json_array_get(passages, json_array_size(passages) - 1);
    const bool goes_on = quiet && json_is_true(json_object_get(previous, "quiet"));
    const int first = goes_on ? tree_int(previous, "turn") : state_event(state, from)->turn;
    const int last = state_event(state, to - 1)->turn;
    if (goes_on)
        json_array_remove(passages, json_array_size(passages) - 1);
    Writer writer = writer_begin(state, from, to);
    if (quiet)
        writer_say(&writer, "%s passed with nothing to record.",
                   sieges_duration(&writer, last - first + 1));
    g_autofree char *lull = writer_end(&writer);
    json_object_update_new(
        passage, TREE({"turn", json_integer(first)}, {"last_turn", json_integer(last)},
                      {"date", tree_take(date_of(state, first))},
                      {"when", tree_take(span_of(state, first, last))},
                      {"text", tree_string(quiet ? lull : text)}, {"quiet", json_boolean(quiet)}));
    if (quiet && first == last)
        json_decref(passage);
    else
        json_array_append_new(passages, passage);
}

static bool ends_a_passage(const State *state, guint index)
{
    const Event *event = state_event(state, index);
    return event_is_campaign(event, CAMPAIGN_FIGHT) || event_is_campaign(event, CAMPAIGN_TAKEN) ||
           event_is_campaign(event, CAMPAIGN_DEFECTION) ||
           (event_is_campaign(event, CAMPAIGN_SIEGE) && sieges_is_last(state, index)) ||
           event->kind == EVENT_END || event->kind == EVENT_NOTE || event->kind == EVENT_PHOTO;
}

json_t *chronicle_passages(const State *state, guint from, guint to)
{
    json_t *passages = json_array();
    bool due = false;
    for (guint i = from; i < to; i++) {
        const Event *event = state_event(state, i);
        if (i > from && event_is_campaign(event, CAMPAIGN_TURN) &&
            (due || event->turn - state_event(state, from)->turn >= MOST_TURNS)) {
            add_passage(passages, state, from, i);
            from = i;
            due = false;
        }
        due = due || ends_a_passage(state, i);
    }
    if (from < to)
        add_passage(passages, state, from, to);
    return passages;
}
