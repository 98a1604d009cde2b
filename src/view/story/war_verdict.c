/* Why a war ended as it did, and where it turned. */
#include "view/story/stories.h"

#include "base/each.h"
#include "base/text.h"
#include "rules/battle/ending.h"
#include "rules/campaign/victory.h"
#include "view/story/fighting.h"
#include "view/story/names.h"

enum { NAMED = 5 };

/* A blow is weighed in percent of the enemy's whole strength. These count for as much. */
enum { FOR_A_DEGREE = 3, FOR_ALL_TOWNS_NEEDED = 20, FOR_A_LEADER = 100, LEAST_BLOW = 3 };

/* The last in which the town passed to the side; or NULL. */
static const Event *capture_of(const Writer *writer, const Place *town, const Side *side)
{
    for (guint i = writer->to; i-- > 0;) {
        const CampaignEvent *taken = story_event(writer, i, CAMPAIGN_TAKEN);
        if (taken && taken->taken.town == town->hex)
            return taken->side == side ? state_event(writer->state, i) : NULL;
    }
    return NULL;
}

static GPtrArray *leavers(Writer *writer)
{
    GPtrArray *names = g_ptr_array_new();
    FOR_EACH (const Nation, nation, writer->state->roster->nations)
        if (!nation->side)
            story_add_once(names, nation->name);
    return names;
}

/* The fact behind one condition, whether or not it was met; NULL for a town that never changed
 * hands and is where it should be. */
static const char *fact_for(Writer *writer, const Condition *condition)
{
    g_autoptr(GPtrArray) gone = leavers(writer);
    const Event *capture = condition->kind == CONDITION_HOLDS
                               ? capture_of(writer, condition->place, condition->side)
                               : NULL;
    switch (condition->kind) {
    case CONDITION_HOLDS:
        return condition->place->holder != condition->side
                   ? story_text(writer, "%s was not in its hands", condition->place->name)
               : capture ? story_text(writer, "%s fell %s", condition->place->name,
                                      story_when(writer, capture->turn))
                         : NULL;
    case CONDITION_LEAVERS:
        return gone->len > 0
                   ? story_text(writer, "%s left the war", story_list(writer, gone, NAMED))
                   : "no nation left the war";
    case CONDITION_NO_FORCES:
        return story_text(writer, "the %s side had no army left", condition->side->name);
    case CONDITION_LEADER_LOST:
        return story_text(writer, "%s was lost", condition->leader);
    case CONDITION_ZONES:
        break;
    }
    const int zones = victory_zones(writer->state, condition->side);
    return story_text(writer, "%s held %s zone%s", story_army(writer, condition->side->name),
                      zones > 0 ? writer_count(writer, zones) : "no", plural_s(zones));
}

static bool is_conquest(const Condition *condition)
{
    return condition->kind != CONDITION_NO_FORCES && condition->kind != CONDITION_LEADER_LOST;
}

/* The turn in which its town fell. Other conditions come after those. */
static int turn_met(const Writer *writer, const Condition *condition)
{
    const Event *capture =
        condition->place ? capture_of(writer, condition->place, condition->side) : NULL;
    return capture ? capture->turn : G_MAXINT;
}

static gint by_turn_met(gconstpointer a, gconstpointer b, gpointer writer)
{
    return turn_met(writer, a) - turn_met(writer, b);
}

static void tell_facts(Writer *writer, const Victory *victory, bool met)
{
    g_autoptr(GPtrArray) facts = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    g_autoptr(GArray) conditions = g_array_copy(victory->conditions);
    g_array_sort_with_data(conditions, by_turn_met, writer);
    for (guint i = 0; i < conditions->len; i++) {
        const Condition *condition = &g_array_index(conditions, Condition, i);
        const char *fact = met || is_conquest(condition) ? fact_for(writer, condition) : NULL;
        if (fact)
            story_add_once(facts, fact);
    }
    if (facts->len > 0)
        writer_say(writer, "%s.", writer_keep(writer, g_strjoinv("; ", (char **)facts->pdata)));
    writer->opening = "";
}

