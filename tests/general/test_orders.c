/* The general's orders on a real table, where he knows only what the player enters. */
#include "check.h"
#include "program.h"
#include "table.h"

#include "base/each.h"
#include "base/text.h"
#include "rules/battle/commands.h"
#include "rules/table/plan_field.h"

static State *drou_with(const char *general, const char *entries)
{
    return table_with("river-drou", TEXT("rule general.regular=200\ngeneral %s\nbattle Drou\n%s",
                                         general, entries));
}

static Participant *part_of(const State *state, const char *id)
{
    return battle_participant(state_latest_battle(state), unit(state, id));
}

static TableOrder order_of(const State *state, const char *id)
{
    return battle_command(state_latest_battle(state), part_of(state, id)->command)->order;
}

static Spot spot_of(const State *state, const char *id)
{
    return part_of(state, id)->stance.at;
}

static State *attack_on_cole(const char *entries)
{
    return drou_with(
        "French temper=steady",
        TEXT("deploy Picton centre Hill Stim Cole Aubel\ndirect Morand advance Cole\n%s", entries));
}

static int brigades_near(const State *state, int camp, Spot spot, int inches)
{
    int count = 0;
    FOR_EACH (const Participant, part, state_open_battle(state)->participants)
        count += part->camp == camp && !unit_is_battery(part->unit) &&
                 positions_has(&state->rules, part) && spot_within(part->stance.at, spot, inches);
    return count;
}

static Spot site(const State *state, const char *name)
{
    return field_site_named(field_of(state, state_open_battle(state)), name)->middle;
}

TEST(a_defender_mans_the_towns_and_shelling_does_not_draw_him_over_the_river)
{
    g_autoptr(State) state =
        drou_with("British temper=bold", "deploy Morand left Friant centre Gudin right");
    CHECK(brigades_near(state, 1, site(state, "Stim"), 8) >= 2);
    CHECK(brigades_near(state, 1, site(state, "Aubel"), 8) >= 2);
    for (int half = 1; half <= 8; half++)
        ENTER(state, TEXT("set B1,B5,B9 hits=%d\nadmin", half));
    FOR_EACH (const Participant, part, state_open_battle(state)->participants)
        CHECK(part->camp == 0 || part->stance.at.y < 23);
}

TEST(he_comes_back_for_the_wing_where_the_enemy_really_is)
{
    g_autoptr(State) state =
        drou_with("British temper=steady", "set French ammo=0\ndeploy French 12,40\nadmin\nadmin");
    const int before = brigades_near(state, 1, site(state, "Aubel"), 28);
    const int on_the_left = brigades_near(state, 1, site(state, "Stim"), 18);
    ENTER(state, "deploy Morand 60,30 Friant 48,32 Gudin 62,38 Murat "
                 "50,40\nadmin\nadmin\nadmin\nadmin\nadmin");
    CHECK(brigades_near(state, 1, site(state, "Aubel"), 28) > before);
    CHECK(brigades_near(state, 1, site(state, "Stim"), 18) < on_the_left);
}

TEST(an_attacker_does_not_sit_still_once_his_guns_are_spent)
{
    g_autoptr(State) state =
        drou_with("French temper=steady",
                  "set French ammo=0\ndeploy Picton Stim Hill Aubel Cole Windmill Ridge");
    for (int half = 0; half < 6; half++)
        ENTER(state, "admin");
    int forward = 0;
    FOR_EACH (const Participant, part, state_open_battle(state)->participants)
        forward += part->camp == 0 && part->stance.at.y < 32;
    CHECK(forward >= 6);
}

TEST(no_order_outlasts_the_enemy_or_the_friend_that_it_names)
{
    g_autoptr(State) state = attack_on_cole("direct Friant support Morand");
    const int cole = part_of(state, "B9")->command;
    CHECK_INT(order_of(state, "F1").foe, cole);
    ENTER(state, "set Cole hits=12");
    for (const char *const *id = NAMES("F1", "F5", "F9", "F13"); *id; id++)
        CHECK(order_of(state, *id).foe != cole);
    CHECK_INT(order_of(state, "F5").kind, ORDER_SUPPORT);
    ENTER(state, "set Morand hits=12");
    CHECK_INT(order_of(state, "F1").reason, REASON_BROKEN);
    CHECK(order_of(state, "F5").kind != ORDER_SUPPORT);
}

TEST(a_broken_division_leaves_the_table)
{
    g_autoptr(State) state =
        attack_on_cole("set Morand hits=12\nadmin\nadmin\nadmin\nadmin\nadmin\nadmin");
    CHECK_INT(part_of(state, "F1")->stance.presence, PRESENCE_OFF);
    CHECK_INT(part_of(state, "F5")->stance.presence, PRESENCE_ON);
}

TEST(three_divisions_are_not_sent_by_one_bridge)
{
    g_autoptr(State) state = drou_with(
        "French temper=steady", "deploy Morand 30,42 Friant 42,42 Gudin 36,36\ndirect Morand "
                                "attack 36,4\ndirect Friant attack 36,4\ndirect Gudin attack 36,4");
    CHECK(spot_is(order_of(state, "F1").by));
    CHECK(!spot_same(order_of(state, "F1").by, order_of(state, "F5").by) ||
          !spot_same(order_of(state, "F1").by, order_of(state, "F9").by));
}

