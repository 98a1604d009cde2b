#include "view/pages/page.h"

#include "base/date.h"
#include "load/rule_keys.h"
#include "rules/battle/opportunity.h"
#include "rules/map/contact.h"
#include "view/common/labels.h"

#include "model/colour.h"
#include <string.h>

static bool is_the_players(const RuleKey *key, const Game *game, const Rulebook *rules)
{
    if (!rule_key_is_house_rule(key) || !rule_key_differs(key, &game->standard, rules))
        return false;
    Rulebook then = game->standard;
    upgrade_rules_then(&then, game->old_rules);
    return rule_key_differs(key, &then, rules);
}

/* The footnote sign for a rule that is not the author's own: see pages_footnote_sign. */
static const char *footnote_sign(const RuleKey *key, const Game *game, const Rulebook *rules)
{
    if (is_the_players(key, game, rules))
        return "‡";
    return key->origin == ORIGIN_AUTHOR ? "" : "†";
}

const char *pages_footnote_sign(const Game *game, const State *state, const char *key)
{
    return footnote_sign(rule_key_find(key, NOWHERE, NULL), game, &state->rules);
}

static json_t *rules_json(const Game *game, const Rulebook *rules, bool *changed)
{
    json_t *sections = json_object();
    for (const RuleKey *key = RULE_KEYS; key->name; key++) {
        g_auto(GStrv) path = g_strsplit(key->name, ".", 2);
        g_autofree char *plain = rule_key_text(key, rules, ", ");
        g_autofree char *value = label_rule_value(plain);
        if (!json_object_get(sections, path[0]))
            json_object_set_new(sections, path[0], json_object());
        json_object_set_new(json_object_get(sections, path[0]), path[1],
                            json_sprintf("%s%s", value, footnote_sign(key, game, rules)));
        *changed = *changed || is_the_players(key, game, rules);
    }
    /* A field is never taken away. */
    for (const char *const *key = RETIRED_KEYS; *key; key++) {
        const size_t dot = strcspn(*key, ".");
        json_object_set_new(json_object_getn(sections, *key, dot), *key + dot + 1,
                            json_string("yes"));
    }
    return sections;
}

static json_t *blocks_json(const Rulebook *rules)
{
    json_t *blocks = json_array();
    for (int i = 0; i < rules->sheet.boxes.count; i++)
        json_array_append_new(blocks, TREE({"boxes", json_integer(rules->sheet.boxes.at[i])},
                                           {"morale", json_integer(rules->sheet.morale.at[i])},
                                           {"strength", json_integer(rules->sheet.strength.at[i])},
                                           {"losses", json_integer(rules->sheet.losses.at[i])}));
    return blocks;
}

json_t *pages_camp_colour(const State *state, const Battle *battle, int camp)
{
    return json_integer(battle->camps[camp]->len > 0
                            ? colour_of_side(state->roster, battle->camps[camp]->pdata[0])
                            : 0);
}

json_t *pages_modifier(int modifier)
{
    return tree_take(modifier == 0 ? NULL : label_signed(modifier));
}

static json_t *ladder_json(const Rulebook *rules)
{
    json_t *ladder = json_array();
    const Numbers *from = &rules->classes.from;
    for (int i = 0; i < from->count; i++)
        json_array_append_new(ladder,
                              TREE({"name", tree_string(rules->classes.names.at[i])},
                                   {"from", json_integer(from->at[i])},
                                   {"to", json_integer(i + 1 < from->count ? from->at[i + 1] - 1
                                                                           : rules->classes.top)},
                                   {"modifier", pages_modifier(rules->classes.modifier.at[i])}));
    return ladder;
}

