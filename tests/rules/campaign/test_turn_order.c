/* Combat follows movement, quality on the table, and those who march to the guns. */
#include "check.h"
#include "map.h"
#include "rules/common/due.h"
#include "rules/turn/turn.h"

#define TEXAS "texas-1836"
#define BESIEGING "set M3,M4 at=San Patricio\nnext\n"

static bool offers_a_siege(const State *state)
{
    g_autoptr(GArray) list = turn_due(state);
    bool offered = false;
    for (guint i = 0; i < list->len; i++)
        offered |= due_at(list, i).kind == DUE_SIEGE;
    return offered;
}

TEST(a_force_that_has_stormed_neither_moves_nor_storms_again)
{
    CHECK_REFUSED(TEXAS, BESIEGING "siege M3 6\nrule occupation.on=no", "move M4 Refugio",
                  "M4 has fought in this turn");
    CHECK_REFUSED(TEXAS, BESIEGING "siege M3 6\ndetach M3 men=300 as=X", "move X Refugio",
                  "X has fought");
    CHECK_REFUSED(TEXAS, BESIEGING "siege M3 6\nset M8 at=San Patricio\njoin M4 M8",
                  "move M8 Refugio", "M8 has fought");
    CHECK_REFUSED(TEXAS, BESIEGING "siege M3 6\nset M3,M4 at=Refugio", "siege M3 6",
                  "M3 has stormed a town in this turn");
    CHECK_TEXT(map_refusal(TEXAS, BESIEGING "siege M3 6\nnext", "move M3 Refugio"), "");
}

TEST(the_first_mover_is_done_after_any_fight_and_the_other_only_after_its_own)
{
    const char *texans_attack = "set M6 at=1220\nset T2 at=1221\nnext\nmove T2 1220\nfight M6 T2 4";
    CHECK_REFUSED(TEXAS, texans_attack, "move M6 1219", "M6 has fought");
    CHECK_REFUSED(TEXAS, texans_attack, "move T2 1218", "T2 has fought");
    const char *mexicans_attack =
        "set T2 at=1220\nset M6 at=1221\nnext\nmove M6 1220\nfight M6 T2 4";
    CHECK_REFUSED(TEXAS, mexicans_attack, "move M6 1221", "M6 has fought");
    CHECK_TEXT(map_refusal(TEXAS, mexicans_attack, "move T2 Goliad"), "");
}

TEST(a_siege_is_offered_when_its_side_has_marched)
{
    g_autoptr(State) state = table_with(TEXAS, BESIEGING);
    CHECK(offers_a_siege(state));
    ENTER(state, "order M1 Mier\norder T5 Goliad");
    CHECK(!offers_a_siege(state));
    CHECK_LACKS(ENTER(state, "next"), "T5");
    CHECK(offers_a_siege(state));
    CHECK_INT(state->campaign->turn, 2);
    CHECK_HAS(ENTER(state, "siege M3 1\nnext"), "move T5");
}

TEST(a_better_side_fights_one_class_higher_on_the_table)
{
    g_autoptr(State) state =
        table_with(TEXAS, "set Texan quality=125\nset M6,T2 at=1220\nbattle Affray");
    const Unit *texan = force(state, "T2")->units->pdata[0];
    const Unit *mexican = force(state, "M6")->units->pdata[0];
    CHECK_TEXT(unit_class(texan, &state->rules), "seasoned");
    ENTER(state, TEXT("admin %s/1 1 %s/1 1", texan->id, mexican->id));
    CHECK_INT(level(state, 1), 80);
    CHECK_INT(level(state, 0), 75);
    ENTER(state, "set Texan quality=124");
    CHECK_INT(unit_class_modifier(texan, &state->rules), 0);
    ENTER(state, TEXT("set Texan quality=125\nset %s class=elite", texan->id));
    CHECK_TEXT(unit_fighting_class(texan, &state->rules), "elite");
}

#define TO_THE_GUNS                                                                         \
    "activate FR1 6 RU1 6\nset FR1 at=1913\nset RU1 at=2112\nmove FR1 Brandenburg\nbattle " \
    "B\nguns RU1 2 6\n"

TEST(those_who_march_to_the_guns_share_the_aftermath)
{
    g_autoptr(State) hit = table_with("germany-1813", TO_THE_GUNS "admin\nset R101 hits=12");
    CHECK_INT(state_where(hit, unit(hit, "R102")), WHERE_TABLE);
    ENTER(hit, "end winner=French");
    CHECK_INT(unit(hit, "R101")->size, SIZE_SMALL);

    g_autoptr(State) unhurt = table_with("germany-1813", TO_THE_GUNS "end winner=French");
    CHECK(g_array_index(unhurt->campaign->political_events, PoliticalEvent, 0).shared);
    g_autoptr(State) late = table_with("germany-1813", TO_THE_GUNS "admin\nend winner=French");
    CHECK(!g_array_index(late->campaign->political_events, PoliticalEvent, 0).shared);
}