/* "to hold Berlin and Hamburg"; NULL if the scenario gives it nothing to conquer. */
static const char *needs_of(Writer *writer, const Side *side)
{
    const Victory *aim = victory_aim(writer->state, side);
    g_autoptr(GPtrArray) ground = g_ptr_array_new();
    const char *leavers = "";
    if (!aim)
        return NULL;
    for (guint i = 0; i < aim->conditions->len; i++) {
        const Condition *condition = &g_array_index(aim->conditions, Condition, i);
        if (condition->kind == CONDITION_HOLDS)
            story_add_once(ground, condition->place->name);
        else if (condition->kind == CONDITION_ZONES)
            story_add_once(ground,
                           story_text(writer, "%s zones", writer_count(writer, condition->least)));
        else if (condition->kind == CONDITION_LEAVERS)
            leavers = story_text(writer, ", and to drive %s of its enemies out of the war",
                                 writer_count(writer, condition->least));
    }
    return ground->len > 0 ? story_text(writer, "to hold %s%s%s", story_list(writer, ground, NAMED),
                                        aim->at_the_end ? " at the end" : "", leavers)
                           : NULL;
}

char *war_story_aims(const State *state)
{
    Writer writer = writer_begin_at(state, NOW);
    const char *needs[CAMPS] = {needs_of(&writer, story_side(&writer, 0)),
                                needs_of(&writer, story_side(&writer, 1))};
    const int first = !needs[0];
    if (g_strcmp0(needs[0], needs[1]) == 0 && needs[0])
        writer_say(&writer, "To win, each side needed %s.", needs[0]);
    else if (needs[first])
        writer_say(&writer, "To win, %s needed %s%s.",
                   story_army(&writer, story_side(&writer, first)->name), needs[first],
                   needs[!first]
                       ? story_text(&writer, "; %s needed %s",
                                    story_army(&writer, story_side(&writer, !first)->name),
                                    needs[!first])
                       : "");
    return writer_end(&writer);
}

static void tell_shortfall(Writer *writer, const Side *side)
{
    const char *needs = needs_of(writer, side);
    if (!needs)
        return;
    writer_say(writer, "To win, %s needed %s.", story_army(writer, side->name), needs);
    writer->opening = "when time ran out, ";
    tell_facts(writer, victory_aim(writer->state, side), false);
}

static void tell_why(Writer *writer)
{
    const State *state = writer->state;
    const Campaign *campaign = state->campaign;
    const Victory *decided = NULL;
    FOR_EACH (const Victory, victory, campaign->victories)
        decided =
            victory->result == campaign->result && victory->winner == campaign->winner && !decided
                ? victory
                : decided;
    const bool by_conquest =
        decided && decided->conditions->len > 0 &&
        (!decided->at_the_end ||
         g_array_index(decided->conditions, Condition, 0).side == campaign->winner);
    if (by_conquest && !decided->at_the_end &&
        is_conquest(&g_array_index(decided->conditions, Condition, 0)))
        writer->opening = "it was won outright: ";
    if (by_conquest)
        tell_facts(writer, decided, true);
    else if (decided)
        tell_shortfall(writer, story_side(writer, campaign->winner
                                                      ? !campaign_camp(campaign, campaign->winner)
                                                      : campaign->attacker));
    else if (campaign->map->points > 0 && state->rules.victory.points)
        writer_say(writer, "The towns of %s were worth %d points, and those of %s %d.",
                   story_army(writer, story_side(writer, 0)->name), victory_points(state, 0),
                   story_army(writer, story_side(writer, 1)->name), victory_points(state, 1));
}

/* By how many degrees the gauges rose between a battle's end and the next turn's. */
static int strain_after(const Writer *writer, guint index)
{
    int degrees = 0;
    for (guint i = index + 1;
         i < writer->to && state_event(writer->state, i)->kind != EVENT_END &&
         state_event(writer->state, i)->turn <= state_event(writer->state, index)->turn + 1;
         i++) {
        const CampaignEvent *gauge = story_event(writer, i, CAMPAIGN_GAUGE);
        degrees += gauge ? gauge->gauge.after - gauge->gauge.before : 0;
    }
    return degrees;
}

/* The most that an event did for the winner, and the words for it. */
typedef struct {
    double weight;
    const char *words;
} Blow;

