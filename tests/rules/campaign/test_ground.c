/* Roads and rough ground, interception, getting away, and the table that a hex gives. */
#include "map.h"

#include "base/each.h"
#include "base/text.h"
#include "rules/common/seen.h"
#include "rules/table/plan_field.h"
#include "rules/table/route.h"

#include <stdlib.h>

static int turn_of_arrival(const char *entries, const char *goal)
{
    g_autoptr(State) state = table_with("ground", TEXT("%sorder R1 %s", entries, goal));
    const int foretold = recent_on_map(state, CAMPAIGN_WAY)->way.turn;
    while (force_has_order(force(state, "R1")) && state->campaign->turn < 40)
        ENTER(state, "next");
    CHECK_INT(state->campaign->turn - 1, foretold);
    return foretold;
}

TEST(a_road_is_half_as_fast_again_and_a_railway_is_no_road)
{
    CHECK_INT(turn_of_arrival("", "1104"), 6);
    CHECK_INT(turn_of_arrival("set R1 at=0212\n", "1112"), 9);
    CHECK(turn_of_arrival("rule movement.ground=no\n", "1104") > 9);
}

TEST(rough_ground_is_entered_at_once_and_paid_for_afterwards)
{
    CHECK_INT(turn_of_arrival("", "0201"), 5);
    g_autoptr(State) state = table_with(
        "ground",
        "set R1 at=0109\nmove R1 0111 anyway\nnext\nmove R1 0112\nnext\nmove R1 0111\nnext");
    CHECK_HAS(table_refusal(state, "move R1 0112"), "still crossing rough ground");
    g_autoptr(State) later =
        table_with("ground", "set R1 at=0112\nmove R1 0111\nnext 2\nmove R1 0112");
    CHECK_TEXT(hex_of(later, "R1"), "0112");
}

TEST(mountains_are_entered_only_by_their_road_and_a_lake_not_at_all)
{
    CHECK_REFUSED("ground", "set R1 at=0602", "move R1 0702", "no force can enter 0702");
    CHECK_REFUSED("ground", "set R1 at=0605", "move R1 0705", "but by its road");
    CHECK_REFUSED("ground", "set R1 at=1009", "move R1 1109", "no force can enter 1109");
}

TEST(a_road_bridges_a_river)
{
    const char *before = "rule rivers.on=yes\nset B1 at=1601\n";
    g_autoptr(State) road = table_with("ground", TEXT("%sset R1 at=1305\nmove R1 Eastham", before));
    g_autoptr(State) ford = table_with("ground", TEXT("%sset R1 at=1308\nmove R1 1408", before));
    CHECK_INT(force(road, "R1")->halted_until, 0);
    CHECK(force(ford, "R1")->halted_until > 1);
}

TEST(a_force_that_stands_may_intercept_one_that_marches_past)
{
    g_autoptr(State) state = table_with("ground", "intercept B2 0309 4\nmove R2 0309");
    CHECK_TEXT(hex_of(state, "B2"), "0309");
    g_autoptr(State) late = table_with("ground", "intercept B2 0309 3");
    CHECK_TEXT(hex_of(late, "B2"), "0409");
    CHECK_HAS(table_refusal(late, "intercept B2 0309 6"), "has tried already");
    CHECK_REFUSED("ground", "move B2 0408\nnext", "intercept B2 0309 6",
                  "has marched in this turn or the last");
    CHECK_REFUSED("ground", "", "intercept B2 0209 6", "next to its own");
    CHECK_REFUSED("ground", "rule movement.intercept=0", "order B2 intercept",
                  "has no interception");
}

