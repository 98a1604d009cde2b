#include "view/story/stories.h"

#include "base/each.h"
#include "base/text.h"
#include "rules/campaign/victory.h"
#include "view/common/labels.h"
#include "view/common/tree.h"
#include "view/story/fighting.h"
#include "view/story/names.h"
#include "view/story/ventures.h"

enum { A_BAD_SPELL = 4, TOWNS_NAMED = 6 };

/* One chapter as it is being told. */
typedef struct {
    const State *state;
    GPtrArray *ventures;
    GArray *told;          /* guint: the events of towns taken that a sentence has, or will have */
    bool explained[CAMPS]; /* its general's main effort has been given its reason */
    guint wording;
    int since; /* the first turn of the passage in hand */
} Chronicle;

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
        writer_say(writer, "The strongest enemy reported was %s: %s.",
                   story_where(writer, largest.hex), writer_keep(writer, label_sighting(largest)));
}

/* All that leave the war in the writer's events, if this one is the first; or else none. */
static GPtrArray *leavers_from(const Writer *writer, guint index)
{
    GPtrArray *names = g_ptr_array_new();
    for (guint i = writer->from; i < writer->to; i++) {
        const CampaignEvent *defection = story_event(writer, i, CAMPAIGN_DEFECTION);
        if (defection && !defection->side && i < index)
            break;
        if (defection && !defection->side)
            story_add_once(names, defection->defection.nation->name);
    }
    return names;
}

/* A leader who is taken or nearly so, a nation that changes sides, or an army that comes to the
 * war. */
static void tell_fate(Writer *writer, guint index)
{
    const CampaignEvent *capture = story_event(writer, index, CAMPAIGN_CAPTURE);
    const CampaignEvent *defection = story_event(writer, index, CAMPAIGN_DEFECTION);
    const CampaignEvent *move = story_event(writer, index, CAMPAIGN_MOVE);
    g_autoptr(GPtrArray) leavers = defection ? leavers_from(writer, index) : NULL;
    if (capture)
        writer_say(writer, "%s %s.", capture->capture.leader,
                   capture->capture.taken ? "was taken" : "escaped capture");
    else if (defection && defection->side)
        writer_say(writer, "%s went over to the %s side.", defection->defection.nation->name,
                   defection->side->name);
    else if (defection && leavers->len > 0)
        writer_say(writer, "%s%s left the war.", story_list(writer, leavers, leavers->len),
                   defection->defection.nation->temperature >= writer->state->rules.politics.breaks
                       ? ", strained to breaking point,"
                       : "");
    else if (move && move->move.cause == CAUSE_REINFORCEMENT &&
             move->move.to == move->force->entry && move->move.from == NO_HEX)
        writer_say(writer, "%s came to the war %s.", story_who(writer, move),
                   story_where(writer, move->move.to));
}

/* The nation whose gauge rose most, if that was by more than a step. */
static void tell_politics(Writer *writer, guint wording)
{
    const CampaignEvent *most = NULL;
    int from = 0;
    FOR_EACH (const Nation, nation, writer->state->roster->nations) {
        const CampaignEvent *first = NULL;
        const CampaignEvent *last = NULL;
        for (guint i = writer->from; i < writer->to; i++) {
            const CampaignEvent *gauge = story_event(writer, i, CAMPAIGN_GAUGE);
            last = gauge && gauge->gauge.nation == nation ? gauge : last;
            first = first ? first : last;
        }
        if (last &&
            last->gauge.after - first->gauge.before > (most ? most->gauge.after - from : 1)) {
            most = last;
            from = first->gauge.before;
        }
    }
    if (most)
        writer_say(writer,
                   wording % 2 ? "The political temperature of %s had gone from %d to %d."
                               : "In %s the political temperature had risen from %d to %d.",
                   most->gauge.nation->name, from, most->gauge.after);
}

static bool follows_a_battle(const Writer *writer)
{
    for (guint i = writer->from; i < writer->to; i++)
        if (state_event(writer->state, i)->kind == EVENT_END)
            return true;
    return false;
}

static void tell_event(Writer *writer, Chronicle *chronicle, guint index)
{
    FOR_EACH (const Venture, venture, chronicle->ventures)
        if (venture->told_at == index) {
            ventures_tell(writer, venture, chronicle->since, chronicle->wording++);
            bool *explained = &chronicle->explained[venture->last->side == story_side(writer, 1)];
            *explained = *explained || ventures_tell_motive(writer, venture, chronicle->wording);
        }
    if (story_event(writer, index, CAMPAIGN_FIGHT))
        fighting_tell_fight(writer, index, chronicle->wording++);
    if (story_event(writer, index, CAMPAIGN_SIEGE) && sieges_is_last(writer->state, index))
        g_array_append_vals(chronicle->told,
                            &(guint){sieges_tell(writer, index, chronicle->wording++ % 2)}, 1);
    tell_fate(writer, index);
}

static char *passage_of(Chronicle *chronicle, guint from, guint to)
{
    const State *state = chronicle->state;
    Writer writer = writer_begin(state, from, to);
    const bool aftermath = follows_a_battle(&writer);
    fighting_tell_men(&writer, CAUSE_BATTLE, "The battle had cost");
    if (aftermath) {
        fighting_tell_retreats(&writer);
        tell_politics(&writer, chronicle->wording);
    }
    musters_tell(&writer);
    for (guint i = from; i < to; i++)
        tell_event(&writer, chronicle, i);
    fighting_tell_towns(&writer, chronicle->told, chronicle->wording++);
    fighting_tell_battle(&writer);
    for (guint i = from; i < to; i++)
        if (state_event(state, i)->kind == EVENT_RULING && !state_event(state, i)->in_battle)
            writer_say(&writer, "(Allowed, though %s.)", state_event(state, i)->text);
    return writer_end(&writer);
}