static Blow blow_of_battle(Writer *writer, guint index, const Side *winner)
{
    const Event *event = state_event(writer->state, index);
    const Battle *battle = event->battle;
    const int camp = battle_camp(battle, winner);
    if (camp == NO_CAMP || battle->result != RESULT_WON || battle->winner != camp)
        return (Blow){0};
    const Score score = ending_score(writer->state, battle);
    const int strain =
        writer->state->campaign->camps[campaign_camp(writer->state->campaign, winner)].coalition
            ? 0
            : MAX(strain_after(writer, index), 0);
    const double share =
        MIN((double)battle_weight(battle, !camp) / (double)MAX(battle->whole_sides[!camp], 1), 1);
    return (Blow){
        score.losses[!camp] * share + FOR_A_DEGREE * strain,
        story_text(writer,
                   "at the battle of %s %s, which cost %s %d%% of the troops that it had there%s",
                   battle->name, story_when(writer, event->turn), story_camp(writer, battle, !camp),
                   score.losses[!camp], strain > 0 ? ", and shook its allies" : "")};
}

static Blow blow_of_fight(Writer *writer, guint index, const Side *winner)
{
    const Campaign *campaign = writer->state->campaign;
    const Event *event = state_event(writer->state, index);
    const int enemy = !campaign_camp(campaign, winner);
    guint end = index + 1;
    while (end < writer->to && story_event(writer, end, CAMPAIGN_FIGHT) == NULL &&
           state_event(writer->state, end)->turn == event->turn)
        end++;
    const int men = fighting_men_lost(writer, index, end, story_side(writer, enemy), CAUSE_FIGHT);
    return (Blow){
        100.0 * men / MAX(g_array_index(campaign->figures, TurnFigures, 0).men[enemy], 1),
        story_text(writer, "%s %s, in a fight that cost %s %s",
                   story_where(writer, event->campaign.fight.hex), story_when(writer, event->turn),
                   story_army(writer, story_side(writer, enemy)->name), story_men(writer, men))};
}

static Blow blow_of(Writer *writer, guint index, const Side *winner, GPtrArray *needed)
{
    const Event *event = state_event(writer->state, index);
    const CampaignEvent *on_map =
        event->kind == EVENT_CAMPAIGN && event->campaign.side == winner ? &event->campaign : NULL;
    if (event->kind == EVENT_END)
        return blow_of_battle(writer, index, winner);
    if (on_map && on_map->kind == CAMPAIGN_FIGHT)
        return blow_of_fight(writer, index, winner);
    if (on_map && on_map->kind == CAMPAIGN_CAPTURE && on_map->capture.taken)
        return (Blow){FOR_A_LEADER,
                      story_text(writer, "%s, when %s was taken", story_when(writer, event->turn),
                                 on_map->capture.leader)};
    const Place *town = on_map && on_map->kind == CAMPAIGN_TAKEN
                            ? hexmap_place(writer->state->campaign->map, on_map->taken.town)
                            : NULL;
    if (!town || !g_ptr_array_find(needed, town, NULL) || capture_of(writer, town, winner) != event)
        return (Blow){0};
    return (Blow){
        (double)FOR_ALL_TOWNS_NEEDED / needed->len,
        story_text(writer, "%s, with the fall of %s", story_when(writer, event->turn), town->name)};
}

/* The last event in which the side took a town that it needed; or 0. */
static guint last_success(const Writer *writer, const Side *side)
{
    g_autoptr(GPtrArray) needed = victory_towns_needed(writer->state, side);
    for (guint i = writer->to; i-- > 0;) {
        const CampaignEvent *taken = story_event(writer, i, CAMPAIGN_TAKEN);
        if (taken && taken->side == side &&
            g_ptr_array_find(needed, hexmap_place(writer->state->campaign->map, taken->taken.town),
                             NULL))
            return i;
    }
    return 0;
}

/* The winner's heaviest blow. One before the loser's last success did not turn the war, and is told
 * only for want of a later. */
static void tell_turn(Writer *writer, const Side *winner)
{
    g_autoptr(GPtrArray) needed = victory_towns_needed(writer->state, winner);
    Blow best = {LEAST_BLOW, NULL};
    const guint since =
        last_success(writer, story_side(writer, !campaign_camp(writer->state->campaign, winner)));
    for (guint i = writer->to; i-- > 0 && (i >= since || !best.words);) {
        const Blow blow = blow_of(writer, i, winner, needed);
        best = blow.weight > best.weight ? blow : best;
    }
    if (best.words)
        writer_say(writer, "The war turned %s.", best.words);
    else
        writer_say(writer, "No one action decided it.");
}

char *war_story_verdict(const State *state)
{
    const Campaign *campaign = state->campaign;
    Writer writer = writer_begin(state, 0, state->events->len);
    tell_why(&writer);
    if (campaign->winner)
        tell_turn(&writer, campaign->winner);
    return writer_end(&writer);
}
