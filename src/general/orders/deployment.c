#include "general/orders/deployment.h"

#include "general/orders/courses.h"
#include "general/orders/fronts.h"

enum { COMMANDS_A_RESERVE = 4, LIKE_STRENGTH = 30 /* percent */ };

typedef struct {
    int body;
    int rank;
} Ranked;

static int worth_as_station(const Situation *situation, int lane, int depth)
{
    const Field *field = situation->lineup->field;
    const Rulebook *rules = situation->lineup->rules;
    const int camp = situation->camp;
    const Site *site = field_site_at(field, camp, lane, depth);
    /* A river is best held from just out of range of its far bank. */
    const int to_river = field->lanes[lane].river[camp] - depth;
    const int halves =
        to_river == rules->resolve.musket ? 2 : to_river > 0 && to_river < rules->resolve.musket;
    int worth = (site ? site->cover : 0) * rules->general.cover + halves * rules->general.river / 2;
    for (guint i = 0; i < field->sites->len; i++) {
        site = field_site(field, i);
        /* It denies an objective that is behind it, or within musket range ahead. */
        if (site->lane == lane && site->objective != NO_OBJECTIVE &&
            site->depth[camp] <= depth + rules->resolve.musket)
            worth += 2 * rules->general.objective;
    }
    return worth;
}

int deployment_station(const Situation *situation, int lane, int farthest, const Site **site)
{
    const Field *field = situation->lineup->field;
    const int camp = situation->camp;
    int best = MIN(field->lanes[lane].start[camp], farthest);
    const int back = field->lanes[lane].river[camp] - situation->lineup->rules->resolve.musket;
    if (back > 0 && back <= farthest &&
        worth_as_station(situation, lane, back) > worth_as_station(situation, lane, best))
        best = back;
    for (guint i = 0; i < field->sites->len; i++) {
        const Site *other = field_site(field, i);
        const int depth = MIN(other->depth[camp] - (other->cover == 0), farthest);
        if (other->lane == lane && other->depth[camp] - other->reach <= farthest &&
            !field_river_between(field, camp, lane, best, depth + 1) &&
            worth_as_station(situation, lane, depth) > worth_as_station(situation, lane, best))
            best = depth;
    }
    *site = field_site_at(field, camp, lane, best);
    return best;
}

/* How much of his line each lane should have. With a `feint`, he pins the enemy not beside his
 * attack, but on the far wing, if that has an objective to threaten. */
static void share_out(const Situation *situation, bool feint, int shares[LANES])
{
    enum { MAIN = 70, PINNING = 25, FAR_WING = 10, EVEN = 30 };
    const Fronts fronts = fronts_weigh(situation);
    const Course course = situation->course;
    const int main = wing_lane(course.wing, situation->camp == situation->lineup->field->defender);
    const bool far = feint && main != WING_CENTRE && fronts.at[WING_RIGHT - main].prizes > 0;
    for (int lane = 0; lane < LANES; lane++) {
        const Front *front = &fronts.at[lane];
        const int threat = 100 * front->enemy.boxes / MAX(fronts.enemy.boxes, 1);
        if (course.kind == COURSE_ASSAULT || course.kind == COURSE_BOMBARD)
            shares[lane] = lane == main                            ? MAIN
                           : front->enemy.boxes + front->held == 0 ? 0
                           : ABS(lane - main) == 1 + far           ? PINNING
                                                                   : FAR_WING;
        else
            shares[lane] =
                (EVEN + threat / 2 +
                 (front->held + front->prizes) * situation->lineup->rules->general.objective) /
                (front->passable ? 1 : LANES);
    }
}

static int by_rank(gconstpointer a, gconstpointer b)
{
    return ((const Ranked *)b)->rank - ((const Ranked *)a)->rank;
}

/* His bodies that have no place, as an array of Ranked: the strongest first, as the die blurs it.
 */
