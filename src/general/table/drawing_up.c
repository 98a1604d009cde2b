#include "general/table/drawing_up.h"

#include "base/each.h"
#include "base/text.h"
#include "general/drill/board.h"
#include "rules/battle/commands.h"
#include "rules/table/formation.h"
#include "rules/table/plan_field.h"

/* What is being placed. */
typedef struct {
    State *state;
    Battle *battle;
    const Field *field;
    GArray *taken;    /* Footprint */
    GArray *placings; /* Placing */
} Deployment;

static Deployment deployment_begin(Actor *actor)
{
    State *state = actor->umpire->state;
    commands_form(state);
    return (Deployment){state, state_open_battle(state), field_of(state, state_open_battle(state)),
                        positions_footprints(state), g_array_new(FALSE, FALSE, sizeof(Placing))};
}

static void deployment_end(Deployment deployment, Actor *actor)
{
    if (deployment.placings->len > 0)
        actor->steps->place(actor, &g_array_index(deployment.placings, Placing, 0),
                            (int)deployment.placings->len, PLACED_BY_DRAWING_UP);
    g_array_unref(deployment.taken);
    g_array_unref(deployment.placings);
}

static bool waits(const State *state, const Participant *part)
{
    return part->stance.presence == PRESENCE_UNPLACED &&
           !unit_is_destroyed(part->unit, &state->rules);
}

bool drawing_up_is_due(const State *state, int camp)
{
    FOR_EACH (const Participant, part, state_open_battle(state)->participants)
        if ((camp == NO_CAMP || part->camp == camp) && waits(state, part))
            return true;
    return false;
}

/* Its units that wait, in the order in which they take the best places: guns in the middle of the
 * first line, where they will not be masked. An array of Participant. */
static GPtrArray *waiting_in(const Deployment *deployment, int command)
{
    GPtrArray *units = g_ptr_array_new();
    FOR_EACH (Participant, part, deployment->battle->participants)
        if (part->command == command && waits(deployment->state, part))
            g_ptr_array_insert(units, unit_is_battery(part->unit) ? MIN((int)units->len, 2) : -1,
                               part);
    return units;
}

/* Once the battle has begun a division faces the nearest enemy, if one is within cannon range. */
static int facing_of(const Deployment *deployment, int camp, Muster muster)
{
    const Rulebook *rules = &deployment->state->rules;
    int least =
        battle_has_begun(deployment->battle) ? rules->resolve.cannon * rules->resolve.cannon : 0;
    int facing = muster.facing;
    FOR_EACH (const Participant, part, deployment->battle->participants)
        if (part->camp != camp && positions_has(rules, part) && !unit_is_battery(part->unit) &&
            spot_square(muster.at, part->stance.at) < least) {
            least = spot_square(muster.at, part->stance.at);
            facing = bearing_rounded(spot_bearing(muster.at, part->stance.at), 45);
        }
    return facing;
}

static void draw_up(const Deployment *deployment, int command, Muster muster)
{
    muster.facing =
        facing_of(deployment, battle_command(deployment->battle, command)->camp, muster);
    g_autoptr(GPtrArray) units = waiting_in(deployment, command);
    g_autofree Footprint *prints = g_new0(Footprint, units->len + 1);
    FOR_EACH (const Participant, part, units)
        prints[part_at].width =
            positions_frontage(&deployment->state->rules, deployment->battle, part->unit);
    formation_draw_up(deployment->field, muster, prints, (int)units->len, deployment->taken);
    FOR_EACH (Participant, part, units)
        if (spot_is(prints[part_at].at))
            g_array_append_vals(deployment->placings,
                                &(Placing){part, {PRESENCE_ON, prints[part_at].at, muster.facing}},
                                1);
}

static Muster muster_in_zone(const Deployment *deployment, int camp, int percent, bool rear)
{
    const bool defends = camp == deployment->battle->defender;
    return (Muster){formation_in_zone(deployment->field, defends, percent, rear),
                    deployment->field->zones[defends].facing, defends, true, false};
}

