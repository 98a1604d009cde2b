/* The ground, and battles on it, by their properties: on the shipped plans and on random ones. */
#include "check.h"
#include "table.h"

#include "general/play/resolve.h"
#include "general/steps/dice_umpire.h"
#include "model/shape.h"
#include "rules/table/plan_field.h"
#include "rules/table/route.h"
#include "rules/table/sight.h"

enum { RANDOM_PLANS = 25 };

static void add_feature(TablePlan *plan, Terrain terrain, const Point *points, guint count)
{
    GArray *shape = g_array_append_vals(shape_new(), points, count);
    g_ptr_array_add(plan->features,
                    g_memdup2(&(TableFeature){terrain, .shape = shape}, sizeof(TableFeature)));
}

/* Its rivers run either way, and some have no crossing. */
static const TablePlan *random_plan(State *state, GRand *random)
{
    TablePlan *plan = table_plans_redraw(&state->plans, NULL, "Random");
    const double width = plan->width = g_rand_int_range(random, 48, 100);
    const double depth = plan->depth = g_rand_int_range(random, 36, 70);
    for (int i = g_rand_int_range(random, 2, 9); i > 0; i--) {
        const Point at = {g_rand_double_range(random, 6, width - 6),
                          g_rand_double_range(random, 6, depth - 6)};
        const double size = g_rand_double_range(random, 2, 6);
        add_feature(
            plan, (Terrain)g_rand_int_range(random, TERRAIN_HILL, TERRAIN_TOWN + 1),
            (Point[]){
                {at.x - size, at.y}, {at.x, at.y - size}, {at.x + size, at.y}, {at.x, at.y + size}},
            4);
    }
    for (int i = g_rand_int_range(random, 0, 3); i > 0; i--) {
        const Point middle = {g_rand_double_range(random, 15, width - 15),
                              g_rand_double_range(random, 12, depth - 12)};
        const double slant = g_rand_double_range(random, -8, 8);
        add_feature(plan, TERRAIN_RIVER,
                    g_rand_boolean(random)
                        ? (Point[]){{0, middle.y + slant}, middle, {width, middle.y - slant}}
                        : (Point[]){{middle.x + slant, 0}, middle, {middle.x, depth}},
                    3);
        if (g_rand_int_range(random, 0, 4) > 0)
            add_feature(plan, TERRAIN_BRIDGE, &middle, 1);
    }
    return plan;
}

static Spot random_room(const Field *field, GRand *random)
{
    return field_nearest_room(field, (Spot){g_rand_int_range(random, 0, field->width),
                                            g_rand_int_range(random, 0, field->depth)});
}

/* Returns whether it came to its goal. */
static bool walk(const Field *field, const Rulebook *rules, Spot at, Spot goal)
{
    for (int move = 0; move < 60 && !spot_same(at, goal); move++) {
        Way way;
        way_begin(&way, at, rules->move.active);
        way_go(&way, field, rules, goal);
        bool sound = spot_within(at, way.at[way.last], rules->move.active);
        for (int i = 1; i <= way.last; i++)
            sound &= spot_square(way.at[i - 1], way.at[i]) <= 2 &&
                     square_bears(field_at(field, way.at[i]));
        CHECK(sound);
        at = way.at[way.last];
    }
    return spot_within(at, goal, 1);
}

TEST(sight_is_mutual_and_a_way_is_dry_and_arrives_if_any_does)
{
    g_autoptr(State) state = ford_with("");
    g_autoptr(GRand) random = g_rand_new_with_seed(24);
    int blocked = 0;
    int cut_off = 0;
    for (int plan = 0; plan < RANDOM_PLANS; plan++) {
        const Field *field = field_of_plan(random_plan(state, random));
        for (int pair = 0; pair < 20; pair++) {
            const Spot a = random_room(field, random);
            const Spot b = random_room(field, random);
            CHECK(sight_is_clear(field, &state->rules, a, b) ==
                  sight_is_clear(field, &state->rules, b, a));
            CHECK(walk(field, &state->rules, a, b) == route_exists(field, a, b));
            blocked += !sight_is_clear(field, &state->rules, a, b);
            cut_off += !route_exists(field, a, b);
        }
    }
    CHECK(blocked > 20 && cut_off > 20);
}