static GArray *rank_bodies(const Situation *situation, int face)
{
    GArray *ranked = g_array_new(FALSE, FALSE, sizeof(Ranked));
    FOR_EACH_BODY (body, situation->lineup) {
        const int index = (int)(body - situation->lineup->bodies);
        const int blur =
            face * (int)(2 * ranked->len + 1) * (int)(ranked->len + 7) % (LIKE_STRENGTH + 1);
        if (body->camp == situation->camp && body->count > 0 && !body->placed)
            g_array_append_vals(ranked, &(Ranked){index, body->worth * (100 + blur)}, 1);
    }
    g_array_sort(ranked, by_rank);
    return ranked;
}

/* Takes out of `ranked` the one that is fittest to wait: cavalry, or else the weakest with
 * brigades. */
static int take_reserve(const Lineup *lineup, GArray *ranked)
{
    guint chosen = 0;
    for (guint i = 0; i < ranked->len; i++) {
        const Body *body = &lineup->bodies[g_array_index(ranked, Ranked, i).body];
        const Body *other = &lineup->bodies[g_array_index(ranked, Ranked, chosen).body];
        if (body->worth > 0 && (body->horse > body->foot) >= (other->horse > other->foot))
            chosen = i;
    }
    const int body = g_array_index(ranked, Ranked, chosen).body;
    g_array_remove_index(ranked, chosen);
    return body;
}

static Post post_in(const Situation *situation, int lane)
{
    const Field *field = situation->lineup->field;
    Post post = field->lanes[lane].setup[situation->camp];
    const Site *site = NULL;
    if (!course_attacks(situation->course))
        post.depth = deployment_station(situation, field_lane(field, post), post.depth, &site);
    return post;
}

GArray *deployment_for_course(const Situation *situation, int face)
{
    const Lineup *lineup = situation->lineup;
    if (!temper_thinks(situation->temper))
        return deployment_even(lineup, situation->camp);
    const int main = wing_lane(situation->course.wing, situation->camp == lineup->field->defender);
    g_autoptr(GArray) ranked = rank_bodies(situation, face);
    GArray *placings = g_array_new(FALSE, FALSE, sizeof(Placing));
    for (guint reserves = ranked->len / COMMANDS_A_RESERVE; reserves > 0; reserves--)
        g_array_append_vals(
            placings,
            &(Placing){take_reserve(lineup, ranked),
                       {lineup->field->lanes[main].setup[situation->camp].across, RESERVE_DEPTH},
                       true},
            1);
    int shares[LANES];
    share_out(situation, face <= DEPLOYMENT_FACES / 3, shares);
    int filled[LANES] = {0};
    for (guint i = 0; i < ranked->len; i++) {
        const int body = g_array_index(ranked, Ranked, i).body;
        const int worth = lineup->bodies[body].worth;
        /* To the lane that would then be least over its share; guns alone go to the main one. */
        int best = main;
        for (int lane = 0; worth > 0 && lane < LANES; lane++)
            if ((gint64)(filled[lane] + worth / 2) * shares[best] <
                (gint64)(filled[best] + worth / 2) * shares[lane])
                best = lane;
        filled[best] += worth;
        g_array_append_vals(placings, &(Placing){body, post_in(situation, best), false}, 1);
    }
    return placings;
}

GArray *deployment_even(const Lineup *lineup, int camp)
{
    static const Wing turns[LANES] = {WING_CENTRE, WING_LEFT, WING_RIGHT};
    const Field *field = lineup->field;
    int filled[LANES] = {0};
    FOR_EACH_BODY (body, lineup)
        if (body->camp == camp && lineup_lane(lineup, body) != NO_LANE && !body->in_reserve)
            filled[lineup_lane(lineup, body)]++;
    GArray *placings = g_array_new(FALSE, FALSE, sizeof(Placing));
    FOR_EACH_BODY (body, lineup) {
        if (body->camp != camp || body->count == 0 || body->placed)
            continue;
        int best = WING_CENTRE;
        for (int i = 1; i < LANES; i++)
            if (filled[wing_lane(turns[i], camp == field->defender)] < filled[best])
                best = wing_lane(turns[i], camp == field->defender);
        filled[best]++;
        g_array_append_vals(
            placings,
            &(Placing){(int)(body - lineup->bodies), field->lanes[best].setup[camp], false}, 1);
    }
    return placings;
}