/* Left and right are as seen from its own edge; a card's edge is a point of the compass. */
static Muster muster_at_edge(const Deployment *deployment, int camp, const char *edge)
{
    const Field *field = deployment->field;
    const bool defends = camp == deployment->battle->defender;
    const int wing = edge ? text_index(edge, WING_NAMES) : -1;
    if (wing != WING_LEFT && wing != WING_RIGHT)
        return muster_in_zone(deployment, camp, formation_across(WING_CENTRE), true);
    const bool west = (wing == WING_LEFT) != defends;
    return (Muster){{west ? 0 : field->width, field->depth * (defends ? 1 : 2) / 3},
                    west ? 90 : 270,
                    defends,
                    false,
                    false};
}

/* Where the player has said. Once the battle has begun, a wing keeps its distance from the edge. */
static Muster muster_as_stated(const Deployment *deployment, const BattleCommand *command)
{
    const bool defends = command->camp == deployment->battle->defender;
    if (!spot_is(command->sent_to) && !(command->placed && battle_has_begun(deployment->battle)))
        return muster_in_zone(deployment, command->camp, formation_across(command->wing),
                              command->wing == WING_RESERVE);
    const Spot at = spot_is(command->sent_to)
                        ? command->sent_to
                        : commands_spot_of(deployment->battle, command->camp, command->post);
    const Site *site = field_site_at(deployment->field, at);
    return site ? formation_muster_at(deployment->field, site, defends)
                : (Muster){at, deployment->field->zones[defends].facing, defends, false, false};
}

/* False if nothing is known of where it is. */
static bool find_muster(const Deployment *deployment, int number, Muster *muster)
{
    const BattleCommand *command = battle_command(deployment->battle, number);
    g_autoptr(GPtrArray) units = waiting_in(deployment, number);
    if (units->len == 0)
        return false;
    const Participant *first = units->pdata[0];
    const Reserve *reserve = reserves_find(&deployment->battle->reserves, first->unit);
    const Spot others = positions_of_command(&deployment->state->rules, deployment->battle, number);
    const bool defends = command->camp == deployment->battle->defender;
    const bool comes_on = first->came_in > 0 && first->frontage == 0 && !command->to_draw_up;
    if (comes_on && reserve)
        *muster = muster_at_edge(deployment, command->camp, reserve->edge);
    else if (spot_is(others))
        *muster = (Muster){others, deployment->field->zones[defends].facing, defends, false, false};
    else if (command->stated || command->placed)
        *muster = muster_as_stated(deployment, command);
    else if (comes_on)
        *muster = muster_at_edge(deployment, command->camp, NULL);
    return comes_on || spot_is(others) || command->stated || command->placed;
}

void drawing_up_the_stated(Actor *actor)
{
    const Deployment deployment = deployment_begin(actor);
    Muster muster;
    for (int i = 0; i < (int)deployment.battle->commands->len; i++)
        if (battle_command(deployment.battle, i)->to_draw_up &&
            find_muster(&deployment, i, &muster))
            draw_up(&deployment, i, muster);
    deployment_end(deployment, actor);
}

static bool is_all_horse(const Deployment *deployment, int command)
{
    FOR_EACH (const Participant, part, deployment->battle->participants)
        if (part->command == command && part->unit->arm == ARM_INFANTRY)
            return false;
    return true;
}

/* Draws up those of whom something is known, and returns the camp's other commands that wait, as
 * an array of int, with the foot first. */
static GArray *draw_up_the_known(const Deployment *deployment, int camp, int *foot)
{
    GArray *others = g_array_new(FALSE, FALSE, sizeof(int));
    *foot = 0;
    for (int i = 0; i < (int)deployment->battle->commands->len; i++) {
        g_autoptr(GPtrArray) units = waiting_in(deployment, i);
        Muster muster;
        if (battle_command(deployment->battle, i)->camp != camp || units->len == 0)
            continue;
        if (find_muster(deployment, i, &muster))
            draw_up(deployment, i, muster);
        else
            g_array_insert_val(others, is_all_horse(deployment, i) ? others->len : (guint)(*foot)++,
                               i);
    }
    *foot = *foot > 0 ? *foot : (int)others->len;
    return others;
}

