/* Where units stand on a real table: as the player says, or as his entries show. */
#include "check.h"
#include "program.h"
#include "table.h"

#include "base/each.h"
#include "base/text.h"
#include "general/table/intentions.h"
#include "rules/battle/ending.h"
#include "rules/table/field.h"
#include "rules/table/plan_field.h"
#include "rules/table/positions.h"

/* The French stand still on their own bank, so that only the entries move anybody. */
static State *table_after(const char *entries)
{
    return table_with("river-drou", TEXT("general French temper=idle\nbattle Drou first=British\n"
                                         "deploy Picton 36,4 Hill Stim Cole Aubel Morand 36,30 "
                                         "Friant 10,44 Gudin 60,44 Murat 36,44\n%s",
                                         entries));
}

static Participant *part_of(const State *state, const char *id)
{
    return battle_participant(state_open_battle(state), unit(state, id));
}

static Spot spot_of(const State *state, const char *id)
{
    return part_of(state, id)->stance.at;
}

TEST(a_unit_stands_where_it_is_set_and_another_makes_way)
{
    g_autoptr(State) state = table_after("");
    const Spot taken = spot_of(state, "B5");
    ENTER(state, TEXT("set B1 at=%d,%d facing=e", taken.x, taken.y));
    CHECK(spot_same(spot_of(state, "B1"), taken));
    CHECK_INT(part_of(state, "B1")->stance.facing, 90);
    CHECK(!spot_within(spot_of(state, "B5"), taken, 4));
    CHECK_HAS(table_refusal(state, "set B1 at=24,24"), "in the water");
}

TEST(a_unit_that_has_just_been_set_gives_way_least)
{
    g_autoptr(State) state =
        table_after("set B5 at=20,4\nset B6 at=20,10\nadmin roll\nadmin roll\nset B1 at=26,4\n");
    ENTER(state, "set B2 at=30,4");
    CHECK(spot_same(spot_of(state, "B2"), (Spot){30, 4}));
    CHECK(spot_within(spot_of(state, "B1"), (Spot){26, 4}, 2));
    FOR_EACH (const Participant, one, state_open_battle(state)->participants)
        FOR_EACH (const Participant, other, state_open_battle(state)->participants)
            CHECK(one == other ||
                  !footprints_within((Footprint){one->stance.at, one->frontage},
                                     (Footprint){other->stance.at, other->frontage}, GAP_LEAST));
}

TEST(night_falls_on_a_battle_with_a_general_that_was_given_no_bounds)
{
    DO("new . --from river-drou --seed 1");
    DO("rule resolve.night=1 then general British temper=idle then battle Drou then deploy");
    CHECK_HAS(DO("admin").out, "night falls after bound 1");
    REFUSED("end", "night has not fallen");
    CHECK_HAS(DO("admin").out, "Due: the verdict. British victory at nightfall");
    DO("end");
    CHECK_TEXT(status_of("battle.winner"), "\"British\"");
    DO("general British none then battle Again then fragility French later then fragility British "
       "later");
    CHECK_LACKS(DO("admin then admin").out, "night");
}

TEST(the_log_has_an_admin_under_the_half_bound_that_it_ended_and_status_has_positions)
{
    DO("new . --from river-drou --seed 1");
    DO("general British skill=novice then battle Drou then deploy");
    DO("set F1 at=12,44");
    DO("admin");
    DO("admin");
    CHECK_TEXT(
        shell("halfbound log | grep -o '^Drou, .*\\|^ *[0-9]*  admin'").out,
        "Drou, bound 1, French half\n    5  admin\nDrou, bound 1, British half\n    6  admin\n");
    CHECK_HAS(DO("status F1").out, " 12,44\n");
}

TEST(cover_is_that_of_the_ground_unless_the_player_gives_another)
{
    g_autoptr(State) state = table_after("set B1 at=12,14\nfire F1 B1 1");
    const int in_town = level(state, 0);
    CHECK_INT(recent(state, EVENT_TEST, 0)->test.terms[TERM_COVER], 20);
    ENTER(state, "set B1 at=12,14 markers=0\nfire F1 B1+5 1");
    CHECK_INT(level(state, 0), in_town - 15);
    ENTER(state, "set B1 at=12,14 markers=0 cover=works\nfire F1 B1+5 1");
    CHECK_INT(level(state, 0), in_town + 10);
    ENTER(state, "admin 1");
    CHECK_INT(recent(state, EVENT_TEST, 0)->test.terms[TERM_COVER], 25);
    ENTER(state, "set B1 at=12,14 cover=ground");
    CHECK_INT(part_of(state, "B1")->cover, 20);
}

TEST(cover_needs_no_general_and_ends_with_the_battle)
{
    g_autoptr(State) state = ford_with("set B1 cover=10\nfire F1 B1 1");
    CHECK_INT(recent(state, EVENT_TEST, 0)->test.terms[TERM_COVER], 10);
    CHECK(!positions_are_kept(state_open_battle(state)));
    ENTER(state, "admin 1\nend draw\nbattle Again\nfire F1 B1 1");
    CHECK_INT(recent(state, EVENT_TEST, 0)->test.terms[TERM_COVER], 0);
    CHECK_HAS(table_refusal(state, "set B1 cover=hedge"), "hill, wood, town");
}

