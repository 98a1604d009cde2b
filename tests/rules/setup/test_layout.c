#include "table.h"

#include "base/each.h"

TEST(the_d10_picks_a_plan_of_the_battles_type)
{
    for (int face = 1; face <= D10; face++) {
        g_autoptr(State) state = table_with("ford", "battle A type=position");
        const char *entry = scrap(g_strdup_printf("layout %d", face % D10));
        CHECK_TEXT(ENTER(state, entry),
                   scrap(g_strdup_printf("layout %d plan=position-%d", face, face)));
        ENTER(state, "end draw\nbattle B type=fortified");
        CHECK_HAS(ENTER(state, entry), scrap(g_strdup_printf("plan=fortified-%d", (face + 1) / 2)));
        ENTER(state, "end draw\nbattle C");
        CHECK_HAS(ENTER(state, entry), "plan=encounter-");
    }
}

TEST(a_plan_may_be_chosen_by_name_but_only_once)
{
    g_autoptr(State) state = ford_with("");
    CHECK_TEXT(ENTER(state, "layout plan=\"the long ridge\""), "layout plan=position-1");
    CHECK_HAS(table_refusal(state, "layout 2"), "already laid out as The Long Ridge");
    CHECK_HAS(ford_refusal("", "layout plan=\"The Long Rige\""), "did you mean The Long Ridge?");
}

TEST(a_fortified_defender_has_two_thirds_of_the_stands_at_most)
{
    g_autoptr(State) state = table_with("ford", "battle A type=fortified units=F1,B1\nend draw");
    CHECK_HAS(table_refusal(state, "battle B type=fortified units=F1,B1,BA1"),
              "which is 4, not by 5");
}

static bool is_crossed_at(const TablePlan *plan, Point point)
{
    FOR_EACH (const TableFeature, feature, plan->features)
        if ((feature->terrain == TERRAIN_BRIDGE || feature->terrain == TERRAIN_FORD) &&
            point_distance(shape_point(feature->shape, 0), point) < 2)
            return true;
    return false;
}

static void check_crossings(const TablePlan *plan, const TableFeature *road)
{
    g_autoptr(GArray) curve = shape_smooth(road->shape, false);
    g_autoptr(GArray) steps = shape_even_points(curve, 0.25);
    FOR_EACH (const TableFeature, water, plan->features) {
        g_autoptr(GArray) course = shape_smooth(water->shape, false);
        for (guint i = 0; (water->terrain == TERRAIN_RIVER || water->terrain == TERRAIN_STREAM) &&
                          i < steps->len;
             i++) {
            const Point at = g_array_index(steps, LinePoint, i).at;
            if (shape_distance(course, at, NULL) < 0.2)
                check_that(is_crossed_at(plan, at), plan->name, HERE);
        }
    }
}

TEST(all_25_plans_have_both_zones_and_a_crossing_for_every_road)
{
    g_autoptr(State) state = table_with("ford", "");
    g_autoptr(GPtrArray) plans = table_plans_all(&state->plans);
    CHECK_INT(plans->len, 25);
    FOR_EACH (const TablePlan, plan, plans) {
        int kinds[TERRAIN_COUNT] = {0};
        FOR_EACH (const TableFeature, feature, plan->features) {
            kinds[feature->terrain]++;
            if (feature->terrain == TERRAIN_ROAD)
                check_crossings(plan, feature);
        }
        check_that(kinds[TERRAIN_ATTACKER], TEXT("%s has no attacker", plan->name), HERE);
        check_that(kinds[TERRAIN_DEFENDER], TEXT("%s has no defender", plan->name), HERE);
        check_that(plan->type != BATTLE_FORTIFIED || kinds[TERRAIN_WORKS], plan->name, HERE);
        CHECK(table_plans_find(&state->plans, plan->name) == plan);
    }
}
