#include "view/pages/pages.h"

#include "base/date.h"
#include "base/each.h"
#include "base/text.h"
#include "load/scenario.h"
#include "rules/common/knowledge.h"
#include "view/common/labels.h"
#include "view/pages/fields.h"
#include "view/pages/page.h"
#include "view/story/stories.h"

static json_t *melees_json(const Participant *part)
{
    return part->melees_won + part->melees_lost > 0
               ? json_sprintf("%d–%d", part->melees_won, part->melees_lost)
               : json_null();
}

static json_t *service_json(const State *state, const Battle *battle, const Participant *part)
{
    json_t *row = participant_fragility(state, battle, part);
    const int hits = battle->result == RESULT_OPEN ? part->unit->hits : part->hits_after;
    json_object_update_new(row, TREE({"battle", tree_string(battle->name)},
                                     {"hits", json_integer(hits - part->hits_before)},
                                     {"melees", melees_json(part)}));
    return row;
}

static json_t *standing_json(const State *state, const Unit *unit)
{
    if (unit_is_destroyed(unit, &state->rules))
        return json_string(unit_is_disbanded(unit) ? "disbanded" : "destroyed");
    return json_sprintf("%s, %d", fragility_change(&state->rules, 0, unit->fragility).class_after,
                        unit->fragility);
}

static json_t *record_json(const State *state, const Unit *unit, const json_t *notes)
{
    json_t *service = json_array();
    json_t *career = json_array();
    bool changed = false;
    FOR_EACH (const Battle, battle, state->battles) {
        const Participant *part = battle_participant(battle, unit);
        if (!part)
            continue;
        json_array_append_new(service, service_json(state, battle, part));
        json_array_append_new(career, json_integer(part->fragility));
        changed |= part->fragility != unit->fragility;
    }
    json_array_append_new(career, json_integer(unit->fragility));
    json_t *own = json_object_get(notes, unit->id);
    return TREE(
        {"id", tree_string(unit->id)}, {"name", tree_string(unit->name)},
        {"commander", tree_string(unit->commander)}, {"arm", tree_string(ARM_NAMES[unit->arm])},
        {"standing", standing_json(state, unit)}, {"service", service}, {"career", career},
        {"changed", json_boolean(changed)}, {"notes", own ? json_incref(own) : json_array()});
}

static bool has_done_something(const State *state, const Unit *unit)
{
    FOR_EACH (const Battle, battle, state->battles) {
        const Participant *part = battle_participant(battle, unit);
        if (part &&
            (part->hit_in >= 0 || part->fired_in >= 0 || part->melees_won + part->melees_lost > 0 ||
             part->fragility != unit->fragility))
            return true;
    }
    return false;
}

static json_t *side_json(const State *state, const Side *side, const json_t *notes)
{
    json_t *veterans = json_array();
    g_autoptr(GPtrArray) unfought = strings_new();
    FOR_EACH (const Unit, unit, side->units) {
        g_autoptr(json_t) record = record_json(state, unit, notes);
        if (has_done_something(state, unit) || json_object_get(notes, unit->id))
            json_array_append(veterans, record);
        else if (!state->campaign)
            g_ptr_array_add(unfought, g_strjoin(" ", unit->id, unit->name, NULL));
    }
    return TREE({"side", tree_string(side->name)}, {"units", veterans},
                {"unblooded", tree_take(text_list(strings_items(unfought), "and"))});
}

static json_t *records_json(const Game *game, const State *state)
{
    g_autoptr(json_t) notes = notes_by_unit(state, NULL);
    json_t *page = pages_common(game, state, NULL);
    FOR_EACH (const Side, side, state->roster->sides)
        if (!side->neutral)
            json_array_append_new(tree_list(page, "sides"), side_json(state, side, notes));
    tree_list(page, "sides");
    return page;
}