/* The opportunity table. Adjacent faces of the d6 that allow the same fire share a row. */
static json_t *opportunity_json(const Rulebook *rules)
{
    json_t *rows = json_array();
    for (int face = 1, first = 1; face <= D6; face++) {
        g_autofree char *allows = opportunity_in_words(opportunity_allowance(rules, face));
        g_autofree char *next =
            face < D6 ? opportunity_in_words(opportunity_allowance(rules, face + 1)) : NULL;
        if (g_strcmp0(allows, next) == 0)
            continue;

        json_array_append_new(rows, TREE({"faces", tree_take(label_range(first, face))},
                                         {"allows", tree_string(allows)}));
        first = face + 1;
    }
    return rows;
}

/* Whether there is a map, and whether each mechanism is on, keyed by its section of the rules. */
static json_t *switches_json(const State *state, const Rulebook *rules)
{
    json_t *switches =
        TREE({"map", json_boolean(state->campaign)},
             {"forced", json_boolean(state->campaign && rules->movement.forced)},
             {"neutrals", json_boolean(state->campaign && rules->movement.neutrals &&
                                       state->roster->sides->len > CAMPS)},
             {"going", json_boolean(state->campaign && rules->movement.ground)},
             {"intercept", json_boolean(state->campaign && rules->movement.intercept > 0)},
             {"phases", json_boolean(state->campaign && contact_follows_movement(state))},
             {"better", json_boolean(rules->combat.on && rules->combat.better > 0)});
    for (const RuleKey *key = RULE_KEYS; key->name; key++) {
        g_autofree char *section = g_strndup(key->name, strcspn(key->name, "."));
        g_autofree char *value =
            g_str_has_suffix(key->name, ".on") ? rule_key_text(key, rules, "") : NULL;
        const bool applies = state->campaign || key->offset < offsetof(Rulebook, campaign);
        if (value)
            json_object_set_new(switches, section,
                                json_boolean(applies && g_str_equal(value, "yes")));
    }
    return switches;
}

json_t *pages_common(const Game *game, const State *state, const Battle *battle)
{
    const Rulebook *rules = state_rules_at(state, battle ? battle->last_line : NOW);
    bool changed = false;
    json_t *figures = rules_json(game, rules, &changed);
    return TREE({"title", tree_string(state->title)},
                {"battle", tree_string(battle ? battle->name : state->title)},
                {"date", tree_take(battle && battle->date ? date_in_words(battle->date) : NULL)},
                {"rules", figures}, {"own_rules", json_boolean(changed)},
                {"simon", json_boolean(!rulebook_is_own(rules))},
                {"on", switches_json(state, rules)},
                {"equal_passes", json_boolean(rules->test.equal_passes)},
                {"unmarked_test", json_boolean(rules->admin.unmarked)},
                {"boxes", json_integer(rulebook_boxes(rules))}, {"blocks", blocks_json(rules)},
                {"ladder", ladder_json(rules)}, {"opportunity", opportunity_json(rules)});
}

json_t *pages_chapter(const char *form, const char *heading, const char *gist, json_t *fields)
{
    return TREE({"form", tree_string(form)}, {"heading", tree_string(heading)},
                {"gist", tree_string(gist)}, {"date", json_incref(json_object_get(fields, "date"))},
                {"fields", fields});
}

/* On a campaign's map the first camp is dark, and otherwise the side that the scenario lists later.
 */
static bool is_dark(const State *state, const Battle *battle, int camp)
{
    guint places[CAMPS] = {0};
    for (int i = 0; i < CAMPS; i++) {
        const Side *side = battle->camps[i]->len > 0 ? battle->camps[i]->pdata[0] : NULL;
        if (state->campaign && campaign_camp(state->campaign, side) != NO_CAMP)
            return (campaign_camp(state->campaign, side) == 0) == (i == camp);
        g_ptr_array_find(state->roster->sides, side, &places[i]);
    }
    return places[camp] > places[!camp];
}

json_t *pages_camp_paint(const State *state, const Battle *battle, int camp)
{
    return TREE({"colour", pages_camp_colour(state, battle, camp)},
                {"dark", json_boolean(is_dark(state, battle, camp))});
}
