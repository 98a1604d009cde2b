/* The general's orders on a real table, where he knows only what the player enters. */
#include "check.h"
#include "program.h"
#include "table.h"

#include "base/text.h"
#include "general/orders/forecast.h"
#include "rules/battle/commands.h"
#include "view/prose/order_words.h"

static State *drou_with(const char *general, const char *entries)
{
    return table_with("river-drou", TEXT("general %s\nbattle Drou\n%s", general, entries));
}

static BattleCommand *command_of(const State *state, const char *id)
{
    const Battle *battle = state_latest_battle(state);
    return battle_command(battle, battle_participant(battle, unit(state, id))->command);
}

static TableOrder order_of(const State *state, const char *id)
{
    return command_of(state, id)->order;
}

/* A French attack on the British left, by its stored entries, so that no die decides it. */
static State *attack_on_cole(const char *entries)
{
    State *state = drou_with("French temper=steady", "deploy Picton centre Hill right Cole left");
    ENTER(state,
          "lines F1=60,8 F5=60,8 F9=36,8 F13=60,2 then orders F1 right advance depth=28 foe=B9 "
          "then orders F5 right advance depth=28 foe=B9 then orders F9 centre hold depth=8 "
          "then orders F13 reserve wait depth=2");
    ENTER(state, entries);
    return state;
}

static TableOrder order_after(const char *entries, const char *id)
{
    g_autoptr(State) state = attack_on_cole(entries);
    return order_of(state, id);
}

TEST(he_masses_against_the_wing_that_is_weak)
{
    int on_his_left = 0;
    for (int delay = 0; delay < 12; delay++) {
        g_autoptr(State) state = drou_with("French temper=bold", "");
        for (int i = 0; i < delay; i++)
            ENTER(state, "general British then general British none");
        ENTER(state, "deploy Picton left Cole left Hill right");
        on_his_left += command_of(state, "F1")->wing == WING_LEFT;
        on_his_left += command_of(state, "F5")->wing == WING_LEFT;
        on_his_left += command_of(state, "F9")->wing == WING_LEFT;
        on_his_left -= command_of(state, "F1")->wing == WING_RIGHT;
        on_his_left -= command_of(state, "F5")->wing == WING_RIGHT;
        on_his_left -= command_of(state, "F9")->wing == WING_RIGHT;
    }
    CHECK(on_his_left >= 12);
}

TEST(a_defender_stands_in_the_towns_and_out_of_range_of_the_far_bank)
{
    g_autoptr(State) state = drou_with("British temper=cautious", "deploy");
    for (const char *const *id = NAMES("B1", "B5", "B9"); *id; id++) {
        const BattleCommand *command = command_of(state, *id);
        CHECK_INT(command->order.kind, ORDER_HOLD);
        CHECK(command->order.depth <= 14);
        if (command->wing != WING_CENTRE)
            CHECK_TEXT(command->order.place, command->wing == WING_RIGHT ? "Stim" : "Aubel");
    }
}

TEST(with_no_deploy_he_gives_his_orders_at_the_first_admin)
{
    g_autoptr(State) state = drou_with("French temper=rash", "");
    CHECK_INT(state_open_battle(state)->commands->len, 0);
    CHECK_HAS(ENTER(state, "admin"), " then orders French plan=@");
    CHECK_LACKS(ENTER(state, "note Nothing"), "orders");
    CHECK_HAS(ENTER(state, "admin"), " then orders French");
}

TEST(the_reserve_goes_in_where_the_enemy_is_shaken_and_says_so)
{
    g_autoptr(State) state =
        attack_on_cole("set B9,B10,B11 hits=10\nset Morand,Friant ammo=0\nadmin\nadmin");
    const TableOrder order = order_of(state, "F13");
    CHECK_INT(order.kind, ORDER_ATTACK);
    CHECK_INT(order.wing, WING_RIGHT);
    CHECK_TEXT(scrap(order_words_reason(state_open_battle(state), &order)), "Cole is shaken");
}

TEST(the_forecast_counts_an_enemy_on_the_flank_whom_nobody_faces)
{
    Assault assault = {.attacker = {8, 0, 160, 0, 0}, .defender = {4, 0, 80, 0, 0}, .room = 8};
    g_autoptr(State) state = drou_with("French temper=steady", "");
    const int faced = forecast_odds(&state->rules, assault);
    assault.flankers = 4;
    CHECK(faced > EVEN_ODDS);
    CHECK(forecast_odds(&state->rules, assault) < faced * 3 / 4);
}