TEST(a_shot_brings_the_players_firer_into_range_and_his_division_with_it)
{
    g_autoptr(State) state = table_after("");
    const Spot target = spot_of(state, "F1");
    const Spot other = spot_of(state, "B2");
    ENTER(state, "fire B1 F1 1");
    CHECK(spot_same(spot_of(state, "F1"), target));
    CHECK(spot_within(spot_of(state, "B1"), target, state->rules.resolve.musket));
    CHECK(spot_of(state, "B1").y < 23);
    CHECK(spot_of(state, "B2").y > other.y + 5);
}

TEST(a_cannonade_does_not_bring_the_lines_together)
{
    g_autoptr(State) state = table_after("set BA1 at=30,16");
    const Spot before = spot_of(state, "B1");
    ENTER(state, "admin F1/1 pass");
    CHECK(spot_same(spot_of(state, "B1"), before));
}

TEST(one_line_a_half_bound_shows_that_the_lines_have_met)
{
    g_autoptr(State) state = table_after("set British ammo=0\nadmin F1/2 pass F2/1 pass");
    int in_range = 0;
    for (const char *const *id =
             NAMES("B1", "B2", "B3", "B4", "B5", "B6", "B7", "B8", "B9", "B10", "B11", "B12");
         *id; id++)
        in_range +=
            spot_within(spot_of(state, *id), spot_of(state, "F1"), state->rules.resolve.musket);
    CHECK(in_range > 0);
}

TEST(the_loser_of_a_melee_falls_back_and_the_taker_of_an_objective_stands_on_it)
{
    g_autoptr(State) state = table_after("");
    const Spot before = spot_of(state, "F1");
    ENTER(state, "melee B4 F1 pass pass winner=B4");
    CHECK(spot_within(spot_of(state, "B4"), before, 9));
    CHECK(!spot_within(spot_of(state, "F1"), before, 3));
    ENTER(state, "take French Stim");
    for (const char *const *id = NAMES("B5", "B6", "B7", "B8"); *id; id++)
        CHECK(!spot_within(spot_of(state, *id), (Spot){13, 14}, 4));
}

TEST(volley_makes_the_listed_shots_at_the_listed_levels)
{
    g_autoptr(State) state = table_after("deploy Picton 36,21");
    g_auto(Intentions) wanted = intentions_of(state);
    CHECK(wanted.shots->len >= 3);
    GString *entry = g_string_new("volley");
    for (guint i = 0; i < wanted.shots->len; i++)
        g_string_append(entry, " pass");
    CHECK_LACKS(ENTER(state, scrap(g_string_free(entry, FALSE))), "volley");
    for (guint i = 0; i < wanted.shots->len; i++) {
        const WantedShot shot = g_array_index(wanted.shots, WantedShot, i);
        const int back = (int)(wanted.shots->len - 1 - i);
        CHECK(recent(state, EVENT_FIRE, back)->unit == shot.fire.firer);
        CHECK(recent(state, EVENT_FIRE, back)->other == shot.fire.target);
        CHECK_INT(level(state, back), shot.level);
    }
    CHECK_HAS(table_refusal(state, "volley roll"), "no general has a shot");
}

TEST(shoot_makes_the_shots_that_the_player_is_offered_within_his_limit)
{
    g_autoptr(State) state = table_after("deploy Picton 36,21");
    g_auto(Intentions) unlimited = intentions_of(state);
    ENTER(state, "opportunity 1");
    g_auto(Intentions) wanted = intentions_of(state);
    CHECK(wanted.offered->len >= 2);
    CHECK(wanted.offered->len < unlimited.offered->len);
    CHECK_LACKS(ENTER(state, TEXT("shoot %s", scrap(g_strnfill(wanted.offered->len, 'p')))),
                "shoot");
    for (guint i = 0; i < wanted.offered->len; i++) {
        const WantedShot shot = g_array_index(wanted.offered, WantedShot, i);
        const int back = (int)(wanted.offered->len - 1 - i);
        CHECK_INT(shot.fire.firer->id[0], 'B');
        CHECK(recent(state, EVENT_FIRE, back)->unit == shot.fire.firer);
        CHECK_INT(level(state, back), shot.level);
    }
    CHECK_HAS(table_refusal(state, "shoot roll"), "no unit of yours");
}

TEST(charge_is_stored_as_the_melee_that_the_ground_gives)
{
    g_autoptr(State) state =
        table_after("admin\nadmin\nset B1 at=50,38\nset F13 at=50,46 facing=n");
    CHECK_HAS(ENTER(state, "charge 3090 6 5"),
              "F13 B1 30:pass 90:fail 6 5 winner=F13 caught support=F16");
    CHECK_HAS(table_refusal(state, "charge roll"), "no general has a charge");
    CHECK_HAS(table_refusal(state, "charge B2 B3 roll"), "not enemies");
    CHECK_HAS(ENTER(state, "charge B2 F2 pp 9 1"), "melee B2");
}

