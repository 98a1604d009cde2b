#include "view/pages/fields.h"

#include "base/text.h"
#include "rules/campaign/victory.h"
#include "rules/common/knowledge.h"
#include "view/common/labels.h"
#include "view/common/tree.h"
#include "view/pages/page.h"
#include "view/story/fighting.h"
#include "view/story/stories.h"

/* What an event counts for, as the idea of a chapter. */
enum {
    FOR_A_TOWN = 2,
    FOR_A_SIEGE = 3,
    FOR_A_FIGHT = 4,
    FOR_A_STORM = 6,
    FOR_A_CRISIS = 12,
    FOR_A_BATTLE = 100
};

/* A chapter ends at a crisis, or when so much has happened. Less than a prelude's worth goes at the
 * head of the battle that follows. */
enum { A_CHAPTER = 24, A_PRELUDE = 8, FEWEST_TURNS = 3 };

static bool is_needed(const State *state, const CampaignEvent *taken)
{
    bool needed = false;
    const Place *town = hexmap_place(state->campaign->map, taken->taken.town);
    for (int camp = 0; camp < CAMPS; camp++) {
        g_autoptr(GPtrArray) towns = victory_towns_needed(state, state->campaign->camps[camp].side);
        needed |= g_ptr_array_find(towns, town, NULL);
    }
    return needed;
}

static bool was_stormed(const State *state, guint index)
{
    const Event *taken = state_event(state, index);
    for (guint i = index; i-- > 0 && state_event(state, i)->turn == taken->turn;)
        if (event_is_campaign(state_event(state, i), CAMPAIGN_SIEGE) &&
            state_event(state, i)->campaign.siege.town == taken->campaign.taken.town)
            return true;
    return false;
}

static int weight_of(const State *state, guint index)
{
    const Event *event = state_event(state, index);
    if (event->kind == EVENT_BATTLE)
        return event->battle->hex != NO_HEX &&
                       hexmap_nearest_place(state->campaign->map, event->battle->hex)
                   ? FOR_A_BATTLE
                   : 0;
    if (event_is_campaign(event, CAMPAIGN_DEFECTION) ||
        (event_is_campaign(event, CAMPAIGN_CAPTURE) && event->campaign.capture.taken))
        return FOR_A_CRISIS;
    if (event_is_campaign(event, CAMPAIGN_TAKEN))
        return is_needed(state, &event->campaign) ? FOR_A_CRISIS
               : was_stormed(state, index)        ? FOR_A_STORM
                                                  : FOR_A_TOWN;
    if (event_is_campaign(event, CAMPAIGN_SIEGE))
        return sieges_is_last(state, index) ? FOR_A_SIEGE : 0;
    return event_is_campaign(event, CAMPAIGN_FIGHT) ? FOR_A_FIGHT : 0;
}

static char *heading_for_fall(const State *state, guint index)
{
    const Hex town = state_event(state, index)->campaign.taken.town;
    const char *name = hexmap_name(state->campaign->map, town);
    int before = 0;
    for (guint i = 0; i < index; i++)
        before += event_is_campaign(state_event(state, i), CAMPAIGN_TAKEN) &&
                  state_event(state, i)->campaign.taken.town == town;
    return before == 0 ? g_strconcat("The fall of ", name, NULL)
                       : g_strconcat(name, before == 1 ? " retaken" : " changes hands again", NULL);
}

static const Place *field_of(const State *state, guint index)
{
    const Event *event = state_event(state, index);
    return event->kind == EVENT_BATTLE && event->battle->hex != NO_HEX
               ? hexmap_nearest_place(state->campaign->map, event->battle->hex)
               : NULL;
}

static char *heading_for_battle(const State *state, guint index)
{
    static const char *const words[][2] = {{"The road to ", ""},
                                           {"Back to ", ""},
                                           {"", " once more"},
                                           {"The struggle for ", " goes on"}};
    const Place *field = field_of(state, index);
    size_t before = 0;
    for (guint i = 0; i < index; i++)
        before += field_of(state, i) == field;
    const char *const *chosen = words[MIN(before, G_N_ELEMENTS(words) - 1)];
    return g_strconcat(chosen[0], field->name, chosen[1], NULL);
}

static char *heading_for(const State *state, guint index)
{
    const CampaignEvent *event = &state_event(state, index)->campaign;
    const HexMap *map = state->campaign->map;
    if (field_of(state, index))
        return heading_for_battle(state, index);
    if (event->kind == CAMPAIGN_TAKEN)
        return heading_for_fall(state, index);
    if (event->kind == CAMPAIGN_DEFECTION)
        return g_strconcat(event->defection.nation->name,
                           event->side ? " takes a side" : " leaves the war", NULL);
    if (event->kind == CAMPAIGN_CAPTURE)
        return g_strconcat(event->capture.leader, " is taken", NULL);
    if (event->kind == CAMPAIGN_SIEGE)
        return g_strconcat("The siege of ", hexmap_name(map, event->siege.town), NULL);
    const Place *nearest = hexmap_nearest_place(map, event->fight.hex);
    return nearest ? g_strconcat("The fight for ", nearest->name, NULL) : g_strdup("A fight");
}