TEST(a_shaken_division_turns_back_unless_it_is_at_musket_range_already)
{
    const char *shaken = "set F1,F2,F3,F4 hits=7\nadmin\nadmin";
    CHECK_INT(order_after(TEXT("lines F1=60,2 F5=60,2\n%s", shaken), "F1").kind, ORDER_HOLD);
    CHECK_INT(order_after(shaken, "F1").kind, ORDER_ATTACK);
}

TEST(an_advance_becomes_an_attack_by_the_distance_or_on_the_players_word)
{
    g_autoptr(State) marched = attack_on_cole("admin\nadmin");
    CHECK_INT(command_of(marched, "F1")->post.depth, 18);
    CHECK_INT(order_of(marched, "F1").kind, ORDER_ATTACK);
    g_autoptr(State) told = attack_on_cole("deploy Morand arrived");
    CHECK_INT(command_of(told, "F1")->post.depth, 28);
    CHECK_INT(order_of(told, "F1").kind, ORDER_ATTACK);
    CHECK_INT(command_of(told, "F5")->post.depth, 8);
}

TEST(he_learns_who_faces_whom_from_the_shots)
{
    g_autoptr(State) state = attack_on_cole("admin\nfire B5 F1 10\nadmin F1 10");
    CHECK_INT(command_of(state, "B5")->wing, WING_LEFT);
    CHECK_INT(command_of(state, "B1")->wing, WING_CENTRE);
}

TEST(a_cannonade_does_not_bring_the_lines_together)
{
    g_autoptr(State) state =
        drou_with("French temper=cautious",
                  "deploy Picton centre Hill right Cole left\ndirect Gudin hold left");
    const int depth = command_of(state, "B5")->post.depth;
    ENTER(state, "barrage FA3 B6 pass\nfire BA2:F9 pass\nadmin pass pass\n"
                 "barrage FA3 B5 pass\nadmin pass");
    CHECK_INT(command_of(state, "B5")->post.depth, depth);
}

TEST(he_does_not_hold_an_objective_that_has_been_taken)
{
    g_autoptr(State) state = drou_with("British temper=cautious", "deploy");
    const char *holder = "B1";
    for (const char *const *id = NAMES("B5", "B9"); *id; id++)
        holder = g_strcmp0(order_of(state, *id).place, "Stim") == 0 ? *id : holder;
    CHECK_TEXT(order_of(state, holder).place, "Stim");
    const int depth = order_of(state, holder).depth;
    ENTER(state, "take French Stim\nadmin");
    CHECK(command_of(state, holder)->post.depth < depth);
    const TableOrder order = order_of(state, holder);
    CHECK(order.kind != ORDER_HOLD || g_strcmp0(order.place, "Stim") != 0);
}

/* Picton alone in Aubel, and Hill pressed on the far wing by two divisions. */
static State *attack_on_hill(const char *murat, const char *entries)
{
    State *state = drou_with("British temper=cautious",
                             TEXT("deploy Morand left Friant left Gudin centre Murat %s", murat));
    ENTER(state, "lines B1=60,12 B5=12,13 B9=36,13 F1=12,25 F5=12,25 "
                 "then orders B1 left hold depth=12 then orders B5 right hold depth=13 "
                 "then orders B9 centre hold depth=13");
    ENTER(state, entries);
    return state;
}

TEST(a_town_is_not_left_empty_while_the_enemy_has_a_reserve)
{
    const char *bounds = "admin\nadmin\nadmin\nadmin\nadmin";
    g_autoptr(State) watched = attack_on_hill("reserve", bounds);
    CHECK_INT(order_of(watched, "B1").kind, ORDER_HOLD);
    CHECK_INT(order_of(watched, "B1").wing, WING_LEFT);
    g_autoptr(State) committed = attack_on_hill("left", bounds);
    CHECK_INT(order_of(committed, "B1").kind, ORDER_SUPPORT);
}

TEST(a_division_sent_to_another_wing_turns_back_for_the_town_that_it_left)
{
    g_autoptr(State) state = attack_on_hill(
        "left", "orders B1 right support depth=13 foe=F1 about=B5\ntake French Aubel\nadmin");
    CHECK_INT(order_of(state, "B1").kind, ORDER_ADVANCE);
    CHECK_TEXT(order_of(state, "B1").place, "Aubel");
}

