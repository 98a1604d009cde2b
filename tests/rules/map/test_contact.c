/* From the map to the table, and back. */
#include "map.h"

#include "base/text.h"

#define MOOR                                                                               \
    "rule movement.forced=yes attrition.on=yes activation.on=yes\nset B1 at=0907\nset R1 " \
    "at=0905\n"
#define MET MOOR "activate R1 p R2 p B1 p B2 p\nmove B1 Moor\nmove R1 Moor\n"

static BattleType type_after(int turns)
{
    g_autoptr(State) state = table_with("marches", "set B2 at=0907\nset R1 at=0905\nmove B2 Moor");
    if (turns > 0)
        ENTER(state, TEXT("next %d", turns));
    ENTER(state, "move R1 Moor\nbattle Moor at=Moor scale=none");
    const Battle *battle = state_open_battle(state);
    CHECK_INT(battle->participants->len, 3);
    CHECK_INT(battle_camp(battle, force(state, "B2")->side), battle->defender);
    return battle->type;
}

TEST(the_three_kinds_of_contact)
{
    CHECK_INT(type_after(0), BATTLE_ENCOUNTER);
    CHECK_INT(type_after(1), BATTLE_POSITION);
    CHECK_INT(type_after(5), BATTLE_POSITION);
    CHECK_INT(type_after(6), BATTLE_FORTIFIED);
}

TEST(a_fortified_defender_has_at_most_two_thirds)
{
    const char *before = "set B1 at=Moor\ndetach B1 men=200\njoin B1P1 B1\nnext 7\nset B1 "
                         "men=1000\nset R1 at=Moor men=1200";
    CHECK_REFUSED("marches", before, "battle Moor at=Moor", "units=");
    g_autoptr(State) state = table_with("marches", TEXT("%s\nresolve 1 at=Moor", before));
    CHECK_INT(state_latest_battle(state)->type, BATTLE_FORTIFIED);
}

TEST(a_stronger_defender_comes_out_of_his_works_however_the_battle_is_opened)
{
    for (const char *const *entry = NAMES("battle Moor at=Moor", "resolve 1 at=Moor"); *entry;
         entry++) {
        g_autoptr(State) state = table_with(
            "marches",
            TEXT("set B1 at=Moor men=3000\nnext 7\nset R1 at=Moor men=1200\n%s", *entry));
        CHECK_INT(state_latest_battle(state)->type, BATTLE_POSITION);
    }
}

TEST(who_may_march_to_the_guns)
{
    g_autoptr(State) state = table_with(
        "marches", MOOR
        "set R2 at=0904\nactivate R1 p R2 p B1 p\nmove B1 Moor\nmove R1 Moor\nbattle Moor at=Moor");
    CHECK_HAS(ENTER(state, "guns R2 4 6 strain=1"), "distance=2 4 6 bound=2");
    CHECK_INT(state_where(state, unit(state, "R2A")), WHERE_MARCHING);
    CHECK_TEXT(hex_of(state, "R2"), "Moor");
    CHECK_HAS(table_refusal(state, "guns B2 1"), "activ");
    CHECK_REFUSED("marches", MET "battle Moor at=Moor", "guns R2 1", "within 3 hexes");
    CHECK_REFUSED("marches",
                  MOOR "activate R1 p R2 p B1 p B2 p\nmarch B2 0908 2\nmove B1 Moor\nmove R1 "
                       "Moor\nbattle Moor at=Moor",
                  "guns B2 1", "forced");
}

TEST(a_battle_costs_men_and_sizes_and_the_loser_retreats_two_hexes)
{
    const char *fought = MET "battle Moor at=Moor\nset R1A hits=9\nset R1B hits=10\nset B1A "
                             "hits=3\nend winner=Blue\ncapture 3\n";
    g_autoptr(State) state = table_with("marches", fought);
    CHECK_INT(unit(state, "R1A")->men, 330);
    CHECK_INT(unit(state, "R1B")->men, 200);
    CHECK_INT(men(state, "B1"), 425);
    CHECK_INT(unit(state, "R1A")->size, SIZE_STANDARD);
    CHECK_INT(unit(state, "R1B")->size, SIZE_SMALL);
    ENTER(state, "retreat R1 0904\nnext 3 roll");
    CHECK_INT(unit_size(unit(state, "R1B")), SIZE_SMALL);
    CHECK_REFUSED("marches", fought, "next", "not settled");
    CHECK_REFUSED("marches", fought, "retreat B1", "has lost no battle");
    CHECK_REFUSED("marches", fought, "rule combat.on=yes then fight B1 R1 3",
                  "R1 has lost a battle");
    CHECK_REFUSED("marches", fought, "retreat R1 0903", "anyway");
}

TEST(a_unit_with_its_own_boxes_loses_men_by_the_share_crossed_off)
{
    g_autoptr(State) state =
        table_with("marches", MET "rule tabletop.rules=own\nset R1A boxes=4\nset R1B boxes=40\n"
                                  "battle Moor at=Moor\nhit R1A 3 R1B 20\nend draw");
    CHECK_INT(unit(state, "R1A")->men, 150);
    CHECK_INT(unit(state, "R1B")->men, 200);
}

TEST(other_tabletop_rules_need_only_the_losses_and_the_result)
{
    g_autoptr(State) state = table_with(
        "marches", MET "battle Moor at=Moor\nset R1 men=810\nset B1A hits=20\nend winner=Red");
    CHECK_INT(men(state, "R1"), 810);
    CHECK_TEXT(hex_of(state, "B1"), "");
    ENTER(state, "next");
}

TEST(after_a_draw_either_side_may_break_off_then_or_later)
{
    g_autoptr(State) state =
        table_with("marches", MET "battle Moor at=Moor\nend draw\nnext\nretreat B1");
    CHECK_INT(hexmap_distance(state->campaign->map, force(state, "B1")->at, force(state, "R1")->at),
              2);
    CHECK_REFUSED("marches", MET, "retreat B1", "has lost no battle");
}
