#include "table.h"

static const char *active(const State *state)
{
    const Battle *battle = state_open_battle(state);
    return battle ? scrap(battle_camp_name(battle, battle_active(battle, battle->half), "+"))
                  : "no battle";
}

static const char *allies_refusal(const char *entries)
{
    g_autoptr(State) state = table_with("allies", "");
    return table_refusal(state, entries);
}

TEST(a_battle_is_stored_with_every_choice_made)
{
    g_autoptr(State) state = table_with("ford", "");
    CHECK_TEXT(ENTER(state, "battle roll first=british type=Position units=\"Horse "
                            "Division\",hubig date=\"216 BC\""),
               "battle \"roll\" sides=French,British first=British defender=British type=position "
               "date=\"216 BC\" units=F3,F4,B2");
    CHECK_TEXT(active(state), "British");
    CHECK_INT(state_where(state, unit(state, "F1")), WHERE_AWAY);
    ENTER(state, "admin");
    CHECK_TEXT(active(state), "French");
    CHECK_INT(battle_bound(state_open_battle(state)->half), 1);
    ENTER(state, "admin\nfire F1 B2 p anyway");
    CHECK_INT(battle_bound(state_open_battle(state)->half), 2);
    CHECK_TEXT(recent(state, EVENT_RULING, 0)->text, "F1 is not in this battle");
    CHECK_INT(state_where(state, unit(state, "F1")), WHERE_TABLE);
}

TEST(allies_share_a_half_bound_and_the_result)
{
    g_autoptr(State) state = table_with("allies", "");
    CHECK_HAS(
        ENTER(state, "battle Leipzig sides=french,\"austria, hungary+russian\" first=Russian"),
        "sides=French,\"Austria, Hungary\"+Russian first=\"Austria, Hungary\"");
    CHECK_TEXT(active(state), "Austria, Hungary+Russian");
    ENTER(state, "end winner=Russian severe");
    CHECK_INT(state_latest_battle(state)->winner, 1);
    CHECK(state_latest_battle(state)->severe);

    const char *open = "battle L sides=Russian+French,\"Austria, Hungary\"\n";
    CHECK_HAS(allies_refusal(scrap(g_strconcat(open, "fire R1 F1 p", NULL))), "on the same side");
    CHECK_HAS(
        allies_refusal(scrap(g_strconcat(open, "opportunity 1\nfire R1 A1 p\nfire F1 A1 p", NULL))),
        "over the limit");
}

TEST(the_camps_must_be_clear)
{
    CHECK_HAS(allies_refusal("battle L"), "say so with sides=");
    CHECK_TEXT(allies_refusal("battle L units=F1,R1"), "");
    CHECK_HAS(allies_refusal("battle L sides=French"), "a battle has two camps");
    CHECK_HAS(allies_refusal("battle L sides=French,French"), "French is named twice");
    CHECK_HAS(allies_refusal("battle L sides=French,Russian units=F1,R1,A1"),
              "that side is not in this battle");
    CHECK_HAS(allies_refusal("battle L sides=French,Russian units=F1"), "no Russian unit");
    CHECK_HAS(allies_refusal("battle L sides=French,Russian\nend winner=\"Austria, Hungary\""),
              "use French or Russian");
}

TEST(one_battle_ends_before_the_next_begins)
{
    CHECK_HAS(ford_refusal("", "battle Second"), "the battle Ford has not ended");
    CHECK_HAS(ford_refusal("fire B2 F3 p", "end draw"), "markers are still out on F3");
    CHECK_HAS(ford_refusal("end draw", "fire B2 F3 p anyway"), "no battle is open");
    CHECK_HAS(ford_refusal("", "end"), "either a winner or a draw");
    CHECK_HAS(ford_refusal("", "end draw winner=French"), "either a winner or a draw");
}

TEST(survivors_recover_when_the_next_battle_opens)
{
    g_autoptr(State) state =
        ford_with("set F2 hits=20\nadmin F1 f F3 f ammo=FA1\nend draw\nset F3 hits=7");
    CHECK_INT(unit(state, "F1")->hits, 4);
    CHECK_LACKS(ENTER(state, "battle Second"), "F2");
    CHECK_INT(unit(state, "F1")->hits, 0);
    CHECK_INT(unit(state, "F3")->hits, 7);
    CHECK_INT(unit(state, "F2")->hits, 20);
    CHECK_INT(unit_ammo(unit(state, "FA1"), &state->rules), 2);
    ENTER(state, "end draw\nrule series.recovery=50\nbattle Third");
    CHECK_INT(unit(state, "F3")->hits, 3);
}