TEST(a_cautious_general_breaks_off_where_a_rash_one_fights_on)
{
    const char *losses = "deploy\nset French hits=7\nadmin\nadmin";
    g_autoptr(State) cautious = drou_with("French temper=cautious", losses);
    g_autoptr(State) rash = drou_with("French temper=rash", losses);
    CHECK(commands_break_off(state_open_battle(cautious), 0));
    CHECK(!commands_break_off(state_open_battle(rash), 0));
}

TEST(a_directed_order_moves_the_division_at_once_and_stands_until_it_is_shaken)
{
    g_autoptr(State) state = attack_on_cole(
        "deploy Morand 60,42 Friant 46,42 Murat 34,46 Gudin 10,42\ndirect Gudin hold 30,30");
    CHECK(spot_square(spot_of(state, "F9"), (Spot){30, 30}) <
          spot_square(part_of(state, "F9")->before.at, (Spot){30, 30}));
    CHECK(spot_within(spot_of(state, "F1"), part_of(state, "F1")->before.at,
                      state->rules.move.active));
    for (int half = 0; half < 8; half++)
        CHECK_LACKS(ENTER(state, "admin"), "orders F9");
    CHECK(brigades_near(state, 0, (Spot){30, 30}, 8) >= 2);
}

TEST(a_division_may_be_directed_at_another_or_at_a_place)
{
    g_autoptr(State) state = attack_on_cole("direct Murat attack Hill");
    CHECK_INT(order_of(state, "F13").foe, part_of(state, "B5")->command);
    ENTER(state, "direct Murat advance Middle Bridge");
    CHECK_TEXT(order_of(state, "F13").place, "Middle Bridge");
    ENTER(state, "set Morand ammo=0");
    CHECK_HAS(table_refusal(state, "direct Morand bombard"), "no guns with a round");
}

static ChargeVerdict asked(const char *temper, const char *entries)
{
    g_autoptr(State) state = drou_with(TEXT("French temper=%s", temper),
                                       TEXT("direct Murat attack centre\n%s", entries));
    return recent(state, EVENT_ASK, 0)->ask.verdict;
}

TEST(a_charge_goes_by_the_odds_and_his_temper)
{
    CHECK_INT(asked("cautious", "ask F13 B2 caught"), CHARGE_YES);
    CHECK_INT(asked("cautious", "set F13 hits=5\nask F13 B2"), CHARGE_TOO_RISKY);
    CHECK_INT(asked("rash", "set F13 hits=5\nask F13 B2"), CHARGE_YES);
    CHECK_INT(asked("rash", "ask FA4 B2"), CHARGE_NOT_ITS_JOB);
}

TEST(he_sets_up_on_the_ground_that_the_plan_gives_him)
{
    for (int number = 1; number <= 10; number++) {
        g_autoptr(State) state = table_with(
            "river-drou",
            TEXT("general French skill=novice\nbattle Drou type=encounter\nlayout %d\ndeploy",
                 number));
        const Battle *battle = state_open_battle(state);
        CHECK(battle->objectives->len >= 3);
        int in_zone = 0;
        FOR_EACH (const Participant, part, battle->participants)
            in_zone += part->camp == 0 && square_has(field_at(field_of(state, battle),
                                                              positions_shown(battle, part).at),
                                                     TERRAIN_ATTACKER);
        CHECK(in_zone >= 17); /* of 20: some zones are too small for all */
    }
}

TEST(a_plan_has_the_generals_objectives_only_in_a_battle_with_one)
{
    g_autoptr(State) state = table_with("river-drou", "battle Ridge type=position\nlayout 1");
    CHECK_INT(state_open_battle(state)->objectives->len, 0);
    ENTER(state, "general French");
    CHECK_INT(state_open_battle(state)->objectives->len, 3);
}

TEST(with_no_deploy_he_gives_his_orders_at_the_first_admin)
{
    g_autoptr(State) state = drou_with("French temper=rash", "");
    CHECK_INT(state_open_battle(state)->commands->len, 0);
    CHECK_HAS(ENTER(state, "admin"), " then orders French plan=@");
    CHECK_LACKS(ENTER(state, "note Nothing"), "orders");
    CHECK_HAS(ENTER(state, "admin"), " then orders French");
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
    REFUSED("deploy Picton Stimm", "did you mean Stim");
    REFUSED("deploy Picton Midle Bridge", "did you mean Middle Bridge");
    REFUSED("direct Murat attack Friant", "on its own side");
    REFUSED("deploy Picton 80,10", "off the table");
    REFUSED("deploy Pickton left", "Pickton");
    REFUSED("deploy Picton arrived", "on no wing");
    REFUSED("direct Picton attack", "is yours");
    REFUSED("direct Murat dance", "needs a division and its order");
    REFUSED("direct Murat attack sideways", "no place called sideways");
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
