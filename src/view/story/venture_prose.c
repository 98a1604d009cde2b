#include "view/story/ventures.h"

#include "view/story/fighting.h"
#include "view/story/names.h"

#include <string.h>

enum { NAMED = 3, A_REAL_START = 2 /* hexes toward an aim that is then given up */ };

static const Place *place_near(const Writer *writer, Hex hex)
{
    return hex == NO_HEX ? NULL : hexmap_nearest_place(writer->state->campaign->map, hex);
}

/* "to take Berlin"; "" if its aim is not known. */
static const char *purpose_of(Writer *writer, Aim aim, const Side *side)
{
    const Place *goal = place_near(writer, aim.goal);
    if (aim.target)
        return story_text(writer, " %s %s", aim.target->side == side ? "to join" : "in pursuit of",
                          story_force(writer, aim.target, NULL, aim.target->side));
    if (!goal)
        return "";
    const char *where = story_where(writer, aim.goal);
    switch (aim.task) {
    case TASK_NONE:
        return story_text(writer, " under orders for %s%s",
                          goal->hex == aim.goal ? "" : "the country near ", goal->name);
    case TASK_TAKE:
        return story_text(writer, " to take %s", goal->name);
    case TASK_BLOCKADE:
        return story_text(writer, " to blockade %s", goal->name);
    case TASK_ATTACK:
    case TASK_SALLY:
        return story_text(writer, " to attack the enemy %s", where);
    case TASK_RELIEVE:
        return story_text(writer, " to relieve %s", goal->name);
    case TASK_GUARD:
        return story_text(writer, " to cover %s", goal->name);
    case TASK_SUPPORT:
        return story_text(writer, " to support the attack %s", where);
    case TASK_GATHER:
        return story_text(writer, " to gather with the army %s", where);
    case TASK_JOIN:
        return story_text(writer, " to join a stronger force %s", where);
    case TASK_WITHDRAW:
        return " to avoid battle";
    case TASK_FORAGE:
        return story_text(writer, " to find food %s", where);
    case TASK_GARRISON:
        return story_text(writer, " to garrison %s", goal->name);
    }
    g_assert_not_reached();
}

/* A fight at its goal is left to the sentence that follows. */
static const char *fight_of(Writer *writer, const Venture *venture, bool has_goal, guint wording)
{
    const Hex end = venture->last->move.to;
    if (has_goal && place_near(writer, end) == place_near(writer, venture->aim.goal))
        return event_is_campaign(venture->fighting, CAMPAIGN_SIEGE) &&
                       !sieges_is_last(writer->state, venture->fought_at)
                   ? ", and laid siege to the place"
                   : "";
    return story_text(
        writer, ", %s %s %s", has_goal || venture->aim.task == TASK_WITHDRAW ? "but" : "and",
        wording % 2 ? "ran into the enemy" : "came upon the enemy", story_where(writer, end));
}

static const char *halt_of(Writer *writer, const Venture *venture, bool has_goal)
{
    const Hex end = venture->last->move.to;
    const Place *reached = place_near(writer, end);
    if (!reached || reached == place_near(writer, hexes_at(venture->route, 0)))
        return "";
    return story_text(writer, ", and %s %s",
                      reached->hex != end ? "drew near"
                      : has_goal          ? "got as far as"
                                          : "came to",
                      reached->name);
}