TEST(a_hill_or_wood_hides_what_is_behind_it_but_not_what_is_on_it)
{
    g_autoptr(State) state = table_with("river-drou", "battle Drou");
    const Field *field = field_of(state, state_open_battle(state));
    CHECK(!sight_is_clear(field, &state->rules, (Spot){36, 20}, (Spot){36, 2}));
    CHECK(sight_is_clear(field, &state->rules, (Spot){36, 20}, (Spot){36, 7}));
    CHECK(!sight_is_clear(field, &state->rules, (Spot){23, 40}, (Spot){23, 26}));
    CHECK(sight_is_clear(field, &state->rules, (Spot){23, 40}, (Spot){23, 33}));
    Way way;
    way_begin(&way, (Spot){23, 38}, 10);
    way_go(&way, field, &state->rules, (Spot){23, 27});
    CHECK(way.at[way.last].y >= 31);
}

/* An actor that checks each step of a battle before it takes it. */
static int shots_checked;

static void checked_place(Actor *actor, const Placing *placings, int count, PlacingCause cause)
{
    const State *state = actor->umpire->state;
    const Field *field = field_of(state, state_open_battle(state));
    bool sound = true;
    for (int i = 0; i < count; i++)
        sound &= placings[i].stance.presence == PRESENCE_OFF ||
                 (field_is_roomy(field, placings[i].stance.at) &&
                  (cause == PLACED_BY_DRAWING_UP ||
                   (spot_within(placings[i].part->stance.at, placings[i].stance.at,
                                state->rules.move.active) &&
                    route_exists(field, placings[i].part->stance.at, placings[i].stance.at))));
    CHECK(sound);
    PLAIN_ACTOR.place(actor, placings, count, cause);
    g_autoptr(GArray) prints = positions_footprints(state);
    bool apart = true;
    for (guint i = 0; i < prints->len; i++)
        for (guint j = 0; j < i; j++)
            apart &= !footprints_within(g_array_index(prints, Footprint, i),
                                        g_array_index(prints, Footprint, j), GAP_LEAST);
    CHECK(apart);
}

static void checked_fire(Actor *actor, Fire fire)
{
    const State *state = actor->umpire->state;
    const Battle *battle = state_open_battle(state);
    const Stance firer = battle_participant(battle, fire.firer)->stance;
    const Stance target = battle_participant(battle, fire.target)->stance;
    const Rulebook *rules = &state->rules;
    CHECK(
        firer.presence == PRESENCE_ON && target.presence == PRESENCE_ON &&
        spot_within(firer.at, target.at,
                    unit_is_battery(fire.firer) ? rules->resolve.cannon : rules->resolve.musket) &&
        sight_is_clear(field_of(state, battle), rules, firer.at, target.at) &&
        spot_in_arc(firer.at, firer.facing, rules->table.arc, target.at));
    shots_checked++;
    PLAIN_ACTOR.fire(actor, fire);
}

static void fight_checked(State *state, int game)
{
    ActorSteps steps = PLAIN_ACTOR;
    steps.place = checked_place;
    steps.fire = checked_fire;
    DiceUmpire dice = dice_umpire_begin(state, 24, game);
    CHECK(resolve_battle(&(Actor){&steps, &dice.umpire, true, 1},
                         (Temper[]){(Temper)(game % 5), (Temper)(game / 5 % 6)}, 100));
}

TEST(no_unit_overlaps_swims_outruns_the_rules_or_fires_blind_on_any_plan)
{
    static const char *const types[] = {"encounter", "position", "fortified"};
    g_autoptr(GRand) random = g_rand_new_with_seed(25);
    for (int game = 0; game < 25 + RANDOM_PLANS; game++) {
        g_autoptr(State) state = table_with("river-drou", "battle Trial");
        if (game < 25)
            ENTER(state, TEXT("layout plan=%s-%d anyway", types[game / 10], game % 10 + 1));
        else
            state_open_battle(state)->plan = random_plan(state, random);
        fight_checked(state, game);
    }
    CHECK(shots_checked > 2000);
}
