#include "view/pages.h"

#include "text/each.h"
#include "view/ground.h"
#include "view/labels.h"
#include "view/luck.h"
#include "view/muster.h"
#include "view/prose.h"
#include "view/story.h"

#include <math.h>

static json_t *unit_json(const State *state, const Tally *tally, const Participant *part)
{
    const GArray *blows = g_hash_table_lookup(tally->blows, part->unit);
    json_t *list = json_array();
    for (guint i = 0; i < blows->len; i++) {
        const Blow *blow = &g_array_index(blows, Blow, i);
        json_array_append_new(list, TREE({"half", json_integer(blow->half)},
                                         {"hits", json_integer(blow->hits)},
                                         {"failed", json_boolean(blow->failed)}));
    }
    const int taken = tally_unit_hits(tally, part->unit);
    return TREE(
        {"id", tree_string(part->unit->id)}, {"label", tree_string(label_short(state, part->unit))},
        {"name", tree_string(part->unit->name)}, {"commander", tree_string(part->unit->commander)},
        {"before", json_integer(part->hits_before)}, {"taken", json_integer(taken)},
        {"hits", json_integer(part->hits_before + taken)},
        {"destroyed", json_boolean(part->destroyed)}, {"blows", list});
}

/* The percentage of a camp's boxes that is crossed off, at the start and after each half-bound. */
static json_t *shares_json(const Tally *tally, int camp)
{
    const double boxes = MAX(tally->camps[camp].units * tally->battle->boxes, 1);
    json_t *shares = json_array();
    for (int half = 0, hits = tally->camps[camp].hits_before; half <= tally->halves; half++) {
        json_array_append_new(shares, json_real(100 * hits / boxes));
        hits += tally->hits[camp][half];
    }
    return shares;
}

static json_t *fortune_json(Fortune fortune)
{
    const double due = round(10 * fortune.due) / 10;
    const double lead = fortune.got - due;
    return TREE(
        {"count", json_integer(fortune.count)}, {"got", json_integer(fortune.got)},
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
    return TREE(
        {"name", tree_take(label_camp(tally->battle, camp))},
        {"engaged", json_integer(counts->units)}, {"stands", json_integer(counts->stands)},
        {"hits", json_integer(counts->hits)}, {"destroyed", json_integer(counts->destroyed)},
        {"melees_won", json_integer(counts->melees_won)},
        {"rounds_fired", json_integer(counts->rounds)}, {"tests", json_integer(counts->tests)},
        {"passed", json_integer(counts->passed)}, {"test_luck", fortune_json(luck->tests[camp])},
        {"melee_luck", fortune_json(luck->melees[camp])}, {"shares", shares_json(tally, camp)},
        {"units", units});
}

/* Only the units that the day or the review moved. */
static json_t *fragility_json(const State *state, const Battle *battle)
{
    json_t *rows = json_array();
    FOR_EACH (const Participant, part, battle->participants) {
        g_autoptr(json_t) row = muster_fragility(state, battle, part);
        json_object_update_new(row, TREE({"id", tree_string(part->unit->id)},
                                         {"label", tree_take(label_prose(state, part->unit))}));
        if (json_is_true(json_object_get(row, "moved")))
            json_array_append(rows, row);
    }
    return rows;
}

json_t *pages_report(const Game *game, const State *state, const Battle *battle)
{
    g_autoptr(Tally) tally = tally_new(state, battle);
    const Luck luck = luck_of(state, tally);
    json_t *page = pages_common(game, state, battle);
    json_object_update_new(
        page,
        TREE({"headline", tree_take(prose_headline(tally))},
             {"summary", tree_take(prose_summary(state, tally))},
             {"type", tree_string(BATTLE_TYPE_NAMES[battle->type])},
             {"halves_fought", json_integer(tally->halves)},
             {"camps",
              tree_pair(camp_json(state, tally, &luck, 0), camp_json(state, tally, &luck, 1))},
             {"luck", tree_take(luck_in_words(state, tally, &luck))},
             {"course", story_course(state, tally)},
             {"plan", ground_plan(battle->plan, battle, &state->rules)},
             {"arrivals", muster_arrivals(state, battle)},
             {"fragility_changes", fragility_json(state, battle)},
             {"rulings", story_rulings(state, tally)},
             {"changed_rules", story_changed_rules(state, tally, &game->standard, &game->rules)}));
    return page;
}