TEST(an_order_to_intercept_is_rolled_for_and_stored_before_the_march_that_it_cuts_short)
{
    for (const char *const *march = NAMES("move R2 0310 via=0309", "order R2 0311 via=0309\nnext");
         *march; march++) {
        g_autoptr(State) state =
            table_with("ground", "rule movement.intercept=1\norder B2 intercept");
        CHECK_HAS(ENTER(state, *march), "r:met then move R2 0309");
        CHECK_TEXT(hex_of(state, "R2"), hex_of(state, "B2"));
    }
    g_autoptr(State) unordered = table_with("ground", "rule movement.intercept=1");
    CHECK_LACKS(ENTER(unordered, "move R2 0310 via=0309"), "intercept");
}

TEST(a_general_intercepts_only_an_enemy_who_is_no_stronger)
{
    const char *before = "rule movement.intercept=1\ngeneral Blue temper=steady\n";
    g_autoptr(State) weak = table_with("ground", before);
    CHECK_HAS(ENTER(weak, "move R2 0310 via=0309"), "intercept B2 0309");
    g_autoptr(State) strong = table_with("ground", TEXT("set R2 men=3000\n%s", before));
    CHECK_LACKS(ENTER(strong, "move R2 0310 via=0309"), "intercept");
}

TEST(without_paper_combat_a_force_needs_a_die_to_get_away_and_has_one_try)
{
    g_autoptr(State) foot = table_with("ground", "set R1 at=0409");
    CHECK_TEXT(ENTER(foot, "refuse B2 3"), "refuse B2 3:caught to=0509");
    CHECK_HAS(table_refusal(foot, "refuse B2 6"), "has been caught, and must fight");
    g_autoptr(State) away = table_with("ground", "set R1 at=0409\nrefuse B2 4");
    CHECK_TEXT(hex_of(away, "B2"), "0509");
    CHECK_INT(men(away, "B2"), 900);
    g_autoptr(State) horse = table_with("ground", "set B2 at=0208");
    CHECK_HAS(ENTER(horse, "refuse R2 2"), "2:away");
    CHECK_REFUSED("ground", "set R1 at=0409", "refuse B2", "getting away needs a d6");
}

TEST(a_forced_march_takes_a_far_goal_and_may_be_a_standing_order)
{
    g_autoptr(State) state =
        table_with("ground", "rule movement.forced=yes\nset R1 at=0212\nmarch R1 1212 2");
    CHECK_INT(force(state, "R1")->moved, 2);
    CHECK_TEXT(ENTER(state, "order R1 1212 forced=yes"), "order R1 1212 forced=yes");
    ENTER(state, "next");
    CHECK(g_str_has_prefix(ENTER(state, "next"), "move R1"));
    CHECK(g_str_has_prefix(ENTER(state, "next"), "march R1"));
    CHECK_REFUSED("ground", "", "order R1 1104 forced=yes", "has no forced marches");
}

static const TableFeature *feature_named(const State *state, const char *name)
{
    FOR_EACH (const TableFeature, feature, state_open_battle(state)->plan->features)
        if (g_strcmp0(feature->name, name) == 0)
            return feature;
    return NULL;
}

TEST(the_table_has_the_hexs_own_ground_with_the_attacker_coming_from_the_near_edge)
{
    g_autoptr(State) state =
        table_with("ground", "set R1 at=1305\nnext\nmove R1 Eastham\nbattle Eastham at=Eastham");
    const Battle *battle = state_open_battle(state);
    CHECK_HAS(battle->plan->about, "comes from the south-west");
    CHECK_INT(battle->objectives->len, 0);
    ENTER(state, "layout map");
    CHECK_INT(battle->objectives->len, 3);
    for (const char *const *name =
             NAMES("Eastham", "Wend", "High Road", "The Downs", "Eastham Bridge");
         *name; name++)
        CHECK(feature_named(state, *name));
    g_autoptr(State) rolled =
        table_with("ground", "set R1 at=Eastham\nbattle E at=Eastham\nlayout 1");
    CHECK(state_open_battle(rolled)->plan->number == 1);
    g_autoptr(State) article =
        table_with("ground", "rule layout.map=no\nset R1 at=Eastham\nbattle E at=Eastham");
    CHECK(!state_open_battle(article)->plan);
}