TEST(he_rests_a_battered_brigade_and_withdraws_a_broken_division)
{
    g_autoptr(State) state = attack_on_cole("set F2 hits=15\nset F5,F6,F7 hits=14\nadmin\nadmin");
    CHECK_TEXT(order_of(state, "F1").rests, "F2");
    CHECK_INT(order_of(state, "F5").kind, ORDER_WITHDRAW);
    CHECK_INT(order_of(state, "F5").reason, REASON_BROKEN);
    ENTER(state, "ask F2 B9");
    CHECK_INT(recent(state, EVENT_ASK, 0)->ask.verdict, CHARGE_NOT_ITS_JOB);
}

TEST(a_cautious_general_breaks_off_where_a_rash_one_fights_on)
{
    const char *losses = "deploy\nset French hits=6\nadmin\nadmin";
    g_autoptr(State) cautious = drou_with("French temper=cautious", losses);
    g_autoptr(State) rash = drou_with("French temper=rash", losses);
    CHECK(commands_break_off(state_open_battle(cautious), 0));
    CHECK(!commands_break_off(state_open_battle(rash), 0));
}

TEST(a_directed_order_stands_and_is_given_once)
{
    g_autoptr(State) state = attack_on_cole("direct Gudin attack left");
    for (int half = 0; half < 6; half++)
        CHECK_LACKS(ENTER(state, "admin"), "orders F9");
    CHECK_INT(order_of(state, "F9").wing, WING_LEFT);
    ENTER(state, "set Gudin hits=8\nadmin\nadmin");
    CHECK_INT(order_of(state, "F9").reason, REASON_SHAKEN);
}

static ChargeVerdict asked(const char *temper, const char *entries)
{
    g_autoptr(State) state = drou_with(TEXT("French temper=%s", temper),
                                       TEXT("direct Murat attack centre\n%s", entries));
    return recent(state, EVENT_ASK, 0)->ask.verdict;
}

TEST(a_charge_goes_by_the_odds_the_cost_and_his_temper)
{
    CHECK_INT(asked("cautious", "ask F13 B2 caught"), CHARGE_YES);
    CHECK_INT(asked("cautious", "set F13 hits=5\nask F13 B2"), CHARGE_TOO_RISKY);
    CHECK_INT(asked("rash", "set F13 hits=5\nask F13 B2"), CHARGE_YES);
    CHECK_INT(asked("steady", "set B2 markers=7\nask F13 B2"), CHARGE_TOO_COSTLY);
    CHECK_INT(asked("rash", "ask FA4 B2"), CHARGE_NOT_ITS_JOB);
}

TEST(one_question_has_one_answer_in_a_half_bound)
{
    CHECK_INT(asked("cautious", "ask F13 B2 caught\nset F13 hits=14\nask F13 B2 caught"),
              CHARGE_YES);
    CHECK_INT(asked("cautious", "ask F13 B2 caught\nask F13-60 B2"), CHARGE_TOO_RISKY);
    CHECK_INT(asked("cautious", "ask F13 B2 caught\nset F13 hits=14\nadmin\nask F13 B2"),
              CHARGE_TOO_RISKY);
}

TEST(an_army_with_no_divisions_is_split_into_three)
{
    file_put("army.csv", "name,side\nA,Red\nB,Red\nC,Red\nD,Red\nE,Blue\n");
    DO("new . --army army.csv");
    const Run run = DO("general Red temper=bold then battle Trial then deploy");
    CHECK_HAS(run.out, "1st Group (R1, R2)");
    CHECK_HAS(run.out, "3rd Group (R4)");
}

TEST(he_calls_on_his_piles_and_leaves_the_players_alone)
{
    g_autoptr(State) state = table_with("ceris-romagna", "general Carthage temper=steady");
    CHECK_HAS(ENTER(state, "battle Ceris sector=9 from=15 warning=2"), " then call ");
    g_autoptr(State) other = table_with("ceris-romagna", "general Rome temper=steady");
    CHECK_LACKS(ENTER(other, "battle Ceris sector=9 from=15 warning=2"), "call");
}

