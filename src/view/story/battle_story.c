#include "view/story/stories.h"

#include "base/each.h"
#include "base/text.h"
#include "rules/battle/commands.h"
#include "rules/battle/ending.h"
#include "view/common/labels.h"
#include "view/common/tree.h"
#include "view/prose/order_words.h"
#include "view/story/episodes.h"
#include "view/story/names.h"

enum { NAMED = 4 };

/* " under Picton, Hill and Cole"; or nothing. */
static const char *generals_of_camp(Writer *writer, const Battle *battle, int camp)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < battle->divisions->len; i++) {
        const Division division = g_array_index(battle->divisions, Division, i);
        if (division.formation->commander && battle_camp(battle, division.side) == camp)
            story_add_once(names, division.formation->commander);
    }
    return names->len > 0 ? story_text(writer, " under %s", story_list(writer, names, NAMED)) : "";
}

/* A general who took over later had no part in the opening. */
static bool planned_at_the_start(const State *state, const Tally *tally, int camp)
{
    for (guint i = tally->to; i-- > tally->from;) {
        const Event *event = state_event(state, i);
        if (event->kind == EVENT_CONSIDERED && event->considered.opening &&
            event->considered.camp == camp)
            return event->half < CAMPS;
    }
    return false;
}

static void tell_plans(Writer *writer, const Tally *tally)
{
    const Battle *battle = tally->battle;
    const char *told = NULL;
    for (guint i = tally->from; i < tally->to; i++) {
        const Event *event = state_event(writer->state, i);
        if (event->kind != EVENT_PLAN || event->battle != battle ||
            !temper_thinks(event->plan.temper) ||
            !planned_at_the_start(writer->state, tally, event->plan.camp))
            continue;
        const Appreciation *plan = &battle->headquarters[event->plan.camp].plan;
        const char *course = writer_keep(writer, order_words_course(plan->weighed[plan->picked]));
        const char *name = writer_keep(writer, label_camp(battle, event->plan.camp));
        const char *temper = event->plan.temper_shown ? story_text(writer, ", a %s man,",
                                                                   TEMPER_NAMES[event->plan.temper])
                                                      : "";
        if (!told)
            writer_say(writer,
                       label_is_adjective(battle, event->plan.camp)
                           ? "The %s general%s meant %s."
                           : "The general of %s%s meant %s.",
                       name, temper, course);
        else if (g_str_equal(told, course))
            writer_say(writer, "His opponent had the same in mind.");
        else
            writer_say(writer, "His opponent’s plan was %s.", course);
        told = course;
    }
}

static char *opening_of(const State *state, const Tally *tally)
{
    const Battle *battle = tally->battle;
    Writer writer = writer_begin_at(state, battle->last_line);
    int units[CAMPS] = {0};
    FOR_EACH (const Participant, part, battle->participants)
        units[part->camp] += part->came_in == 0;
    const int attacker = !battle->defender;
    writer_say(&writer, "%s brought %s unit%s to the field%s, against %s in %s%s.",
               story_camp(&writer, battle, attacker), writer_count(&writer, units[attacker]),
               plural_s(units[attacker]), generals_of_camp(&writer, battle, attacker),
               writer_count(&writer, units[!attacker]), story_camp(&writer, battle, !attacker),
               generals_of_camp(&writer, battle, !attacker));
    g_autoptr(GPtrArray) objectives = g_ptr_array_new();
    for (guint i = 0;
         state_rules_at(state, battle->last_line)->ending.on && i < battle->objectives->len; i++)
        story_add_once(objectives, g_array_index(battle->objectives, Objective, i).name);
    if (objectives->len > 0)
        writer_say(&writer, "The defenders had %s to hold.",
                   story_list(&writer, objectives, NAMED));
    tell_plans(&writer, tally);
    return writer_end(&writer);
}