TEST(two_generals_fight_to_an_end_on_the_table_of_any_hex_from_any_side)
{
    static const char *const ways[][2] = {{"1305", "1404"}, {"1403", "1404"}, {"1504", "1404"},
                                          {"0704", "0804"}, {"0203", "0202"}, {"1010", "1009"},
                                          {"0210", "0211"}, {"1408", "1308"}};
    for (size_t i = 0; i < 3 * G_N_ELEMENTS(ways); i++) {
        const char *const *way = ways[i / 3];
        g_autoptr(State) state =
            table_with("ground", TEXT("set B1 at=%s anyway\nset R1 at=%s anyway\nmove R1 %s "
                                      "anyway\nbattle B at=%s type=%s anyway",
                                      way[1], way[0], way[1], way[1], BATTLE_TYPE_NAMES[i % 3]));
        const Battle *battle = state_open_battle(state);
        const Field *field = field_of(state, battle);
        for (guint site = 0; site < field->sites->len; site++)
            CHECK(field_site(field, site)->terrain == TERRAIN_LAKE ||
                  route_exists(field, field_nearest_room(field, field->zones[0].middle),
                               field_nearest_room(field, field_site(field, site)->middle)));
        ENTER(state, "resolve");
        CHECK(battle->objectives->len >= 2);
        CHECK(battle->result != RESULT_OPEN);
    }
}

TEST(a_pinprick_costs_an_army_no_more_than_it_costs_the_attacker)
{
    for (const char *const *few = NAMES("300", "600", "1000"); *few; few++) {
        g_autoptr(State) state = table_with(
            "ground",
            TEXT("rule combat.on=yes\nset R2 at=1405 men=%s\nmove R2 Eastham\nfight R2 B1 3",
                 *few));
        CHECK_INT(4000 - men(state, "B1"), (int)strtol(*few, NULL, 10) - men(state, "R2"));
    }
    g_autoptr(State) fair = table_with(
        "ground", "rule combat.on=yes\nset R2 at=1405 men=1100\nmove R2 Eastham\nfight R2 B1 3");
    CHECK_INT(men(fair, "B1"), 3600);
}

TEST(a_handful_of_men_cannot_hold_the_field_with_their_guns)
{
    g_autoptr(State) state = table_with(
        "ground", "rule combat.on=yes\nset B2 men=1 guns=18\nset R1 at=0409\nfight R1 B2 1");
    CHECK_TEXT(hex_of(state, "B2"), "");
}

TEST(only_those_who_have_fought_each_other_may_break_off)
{
    CHECK_REFUSED("ground",
                  "rule combat.on=yes\nset R1 at=Eastham\nfight R1 B1 losses=0,0 "
                  "withdraws=R1\nset R2 at=Eastham",
                  "retreat B1", "has lost no battle");
    g_autoptr(State) drawn =
        table_with("ground", "set R1 at=Eastham\nbattle E at=Eastham\nend draw\nretreat B1");
    CHECK_LACKS(hex_of(drawn, "B1"), "Eastham");
}

TEST(an_order_given_after_his_phase_is_foretold_from_the_next_turn)
{
    g_autoptr(State) state =
        table_with("ground", "general Blue temper=idle\nphase Blue 1\norder R2 0207");
    CHECK_INT(recent_on_map(state, CAMPAIGN_WAY)->way.turn, 2);
}

TEST(a_hidden_force_that_falls_short_of_the_guns_is_not_heard_of)
{
    g_autoptr(State) state =
        table_with("ground", "rule movement.forced=yes march.hexes=0,0,0,0,0,0\nset B1 "
                             "at=0709\ngeneral Blue temper=idle\nset R1 at=0409\nbattle E at=0409");
    CHECK_INT(state_open_battle(state)->reserves.list->len, 2);
    g_autoptr(State) seen = state_as_seen_by(state, force(state, "R1")->side);
    CHECK_INT(state_open_battle(seen)->reserves.list->len, 0);
}