/* After the weightiest thing in it, or the last such; or else its turns. */
static char *heading_of(const State *state, guint from, guint to, const char *turns)
{
    guint best = from;
    int most = 0;
    for (guint i = from; i < to; i++) {
        const int weight = weight_of(state, i);
        best = weight > most || (weight == most &&
                                 !event_is_campaign(state_event(state, i), CAMPAIGN_DEFECTION))
                   ? i
                   : best;
        most = MAX(most, weight);
    }
    return most > 0 ? heading_for(state, best) : g_strdup(turns);
}

/* A paragraph with no date. It takes the text, and adds nothing if that is empty. */
static json_t *add_remark(json_t *passages, const State *state, char *text)
{
    if (*text)
        json_array_append_new(passages, TREE({"turn", json_integer(state->campaign->turn)},
                                             {"when", json_null()}, {"date", json_null()},
                                             {"text", tree_string(text)}, {"notes", json_array()},
                                             {"asides", json_array()}));
    g_free(text);
    return passages;
}

/* It takes `passages` and `map`. */
static void add_page(json_t *chapters, const Game *game, const State *state, const char *heading,
                     const char *gist, json_t *passages, json_t *map)
{
    bool needs_key = true;
    FOR_EACH_JSON (chapter, chapters)
        needs_key &= !json_is_object(json_object_get(json_object_get(chapter, "fields"), "map"));
    json_t *page = pages_common(game, state, NULL);
    json_t *date = NULL;
    FOR_EACH_JSON (passage, passages)
        date = json_is_string(date) ? date : json_object_get(passage, "date");
    json_object_update_new(
        page, TREE({"heading", tree_string(heading)},
                   {"date", date ? json_incref(date) : json_null()}, {"turns", passages},
                   {"needs_key", json_boolean(needs_key && json_is_object(map))}, {"map", map}));
    json_array_append_new(chapters, pages_chapter("turns", heading, gist, page));
}

static void add_chapter(json_t *chapters, const Game *game, const State *state, guint from,
                        guint to)
{
    const guint wording = (guint)json_array_size(chapters);
    g_autoptr(json_t) told = add_remark(chronicle_passages(state, from, to, wording), state,
                                        chronicle_balance(state, from, to, wording));
    if (json_array_size(told) == 0)
        return;
    g_autoptr(json_t) passages =
        from == 0 ? add_remark(json_array(), state, war_story_aims(state)) : json_array();
    json_array_extend(passages, told);
    g_autofree char *turns =
        label_turns(state_event(state, from)->turn, state_event(state, to - 1)->turn);
    g_autofree char *heading = heading_of(state, from, to, turns);
    add_page(chapters, game, state, heading, g_str_equal(heading, turns) ? "On the map" : turns,
             g_steal_pointer(&passages), march_fields(state, from, to, NULL));
}

void pages_add_turns(json_t *chapters, const Game *game, const State *state, guint from, guint to,
                     json_t *prelude)
{
    int weight = 0;
    bool crisis = false;
    for (guint i = from; i < to; i++) {
        const Event *event = state_event(state, i);
        const bool far_from_both_ends =
            event->turn - state_event(state, from)->turn >= FEWEST_TURNS &&
            (prelude || state_event(state, to - 1)->turn - event->turn >= FEWEST_TURNS);
        if (event_is_campaign(event, CAMPAIGN_TURN) && far_from_both_ends &&
            (crisis || weight >= A_CHAPTER)) {
            add_chapter(chapters, game, state, from, i);
            from = i;
            weight = 0;
            crisis = false;
        }
        const int own = event->kind == EVENT_BATTLE ? 0 : weight_of(state, i);
        weight += own;
        crisis |= own == FOR_A_CRISIS;
    }
    const bool brief =
        weight < A_PRELUDE && from < to &&
        state_event(state, to - 1)->turn - state_event(state, from)->turn < 2 * FEWEST_TURNS;
    if (!prelude || !brief) {
        add_chapter(chapters, game, state, from, to);
        return;
    }
    g_autoptr(json_t) passages =
        chronicle_passages(state, from, to, (guint)json_array_size(chapters));
    json_array_extend(prelude, passages);
}

void pages_add_closing(json_t *chapters, const Game *game, const State *state)
{
    const Campaign *campaign = state->campaign;
    if (campaign->over)
        add_page(chapters, game, state, "The end of the war", campaign->result,
                 add_remark(add_remark(json_array(), state, war_story_cost(state)), state,
                            war_story_verdict(state)),
                 map_fields_before(state, state->events->len, state->events->len, NULL));
    if (campaign->veiled && !knowledge_veiled_side(state))
        add_page(chapters, game, state, "The other side of the hill",
                 "What the enemy was really doing",
                 add_remark(json_array(), state, war_story_other_side(state, campaign->veiled)),
                 march_fields(state, 0, state->events->len, campaign->veiled));
}
