/* What is said of the past stays as it was, whatever is changed afterwards. */
#include "check.h"
#include "table.h"

#include "rules/campaign/reinforcements.h"
#include "view/common/labels.h"
#include "view/json/event_json.h"
#include "view/json/export.h"
#include "view/pages/fields.h"
#include "view/pages/pages.h"
#include "view/terminal/answer.h"
#include "view/terminal/status.h"

/* All that the log, the exports and scripts are told of the first `count` events. */
static const char *told(const State *state, guint count)
{
    GString *text = g_string_new(NULL);
    answer_append(text, state, 0, count, "");
    g_autoptr(json_t) events = events_json(state, 0, count);
    g_string_append(text, scrap(tree_dump(events, 0)));
    g_autoptr(json_t) hits = export_hits(state, 0, G_MAXUINT);
    FOR_EACH_JSON (row, json_object_get(hits, "rows"))
        export_append_row(text, row);
    return scrap(g_string_free(text, FALSE));
}

static const char *first_battles_pages(const Game *game, const State *state)
{
    g_autoptr(json_t) pages = tree_pair(pages_report(game, state, state->battles->pdata[0]),
                                        pages_setup(game, state, state->battles->pdata[0]));
    return scrap(tree_dump(pages, JSON_INDENT(1)));
}

static State *after_a_battle(void)
{
    return table_with("river-drou",
                      "battle First type=position\nlayout 7\nfragility F13 1\n"
                      "note F13 looked for N1\nbarrage FA1 B2 f\nbarrage FA1 B2 f\n"
                      "melee F13 B2 p f winner=F13\nadmin F13 p B2 f\nadd French Guard id=G1\n"
                      "end winner=French\nreview accept");
}

TEST(a_change_to_units_leaves_the_log_and_an_earlier_battles_pages_alone)
{
    g_autoptr(Game) game = table_game("river-drou");
    g_autoptr(State) state = after_a_battle();
    const guint count = state->events->len;
    const char *log = told(state, count);
    const char *pages = first_battles_pages(game, state);
    CHECK_HAS(log, "Hubig");
    CHECK_HAS(pages, "Hubig");
    ENTER(state, "add French Guard id=N1 commander=Hubig\n"
                 "set French,British name=Others commander=Smith arm=infantry");
    CHECK_TEXT(told(state, count), log);
    CHECK_TEXT(first_battles_pages(game, state), pages);
    CHECK_TEXT(label_short(state, unit(state, "B2"), NOW), "Smith");
}

TEST(a_change_of_rules_leaves_an_earlier_battles_pages_alone)
{
    g_autoptr(Game) game = table_game("river-drou");
    g_autoptr(State) state = after_a_battle();
    const char *pages = first_battles_pages(game, state);
    ENTER(state, "rule classes.names=a,b,c,d layout.position=2 test.per_marker=-1");
    CHECK_TEXT(first_battles_pages(game, state), pages);
}

TEST(a_new_commander_in_mid_battle_gets_only_his_own_deeds)
{
    g_autoptr(Game) game = table_game("river-drou");
    g_autoptr(State) state =
        table_with("river-drou",
                   "battle First\nfire B2 F3 f\nset B2 commander=Smith\nadmin F3 f\nfire B2 F4 f");
    g_autoptr(json_t) report = pages_report(game, state, state_open_battle(state));
    const json_t *passages =
        json_object_get(json_array_get(json_object_get(report, "course"), 0), "passages");
    CHECK_HAS(tree_text(json_array_get(passages, 0), "text"), "Hubig");
    CHECK_LACKS(tree_text(json_array_get(passages, 0), "text"), "Smith");
    CHECK_HAS(tree_text(json_array_get(passages, 1), "text"), "Smith");
}

TEST(a_gauge_keeps_its_band_and_a_turn_its_date)
{
    g_autoptr(State) state = table_with("germany-1813", "set Prussia temperature=5\nnext 3 roll");
    const guint count = state->events->len;
    const char *log = told(state, count);
    const char *today = scrap(label_turn(state, 4));
    CHECK_HAS(log, "to 5, warm");
    ENTER(state, "rule politics.warm=6 campaign.days=7");
    CHECK_TEXT(told(state, count), log);
    CHECK_TEXT(scrap(label_turn(state, 4)), today);
    const GDate before = campaign_date(state->campaign, &state->rules, 4);
    ENTER(state, "next roll");
    const GDate after = campaign_date(state->campaign, &state->rules, 5);
    CHECK_INT(g_date_days_between(&before, &after), 7);
}

TEST(a_unit_that_changes_sides_took_its_hits_for_the_old_one)
{
    g_autoptr(State) state = table_with(
        "germany-1813", "add Neutral Jaeger id=J1 nation=Austria force=AU1\nset J1 hits=2");
    const guint count = state->events->len;
    const char *log = told(state, count);
    ENTER(state, "set Austria temperature=99");
    CHECK_TEXT(unit(state, "J1")->side->name, "Coalition");
    CHECK_TEXT(told(state, count), log);
}

TEST(the_track_keeps_the_recruits_of_past_turns)
{
    g_autoptr(State) state = table_with(
        "texas-1836", "rule reinforcements.every=2\nnext 3\nrule reinforcements.every=3");
    CHECK(reinforcements_recruits_due(state, 2));
    CHECK(!reinforcements_recruits_due(state, 3));
    CHECK(reinforcements_recruits_due(state, 9));
}

TEST(the_timetable_keeps_the_turn_in_which_a_side_mobilized)
{
    g_autoptr(State) state =
        table_with("etrusia", "plan Victorian 1\nplan Etruscan 3\nreaction 1\nnext roll\n"
                              "rule mobilization.reaction=5,5,5,5,5,5");
    g_autoptr(json_t) timetables = timetables_json(state);
    CHECK_INT(json_array_size(timetables), CAMPS);
    FOR_EACH_JSON (timetable, timetables)
        CHECK_INT(tree_int(timetable, "begins"), 1);
}

TEST(cards_on_the_road_keep_their_bound)
{
    g_autoptr(State) state =
        table_with("ceris-romagna", "battle Ceris sector=9 from=15 warning=1\ncall roll");
    const int bound = state->rules.piles.bound;
    ENTER(state, "rule piles.bound=9");
    g_autoptr(GString) status = g_string_new(NULL);
    g_autoptr(Source) journal = source_from_text("journal", "");
    status_append(status, state, journal, state->roster->units, false);
    CHECK_HAS(status->str, TEXT("on the road for bound %d", bound));
}
