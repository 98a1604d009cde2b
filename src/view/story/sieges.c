#include "view/story/fighting.h"

#include "base/text.h"
#include "view/story/names.h"

enum { LONGEST_PAUSE = 4 }; /* turns with no die, within one siege */

/* The next event of the same siege in this direction, 1 or -1; or `index` if there is none. */
static guint next_of(const State *state, guint index, int direction)
{
    const Event *known = state_event(state, index);
    const Hex town = known->campaign.siege.town;
    for (guint i = index + (guint)direction;
         i < state->events->len && ABS(state_event(state, i)->turn - known->turn) <= LONGEST_PAUSE;
         i += (guint)direction) {
        const Event *event = state_event(state, i);
        if (event_is_campaign(event, CAMPAIGN_TAKEN) && event->campaign.taken.town == town)
            break;
        if (event_is_campaign(event, CAMPAIGN_SIEGE) && event->campaign.siege.town == town)
            return event->campaign.side == known->campaign.side ? i : index;
    }
    return index;
}

bool sieges_is_last(const State *state, guint index)
{
    return next_of(state, index, 1) == index;
}

/* Adds what one turn of it cost the besiegers and the garrison. Returns the event in which the
 * town fell, or 0. */
static guint count_cost(const State *state, guint index, int lost[2])
{
    const Event *siege = state_event(state, index);
    for (guint i = index + 1;
         i < state->events->len && state_event(state, i)->line == siege->line &&
         state_event(state, i)->turn == siege->turn;
         i++) {
        const Event *event = state_event(state, i);
        if (event_is_campaign(event, CAMPAIGN_SIEGE))
            break;
        if (event_is_campaign(event, CAMPAIGN_MEN) && event->campaign.count.cause == CAUSE_SIEGE)
            lost[event->campaign.side != siege->campaign.side] +=
                event->campaign.count.before - event->campaign.count.after;
        if (event_is_campaign(event, CAMPAIGN_TAKEN) &&
            event->campaign.taken.town == siege->campaign.siege.town)
            return i;
    }
    return 0;
}

guint sieges_tell(Writer *writer, guint last, guint wording)
{
    const State *state = writer->state;
    const Event *end = state_event(state, last);
    int lost[2] = {0};
    const guint fell = count_cost(state, last, lost);
    guint first = last;
    while (next_of(state, first, -1) != first) {
        first = next_of(state, first, -1);
        count_cost(state, first, lost);
    }
    const int turns = end->turn - state_event(state, first)->turn + 1;
    const char *town = hexmap_name(state->campaign->map, end->campaign.siege.town);
    const char *army = story_army(writer, end->campaign.side->name);
    const char *cost = lost[0] > 0 && lost[1] > 0
                           ? story_text(writer,
                                        wording ? "; the besiegers lost %s, and the garrison %s"
                                                : ", at a cost of %s to the garrison’s %s",
                                        story_men(writer, lost[0]), story_number(writer, lost[1]))
                       : lost[0] + lost[1] > 0 ? story_text(writer, ", and the %s lost %s",
                                                            lost[0] ? "besiegers" : "garrison",
                                                            story_men(writer, lost[0] + lost[1]))
                                               : "";
    if (fell && turns == 1)
        writer_say(writer, "%s %s %s%s.", wording ? town : army,
                   wording ? "fell at the first assault of" : "stormed", wording ? army : town,
                   cost);
    else if (fell)
        writer_say(writer,
                   wording ? "%s held out for %s before %s carried it%s."
                           : "%s fell after a siege of %s by %s%s.",
                   town, story_duration(writer, turns), army, cost);
    else
        writer_say(writer,
                   wording ? "%s stood a siege of %s by %s%s." : "%s was invested for %s by %s%s.",
                   town, story_duration(writer, turns), army, cost);
    return fell;
}