/* The verdict's cause is told only if the battle was ended as the verdict had it. */
static char *ending_of(const State *state, const Tally *tally)
{
    const Battle *battle = tally->battle;
    Writer writer = writer_begin_at(state, battle->last_line);
    const Score score = ending_score(state, battle);
    const bool decided = battle->result == RESULT_WON || battle->result == RESULT_DRAWN;
    const VerdictCause cause =
        decided && score.winner == battle->winner ? score.verdict : VERDICT_NONE;
    const int first =
        battle->result == RESULT_WON ? battle->winner : score.losses[1] < score.losses[0];
    const char *winner = story_camp(&writer, battle, first);
    const char *loser = story_camp(&writer, battle, !first);
    if (cause == VERDICT_BEATEN) {
        writer_say(&writer, "With %d%% of its strength gone, %s could fight no longer.",
                   score.losses[!first], loser);
        writer_say(&writer, "The field belonged to %s, at a cost of %d%%.", winner,
                   score.losses[first]);
        return writer_end(&writer);
    }
    if (cause == VERDICT_OBJECTIVES)
        writer_say(
            &writer, "Night found %s in possession of %s, and that decided the day.", winner,
            score.objectives[!first] > 0
                ? story_text(&writer, "%s objectives of the %s",
                             writer_count(&writer, score.objectives[first]),
                             writer_count(&writer, score.objectives[0] + score.objectives[1]))
            : battle->objectives->len > 1 ? "every objective"
                                          : g_array_index(battle->objectives, Objective, 0).name);
    else if (cause == VERDICT_LOSSES)
        writer_say(&writer, "Night ended it, and the lighter losses gave the day to %s.", winner);
    else if (cause != VERDICT_NONE)
        writer_say(&writer,
                   cause == VERDICT_EVEN
                       ? "Night fell with nothing decided."
                       : "Both armies were fought out, and neither could claim the field.");
    else if (battle->result == RESULT_WON && commands_break_off(battle, !first))
        writer_say(&writer, "The general of %s gave up the day, and drew off his troops.", loser);
    else if (battle->result == RESULT_WON)
        writer_say(&writer, "The day went to %s.", winner);
    else if (battle->result != RESULT_OPEN)
        writer_say(&writer, decided ? "The armies drew apart with nothing decided."
                                    : "The action was broken off.");
    if (score.losses[0] + score.losses[1] > 0)
        writer_say(&writer, "%s %s lost %d%% of its strength, and %s %d%%.", loser,
                   battle->result == RESULT_OPEN ? "has so far" : "had", score.losses[!first],
                   winner, score.losses[first]);
    return writer_end(&writer);
}

static json_t *section(char *heading, char *text)
{
    return TREE({"heading", tree_take(heading)}, {"text", tree_take(text)},
                {"asides", json_array()});
}

/* One made before anything has happened in a half-bound speaks of the one just ended. */
static void place_asides(json_t *story, const State *state, const Tally *tally)
{
    int bound = 0;
    for (guint i = tally->from; i < tally->to; i++) {
        const Event *event = state_event(state, i);
        const bool during = tally_includes(tally, event);
        if (during && (tally_is_action(event) || event->kind == EVENT_HALF))
            bound = battle_bound(event->half);
        /* Otherwise the campaign's own chapters have it, or the last battle's report. */
        const bool ours =
            during || (event->turn == 0 && (!event->battle || event->battle == tally->battle));
        json_t *aside = ours ? story_aside(event) : NULL;
        size_t place = !during && event->battle ? json_array_size(story) - 1 : 0;
        FOR_EACH_JSON (part, story)
            if (during && tree_int(part, "first_bound") > 0 &&
                tree_int(part, "first_bound") <= bound)
                place = part_at;
        if (aside)
            json_array_append_new(tree_list(json_array_get(story, place), "asides"), aside);
    }
}

json_t *battle_story(const State *state, const Tally *tally)
{
    json_t *story = json_array();
    json_array_append_new(story, section(g_strdup("The opening"), opening_of(state, tally)));
    g_autoptr(GArray) episodes = turning_points(state, tally);
    g_autoptr(GPtrArray) subjects = strings_new();
    for (guint i = 0; i < episodes->len; i++) {
        const Episode episode = g_array_index(episodes, Episode, i);
        char *text = episode_prose(state, tally->battle, episode, i, subjects);
        g_autofree char *range = label_range(episode.first, episode.last);
        json_t *part =
            section(g_strdup_printf("Bound%s %s: %s", episode.first < episode.last ? "s" : "",
                                    range, (const char *)subjects->pdata[i]),
                    text);
        json_object_update_new(part, TREE({"first_bound", json_integer(episode.first)},
                                          {"last_bound", json_integer(episode.last)}));
        json_array_append_new(story, part);
    }
    json_array_append_new(
        story, section(g_strdup(tally->battle->result == RESULT_OPEN ? "As it stands" : "The end"),
                       ending_of(state, tally)));
    place_asides(story, state, tally);
    return story;
}