TEST(what_he_is_told_is_refused_with_its_cause)
{
    DO("new . --from river-drou");
    REFUSED("general Prussian", "Prussian");
    REFUSED("general French temper=angry", "angry");
    REFUSED("deploy Picton centre", "no battle");
    DO("general French then battle Drou");
    REFUSED("deploy Picton", "no wing is given for Picton");
    REFUSED("deploy Pickton left", "Pickton");
    REFUSED("deploy Picton arrived", "on no wing");
    REFUSED("direct Picton attack", "is yours");
    REFUSED("direct Murat dance", "needs a division and its order");
    REFUSED("direct Murat attack sideways", "no wing");
    REFUSED("direct French attack", "more than one division");
    REFUSED("ask B2 F13", "no general");
    REFUSED("ask F13 F1", "no such enemy");
    REFUSED("resolve 0", "half-bounds");
    REFUSED("resolve at=Berlin", "map");
}

TEST(the_pages_show_the_deployment_and_orders_but_not_the_plan_until_the_end)
{
    DO("new . --from river-drou --seed 1");
    DO("general French then battle Drou then deploy Picton centre then direct Murat attack left");
    DO("print sheet");
    CHECK_HAS(pdf_text("output/sheet.pdf"), "Orders, left attack");
    DO("print setup -o setup.pdf");
    CHECK_HAS(pdf_text("setup.pdf"), "Morand F1–F4, FA1");
    CHECK_HAS(pdf_text("setup.pdf"), "Picton");
    DO("print report -o open.pdf");
    CHECK_LACKS(pdf_text("open.pdf"), " meant to ");
    CHECK_LACKS(DO("log --json").out, "course");
    CHECK_TEXT(status_of("generals.0.temper"), "null");
    DO("end draw");
    DO("print report -o ended.pdf");
    CHECK_HAS(pdf_text("ended.pdf"), "The French general, who was ");
    CHECK_HAS(pdf_text("ended.pdf"), "for you have so directed");
}

TEST(an_order_lapses_at_once_when_its_enemy_leaves_the_wing)
{
    g_autoptr(State) stayed = attack_on_cole("admin\nadmin");
    g_autoptr(State) left = attack_on_cole("admin\ndeploy Cole right\nadmin");
    const int cole = battle_participant(state_open_battle(left), unit(left, "B9"))->command;
    CHECK_INT(order_of(stayed, "F1").foe, cole);
    CHECK(order_of(left, "F1").foe != cole);
}

TEST(a_division_may_be_directed_at_another_or_at_a_place)
{
    CHECK_INT(order_after("direct Murat attack Hill", "F13").wing, WING_LEFT);
    CHECK_INT(order_after("direct Murat support Morand", "F13").wing, WING_RIGHT);
    CHECK_INT(order_after("direct Murat advance Middle Bridge", "F13").wing, WING_CENTRE);
    CHECK_INT(order_after("direct Morand hold", "F1").depth, 8);
    g_autoptr(State) state = attack_on_cole("set Morand ammo=0");
    CHECK_HAS(table_refusal(state, "direct Morand bombard"), "no guns with a round");
}

TEST(the_player_may_say_that_a_division_of_his_own_has_closed)
{
    g_autoptr(State) state = attack_on_cole("deploy Cole arrived");
    CHECK_INT(command_of(state, "B9")->post.depth, 48 - 8 - state->rules.resolve.musket);
}

TEST(a_group_is_known_by_its_name)
{
    g_autoptr(State) state = ford_with("general British temper=steady\ndeploy");
    ENTER(state, "direct 2nd Group withdraw");
    CHECK_INT(order_of(state, "B2").kind, ORDER_WITHDRAW);
}

TEST(the_player_is_told_who_is_in_a_group_of_his)
{
    begin_game("ford");
    DO("general French then battle Ford");
    CHECK_HAS(DO("deploy B2 left").out, "Deployed: 2nd Group (B2, BA1) left.");
}

TEST(he_sets_up_on_the_ground_that_the_plan_gives_him)
{
    for (int seed = 1; seed <= 5; seed++) {
        shell("rm -rf g; halfbound new g --from river-drou --seed %d", seed);
        DO("-C g general French then battle Drou type=encounter then layout 4");
        DO("-C g deploy");
        CHECK_TEXT(
            shell("grep -o ' F[0-9]*=[0-9]*,' g/journal.txt | tr -d , | awk -F= '$2 < 48'").out,
            "");
        CHECK_HAS(file_text("g/journal.txt"), " F1=");
    }
}
