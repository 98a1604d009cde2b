#include "rules/battle/commands.h"

#include "base/each.h"
#include "rules/battle/ending.h"

enum { AT_ITS_GOAL = 4 }; /* inches */
enum { SMALL_GROUP = 6 }; /* units beside a side's divisions that make one command */

static int add_command(Battle *battle, const Participant *part)
{
    BattleCommand command = {unit_division(part->unit), part->unit->side,  part->camp,
                             .sent_to = NO_SPOT,        .order = NO_ORDER, .directed = NO_ORDER};
    for (int i = 0; !command.formation && i < (int)battle->commands->len; i++)
        command.number += !battle_command(battle, i)->formation &&
                          battle_command(battle, i)->side == command.side;
    command.number += !command.formation;
    g_array_append_val(battle->commands, command);
    return (int)battle->commands->len - 1;
}

int commands_of_division(const Battle *battle, const Formation *division)
{
    for (int i = (int)battle->commands->len; division && i-- > 0;)
        if (battle_command(battle, i)->formation == division)
            return i;
    return NO_COMMAND;
}

/* Shares out the units that have no command of the side of this one, in their order, so that each
 * group gets its part of the brigades and of the guns. */
static void form_groups(Battle *battle, const Participant *first)
{
    g_autoptr(GPtrArray) brigades = g_ptr_array_new();
    g_autoptr(GPtrArray) guns = g_ptr_array_new();
    bool has_others = false;
    FOR_EACH (Participant, part, battle->participants) {
        if (part->unit->side != first->unit->side)
            continue;
        if (part->command != NO_COMMAND)
            has_others = true;
        else
            g_ptr_array_add(unit_is_battery(part->unit) ? guns : brigades, part);
    }
    const guint groups =
        has_others && brigades->len <= SMALL_GROUP ? 1 : CLAMP(brigades->len, 1, LANES);
    const int base = (int)battle->commands->len;
    for (guint i = 0; i < groups; i++)
        add_command(battle, first);
    FOR_EACH (Participant, part, brigades)
        part->command = base + (int)(part_at * groups / brigades->len);
    FOR_EACH (Participant, part, guns)
        part->command = base + (int)((part_at + groups / 2) % groups);
}

void commands_form(State *state)
{
    Battle *battle = state_open_battle(state);
    FOR_EACH (Participant, part, battle->participants) {
        if (part->command != NO_COMMAND || !part->unit->formation)
            continue;
        const int command = commands_of_division(battle, unit_division(part->unit));
        part->command = command != NO_COMMAND && battle_command(battle, command)->camp == part->camp
                            ? command
                            : add_command(battle, part);
    }
    FOR_EACH (const Participant, part, battle->participants)
        if (part->command == NO_COMMAND)
            form_groups(battle, part);
}

GPtrArray *commands_units(const State *state, const Battle *battle, int command)
{
    GPtrArray *units = g_ptr_array_new();
    FOR_EACH (const Participant, part, battle->participants)
        if (part->command == command && !unit_is_destroyed(part->unit, &state->rules))
            g_ptr_array_add(units, part->unit);
    return units;
}

int commands_middle(const Battle *battle, int lane)
{
    return (2 * lane + 1) * battle_table_width(battle) / (2 * LANES);
}

int commands_lane(const Battle *battle, Post post)
{
    return CLAMP(post.across * LANES / battle_table_width(battle), 0, LANES - 1);
}

Post commands_post_at(const Battle *battle, int camp, Spot spot)
{
    return (Post){spot.x, camp == battle->defender ? spot.y : battle_table_depth(battle) - spot.y};
}

Spot commands_spot_of(const Battle *battle, int camp, Post post)
{
    const Post turned = commands_post_at(battle, camp, (Spot){post.across, post.depth});
    return (Spot){CLAMP(turned.across, 0, battle_table_width(battle)),
                  CLAMP(turned.depth, 0, battle_table_depth(battle))};
}

Wing commands_wing_of(const Battle *battle, int camp, Post post)
{
    return lane_wing(commands_lane(battle, post), camp == battle->defender);
}

