#include "view/story/stories.h"

#include "base/date.h"
#include "view/common/labels.h"
#include "view/common/tree.h"
#include "view/story/fighting.h"
#include "view/story/legs.h"
#include "view/story/names.h"

enum { MOST_TURNS = 6, LEAST_TURNS = 3, A_BAD_SPELL = 4 };

static int count_of(const Writer *writer, CampaignEventKind kind)
{
    int count = 0;
    for (guint i = writer->from; i < writer->to; i++)
        count += story_event(writer, i, kind) != NULL;
    return count;
}

static void tell_weather(Writer *writer, guint wording)
{
    int bad = 0;
    for (guint i = writer->from; i < writer->to; i++) {
        const CampaignEvent *event = story_event(writer, i, CAMPAIGN_WEATHER);
        bad += event && event->weather.after == WEATHER_BAD;
    }
    if (bad >= A_BAD_SPELL)
        writer_say(writer,
                   wording % 2 ? "The weather was foul for %s." : "There were %s of bad weather.",
                   story_duration(writer, bad));
}

/* Of all the forces that were seen in that hex in that turn, each as it was last counted. */
static Sighting seen_together(const Writer *writer, Sighting one)
{
    g_autoptr(GHashTable) counted = g_hash_table_new(NULL, NULL);
    Sighting all = {one.hex, one.turn, .exact = true};
    for (guint i = writer->to; i-- > writer->from;) {
        const CampaignEvent *event = story_event(writer, i, CAMPAIGN_SIGHTING);
        const Sighting seen = event ? event->sighting.seen : (Sighting){0};
        if (!event || seen.hex != one.hex || seen.turn != one.turn ||
            !g_hash_table_add(counted, (Force *)event->force))
            continue;
        all.men = seen.men == UNSTATED || all.men == UNSTATED ? UNSTATED : all.men + seen.men;
        all.guns += MAX(seen.guns, 0);
        all.stands += seen.stands;
        all.prize = seen.prize ? seen.prize : all.prize;
        all.exact &= seen.exact;
    }
    return all;
}

static void tell_sighting(Writer *writer)
{
    Sighting largest = {0};
    for (guint i = writer->from; i < writer->to; i++) {
        const CampaignEvent *event = story_event(writer, i, CAMPAIGN_SIGHTING);
        const Sighting all = event ? seen_together(writer, event->sighting.seen) : largest;
        largest = all.stands >= largest.stands ? all : largest;
    }
    if (largest.turn > 0)
        writer_say(writer, "Word came of the enemy %s: %s.", legs_where(writer, largest.hex),
                   writer_keep(writer, label_sighting(largest)));
}

/* The leaders who were taken or nearly so, and the nations that changed sides. */
static void tell_fates(Writer *writer)
{
    g_autoptr(GPtrArray) clauses = g_ptr_array_new();
    for (guint i = writer->from; i < writer->to; i++) {
        const CampaignEvent *capture = story_event(writer, i, CAMPAIGN_CAPTURE);
        const CampaignEvent *defection = story_event(writer, i, CAMPAIGN_DEFECTION);
        if (capture)
            story_add_once(clauses,
                           story_text(writer, "%s %s", capture->capture.leader,
                                      capture->capture.taken ? "was taken" : "escaped capture"));
        if (defection)
            story_add_once(clauses, story_text(writer, "%s %s", defection->defection.nation->name,
                                               defection->side
                                                   ? story_text(writer, "went over to the %s side",
                                                                defection->side->name)
                                                   : "left the war"));
    }
    if (clauses->len > 0)
        writer_say(writer, "%s.", story_list(writer, clauses, clauses->len));
}

