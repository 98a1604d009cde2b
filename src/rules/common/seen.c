#include "rules/common/seen.h"

#include "base/each.h"
#include "model/state_copy.h"

#include <string.h>

/* A list that a struct owns is always carried over, and is emptied below if it is not known. */
// clang-format off
// NOLINTBEGIN(bugprone-sizeof-expression): a field may be a pointer
static const KnownField STATE[] = {
    KNOWN(State, title), KNOWN(State, rules), KNOWN(State, former_rules), KNOWN(State, roster),
    KNOWN(State, grid), KNOWN(State, plans), KNOWN(State, campaign), KNOWN(State, battles),
    KNOWN(State, events), KNOWN(State, keeps_events), KNOWN(State, dice), KNOWN(State, marked),
    KNOWN(State, pool), KNOWN(State, line), KNOWN(State, unsaved), KNOWN(State, date), {0}};

static const KnownField CAMPAIGN[] = {
    KNOWN(Campaign, map), KNOWN(Campaign, start), KNOWN(Campaign, camps), KNOWN(Campaign, attacker),
    KNOWN(Campaign, stack_limits), KNOWN(Campaign, reinforcements), KNOWN(Campaign, victories),
    KNOWN(Campaign, turn), KNOWN(Campaign, day), KNOWN(Campaign, past_turns),
    KNOWN(Campaign, weather), KNOWN(Campaign, weather_in), KNOWN(Campaign, initiative),
    KNOWN(Campaign, last_initiative), KNOWN(Campaign, busier), KNOWN(Campaign, arrivals),
    KNOWN(Campaign, political_events), KNOWN(Campaign, couriers), KNOWN(Campaign, reaction),
    KNOWN(Campaign, invaded_in), KNOWN(Campaign, at_risk), KNOWN(Campaign, captor),
    KNOWN(Campaign, fog), KNOWN(Campaign, veiled), KNOWN(Campaign, veiled_from),
    KNOWN(Campaign, riders), KNOWN(Campaign, over), KNOWN(Campaign, winner),
    KNOWN(Campaign, result), KNOWN(Campaign, figures), {0}};

static const KnownField ENEMY[] = {
    KNOWN(Belligerent, side), KNOWN(Belligerent, home), KNOWN(Belligerent, coalition),
    KNOWN(Belligerent, won), KNOWN(Belligerent, won_last), KNOWN(Belligerent, phase_in), KNOWN(Belligerent, first_strength),
   
    KNOWN(Belligerent, mobilization.written), KNOWN(Belligerent, mobilization.began_in), {0}};

static const KnownField ENEMY_SIDE[] = {
    KNOWN(Side, name), KNOWN(Side, units), KNOWN(Side, neutral), KNOWN(Side, quality),
    KNOWN(Side, colour), KNOWN(Side, general.appointed), KNOWN(Side, general.face_down),
    KNOWN(Side, general.in_the_open), KNOWN(Side, general.skill), {0}};

static const KnownField TOWN[] = {
    KNOWN(Place, name), KNOWN(Place, hex), KNOWN(Place, at), KNOWN(Place, town), KNOWN(Place, zone), KNOWN(Place, fortress), KNOWN(Place, points),
    KNOWN(Place, owner), KNOWN(Place, holder_set_at), KNOWN(Place, invested),
    KNOWN(Place, besieged), KNOWN(Place, assaulted_in), KNOWN(Place, number), {0}};

static const KnownField ENEMY_FORCE[] = {
    KNOWN(Force, id), KNOWN(Force, name), KNOWN(Force, side), KNOWN(Force, first_side),
    KNOWN(Force, units), KNOWN(Force, leaders), KNOWN(Force, order.waypoints), KNOWN(Force, start),
    KNOWN(Force, garrison), KNOWN(Force, number), KNOWN(Force, seen), KNOWN(Force, sighting), {0}};

/* And these, of one that is in contact or when there is no fog. */
static const KnownField ENEMY_FORCE_MET[] = {
    KNOWN(Force, at), KNOWN(Force, alone), KNOWN(Force, unraised), KNOWN(Force, moved),
    KNOWN(Force, arrived_in), KNOWN(Force, fought_in), KNOWN(Force, stormed_in),
    KNOWN(Force, sallied_in), KNOWN(Force, spent_in), KNOWN(Force, arrival), KNOWN(Force, draws),
    KNOWN(Force, must_retreat), KNOWN(Force, came_from), KNOWN(Force, caught_in), KNOWN(Force, fought_as),
    {0}};

