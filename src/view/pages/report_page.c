#include "view/pages/pages.h"

#include "base/each.h"
#include "rules/battle/ending.h"
#include "view/common/labels.h"
#include "view/pages/fields.h"
#include "view/pages/order_fields.h"
#include "view/pages/page.h"
#include "view/pages/position_fields.h"
#include "view/prose/battle_course.h"
#include "view/prose/luck.h"
#include "view/story/stories.h"

#include <math.h>

static json_t *unit_json(const State *state, const Tally *tally, const Participant *part)
{
    const GArray *hits_taken = g_hash_table_lookup(tally->hits_taken, part->unit);
    json_t *list = json_array();
    for (guint i = 0; i < hits_taken->len; i++) {
        const HitsTaken *taken_then = &g_array_index(hits_taken, HitsTaken, i);
        json_array_append_new(list, TREE({"half", json_integer(taken_then->half)},
                                         {"hits", json_integer(taken_then->hits)},
                                         {"failed", json_boolean(taken_then->failed)}));
    }
    const int line = tally->battle->last_line;
    const Identity then = unit_identity(part->unit, line);
    const int taken = tally_unit_hits(tally, part->unit);
    return TREE({"id", tree_string(part->unit->id)},
                {"label", tree_string(label_short(state, part->unit, line))},
                {"name", tree_string(then.name)}, {"commander", tree_string(then.commander)},
                {"before", json_integer(part->hits_before)}, {"taken", json_integer(taken)},
                {"hits", json_integer(part->hits_before + taken)},
                {"destroyed", json_boolean(part->destroyed)}, {"blows", list});
}

static json_t *shares_json(const State *state, const Tally *tally, int camp)
{
    g_autofree double *losses = tally_losses(state, tally, camp);
    json_t *shares = json_array();
    for (int half = 0; half <= tally->halves; half++)
        json_array_append_new(shares, json_real(losses[half]));
    return shares;
}

static json_t *dice_record_json(DiceRecord record)
{
    const double due = round(10 * record.due) / 10;
    const double lead = record.got - due;
    return TREE(
        {"count", json_integer(record.count)}, {"got", json_integer(record.got)},
        {"due", json_sprintf("%.1f", due)},
        {"verdict", lead == 0 ? json_string("as due")
                              : json_sprintf("%.1f %s", fabs(lead), lead > 0 ? "over" : "under")});
}

static json_t *camp_json(const State *state, const Tally *tally, const Luck *luck, int camp)
{
    json_t *units = json_array();
    FOR_EACH (const Participant, part, tally->battle->participants)
        if (part->camp == camp)
            json_array_append_new(units, unit_json(state, tally, part));
    const CampTally *counts = &tally->camps[camp];
    const Score score = ending_score(state, tally->battle);
    return TREE({"name", tree_take(label_camp(tally->battle, camp))},
                {"colour", pages_camp_colour(state, tally->battle, camp)},
                {"engaged", json_integer(counts->units)}, {"stands", json_integer(counts->stands)},
                {"hits", json_integer(counts->hits)},
                {"destroyed", json_integer(counts->destroyed)},
                {"melees_won", json_integer(counts->melees_won)},
                {"rounds_fired", json_integer(counts->rounds)},
                {"tests", json_integer(counts->tests)}, {"passed", json_integer(counts->passed)},
                {"test_luck", dice_record_json(luck->tests[camp])},
                {"melee_luck", dice_record_json(luck->melees[camp])},
                {"losses", json_integer(score.losses[camp])},
                {"objectives", json_integer(score.objectives[camp])},
                {"shares", shares_json(state, tally, camp)}, {"units", units});
}

/* Rows for only the units whose fragility was changed by today's roll or by the review. */
static json_t *fragility_json(const State *state, const Battle *battle)
{
    json_t *rows = json_array();
    FOR_EACH (const Participant, part, battle->participants) {
        g_autoptr(json_t) row = participant_fragility(state, battle, part);
        json_object_update_new(
            row, TREE({"id", tree_string(part->unit->id)},
                      {"label", tree_take(label_prose(state, part->unit, battle->last_line))}));
        if (json_is_true(json_object_get(row, "moved")))
            json_array_append(rows, row);
    }
    return rows;
}

static json_t *opening_plan(const State *state, const Tally *tally)
{
    json_t *plan = position_fields_after(state, tally, 0, 0);
    return json_is_object(plan) ? plan : order_fields_first_posts(state, tally->battle, false);
}

/* The opening has a map, and so has each turning point. */
static json_t *story_json(const State *state, const Tally *tally)
{
    json_t *story = battle_story(state, tally);
    int last_drawn = 0;
    FOR_EACH_JSON (part, story) {
        const json_t *turns = json_object_get(part, "turns");
        const int bound = tree_int(part, "first_bound");
        json_t *plan = part_at == 0 ? opening_plan(state, tally)
                       : turns      ? position_fields_after(state, tally, last_drawn, bound)
                                    : json_null();
        json_object_update_new(part,
                               TREE({"plan", plan}, {"is_opening", json_boolean(part_at == 0)},
                                    {"needs_key", json_boolean(last_drawn == 0)},
                                    {"first_bound", json_integer(bound)}));
        last_drawn = json_is_object(plan) ? bound : last_drawn;
    }
    return story;
}

json_t *pages_report(const Game *game, const State *state, const Battle *battle)
{
    g_autoptr(Tally) tally = tally_new(state, battle);
    const Luck luck = luck_of(state, tally);
    const Rulebook *rules = state_rules_at(state, battle->last_line);
    json_t *page = pages_common(game, state, battle);
    json_object_update_new(
        page,
        TREE(
            {"headline", tree_take(summary_headline(tally))},
            {"summary", tree_take(summary_paragraph(state, tally))},
            {"type", tree_string(BATTLE_TYPE_NAMES[battle->type])},
            {"halves_fought", json_integer(tally->halves)},
            {"camps",
             tree_pair(camp_json(state, tally, &luck, 0), camp_json(state, tally, &luck, 1))},
            {"luck", tree_take(rulebook_is_own(rules) ? NULL : luck_in_words(state, tally, &luck))},
            {"course", battle_course(state, tally)}, {"story", story_json(state, tally)},
            {"uncounted", json_integer(luck.uncounted)}, {"brief", json_false()},
            {"prelude", json_array()},
            {"beaten_at", tree_number_if(rules->ending.on, rules->ending.beaten)},
            {"has_objectives", json_boolean(rules->ending.on && battle->objectives->len > 0)},
            {"plan", opening_plan(state, tally)}, {"plans", order_fields_plans(state, battle)},
            {"orders", order_fields_history(state, battle)},
            {"arrivals", participant_arrivals(state, battle)},
            {"fragility_changes", fragility_json(state, battle)},
            {"rulings", battle_rulings(state, tally)},
            {"changed_rules", battle_changed_rules(state, tally, &game->standard, &game->rules)}));
    return page;
}
