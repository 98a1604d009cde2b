#include "view/story/stories.h"

#include "base/each.h"
#include "base/text.h"
#include "rules/battle/commands.h"
#include "rules/battle/ending.h"
#include "view/common/labels.h"
#include "view/common/tree.h"
#include "view/story/episodes.h"
#include "view/story/names.h"
#include "view/story/turning_points.h"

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
        writer_say(&writer,
                   turning_points_holder(
                       state, tally, &g_array_index(battle->objectives, Objective, 0), 0) == NO_CAMP
                       ? "The ground worth having was %s."
                       : "The defenders had %s to hold.",
                   story_list(&writer, objectives, NAMED));
    plans_tell_meant(&writer, tally);
    return writer_end(&writer);
}

static char *ending_of(const State *state, const Tally *tally, VerdictCause cause)
{
    const Battle *battle = tally->battle;
    Writer writer = writer_begin_at(state, battle->last_line);
    const Score score = ending_score(state, battle);
    const bool decided = battle->result == RESULT_WON || battle->result == RESULT_DRAWN;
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
        writer_say(&writer, "%s gave up the day, and drew off his troops.",
                   story_general(&writer, writer_keep(&writer, label_camp(battle, !first))));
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
    return TREE({"heading", tree_take(heading)}, {"text", tree_take(text)}, {"held", json_null()},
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

/* The last bound has whatever was entered after it. */
static Episode episode_of(const State *state, const Tally *tally, int bound, int bounds)
{
    Episode episode = {bound, tally->to, tally->to};
    for (guint i = tally->from; i < tally->to; i++) {
        const Event *event = state_event(state, i);
        if (tally_includes(tally, event) && MIN(battle_bound(event->half), bounds) == bound) {
            episode.from = MIN(episode.from, i);
            episode.to = i + 1;
        }
    }
    return episode;
}

static const char *objectives_held(Writer *writer, const Battle *battle, int count)
{
    const int all = (int)battle->objectives->len;
    return count < all ? story_text(writer, "%s of the %s objectives", writer_count(writer, count),
                                    writer_count(writer, all))
           : all > 1   ? "every objective"
                       : "the objective";
}

static bool stays_ahead(const TurningPoints *turns, int bound)
{
    while (bound <= turns->bounds && turns->after[bound].lead > 0)
        bound++;
    return bound > turns->bounds;
}

/* What the bound did to the score, and what that meant. */
static void tell_why(Writer *writer, const Battle *battle, const TurningPoints *turns, int bound,
                     guint wording)
{
    const int gainer = turning_points_gainer(turns, bound);
    const Standing *was = &turns->after[bound - 1];
    const Standing *now = &turns->after[bound];
    const int sign = gainer == turns->ahead ? 1 : -1;
    const bool overtook = sign * was->lead < 0 && sign * now->lead > 0;
    const char *winner = story_camp(writer, battle, gainer);
    const char *loser = story_camp(writer, battle, !gainer);
    const int cost[2] = {now->losses[gainer] - was->losses[gainer],
                         now->losses[!gainer] - was->losses[!gainer]};
    const bool gained = turns->by_objectives && now->objectives[gainer] > was->objectives[gainer];
    if (bound == turns->decisive)
        writer->opening = "this was the turn of the battle: ";
    if (gained)
        writer_say(
            writer, bound == turns->decisive ? "%s now held %s%s." : "that left %s with %s%s.",
            winner, objectives_held(writer, battle, now->objectives[gainer]),
            bound == turns->decisive && bound < turns->bounds && turns->cause == VERDICT_OBJECTIVES
                ? ", and kept its lead until nightfall"
                : "");
    const char *meaning = gained || !overtook ? ""
                          : bound < turns->bounds && stays_ahead(turns, bound) && sign > 0
                              ? ", which led from then on"
                              : ", which until then had been losing";
    if (cost[1] > cost[0] && wording % 2 == 0)
        writer_say(writer, "the bound cost %s %d%% of its strength, against %s for %s%s.", loser,
                   cost[1], cost[0] > 0 ? story_text(writer, "%d%%", cost[0]) : "next to nothing",
                   winner, meaning);
    else if (cost[1] > cost[0])
        writer_say(writer, "the losses of %s rose from %d%% to %d%%, against %d%% in %s%s.", loser,
                   was->losses[!gainer], now->losses[!gainer], now->losses[gainer], winner,
                   meaning);
    writer->opening = "";
}

static void add_course(json_t *story, char *heading, char *text, int first, int last)
{
    json_t *part = section(heading, text);
    json_object_update_new(
        part, TREE({"first_bound", json_integer(first)}, {"last_bound", json_integer(last)}));
    json_array_append_new(story, part);
}

/* The bounds between two turning points. Nothing is added if nothing happened in them. */
static void add_quieter_bounds(json_t *story, const State *state, const Tally *tally,
                               const TurningPoints *turns, int first, int last)
{
    if (first > last)
        return;
    Writer writer = writer_begin(state, episode_of(state, tally, first, turns->bounds).from,
                                 episode_of(state, tally, last, turns->bounds).to);
    for (int bound = first; bound <= last; bound++) {
        writer.opening = first < last ? story_text(&writer, "in bound %d, ", bound) : "";
        episode_tell_briefly(&writer, tally, episode_of(state, tally, bound, turns->bounds),
                             (guint)bound);
    }
    writer.opening = writer.text->len > 0 ? "" : "the losses mounted: ";
    const int *was = turns->after[first - 1].losses;
    const int *now = turns->after[last].losses;
    if (last < turns->bounds && (now[0] != was[0] || now[1] != was[1]))
        writer_say(&writer,
                   first % 2 ? "%s had now lost %d%%, and %s %d%%."
                             : "%s was now %d%% down, and %s %d%%.",
                   story_camp(&writer, tally->battle, 0), now[0],
                   story_camp(&writer, tally->battle, 1), now[1]);
    g_autofree char *text = writer_end(&writer);
    g_autofree char *range = label_range(first, last);
    if (*text)
        add_course(story, g_strdup_printf("Bound%s %s", first < last ? "s" : "", range),
                   g_steal_pointer(&text), first, last);
}

/* For a map's caption; empty if the attacker held none. */
static char *objectives_taken(const State *state, const Tally *tally, int bound)
{
    const Battle *battle = tally->battle;
    Writer writer = writer_begin_at(state, battle->last_line);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < battle->objectives->len; i++) {
        const Objective *objective = &g_array_index(battle->objectives, Objective, i);
        if (turning_points_holder(state, tally, objective, bound) == !battle->defender)
            story_add_once(names, objective->name);
    }
    if (names->len > 0)
        writer_say(&writer, "%s held %s.", story_camp(&writer, battle, !battle->defender),
                   story_list(&writer, names, NAMED));
    return writer_end(&writer);
}

static void add_turning_point(json_t *story, const State *state, const Tally *tally,
                              const TurningPoints *turns, guint index, GPtrArray *subjects)
{
    const int bound = g_array_index(turns->points, int, index);
    const Episode episode = episode_of(state, tally, bound, turns->bounds);
    Writer writer = writer_begin(state, episode.from, episode.to);
    char *subject = g_strdup(episode_tell(&writer, tally, episode,
                                          !turning_points_gainer(turns, bound), index, subjects));
    g_ptr_array_add(subjects, subject);
    tell_why(&writer, tally->battle, turns, bound, index);
    add_course(story, g_strdup_printf("Bound %d: %s", bound, subject), writer_end(&writer), bound,
               bound);
    json_object_update_new(json_array_get(story, json_array_size(story) - 1),
                           TREE({"turns", json_boolean(bound == turns->decisive)},
                                {"held", tree_take(objectives_taken(state, tally, bound))}));
}

json_t *battle_story(const State *state, const Tally *tally)
{
    json_t *story = json_array();
    json_array_append_new(story, section(g_strdup("The opening"), opening_of(state, tally)));
    g_auto(TurningPoints) turns = turning_points_find(state, tally);
    g_autoptr(GPtrArray) subjects = strings_new();
    int told = 0;
    for (guint i = 0; i < turns.points->len; i++) {
        add_quieter_bounds(story, state, tally, &turns, told + 1,
                           g_array_index(turns.points, int, i) - 1);
        add_turning_point(story, state, tally, &turns, i, subjects);
        told = g_array_index(turns.points, int, i);
    }
    add_quieter_bounds(story, state, tally, &turns, told + 1, turns.bounds);
    json_array_append_new(
        story, section(g_strdup(tally->battle->result == RESULT_OPEN ? "As it stands" : "The end"),
                       ending_of(state, tally, turns.cause)));
    place_asides(story, state, tally);
    Writer writer = writer_begin_at(state, tally->battle->last_line);
    plans_tell_kept(&writer, tally);
    g_autofree char *kept = writer_end(&writer);
    if (*kept)
        json_array_append_new(story, section(g_strdup("Plans and events"), g_steal_pointer(&kept)));
    return story;
}

static const char *why_it_won(Writer *writer, const Battle *battle, const TurningPoints *turns)
{
    const int winner = battle->winner;
    const Standing *end = &turns->after[turns->bounds];
    const char *losses = story_text(writer, "%d%% of its strength to the enemy’s %d%%",
                                    end->losses[winner], end->losses[!winner]);
    if (turns->cause == VERDICT_BEATEN)
        return story_text(writer, "won by wearing the enemy down, and lost %s", losses);
    if (turns->by_objectives)
        return story_text(writer, "won with %s in its hands%s, having lost %s",
                          objectives_held(writer, battle, end->objectives[winner]),
                          turns->cause == VERDICT_OBJECTIVES ? " at nightfall" : "", losses);
    if (turns->cause == VERDICT_LOSSES)
        return story_text(writer, "won at nightfall by its lighter losses, %s", losses);
    return story_text(writer, "won%s, having lost %s",
                      commands_break_off(battle, !winner) ? " when the enemy drew off" : "",
                      losses);
}

char *battle_story_gist(const State *state, const Tally *tally)
{
    const Battle *battle = tally->battle;
    Writer writer = writer_begin_at(state, battle->last_line);
    g_auto(TurningPoints) turns = turning_points_find(state, tally);
    if (battle->result != RESULT_WON || turns.points->len == 0)
        return writer_end(&writer);
    writer_say(&writer, "%s %s.", story_camp(&writer, battle, battle->winner),
               why_it_won(&writer, battle, &turns));
    if (!turns.decisive)
        return writer_end(&writer);
    const Episode episode = episode_of(state, tally, turns.decisive, turns.bounds);
    g_autoptr(GPtrArray) taken = g_ptr_array_new();
    for (guint i = episode.from; turns.by_objectives && i < episode.to; i++)
        if (state_event(state, i)->kind == EVENT_TAKE &&
            state_event(state, i)->take.camp == battle->winner)
            story_add_once(taken, state_event(state, i)->take.objective);
    const char *blow = taken->len > 0
                           ? story_text(&writer, "%s fell", story_list(&writer, taken, NAMED))
                           : episode_blow(&writer, tally, episode, !battle->winner);
    const char *place =
        taken->len > 0 ? NULL : episode_place(&writer, tally, episode, !battle->winner);
    writer_say(&writer, "The battle turned in bound %d%s%s%s%s.", turns.decisive,
               blow ? ", when " : "", blow ? blow : "", blow && place ? " at " : "",
               blow && place ? place : "");
    return writer_end(&writer);
}