/* Of one that is out of contact: what the reports of past battles and their reviews need. */
static const KnownField ENEMY_UNIT[] = {
    KNOWN(Unit, id), KNOWN(Unit, name), KNOWN(Unit, commander), KNOWN(Unit, nation),
    KNOWN(Unit, side), KNOWN(Unit, formation), KNOWN(Unit, former), KNOWN(Unit, number),
    KNOWN(Unit, raised_in), KNOWN(Unit, part_of), KNOWN(Unit, arm), KNOWN(Unit, boxes),
    KNOWN(Unit, fragility), KNOWN(Unit, battles), KNOWN(Unit, hits), {0}};

static const KnownField ENEMY_COMMAND[] = {
    KNOWN(BattleCommand, formation), KNOWN(BattleCommand, side), KNOWN(BattleCommand, camp),
    KNOWN(BattleCommand, number), KNOWN(BattleCommand, placed), KNOWN(BattleCommand, wing),
    KNOWN(BattleCommand, post), KNOWN(BattleCommand, deployed), KNOWN(BattleCommand, stated),
    KNOWN(BattleCommand, to_draw_up), KNOWN(BattleCommand, sent_to), {0}};

static const KnownField ENEMY_HEADQUARTERS[] = {
    KNOWN(Headquarters, stand_in.appointed), KNOWN(Headquarters, planned), {0}};

static const KnownField ENEMY_CARD[] = {
    KNOWN(Reserve, unit), KNOWN(Reserve, side), KNOWN(Reserve, pile), {0}};
// NOLINTEND(bugprone-sizeof-expression)
// clang-format on

void seen_copy_fields(void *known, const void *truth, const KnownField *fields)
{
    for (const KnownField *field = fields; field->size > 0; field++)
        memcpy((char *)known + field->offset, (const char *)truth + field->offset, field->size);
}

static bool is_met(const Campaign *campaign, const Force *force)
{
    return !campaign->fog || force->seen == SEEN_IN_CONTACT;
}

static Force enemy_force(const Campaign *campaign, const Force *force, const Rulebook *rules)
{
    Force known = {.at = NO_HEX, .came_from = NO_HEX, .set_out_from = NO_HEX};
    seen_copy_fields(&known, force, ENEMY_FORCE);
    g_array_set_size(known.order.waypoints, 0);
    if (is_met(campaign, force)) {
        seen_copy_fields(&known, force, ENEMY_FORCE_MET);
        return known;
    }
    g_ptr_array_set_size(known.units, 0);
    g_array_set_size(known.leaders, 0);
    const Sighting seen = force->sighting;
    known.at = force->seen == SEEN_NOW ? seen.hex : NO_HEX;
    known.count = (ForceCount){seen.men,
                               seen.guns,
                               seen.stands,
                               seen.weight,
                               true,
                               true,
                               seen.speed > rules->movement.foot};
    known.counted = known.estimated = true;
    return known;
}

static Unit enemy_unit(const Unit *unit)
{
    Unit known = {.size = SIZE_STANDARD,
                  .stands = UNSTATED,
                  .men = UNSTATED,
                  .guns = UNSTATED,
                  .sector = UNSTATED,
                  .rounds = UNSTATED,
                  .out_of_contact = true};
    seen_copy_fields(&known, unit, ENEMY_UNIT);
    return known;
}

static Place town_as_seen(const Campaign *campaign, const Place *town, int camp)
{
    Place known = {0};
    seen_copy_fields(&known, town, TOWN);
    const bool by_report = campaign->fog && town->town;
    known.holder = by_report ? town->seen[camp].holder : town->holder;
    known.seen[camp].holder = known.holder;
    if (known.holder != campaign->camps[camp].side)
        return known;
    known.food = known.seen[camp].food = by_report ? town->seen[camp].food : town->food;
    return known;
}