static void spread(const Deployment *deployment, int camp)
{
    int foot;
    g_autoptr(GArray) others = draw_up_the_known(deployment, camp, &foot);
    for (int i = 0; i < (int)others->len; i++)
        draw_up(deployment, g_array_index(others, int, i),
                muster_in_zone(deployment, camp, i < foot ? (200 * i + 100) / (2 * foot) : 50,
                               i >= foot));
}

void drawing_up_the_rest(Actor *actor, int camp)
{
    const Deployment deployment = deployment_begin(actor);
    for (int each = 0; each < CAMPS; each++)
        if (camp == NO_CAMP || camp == each)
            spread(&deployment, each);
    deployment_end(deployment, actor);
}

/* The objective of the camp's that is nearest to the spot and no division is at yet; or NULL. Those
 * that give cover are manned first. */
static const Aim *aim_to_man(const Board *board, int camp, Spot near, GArray *manned)
{
    enum { ONE_POSITION = 12, IN_THE_OPEN = 1 << 20 };
    int least = G_MAXINT;
    const Aim *best = NULL;
    FOR_EACH_AIM (aim, board) {
        bool is_manned = false;
        for (guint i = 0; i < manned->len; i++)
            is_manned |= spot_within(aim->at, g_array_index(manned, Spot, i), ONE_POSITION);
        const int cost =
            spot_square(near, aim->at) +
            IN_THE_OPEN * (field_cover_at(board->field, board->rules, aim->at) == TERRAIN_COUNT);
        if (is_manned || aim->objective->holder != camp || cost >= least)
            continue;
        best = aim;
        least = cost;
    }
    if (best)
        g_array_append_vals(manned, &best->at, 1);
    return best;
}

/* The percentage across for the foot's `index`th division: from the course's wing outwards. */
static int place_in_line(const Rulebook *rules, Course course, int index, int foot)
{
    enum { WIDEST_GAP = 25 };
    if (course.kind != COURSE_ASSAULT && course.kind != COURSE_BOMBARD) {
        const int place = course.wing == WING_RIGHT ? foot - 1 - index : index;
        return (200 * place + 100) / (2 * foot);
    }
    const int pitch = MIN(MIN(rules->resolve.frontage, 80) / MAX(foot - 1, 1), WIDEST_GAP);
    const int width = pitch * (foot - 1);
    return CLAMP(formation_across(course.wing) - width / 2, 10, 90 - width) + pitch * index;
}

void drawing_up_for_course(Actor *actor, int camp, Course course)
{
    const Deployment deployment = deployment_begin(actor);
    g_auto(Board) board = board_begin(deployment.state);
    g_autoptr(GArray) manned = g_array_new(FALSE, FALSE, sizeof(Spot));
    const bool holds = course_stands(course);
    const Spot expected =
        muster_in_zone(&deployment, camp, formation_across(course.wing), false).at;
    int foot;
    g_autoptr(GArray) others = draw_up_the_known(&deployment, camp, &foot);
    for (int i = 0; i < (int)others->len; i++) {
        const Aim *aim = holds && i < foot ? aim_to_man(&board, camp, expected, manned) : NULL;
        const Site *site = aim ? field_site_at(deployment.field, aim->at) : NULL;
        const bool in_line = i < foot && (!holds || manned->len == 0);
        Muster muster = muster_in_zone(&deployment, camp,
                                       in_line ? place_in_line(board.rules, course, i, foot)
                                               : formation_across(course.wing),
                                       i >= foot);
        if (aim)
            muster.at =
                site ? formation_muster_at(deployment.field, site, muster.defends).at : aim->at;
        if (aim && course.kind == COURSE_COUNTER &&
            field_cover_at(deployment.field, board.rules, aim->at) == TERRAIN_COUNT)
            muster.at = spot_step(muster.at, muster.facing, -board.rules->move.active);
        muster.seeks_cover = holds;
        draw_up(&deployment, g_array_index(others, int, i), muster);
    }
    deployment_end(deployment, actor);
}
