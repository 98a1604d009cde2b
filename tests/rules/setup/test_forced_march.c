#include "table.h"

static const Reserve *march_of(const State *state, const char *id)
{
    return reserves_find(&state_latest_battle(state)->reserves, unit(state, id));
}

TEST(each_face_of_the_arrival_die_has_its_edge_and_bound)
{
    static const char *const wanted[] = {"bound=5 edge=home", "bound=4 edge=home",
                                         "bound=4 edge=left", "bound=4 edge=right",
                                         "bound=3 edge=home", "bound=2 edge=home"};
    for (int face = 1; face <= D6; face++) {
        g_autoptr(State) state = ford_with("");
        CHECK_HAS(ENTER(state, scrap(g_strdup_printf("guns F3 distance=1 2 %d", face))),
                  wanted[face - 1]);
    }
}

TEST(each_face_of_the_march_die_has_its_hexes)
{
    static const int hexes[] = {0, 1, 1, 2, 2, 3};
    for (int face = 1; face <= D6; face++)
        for (int distance = 1; distance <= 3; distance++) {
            g_autoptr(State) state =
                ford_with(scrap(g_strdup_printf("guns F3 distance=%d %d roll", distance, face)));
            CHECK_INT(state_where(state, unit(state, "F3")),
                      hexes[face - 1] >= distance ? WHERE_MARCHING : WHERE_AWAY);
            CHECK_INT(state_event(state, state->events->len - 1)->kind == EVENT_STRAIN, face >= 4);
        }
}

TEST(strain_drops_a_size_until_the_next_battle_even_if_the_march_fails)
{
    g_autoptr(State) state = ford_with("");
    CHECK_TEXT(ENTER(state, "guns \"Foot Division\" distance=3 4 strain=4,3"),
               "guns F1,F2,FA1 distance=3 4 bound=none strain=4,3 strained=F1");
    CHECK_INT(unit_stands(unit(state, "F1"), &state->rules), 5);
    CHECK_INT(unit_stands(unit(state, "F2"), &state->rules), 3);
    ENTER(state, "end draw\nbattle Again");
    CHECK_INT(unit_stands(unit(state, "F1"), &state->rules), 6);
}

TEST(a_tiny_stand_stays_tiny)
{
    g_autoptr(State) state = ford_with("set F3 size=tiny\nguns F3 distance=1 6 1 strain=6");
    CHECK_INT(unit_size(unit(state, "F3")), SIZE_TINY);
}

TEST(they_come_on_as_their_bound_begins_and_never_before_the_second)
{
    g_autoptr(State) state =
        ford_with("rule guns.bounds=1,1,1,1,1,1\nguns F3 distance=1 2 3\nadmin");
    CHECK_INT(march_of(state, "F3")->bound, 2);
    CHECK_INT(state_where(state, unit(state, "F3")), WHERE_MARCHING);
    ENTER(state, "admin\nfire F3 B1 p");
    CHECK_TEXT(recent(state, EVENT_ARRIVAL, 0)->arrival.edge, "left");
}

TEST(the_result_may_be_given_in_place_of_the_dice)
{
    g_autoptr(State) state = ford_with("");
    CHECK_TEXT(ENTER(state, "guns F3,F4 bound=3 edge=left strained=F4"),
               "guns F3,F4 bound=3 edge=left strained=F4");
    CHECK_INT(march_of(state, "F3")->bound, 3);
    CHECK_INT(unit_size(unit(state, "F4")), SIZE_SMALL);
}

TEST(a_march_that_breaks_a_rule_is_refused)
{
    CHECK_HAS(ford_refusal("", "guns F3 distance=4 6 strain=1"), "within 3 hexes");
    CHECK_HAS(ford_refusal("", "guns F3 2 2"), "needs the distance");
    CHECK_HAS(ford_refusal("", "guns F3 distance=1 2"), "its arrival needs a d6");
    CHECK_HAS(ford_refusal("", "guns F3 distance=2 2 2"), "spare");
    CHECK_HAS(ford_refusal("", "guns F3,F4 distance=1 4 1 strain=2"), "each brigade (F3, F4)");
    CHECK_HAS(ford_refusal("", "guns F3 distance=1 2 1 strain=2"), "spare");
    CHECK_HAS(ford_refusal("", "guns F3 distance=1 2 1 bound=2"), "in bound 5");
    CHECK_HAS(ford_refusal("guns F3 distance=1 1", "guns F3 distance=1 2 1"), "already tried");
    CHECK_HAS(ford_refusal("fire B1 F3 p", "guns F3 distance=1 2 1"), "already fighting");
    CHECK_HAS(ford_refusal("guns F3 distance=1 2 1", "fire F3 B1 p"), "comes on in bound 5");
}