/* Brings the posts up to date with the units, where those have positions. */
static void follow_units(const State *state)
{
    const Battle *battle = state_open_battle(state);
    for (int i = 0; i < (int)battle->commands->len; i++) {
        BattleCommand *command = battle_command(battle, i);
        const Spot spot = positions_of_command(&state->rules, battle, i);
        if (spot_is(spot))
            command->post = commands_post_at(battle, command->camp, spot);
    }
}

/* Its units are then to be drawn up afresh, unless they have left the table. */
static void lift(const Battle *battle, int command, Presence presence, Spot to)
{
    BattleCommand *own = battle_command(battle, command);
    own->to_draw_up = presence == PRESENCE_UNPLACED;
    own->sent_to = to;
    FOR_EACH (Participant, part, battle->participants)
        if (part->command == command) {
            part->stance.presence = presence;
            part->marched_in = -1;
            part->cover *= part->cover_given;
        }
}

static Event *record_deployment(State *state, int command, Wing wing)
{
    Event *event = state_record(state, EVENT_DEPLOY, NULL, NULL);
    event->deploy.command = command;
    event->deploy.wing = wing;
    event->deploy.at = NO_SPOT;
    return event;
}

static void move_to_wing(const Battle *battle, BattleCommand *command, Wing wing)
{
    const int lane =
        wing == WING_RESERVE ? WING_CENTRE : wing_lane(wing, command->camp == battle->defender);
    command->post.across = commands_middle(battle, lane);
}

void commands_deploy(State *state, int command, Wing wing)
{
    const Battle *battle = state_open_battle(state);
    BattleCommand *own = battle_command(battle, command);
    follow_units(state);
    lift(battle, command, PRESENCE_UNPLACED, NO_SPOT);
    /* One that comes out of reserve, or goes into it, is placed afresh. */
    own->placed = own->placed && (own->wing == WING_RESERVE) == (wing == WING_RESERVE);
    own->wing = wing;
    own->stated = true;
    move_to_wing(battle, own, wing);
    record_deployment(state, command, wing);
}

void commands_deploy_at(State *state, int command, Spot spot)
{
    const Battle *battle = state_open_battle(state);
    BattleCommand *own = battle_command(battle, command);
    lift(battle, command, spot_is(spot) ? PRESENCE_UNPLACED : PRESENCE_OFF, spot);
    own->stated = true;
    if (spot_is(spot))
        own->wing = commands_wing_of(battle, own->camp, commands_post_at(battle, own->camp, spot));
    Event *event = record_deployment(state, command, own->wing);
    event->deploy.at = spot;
    event->deploy.off = !spot_is(spot);
}

/* How far up the table it is at musket range of the foremost enemy on its wing. */
static int depth_to_close(const State *state, const BattleCommand *own)
{
    const Battle *battle = state_open_battle(state);
    int foremost = 0;
    for (int i = 0; i < (int)battle->commands->len; i++) {
        const BattleCommand *other = battle_command(battle, i);
        if (other->camp != own->camp && other->placed &&
            commands_lane(battle, other->post) == commands_lane(battle, own->post))
            foremost = MAX(foremost, other->post.depth);
    }
    return MAX(own->post.depth,
               battle_table_depth(battle) - foremost - state->rules.resolve.musket);
}

void commands_arrive(Umpire *umpire, int command)
{
    const Battle *battle = state_open_battle(umpire->state);
    BattleCommand *own = battle_command(battle, command);
    if (!own->placed || (own->order.kind == ORDER_NONE && own->wing == WING_RESERVE)) {
        umpire_object(umpire, NULL, "give its wing first: left, centre or right",
                      "it is on no wing, and so has no goal");
        return;
    }
    follow_units(umpire->state);
    if (own->order.kind != ORDER_NONE && own->order.wing != WING_RESERVE)
        move_to_wing(battle, own, own->order.wing);
    own->post.depth =
        own->order.kind == ORDER_NONE ? depth_to_close(umpire->state, own) : own->order.depth;
    lift(battle, command, PRESENCE_UNPLACED,
         spot_is(own->order.goal) ? own->order.goal
                                  : commands_spot_of(battle, own->camp, own->post));
    record_deployment(umpire->state, command, own->wing)->deploy.arrived = true;
}