TEST(his_cavalry_charges_infantry_that_is_caught_on_the_move)
{
    g_autoptr(State) state =
        table_after("admin\nadmin\nset B1 at=50,38\nset F13 at=50,46 facing=n");
    g_auto(Intentions) wanted = intentions_of(state);
    CHECK_INT(wanted.charges->len, 1);
    for (guint i = 0; i < wanted.charges->len; i++) {
        const Melee melee = g_array_index(wanted.charges, WantedCharge, i).melee;
        CHECK(melee.units[1] == unit(state, "B1"));
        CHECK(melee.caught);
    }
}

TEST(a_charge_of_his_that_is_still_to_be_fought_is_in_the_next_line)
{
    DO("new . --from river-drou --seed 1");
    DO("general French temper=idle then battle Drou then deploy");
    DO("set B1 at=50,38 then admin then admin then set B1 at=50,34 then set F13 at=50,41 facing=n");
    DO("direct Murat attack Picton");
    CHECK_HAS(DO("fire F1 B9 pass").out, "French half, with his charge to fight; then admin for");
    CHECK_HAS(DO("status").out, "CHARGE");
}

TEST(an_order_that_a_march_uses_up_is_replaced_in_the_same_line)
{
    DO("new g --from river-drou --seed 1");
    DO("new again --from river-drou --seed 1");
    DO("-C g general French temper=steady skill=novice then battle Drou then deploy");
    DO("-C g direct Murat attack 30,44");
    DO("-C again enter g/journal.txt");
    CHECK_TEXT(file_text("again/journal.txt"), file_text("g/journal.txt"));
}

TEST(the_setup_page_and_the_answer_agree_at_any_bound)
{
    DO("new . --from river-drou --seed 1");
    DO("general French temper=headlong then battle Drou then deploy");
    DO("admin");
    const char *answer = DO("admin").out;
    const char *move =
        TEXT("to %s,%s", status_of("units.0.position.x"), status_of("units.0.position.y"));
    CHECK_HAS(answer, move);
    DO("print setup");
    CHECK_HAS(pdf_text("output/setup.pdf"), move);
    CHECK_HAS(pdf_text("output/setup.pdf"), "Muskets reach 10″");
}

TEST(a_shot_that_is_in_range_moves_nobody_whatever_hides_its_target)
{
    g_autoptr(State) state = table_after("set BA1 at=36,2");
    const Spot before = spot_of(state, "BA1");
    CHECK_LACKS(ENTER(state, "fire BA1 F1 1"), "positions");
    CHECK(spot_same(spot_of(state, "BA1"), before));
}

TEST(a_division_that_has_marched_round_him_faces_him)
{
    g_autoptr(State) state = table_after("admin\nadmin\ndeploy Picton 58, 30");
    CHECK(part_of(state, "B1")->stance.at.x > 50);
    ENTER(state,
          "deploy Gudin off\nset B2 at=48,34 facing=e\nset B3 at=50,28 facing=e\nadmin\nadmin");
    CHECK_INT(part_of(state, "B2")->stance.facing, 90);
    ENTER(state, "admin");
    CHECK(part_of(state, "B2")->stance.facing > ABOUT_TURN);
}

TEST(a_bridge_is_not_taken_under_the_muskets_of_its_holder)
{
    g_autoptr(State) state = table_after("deploy Picton 36,16 Morand 36,27\nadmin");
    const Objective *bridge = ending_objective(state_open_battle(state), "Middle Bridge");
    CHECK_INT(bridge->holder, 1);
    ENTER(state, "deploy Picton 36,4\nadmin");
    CHECK_INT(bridge->holder, 0);
}

TEST(ground_that_is_drawn_later_leaves_nobody_in_water)
{
    g_autoptr(State) flooded = table_after("ground lake at=s");
    const Field *field = field_of(flooded, state_open_battle(flooded));
    Spot wet = NO_SPOT;
    for (int i = 0; i < field_size(field); i++)
        wet = square_has(&field->squares[i], TERRAIN_LAKE) ? field_spot(field, i) : wet;
    g_autoptr(State) state = table_after(TEXT("set B1 at=%d,%d\nground lake at=s", wet.x, wet.y));
    CHECK_INT(part_of(state, "B1")->stance.presence, PRESENCE_ON);
    CHECK(field_is_roomy(field, spot_of(state, "B1")));
}

TEST(an_army_that_is_too_large_leaves_him_his_half_of_the_table)
{
    shell("(echo name,side; for n in $(seq 400); do echo R$n,Red; echo B$n,Blue; done) >army.csv");
    DO("new . --army army.csv");
    DO("general Red skill=novice then battle Crowd then deploy");
    CHECK(g_ascii_strtoll(status_of("units.0.position.y"), NULL, 10) > 24);
}
TEST(a_unit_is_placed_on_the_table_in_a_campaign_too)
{
    DO("new . --from belgium-1815");
    DO("set FF1 at=Brussels then battle Waterloo at=Brussels then general French skill=novice then "
       "deploy");
    DO("set A1 at=30,3");
    CHECK_HAS(status_of("A1.position"), "\"x\":30,\"y\":3");
}
