#include "view/story/stories.h"

#include "base/each.h"
#include "view/story/names.h"
#include "view/story/ventures.h"

enum { NAMED = 6 };

typedef struct {
    int won;    /* battles and fights */
    int fallen; /* men */
    int starved;
} WarTally;

static WarTally tally_of(const State *state, const Side *side)
{
    WarTally tally = {0};
    for (guint i = 0; i < state->events->len; i++) {
        const Event *event = state_event(state, i);
        const CampaignEvent *e = &event->campaign;
        tally.won += event_is_campaign(event, CAMPAIGN_FIGHT) && e->side == side;
        tally.won += event->kind == EVENT_END && event->battle->result == RESULT_WON &&
                     battle_camp(event->battle, side) == event->battle->winner;
        if (event_is_campaign(event, CAMPAIGN_MEN) && e->side == side &&
            e->count.cause >= CAUSE_BATTLE && e->count.cause <= CAUSE_OVERRUN)
            *(e->count.cause == CAUSE_HUNGER ? &tally.starved : &tally.fallen) +=
                e->count.before - e->count.after;
    }
    return tally;
}

static void tell_conquests(Writer *writer, const Side *side, bool second)
{
    g_autoptr(GPtrArray) towns = g_ptr_array_new();
    FOR_EACH (const Place, town, writer->state->campaign->map->places)
        if (town->town && town->holder == side && town->owner != side)
            story_add_once(towns, town->name);
    if (towns->len > 0 && second)
        writer_say(writer, "Against that, %s had gone to %s.", story_list(writer, towns, NAMED),
                   story_army(writer, side->name));
    else if (towns->len > 0)
        writer_say(writer, "At the close %s held %s, which it had not at the start.",
                   story_army(writer, side->name), story_list(writer, towns, NAMED));
}

static void tell_actions(Writer *writer, const WarTally tallies[CAMPS],
                         const char *const armies[CAMPS])
{
    const int actions = tallies[0].won + tallies[1].won;
    const int better = tallies[1].won > tallies[0].won;
    if (actions == 0)
        writer_say(writer, "Neither side had won an action in the field.");
    else if (actions == 1)
        writer_say(writer, "%s had won the one action that was decided in the field.",
                   armies[better]);
    else if (actions > 1 && tallies[!better].won == 0)
        writer_say(writer, "%s had won every action that was decided in the field.",
                   armies[better]);
    else if (actions > 1)
        writer_say(writer, "%s had won %s of the %s actions that were decided in the field.",
                   tallies[0].won == tallies[1].won ? "each side" : armies[better],
                   writer_count(writer, tallies[better].won), writer_count(writer, actions));
}

/* The war is over, so a temper that was rolled face down may be told. */
static void tell_tempers(Writer *writer, const Side *const sides[CAMPS])
{
    g_autoptr(GPtrArray) clauses = g_ptr_array_new();
    for (int i = 0; i < CAMPS; i++)
        if (sides[i]->general.appointed && (int)sides[i]->general.temper < THINKING_TEMPERS)
            story_add_once(clauses,
                           story_text(writer, "%s %sa %s %s", story_army(writer, sides[i]->name),
                                      clauses->len == 0 ? "had been led by " : "by ",
                                      TEMPER_NAMES[sides[i]->general.temper],
                                      clauses->len == 0 ? "general" : "one"));
    if (clauses->len > 0)
        writer_say(writer, "%s.", story_list(writer, clauses, CAMPS));
}

char *war_story_cost(const State *state)
{
    const Campaign *campaign = state->campaign;
    Writer writer = writer_begin_at(state, NOW);
    const int first = campaign->winner == campaign->camps[1].side;
    const Side *const sides[CAMPS] = {campaign->camps[first].side, campaign->camps[!first].side};
    const char *const armies[CAMPS] = {story_army(&writer, sides[0]->name),
                                       story_army(&writer, sides[1]->name)};
    const WarTally tallies[CAMPS] = {tally_of(state, sides[0]), tally_of(state, sides[1])};
    writer_say(&writer, "After %s the campaign ended%s%s: %s.",
               story_duration(&writer, campaign->turn), campaign->winner ? " in favour of " : "",
               campaign->winner ? armies[0] : "", campaign->result);
    tell_actions(&writer, tallies, armies);
    if (tallies[0].fallen + tallies[1].fallen > 0)
        writer_say(&writer, "The fighting cost %s %s, and %s %s.", armies[1],
                   story_men(&writer, tallies[1].fallen), armies[0],
                   story_number(&writer, tallies[0].fallen));
    const int hungrier = tallies[1].starved > tallies[0].starved;
    if (tallies[hungrier].starved > 0)
        writer_say(&writer, "Another %s of %s were lost to hunger.",
                   story_number(&writer, tallies[hungrier].starved), armies[hungrier]);
    const gsize length = writer.text->len;
    tell_conquests(&writer, sides[0], false);
    tell_conquests(&writer, sides[1], writer.text->len > length);
    tell_tempers(&writer, sides);
    return writer_end(&writer);
}

char *war_story_other_side(const State *state, const Side *side)
{
    Writer writer = writer_begin(state, 0, state->events->len);
    writer_say(&writer,
               "With the fog lifted, these are the chief marches of %s as they really were.",
               story_army(&writer, side->name));
    g_autoptr(GPtrArray) ventures = ventures_find(state, 0, state->events->len, side);
    FOR_EACH (const Venture, venture, ventures) {
        writer.opening = story_text(&writer, "%s, ", story_when(&writer, venture->first_turn));
        ventures_tell(&writer, venture, venture->first_turn, venture_at);
    }
    return writer_end(&writer);
}
