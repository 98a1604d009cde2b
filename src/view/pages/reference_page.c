#include "view/pages/pages.h"

#include "base/each.h"
#include "load/rule_keys.h"
#include "view/common/labels.h"
#include "view/pages/page.h"
#include "view/prose/move_words.h"

enum { MARKERS_SHOWN = 10 };

/* A row of a table that goes by the face of a d6: a rule key whose list has an entry for each. */
typedef struct {
    const char *table;
    const char *label;
    const char *key;
} DieRow;

static const DieRow DIE_ROWS[] = {
    {"fragility", "Change to the factor", "fragility.change"},
    {"guns", "Hexes marched", "march.hexes"},
    {"guns", "Strains", "march.strains"},
    {"guns", "Comes on at edge", "guns.edges"},
    {"guns", "In bound", "guns.bounds"},
    {"capital", "Change", "politics.capital"},
    {"close", "Smaller loses, %", "combat.close_smaller"},
    {"close", "Larger loses, %", "combat.close_larger"},
    {"close", "Smaller holds", "combat.close_holds"},
    {"long", "Smaller loses, %", "combat.long_smaller"},
    {"long", "Larger loses, %", "combat.long_larger"},
    {"long", "Smaller holds", "combat.long_holds"},
    {"siege", "Defender loses, %", "siege.defender"},
    {"siege", "Besieger loses, %", "siege.besieger"},
    {"siege", "and for each defender", "siege.times"},
    {"reaction", "Turns after", "mobilization.reaction"},
    {"reaction", "the invasion", "mobilization.invasion"},
    {"efficiency", "Turns of delay", "mobilization.delay"},

};

static json_t *cell_json(char *text)
{
    return TREE({"text", tree_take(text)});
}

static json_t *die_row_json(const Game *game, const State *state, const DieRow *row)
{
    g_autofree char *list =
        rule_key_text(rule_key_find(row->key, NOWHERE, NULL), &state->rules, "\n");
    g_auto(GStrv) items = g_strsplit(list, "\n", -1);
    json_t *cells = json_array();
    for (int i = 0; items[i]; i++)
        json_array_append_new(cells, cell_json(label_rule_value(items[i])));
    return TREE(
        {"label", json_sprintf("%s%s", row->label, pages_footnote_sign(game, state, row->key))},
        {"cells", cells});
}

/* Each block of the data sheet, with its level for each number of markers. */
static json_t *levels_json(const Rulebook *rules)
{
    json_t *rows = json_array();
    for (int hits = 0; hits < rulebook_boxes(rules); hits = rulebook_block(rules, hits).ends_at) {
        const SheetBlock block = rulebook_block(rules, hits);
        json_t *cells = json_array();
        for (int markers = 0; markers <= MARKERS_SHOWN; markers++)
            json_array_append_new(
                cells,
                TREE({"level", json_integer(block.morale + markers * rules->test.per_marker)}));
        json_array_append_new(rows, TREE({"hits", tree_take(label_range(hits, block.ends_at - 1))},
                                         {"strength", json_integer(block.strength)},
                                         {"losses", json_integer(block.losses)}, {"cells", cells}));
    }
    return rows;
}

static json_t *counting_json(int first, int last)
{
    json_t *cells = json_array();
    for (int number = first; number <= last; number++)
        json_array_append_new(cells, cell_json(g_strdup_printf("%d", number)));
    return cells;
}

static const char *sheet_mark(const Game *game, const State *state)
{
    for (const RuleKey *key = RULE_KEYS; key->name; key++)
        if (g_str_has_prefix(key->name, "sheet.") && *pages_footnote_sign(game, state, key->name))
            return pages_footnote_sign(game, state, key->name);
    return pages_footnote_sign(game, state, "test.per_marker");
}

json_t *pages_reference(const Game *game, const State *state)
{
    json_t *dice = json_object();
    for (size_t i = 0; i < G_N_ELEMENTS(DIE_ROWS); i++)
        json_array_append_new(tree_list(dice, DIE_ROWS[i].table),
                              die_row_json(game, state, &DIE_ROWS[i]));
    json_t *marks = json_object();
    for (const RuleKey *key = RULE_KEYS; key->name; key++) {
        g_autofree char *name = g_strdelimit(g_strdup(key->name), ".", '_');
        json_object_set_new(marks, name, json_string(pages_footnote_sign(game, state, key->name)));
    }
    json_object_set_new(marks, "sheet", json_string(sheet_mark(game, state)));
    json_t *page = pages_common(game, state, NULL);
    bool has_general = false;
    FOR_EACH (const Side, side, state->roster->sides)
        has_general |= side->general.appointed;
    const Battle *battle = state_open_battle(state);
    const bool marches = state->campaign ? state->rules.movement.forced
                                         : battle && !state->grid && battle->reserves.list->len > 0;
    json_object_update_new(
        page,
        TREE({"ground", tree_take(has_general ? move_words_ground(&state->rules) : NULL)},
             {"marches", json_boolean(marches)}, {"piles", json_boolean(state->grid != NULL)}));
    json_object_update_new(page,
                           TREE({"levels", levels_json(&state->rules)},
                                {"marker_counts", counting_json(0, MARKERS_SHOWN)},
                                {"faces", counting_json(1, D6)}, {"dice", dice}, {"marks", marks},
                                {"fortified_limit", json_boolean(state->rules.layout.limited)}));
    return page;
}
