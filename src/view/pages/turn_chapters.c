#include "view/pages/fields.h"

#include "base/text.h"
#include "rules/common/knowledge.h"
#include "view/common/labels.h"
#include "view/common/tree.h"
#include "view/pages/page.h"
#include "view/story/stories.h"

/* In bytes of text. A chapter begins a page, which its map and this much will about fill. */
enum { A_CHAPTER = 1350, LONGEST_CHAPTER = 1750, LONGEST_PRELUDE = 700 };

static size_t length_of(const json_t *passages)
{
    enum { FOR_A_PASSAGE = 50 };
    size_t length = 0;
    FOR_EACH_JSON (passage, passages)
        length += FOR_A_PASSAGE + json_string_length(json_object_get(passage, "text"));
    return length;
}

static size_t length_between(const State *state, guint from, guint to)
{
    g_autoptr(json_t) passages = chronicle_passages(state, from, to);
    return length_of(passages);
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

/* After the last battle or fall in it, or else its turns. */
static char *heading_of(const State *state, guint from, guint to, const char *turns)
{
    for (guint i = to; i-- > from;) {
        if (field_of(state, i))
            return heading_for_battle(state, i);
        if (event_is_campaign(state_event(state, i), CAMPAIGN_TAKEN))
            return heading_for_fall(state, i);
    }
    return g_strdup(turns);
}

/* It takes `passages` and `map`. */
static void add_page(json_t *chapters, const Game *game, const State *state, const char *heading,
                     const char *gist, json_t *passages, json_t *map)
{
    json_t *page = pages_common(game, state, NULL);
    json_t *date = json_object_get(json_array_get(passages, 0), "date");
    json_object_update_new(page, TREE({"heading", tree_string(heading)},
                                      {"date", date ? json_incref(date) : json_null()},
                                      {"turns", passages}, {"map", map}));
    json_array_append_new(chapters, pages_chapter("turns", heading, gist, page));
}

static void add_chapter(json_t *chapters, const Game *game, const State *state, guint from,
                        guint to)
{
    g_autoptr(json_t) passages = chronicle_passages(state, from, to);
    if (json_array_size(passages) == 0)
        return;
    const int first = tree_int(json_array_get(passages, 0), "turn");
    const int last = tree_int(json_array_get(passages, json_array_size(passages) - 1), "last_turn");
    g_autofree char *turns = label_turns(first, last);
    g_autofree char *heading = heading_of(state, from, to, turns);
    add_page(chapters, game, state, heading, g_str_equal(heading, turns) ? "On the map" : turns,
             g_steal_pointer(&passages), march_fields(state, from, to, NULL));
}

void pages_add_turns(json_t *chapters, const Game *game, const State *state, guint from, guint to,
                     json_t *prelude)
{
    enum { TURNS_BETWEEN_LOOKS = 6 };
    bool fell = false;
    for (guint i = from; i < to; i++) {
        const Event *event = state_event(state, i);
        fell |= event_is_campaign(event, CAMPAIGN_TAKEN);
        if (!event_is_campaign(event, CAMPAIGN_TURN) ||
            !(fell || event->turn % TURNS_BETWEEN_LOOKS == 0))
            continue;
        if (length_between(state, from, i) >= (fell ? A_CHAPTER : LONGEST_CHAPTER) &&
            (prelude || length_between(state, i, MIN(to, i + (i - from))) >= LONGEST_PRELUDE / 2)) {
            add_chapter(chapters, game, state, from, i);
            from = i;
        }
        fell = false;
    }
    g_autoptr(json_t) rest = prelude ? chronicle_passages(state, from, to) : NULL;
    if (rest && length_of(rest) < LONGEST_PRELUDE)
        json_array_extend(prelude, rest);
    else
        add_chapter(chapters, game, state, from, to);
}

/* It takes the text. */
static json_t *one_passage(const State *state, char *text)
{
    return json_pack("[o]",
                     TREE({"turn", json_integer(state->campaign->turn)}, {"when", json_null()},
                          {"date", json_null()}, {"text", tree_take(text)}, {"notes", json_array()},
                          {"asides", json_array()}));
}

void pages_add_closing(json_t *chapters, const Game *game, const State *state)
{
    const Campaign *campaign = state->campaign;
    if (campaign->over)
        add_page(chapters, game, state, "The end of the war", campaign->result,
                 one_passage(state, war_story_verdict(state)),
                 map_fields_before(state, state->events->len, state->events->len));
    if (campaign->veiled && !knowledge_veiled_side(state))
        add_page(chapters, game, state, "The other side of the hill",
                 "What the enemy was really doing",
                 one_passage(state, war_story_other_side(state, campaign->veiled)),
                 march_fields(state, 0, state->events->len, campaign->veiled));
}