/* "3–9 April", "28 April to 2 May", or with no calendar "Turns 3–9". */
static char *span_of(const State *state, int first, int last)
{
    g_autofree char *from = story_date(state, first);
    g_autofree char *to = story_date(state, last);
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

/* False, adding nothing, if there is nothing to tell. */
static bool add_passage(json_t *passages, Chronicle *chronicle, guint from, guint to)
{
    const State *state = chronicle->state;
    const int first = chronicle->since;
    g_autofree char *text = passage_of(chronicle, from, to);
    g_autoptr(json_t) passage = TREE({"notes", json_array()}, {"asides", json_array()});
    for (guint i = from; i < to; i++) {
        json_t *aside =
            state_event(state, i)->in_battle ? NULL : story_aside(state_event(state, i));
        if (aside)
            json_array_append_new(tree_list(passage, "asides"), aside);
        if (aside && state_event(state, i)->kind == EVENT_NOTE)
            json_array_append_new(tree_list(passage, "notes"),
                                  TREE({"text", tree_string(state_event(state, i)->text)}));
    }
    if (!*text && json_array_size(tree_list(passage, "asides")) == 0)
        return false;
    const int last = state_event(state, to - 1)->turn;
    json_object_update_new(passage,
                           TREE({"turn", json_integer(first)}, {"last_turn", json_integer(last)},
                                {"date", tree_take(story_date(state, first))},
                                {"when", tree_take(span_of(state, first, last))},
                                {"text", tree_string(text)}));
    json_array_append(passages, passage);
    return true;
}

static bool ends_a_passage(const Chronicle *chronicle, guint index)
{
    const Event *event = state_event(chronicle->state, index);
    FOR_EACH (const Venture, venture, chronicle->ventures)
        if (venture->told_at == index)
            return true;
    return event_is_campaign(event, CAMPAIGN_FIGHT) ||
           event_is_campaign(event, CAMPAIGN_DEFECTION) ||
           (event_is_campaign(event, CAMPAIGN_SIEGE) && sieges_is_last(chronicle->state, index)) ||
           event->kind == EVENT_END || event->kind == EVENT_NOTE || event->kind == EVENT_PHOTO;
}

json_t *chronicle_passages(const State *state, guint from, guint to, guint wording)
{
    json_t *passages = json_array();
    g_autoptr(GPtrArray) ventures = ventures_find(state, from, to, NULL);
    g_autoptr(GArray) told = g_array_new(FALSE, FALSE, sizeof(guint));
    FOR_EACH (const Venture, venture, ventures)
        g_array_append_vals(told, venture->captures->data, venture->captures->len);
    Chronicle chronicle = {state, ventures, told, .wording = wording};
    chronicle.since = from < to ? state_event(state, from)->turn : 0;
    bool ends = false;
    for (guint i = from; i <= to && from < to; i++) {
        if (i == to || (ends && event_is_campaign(state_event(state, i), CAMPAIGN_TURN))) {
            if (add_passage(passages, &chronicle, from, i) && i < to)
                chronicle.since = state_event(state, i)->turn;
            from = i;
            ends = false;
        }
        ends = ends || (i < to && ends_a_passage(&chronicle, i));
    }
    return passages;
}

/* Where the war left a side that took a town which it needed. */
static void tell_objectives(Writer *writer, const Side *side)
{
    g_autoptr(GPtrArray) needed = victory_towns_needed(writer->state, side);
    g_autoptr(GPtrArray) lacking = g_ptr_array_new();
    bool gained = false;
    FOR_EACH (const Place, town, needed) {
        const Side *holder = town->owner;
        guint since = 0;
        for (guint i = 0; i < writer->to; i++) {
            const CampaignEvent *taken = story_event(writer, i, CAMPAIGN_TAKEN);
            since = taken && taken->taken.town == town->hex ? i : since;
            holder = since == i && taken ? taken->side : holder;
        }
        gained |= holder == side && since > writer->from;
        if (holder != side)
            story_add_once(lacking, town->name);
    }
    if (gained && lacking->len > 0)
        writer_say(writer, "Of the towns that it needed, %s still lacked %s.",
                   story_army(writer, side->name), story_list(writer, lacking, TOWNS_NAMED));
    else if (gained)
        writer_say(
            writer, "%s now held every town that it needed%s.", story_army(writer, side->name),
            victory_aim(writer->state, side)->at_the_end ? ", and had to keep them to the end"
                                                         : "");
}

char *chronicle_balance(const State *state, guint from, guint to, guint wording)
{
    Writer writer = writer_begin(state, from, to);
    tell_weather(&writer, wording);
    fighting_tell_men(&writer, CAUSE_HUNGER,
                      wording % 2 ? "Short rations had cost" : "Hunger had cost");
    fighting_tell_men(&writer, CAUSE_REINFORCEMENT,
                      wording % 2 ? "Fresh drafts had given" : "Reinforcements had brought");
    if (!follows_a_battle(&writer))
        tell_politics(&writer, wording);
    for (int camp = 0; camp < CAMPS; camp++)
        tell_objectives(&writer, story_side(&writer, camp));
    tell_sighting(&writer);
    return writer_end(&writer);
}