void commands_place(State *state, int command, Post post)
{
    Battle *battle = state_open_battle(state);
    BattleCommand *own = battle_command(battle, command);
    if (own->deployed.across == 0 ||
        (battle->half == 0 && !battle->engaged && own->order.kind == ORDER_NONE))
        own->deployed = post;
    own->post = post;
    own->placed = true;
    own->to_draw_up = false;
    own->sent_to = commands_spot_of(battle, own->camp, post);
    if (own->order.kind == ORDER_NONE && (own->wing != WING_RESERVE || post.depth > RESERVE_DEPTH))
        own->wing = lane_wing(commands_lane(battle, post), own->camp == battle->defender);
}

/* The player's word for its wing stands until it is found to be elsewhere. */
static void note_position(const State *state, int command, PlacingCause cause)
{
    const Battle *battle = state_open_battle(state);
    BattleCommand *own = battle_command(battle, command);
    const Spot spot = positions_of_command(&state->rules, battle, command);
    const bool as_stated = own->stated && cause == PLACED_BY_DRAWING_UP;
    own->to_draw_up = false;
    own->sent_to = NO_SPOT;
    if (!spot_is(spot))
        return;
    own->post = commands_post_at(battle, own->camp, spot);
    own->deployed =
        own->deployed.across == 0 || !battle_has_begun(battle) ? own->post : own->deployed;
    own->placed = true;
    if (own->order.kind == ORDER_NONE && !as_stated)
        own->wing = commands_wing_of(battle, own->camp, own->post);
}

void commands_set_positions(State *state, const Placing *placings, int count, PlacingCause cause)
{
    positions_set(state, placings, count, cause);
    for (int i = 0; cause != PLACED_BY_MARCH && cause != PLACED_BY_MELEE && i < count; i++)
        if (i == 0 || placings[i].part->command != placings[i - 1].part->command)
            note_position(state, placings[i].part->command, cause);
}

void commands_direct(State *state, int command, TableOrder wish)
{
    Battle *battle = state_open_battle(state);
    battle->deployed = true;
    battle_command(battle, command)->directed = wish;
}

static DivisionState state_of(const State *state, const Battle *battle, int command)
{
    LossCount count = {0};
    FOR_EACH (const Participant, part, battle->participants)
        if (part->command == command)
            loss_count_add_unit(&count, part->unit, &state->rules);
    return ending_division_state(&state->rules, losses_of(count));
}

static void record_order(State *state, const Battle *battle, int command, TableOrder order)
{
    const BattleCommand *own = battle_command(battle, command);
    g_autoptr(GPtrArray) units = commands_units(state, battle, command);
    const char **ids = g_new0(const char *, units->len + 1);
    const bool elsewhere =
        order.wing != WING_RESERVE &&
        wing_lane(order.wing, own->camp == battle->defender) != commands_lane(battle, own->post);
    const Spot at = positions_of_command(&state->rules, battle, command);
    const bool moves = spot_is(at)
                           ? spot_is(order.goal) && !spot_within(at, order.goal, AT_ITS_GOAL)
                           : elsewhere || order.depth != own->post.depth;
    OrderGiven given = {command, order, pool_take(state->pool, ids), own->order.kind == ORDER_NONE,
                        .moves = moves};
    FOR_EACH (const Unit, unit, units) {
        ids[unit_at] = unit->id;
        given.has_brigades |= !unit_is_battery(unit);
    }
    state_record(state, EVENT_ORDERS, NULL, NULL)->orders =
        pool_take(state->pool, g_memdup2(&given, sizeof given));
}

void commands_order(State *state, int command, TableOrder order)
{
    const Battle *battle = state_open_battle(state);
    if (state->keeps_events)
        record_order(state, battle, command, order);
    BattleCommand *own = battle_command(battle, command);
    own->order = order;
    own->wing = order.wing;
    own->ordered_in = battle->half;
    own->state_when_ordered = state_of(state, battle, command);
    own->directed = NO_ORDER;
}

bool commands_break_off(const Battle *battle, int camp)
{
    for (int i = 0; i < (int)battle->commands->len; i++)
        if (battle_command(battle, i)->camp == camp &&
            battle_command(battle, i)->order.reason == REASON_DAY_LOST)
            return true;
    return false;
}