static json_t *score_json(const State *state, const Side *side)
{
    int results[RESULT_UNFINISHED + 1] = {0};
    int lost = 0;
    FOR_EACH (const Battle, battle, state->battles) {
        const int camp = battle_camp(battle, side);
        const bool beaten = battle->result == RESULT_WON && battle->winner != camp;
        lost += camp != NO_CAMP && beaten;
        results[battle->result] += camp != NO_CAMP && !beaten;
    }
    const bool known = side != knowledge_veiled_side(state);
    int gone = 0;
    FOR_EACH (const Unit, unit, side->units)
        gone += unit_is_destroyed(unit, &state->rules);
    return TREE({"side", tree_string(side->name)}, {"won", json_integer(results[RESULT_WON])},
                {"drawn", json_integer(results[RESULT_DRAWN])}, {"lost", json_integer(lost)},
                {"raised", known ? json_integer(side->units->len) : json_string("?")},
                {"gone", known ? json_integer(gone) : json_string("?")});
}

static json_t *span_json(const State *state, const json_t *chapters)
{
    const char *first = "";
    const char *last = "";
    FOR_EACH_JSON (chapter, chapters) {
        last = *tree_text(chapter, "date") ? tree_text(chapter, "date") : last;
        first = *first ? first : last;
    }
    g_autofree char *start =
        state->campaign ? campaign_date_text(state->campaign, &state->rules, 1) : NULL;
    g_autofree char *now =
        start ? campaign_date_text(state->campaign, &state->rules, state->campaign->turn) : NULL;
    g_autofree char *from = start ? date_in_words(start) : NULL;
    g_autofree char *to = now ? date_in_words(now) : NULL;
    first = from ? from : first;
    last = to ? to : last;
    return g_str_equal(first, last) ? json_string(first) : json_sprintf("%s to %s", first, last);
}

/* The battles, with a campaign's turns between them and its charts after. */
static json_t *chapters_json(const Game *game, const State *state)
{
    json_t *chapters = json_array();
    guint told = 0;
    for (guint i = 0; i < state->events->len; i++) {
        const Battle *battle = state_event(state, i)->battle;
        if (state_event(state, i)->kind != EVENT_BATTLE)
            continue;
        json_t *report = pages_report(game, state, battle);
        if (state->campaign)
            pages_add_turns(chapters, game, state, told, i + 1, tree_list(report, "prelude"));
        told = i + 1;
        /* Every shot of a battle that two generals fought would bury the war. */
        json_object_set_new(report, "brief",
                            json_boolean(json_array_size(tree_list(report, "plans")) == CAMPS));
        json_array_append_new(
            chapters, pages_chapter("report", battle->name, tree_text(report, "headline"), report));
    }
    if (state->campaign) {
        pages_add_turns(chapters, game, state, told, state->events->len, NULL);
        pages_add_closing(chapters, game, state);
    }
    json_t *charts = state->campaign ? pages_charts(game, state) : NULL;
    if (charts)
        json_array_append_new(chapters, pages_chapter("charts", "The course of the war",
                                                      "Turn by turn, in charts", charts));
    return chapters;
}

json_t *pages_diary(const Game *game, const State *state)
{
    json_t *chapters = chapters_json(game, state);
    if (state->battles->len > 0 || !state->campaign)
        json_array_append_new(chapters,
                              pages_chapter("records", "Service records",
                                            "Each unit’s battles, and its fragility over time",
                                            records_json(game, state)));

    json_t *scores = json_array();
    FOR_EACH (const Side, side, state->roster->sides)
        if (!side->neutral)
            json_array_append_new(scores, score_json(state, side));
    json_t *page = pages_common(game, state, NULL);
    json_object_update_new(
        page, TREE({"heading", json_string("Contents")},
                   {"about", tree_string(scenario_about(game->scenario))},
                   {"span", span_json(state, chapters)},
                   {"result", tree_string(state->campaign ? state->campaign->result : NULL)},
                   {"winner", tree_string(state->campaign && state->campaign->winner
                                              ? state->campaign->winner->name
                                              : NULL)},
                   {"summary",
                    tree_take(state->campaign && state->campaign->over ? war_story_verdict(state)
                                                                       : NULL)},
                   {"scores", scores}, {"chapters", chapters}));
    return page;
}
