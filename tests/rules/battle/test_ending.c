/* Shaken and broken divisions, a beaten army, nightfall and objectives. At the ford each army has
 * 20 boxes a brigade, and B2 begins with 10 hits. */
#include "check.h"
#include "program.h"
#include "table.h"

#include "rules/battle/ending.h"

static Score score_after(const char *options, const char *entries)
{
    g_autoptr(State) state = table_with("ford", TEXT("battle Ford %s\n%s", options, entries));
    return ending_score(state, state_latest_battle(state));
}

TEST(losses_count_old_hits_and_leave_batteries_out)
{
    const Score score = score_after("", "set FA1,BA1 hits=20\nset F1 hits=7");
    CHECK_INT(score.losses[0], 8); /* 7 of 80 */
    CHECK_INT(score.losses[1], 25);
    CHECK_INT(score.verdict, VERDICT_NONE);
    CHECK_INT(score_after("units=FA1,B1", "set FA1 hits=5").losses[0], 25);
}

TEST(an_army_is_beaten_at_its_limit_and_not_a_hit_before)
{
    CHECK_INT(score_after("", "set B1 hits=5").verdict, VERDICT_NONE);
    const Score beaten = score_after("", "set B1 hits=6");
    CHECK_INT(beaten.verdict, VERDICT_BEATEN);
    CHECK_INT(beaten.winner, 0);
    CHECK(beaten.severe);
    CHECK(score_after("", "set B1 hits=6\nset F1 hits=12").severe);
    CHECK(!score_after("", "set B1 hits=6\nset F1 hits=13").severe);
    const Score both = score_after("", "set B1 hits=20\nset F1,F2 hits=16");
    CHECK_INT(both.verdict, VERDICT_BOTH_BEATEN);
    CHECK_INT(both.winner, NO_CAMP);
}

TEST(nightfall_goes_by_objectives_then_by_losses)
{
    CHECK_INT(score_after("bounds=1 objectives=Mill", "admin").verdict, VERDICT_NONE);
    const Score held = score_after("bounds=1 objectives=Mill", "admin\nadmin");
    CHECK_INT(held.verdict, VERDICT_OBJECTIVES);
    CHECK_INT(held.winner, 1);
    CHECK(!held.severe);
    const char *even = "bounds=1 objectives=Mill,Hill";
    const Score lighter = score_after(even, "take French Mill\nset F1 hits=12\nadmin\nadmin");
    CHECK_INT(lighter.verdict, VERDICT_LOSSES);
    CHECK_INT(lighter.winner, 0);
    CHECK_INT(score_after(even, "take French Mill\nset F1 hits=13\nadmin\nadmin").verdict,
              VERDICT_EVEN);
}

TEST(admin_announces_each_change_to_a_division_once)
{
    g_autoptr(State) state = ford_with("set F3 hits=14\nadmin");
    const Event *shaken = recent(state, EVENT_DIVISION, 0);
    CHECK_TEXT(shaken->division.formation->name, "Horse Division");
    CHECK_INT(shaken->division.after, DIVISION_SHAKEN);
    const int line = shaken->line;
    ENTER(state, "admin");
    CHECK_INT(recent(state, EVENT_DIVISION, 0)->line, line);
    ENTER(state, "admin F4 f\nadmin F4 f");
    CHECK_INT(recent(state, EVENT_DIVISION, 0)->division.after, DIVISION_BROKEN);
    CHECK_INT(state_event(state, state->events->len - 1)->kind, EVENT_SCORE);
    ENTER(state, "fire B2 F4 40");
    CHECK_INT(level(state, 0), 70); /* as it would be in a steady division */
}

TEST(a_bare_end_takes_the_verdict_and_stores_it)
{
    CHECK_HAS(ford_refusal("", "end"), "no army is beaten, and night has not fallen");
    g_autoptr(State) state = ford_with("set B1 hits=6");
    CHECK_TEXT(ENTER(state, "end"), "end winner=French severe");
    CHECK_TEXT(ENTER(state, "battle Next bounds=1\nadmin\nadmin\nend"), "end draw");
    CHECK_INT(ending_score(state, state->battles->pdata[0]).losses[1], 40);
}

TEST(objectives_come_from_the_plan_unless_the_battle_names_its_own)
{
    g_autoptr(State) state = table_with("river-drou", "battle Drou");
    CHECK_TEXT(ENTER(state, "take french middle bridge, stim"),
               "take French \"Middle Bridge\",Stim");
    CHECK_INT(ending_score(state, state_open_battle(state)).objectives[0], 2);
    CHECK_INT(ending_score(state, state_open_battle(state)).objectives[1], 3);
    CHECK_HAS(table_refusal(state, "take French Stim"), "holds Stim already");
    CHECK_HAS(table_refusal(state, "take French Aubl"), "did you mean Aubel?");
    CHECK_HAS(table_refusal(state, "take French"), "take needs an objective");
    g_autoptr(State) own = table_with("river-drou", "battle Drou objectives=none");
    CHECK_HAS(table_refusal(own, "take French Stim"), "this battle has no objectives");
    CHECK_HAS(table_refusal(own, "battle Two objectives=A,a anyway"), "a is named twice");
    CHECK_HAS(table_refusal(own, "battle Two bounds=0 anyway"), "bounds cannot be");
}

TEST(with_the_ending_off_there_is_no_score)
{
    begin_game("ford");
    file_put("rules.ini", "[ending]\non = no\n");
    DO("battle Ford");
    CHECK_LACKS(DO("admin B1 f").out, "Score");
    CHECK_HAS(DO("set British hits=20").out,
              "Next: end winner=SIDE, for no unit of British is left");
    CHECK_TEXT(status_of("battle.verdict"), "null");
    REFUSED("end", "this game keeps no score");
    REFUSED("take French Mill", "played without a score");
    CHECK_HAS(DO("rule ending.on=yes").out, "Next: end, or fight on");
    CHECK_TEXT(status_of("battle.verdict"), "\"French\"");
}