/* Each general's last, with what it gained most in the wars that he imagined. */
static void tell_operations(Writer *writer, guint wording)
{
    static const char *const motives[][2] = {
        [MOTIVE_VICTORY] = {"which seemed his best chance of winning",
                            "seeing no surer way to victory"},
        [MOTIVE_GROUND] = {"which promised him the most ground",
                           "for the ground that it would leave him"},
        [MOTIVE_FEWER_LOSSES] = {"which promised to cost him fewer men", "to spare his army"},
        [MOTIVE_MORE_HARM] = {"which promised the enemy most harm",
                              "in the hope of wearing the enemy down"},
        [MOTIVE_BATTLE] = {"expecting that to bring on a battle", "in the hope of a battle"}};
    const CampaignEvent *last[CAMPS] = {NULL};
    for (guint i = writer->from; i < writer->to; i++) {
        const CampaignEvent *event = story_event(writer, i, CAMPAIGN_OPERATION);
        if (event && event->operation.kind != TASK_NONE)
            last[event->side == story_side(writer, 1)] = event;
    }
    for (int camp = 0; camp < CAMPS; camp++) {
        const CampaignEvent *event = last[camp];
        if (!event)
            continue;
        const char *what =
            event->operation.enemy
                ? story_text(writer, "seek out %s", story_the(writer, event->operation.enemy->name))
                : story_text(writer, "%s %s",
                             event->operation.kind == TASK_TAKE ? "march on" : "stand at",
                             hexmap_name(writer->state->campaign->map, event->operation.town));
        writer_say(writer, "The %s general %s to %s, %s.", event->side->name,
                   (wording + (guint)camp) % 2 ? "chose" : "resolved", what,
                   motives[event->operation.motive][(wording + (guint)camp) % 2]);
    }
}

static bool follows_a_battle(const Writer *writer)
{
    for (guint i = writer->from; i < writer->to; i++)
        if (state_event(writer->state, i)->kind == EVENT_END)
            return true;
    return false;
}

static char *passage_of(const State *state, guint from, guint to, guint wording)
{
    Writer writer = writer_begin(state, from, to);
    g_autoptr(GArray) towns = hexes_new();
    const bool fought = count_of(&writer, CAMPAIGN_FIGHT) + count_of(&writer, CAMPAIGN_SIEGE) > 0;
    const bool aftermath = follows_a_battle(&writer);
    fighting_tell_men(&writer, CAUSE_BATTLE, "The battle had cost");
    if (aftermath && !fought)
        fighting_tell_retreats(&writer);
    musters_tell(&writer);
    tell_operations(&writer, wording);
    const bool marched = legs_tell(&writer, story_side(&writer, 0), wording, false, towns);
    legs_tell(&writer, story_side(&writer, 1), wording, marched, towns);
    tell_weather(&writer, wording);
    tell_sighting(&writer);
    if (!fought && !aftermath && (!state->campaign->over || to < state->events->len))
        fighting_tell_men(&writer, CAUSE_REINFORCEMENT,
                          wording % 2 ? "Fresh drafts gave" : "Reinforcements brought");
    fighting_tell_men(&writer, CAUSE_HUNGER, wording % 2 ? "Short rations cost" : "Hunger cost");
    fighting_tell(&writer, wording, towns);
    fighting_tell_men(&writer, CAUSE_REFUSAL, "Refusing combat cost");
    if (!aftermath || fought)
        fighting_tell_retreats(&writer);
    fighting_tell_towns(&writer, towns, wording);
    tell_fates(&writer);
    fighting_tell_battle(&writer);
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
    if (!from || !to)
        return label_turns(first, last);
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
                   story_duration(&writer, last - first + 1));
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
    return event_is_campaign(event, CAMPAIGN_FIGHT) ||
           event_is_campaign(event, CAMPAIGN_DEFECTION) ||
           (event_is_campaign(event, CAMPAIGN_SIEGE) && sieges_is_last(state, index)) ||
           event->kind == EVENT_END || event->kind == EVENT_NOTE || event->kind == EVENT_PHOTO;
}

json_t *chronicle_passages(const State *state, guint from, guint to)
{
    json_t *passages = json_array();
    int turns = MOST_TURNS;
    for (guint i = from; i < to; i++) {
        const Event *event = state_event(state, i);
        if (i > from && event_is_campaign(event, CAMPAIGN_TURN) &&
            event->turn - state_event(state, from)->turn >= turns) {
            add_passage(passages, state, from, i);
            from = i;
            turns = MOST_TURNS;
        }
        if (ends_a_passage(state, i))
            turns = 0;
        else if (event_is_campaign(event, CAMPAIGN_TAKEN))
            turns = MIN(turns, LEAST_TURNS);
    }
    if (from < to)
        add_passage(passages, state, from, to);
    return passages;
}