/* What came of it. */
static const char *ending_of(Writer *writer, const Venture *venture, bool has_purpose,
                             guint wording)
{
    static const char *const entered[] = {", and occupied it", ", and marched in",
                                          ", and entered it"};
    static const char *const arrived[] = {", and got there", ", and arrived"};
    const Hex end = venture->last->move.to;
    const bool withdraws = venture->aim.task == TASK_WITHDRAW;
    const bool has_goal = has_purpose && !venture->aim.target && !withdraws;
    const bool at_goal = has_goal && end == venture->aim.goal;
    g_autoptr(GPtrArray) towns = g_ptr_array_new();
    bool took_last = false;
    for (guint i = 0; i < venture->captures->len; i++) {
        const Hex town = state_event(writer->state, g_array_index(venture->captures, guint, i))
                             ->campaign.taken.town;
        took_last |= town == end;
        if (town != end || !at_goal)
            story_add_once(towns, hexmap_name(writer->state->campaign->map, town));
    }
    const char *list = story_list(writer, towns, NAMED);
    if (took_last && !at_goal && !venture->fighting)
        return story_text(writer, ", %s took %s%s", withdraws ? "yet" : "and", list,
                          has_goal ? " on the way" : "");
    const char *outcome = venture->fighting ? fight_of(writer, venture, has_goal, wording)
                          : !at_goal        ? halt_of(writer, venture, has_goal)
                          : took_last       ? entered[wording % G_N_ELEMENTS(entered)]
                                            : arrived[wording % G_N_ELEMENTS(arrived)];
    return towns->len > 0 ? story_text(writer, ", taking %s on the way%s", list, outcome) : outcome;
}

static bool is_offensive(Aim aim)
{
    return aim.task == TASK_NONE || aim.task == TASK_TAKE || aim.task == TASK_ATTACK ||
           aim.task == TASK_RELIEVE;
}

void ventures_tell(Writer *writer, const Venture *venture, int since, guint wording)
{
    static const char *const verbs[] = {"marched", "set out", "moved"};
    const Side *side = venture->last->side;
    const char *who = story_who(writer, venture->last);
    const Place *start = hexmap_place(writer->state->campaign->map, hexes_at(venture->route, 0));
    const char *purpose = purpose_of(writer, venture->aim, side);
    const char *first = purpose_of(writer, venture->first_aim, side);
    const bool earlier = venture->first_turn < since;
    const bool turned =
        is_offensive(venture->first_aim) && venture->last->force->start != NO_HEX && *first &&
        *purpose && venture->first_steps >= A_REAL_START &&
        place_near(writer, venture->first_aim.goal) != place_near(writer, venture->aim.goal) &&
        !g_str_equal(first, purpose);
    writer_say(
        writer, "%s %s%s%s%s%s%s%s.", who, earlier ? "had " : "",
        verbs[wording % G_N_ELEMENTS(verbs)],
        start && !strstr(who, start->name) ? story_text(writer, " from %s", start->name) : "",
        earlier && start ? story_text(writer, " %s", story_when(writer, venture->first_turn)) : "",
        turned ? story_text(writer, "%s, %s", first,
                            wording % 2 || venture->fighting ? "then turned" : "but turned aside")
               : "",
        purpose, ending_of(writer, venture, *purpose != '\0', wording));
}

bool ventures_tell_motive(Writer *writer, const Venture *venture, guint wording)
{
    static const char *const motives[][3] = {
        [MOTIVE_VICTORY] = {"saw no surer way to win", "thought that his best chance of the war",
                            "had reckoned that most likely to win"},
        [MOTIVE_GROUND] = {"expected that to leave him the most ground", "wanted the ground",
                           "had reckoned to gain most ground by it"},
        [MOTIVE_FEWER_LOSSES] = {"expected that to cost him the fewest men",
                                 "meant to spare his army",
                                 "had reckoned that the cheapest course"},
        [MOTIVE_MORE_HARM] = {"expected that to hurt the enemy most",
                              "hoped to wear the enemy down",
                              "had reckoned that the most damaging blow"},
        [MOTIVE_BATTLE] = {"expected that to bring on a battle", "wanted a battle",
                           "had reckoned on a battle there"}};
    static const char *const policies[POLICIES] = {"", ", and would fight only at good odds",
                                                   ", and was ready to take risks"};
    const CampaignEvent *effort = venture->operation;
    if (!effort || effort->operation.kind == TASK_NONE ||
        (effort->operation.enemy
             ? venture->aim.task != TASK_ATTACK
             : effort->operation.town != venture->aim.goal || venture->aim.task == TASK_WITHDRAW))
        return false;
    writer_say(writer, "%s %s%s.", story_general(writer, effort->side->name),
               motives[effort->operation.motive][wording % G_N_ELEMENTS(*motives)],
               policies[effort->operation.policy]);
    return true;
}