static void keep_known_on_the_map(State *state, int camp)
{
    Campaign *campaign = state->campaign;
    const Side *enemy = campaign->camps[!camp].side;
    const Battle *battle = state_open_battle(state);
    FOR_EACH (Unit, unit, state->roster->units)
        if (unit->side == enemy && unit->force && !is_met(campaign, unit->force) &&
            !(battle && battle_participant(battle, unit)))
            *unit = enemy_unit(unit);
    /* Nor is a force heard of that fell short of the guns. */
    FOR_EACH (Battle, each, state->battles)
        for (guint i = each->reserves.list->len; i-- > 0;) {
            const Reserve *reserve = each->reserves.list->pdata[i];
            if (reserve->unit && reserve->unit->out_of_contact && !reserve->pile &&
                reserve->stage == STAGE_TOO_LATE)
                g_ptr_array_remove_index(each->reserves.list, i);
        }
    FOR_EACH (Force, force, state->roster->forces) {
        if (force->side == enemy) {
            *force = enemy_force(campaign, force, &state->rules);
        } else {
            force->seen = SEEN_NEVER; /* by the enemy */
            force->sighting = (Sighting){0};
        }
    }
    FOR_EACH (Place, town, campaign->map->places)
        *town = town_as_seen(campaign, town, camp);

    /* A rider with news has not yet told anything. */
    for (guint i = campaign->couriers->len; i-- > 0;) {
        const Courier *courier = &g_array_index(campaign->couriers, Courier, i);
        if (courier->news || courier->to->side == enemy)
            g_array_remove_index(campaign->couriers, i);
    }
    g_array_set_size(campaign->riders, 0);
    for (guint i = 0; campaign->fog && i < campaign->figures->len; i++) {
        TurnFigures *figures = &g_array_index(campaign->figures, TurnFigures, i);
        figures->men[!camp] = figures->food[!camp] = 0;
    }

    Belligerent foe = {.mobilization = {.face_down = true, .muster = NO_HEX}};
    seen_copy_fields(&foe, &campaign->camps[!camp], ENEMY);
    g_ptr_array_set_size(foe.mobilization.written, 0);
    campaign->camps[!camp] = foe;
    Campaign known = {0};
    seen_copy_fields(&known, campaign, CAMPAIGN);
    *campaign = known;
    state->roster->veiled = campaign->fog ? enemy : NULL;
    roster_drop_indexes(state->roster);
}

void state_keep_known(State *state, const Side *viewer)
{
    State known = {.viewer = viewer};
    seen_copy_fields(&known, state, STATE);
    *state = known;
    FOR_EACH (Side, side, state->roster->sides) {
        Side other = {.general.temper =
                          side->general.face_down ? TEMPER_STEADY : side->general.temper};
        seen_copy_fields(&other, side, ENEMY_SIDE);
        if (side != viewer)
            *side = other;
    }
    /* Not even its own side has seen a roll that is face down. */
    FOR_EACH (Unit, unit, state->roster->units)
        if (unit->today.face_down)
            unit->today = (FragilityRoll){.rolled = true, .face_down = true};
    const int camp = state->campaign ? campaign_camp(state->campaign, viewer) : NO_CAMP;
    if (camp != NO_CAMP)
        keep_known_on_the_map(state, camp);
}

State *state_as_seen_by(const State *state, const Side *viewer)
{
    State *copy = state_copy(state);
    state_keep_known(copy, arena_counterpart(state->roster->arena, copy->roster->arena, viewer));
    return copy;
}

static void keep_known_on_the_table(Battle *battle, int camp)
{
    for (int i = 0; i < (int)battle->commands->len; i++) {
        BattleCommand *command = battle_command(battle, i);
        BattleCommand known = {.order = NO_ORDER, .directed = NO_ORDER};
        seen_copy_fields(&known, command, ENEMY_COMMAND);
        if (command->camp != camp)
            *command = known;
    }
    FOR_EACH (Reserve, card, battle->reserves.list) {
        Reserve known = {.stage = STAGE_IN_PILE};
        seen_copy_fields(&known, card, ENEMY_CARD);
        if (card->pile && card->pile->camp != camp && card->stage != STAGE_ARRIVED)
            *card = known;
    }
    Headquarters enemy = {0};
    seen_copy_fields(&enemy, &battle->headquarters[!camp], ENEMY_HEADQUARTERS);
    battle->headquarters[!camp] = enemy;
}

State *state_as_seen_by_general(const State *state, int camp)
{
    const Side *viewer = NULL;
    FOR_EACH (const Side, side, state_open_battle(state)->camps[camp])
        if (!viewer || (side->general.appointed && !viewer->general.appointed))
            viewer = side;
    State *seen = state_as_seen_by(state, viewer);
    keep_known_on_the_table(state_open_battle(seen), camp);
    dice_free(seen->dice);
    seen->dice = dice_new(0);
    return seen;
}
