#include "view/pages.h"

#include "text/each.h"
#include "view/labels.h"
#include "view/prose.h"
#include "view/story.h"

static json_t *unit_json(const State *state, const Tally *tally, const Participant *part)
{
    const GArray *blows = g_hash_table_lookup(tally->blows, part->unit);
    json_t *list = json_array();
    for (guint i = 0; i < blows->len; i++) {
        const Blow *blow = &g_array_index(blows, Blow, i);
        json_array_append_new(list, json_pack("{si si sb}", "half", blow->half, "hits", blow->hits,
                                              "failed", blow->failed));
    }
    const int taken = tally_unit_hits(tally, part->unit);
    return json_pack("{ss ss ss ss? si si si sb so}", "id", part->unit->id, "label",
                     label_short(state, part->unit), "name", part->unit->name, "commander",
                     part->unit->commander, "before", part->hits_before, "taken", taken, "hits",
                     part->hits_before + taken, "destroyed", part->destroyed, "blows", list);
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

static json_t *camp_json(const State *state, const Tally *tally, int camp)
{
    json_t *units = json_array();
    FOR_EACH (const Participant, part, tally->battle->participants)
        if (part->camp == camp)
            json_array_append_new(units, unit_json(state, tally, part));
    const CampTally *counts = &tally->camps[camp];
    // clang-format off
    return json_pack(
        "{so si si si si si si si si so so}",
        "name", tree_take(label_camp(tally->battle, camp)),
        "engaged", counts->units,
        "stands", counts->stands,
        "hits", counts->hits,
        "destroyed", counts->destroyed,
        "melees_won", counts->melees_won,
        "rounds_fired", counts->rounds,
        "tests", counts->tests,
        "passed", counts->passed,
        "shares", shares_json(tally, camp),
        "units", units);
    // clang-format on
}

json_t *pages_report(const Game *game, const State *state, const Battle *battle)
{
    g_autoptr(Tally) tally = tally_new(state, battle);
    json_t *page = pages_common(game, state, battle);
    // clang-format off
    json_object_update_new(page, json_pack(
        "{so so ss? si s[oo] so so so}",
        "headline", tree_take(prose_headline(tally)),
        "summary", tree_take(prose_summary(state, tally)),
        "type", BATTLE_TYPE_NAMES[battle->type],
        "halves_fought", tally->halves,
        "camps", camp_json(state, tally, 0), camp_json(state, tally, 1),
        "course", story_course(state, tally),
        "rulings", story_rulings(state, tally),
        "changed_rules", story_changed_rules(state, tally, &game->standard, &game->rules)));
    // clang-format on
    return page;
}
