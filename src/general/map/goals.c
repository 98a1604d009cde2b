#include "general/map/goals.h"

/* A sighting is rough, and a garrison grows: a storm is planned with so many percent to spare. */
enum { STORM_MARGIN = 6, KNOWN_MARGIN = 3 };
/* A town is guarded against those who could reach it in so many turns, or from so many hexes. */
enum { NOTICE_TURNS = 2, NOTICE_HEXES = 5 };
/* A column goes aside for an empty town by so many hexes more than its march, and for an enemy or a
 * town in danger by so many more again. */
enum { HEXES_ASIDE = 1, HEXES_TO_THE_ENEMY = 4, ANYWHERE = G_MAXINT, HEXES_MOVED = 2 };
/* An old sighting is worth following up by at least so many percent. */
enum { LEAST_TRUST = 10 };
/* A blockade is worth this part of the town: more once it has begun, and hunger is at work. */
enum { BLOCKADE_PART = 5, BEGUN_BLOCKADE_PART = 2 };

bool goal_is_pursued_by(const Goal *goal, const Column *column)
{
    return column->task.kind == goal->kind &&
           (goal->kind == TASK_ATTACK
                ? hex_point_distance(column->goal, goal->at.point) <= HEXES_MOVED
                : column->task.goal == goal->at.hex);
}

bool goal_is_offensive(const Goal *goal)
{
    return goal->kind == TASK_TAKE || goal->kind == TASK_ATTACK || goal->kind == TASK_RELIEVE;
}

static int port_worth(const Theatre *theatre, const Town *town)
{
    return town->port && town->aim > 0 ? theatre->rules->strategy.port : 0;
}

int goals_town_worth(const Theatre *theatre, const Town *town)
{
    const Rulebook *rules = theatre->rules;
    return rules->strategy.town + rules->strategy.aim * town->aim / 100 +
           town->capital * rules->strategy.capital;
}

/* Of beating so much of the enemy's army. */
static int army_worth(const Theatre *theatre, int strength)
{
    gint64 whole = 1;
    FOR_EACH_FOE (foe, theatre)
        whole += foe->strength;
    return (int)((gint64)theatre->rules->strategy.army * strength / whole);
}

static int prize_worth(const Theatre *theatre, Location at)
{
    FOR_EACH_FOE (foe, theatre)
        if (foe->prize && !foe->left && foe->at.hex == at.hex)
            return theatre->rules->strategy.prize;
    return 0;
}

/* Half of those who are near may be expected to come to the guns. */
static gint64 need_for_battle(const Theatre *theatre, Location at, int defenders)
{
    const Rulebook *rules = theatre->rules;
    const int near = theatre_threat(theatre, at, rules->movement.forced ? 2 : 1);
    const gint64 need = temper_to_attack(rules, theatre->temper, defenders + near / 2);
    return MAX(need * (100 + theatre->caution) / 100, 1);
}

/* How far it is worth going for something that does not itself decide the war. */
static int range_for(const Theatre *theatre, int hexes)
{
    FOR_EACH_TOWN (town, theatre)
        if (town->aim > 0 && !(town->ours && theatre->must_beat_army))
            return theatre->rules->movement.foot + hexes;
    return ANYWHERE;
}

static void add_enemy_town(GArray *goals, const Theatre *theatre, const Town *town)
{
    const Rulebook *rules = theatre->rules;
    const int defenders =
        MAX(theatre_defenders(theatre, town->at), town->besieged ? 0 : town->garrison);
    const int worth = goals_town_worth(theatre, town);
    const int range = town->aim > 0 || town->capital
                          ? ANYWHERE
                          : range_for(theatre, defenders > 0 ? HEXES_TO_THE_ENEMY : HEXES_ASIDE);
    /* A siege or a garrison costs men, so none is wasted on a town that does not count. */
    if (range != ANYWHERE && (town->walled ? defenders > 0 : rules->occupation.on))
        return;
    if (!town->walled || defenders == 0) {
        const gint64 need = need_for_battle(theatre, town->at, defenders);
        g_array_append_vals(
            goals,
            &(Goal){TASK_TAKE, town->at,
                    worth + port_worth(theatre, town) + army_worth(theatre, defenders), need, need,
                    range, false, false},
            1);
        return;
    }
    /* A weaker blockade would invite a sortie or a relief, and be beaten again and again. */
    const gint64 least =
        MAX(defenders, temper_to_stand(rules, theatre->temper,
                                       defenders + theatre_threat(theatre, town->at, 1)));
    const gint64 storm = (gint64)defenders * rules->siege.odds *
                         (100 + (town->besieged ? KNOWN_MARGIN : STORM_MARGIN)) / 100;
    const int blockade = worth / (town->besieged ? BEGUN_BLOCKADE_PART : BLOCKADE_PART);
    const Goal both[] = {{TASK_TAKE, town->at, worth, MAX(storm, least), least, range,
                          town->aim > 0 && town->garrison == 0, false},
                         {TASK_BLOCKADE, town->at, blockade + port_worth(theatre, town), least,
                          least, range, false, false}};
    const bool not_yet = town->aim == AIM_LATER && town->garrison == 0;
    g_array_append_vals(goals, both + not_yet, G_N_ELEMENTS(both) - not_yet);
}

/* More than the town can feed would only starve in it. */
static bool can_feed(const Theatre *theatre, const Town *town, gint64 strength)
{
    const Rulebook *rules = theatre->rules;
    return !rules->food.on || !town->walled ||
           strength * 100 * rules->strategy.rations <=
               (gint64)town->food * rules->food.men * theatre->quality;
}

/* Those who could be there before long, but for any whom his operation is to attack. */
static int threat_to_vital(const Theatre *theatre, const Town *town, int turns)
{
    gint64 threat = theatre_threat(theatre, town->at, turns);
    FOR_EACH_FOE (foe, theatre)
        if (theatre->effort.kind != TASK_NONE && theatre->effort.kind != TASK_GUARD &&
            foe->at.hex == theatre->effort.at.hex && !foe->fixed &&
            location_distance(foe->at, town->at) <= foe->speed * turns)
            threat -= (gint64)foe->strength * foe->trust / 100;
    return (int)MAX(threat, 0);
}

/* With no threat anyone will do, who can leave a garrison. Against one, nobody is called back who
 * would come far too late. */
static void add_cover(GArray *goals, const Theatre *theatre, const Town *town, int threat)
{
    int range = ANYWHERE;
    FOR_EACH_FOE (foe, theatre)
        if (threat > 0 && !foe->fixed && 2 * foe->strength >= threat)
            range = MIN(range, location_distance(foe->at, town->at) +
                                   NOTICE_TURNS * theatre->rules->movement.foot + 1);
    g_array_append_vals(goals,
                        &(Goal){TASK_GUARD, town->at, goals_town_worth(theatre, town),
                                MAX(threat, 1), 0, range, false, true},
                        1);
}

static void add_own_town(GArray *goals, const Theatre *theatre, const Town *town)
{
    const Rulebook *rules = theatre->rules;
    const int worth = goals_town_worth(theatre, town) + port_worth(theatre, town);
    const int besiegers = theatre_defenders(theatre, town->at);
    if (besiegers > 0) {
        const gint64 need = need_for_battle(theatre, town->at, besiegers);
        g_array_append_vals(
            goals,
            &(Goal){TASK_RELIEVE, town->at,
                    worth + army_worth(theatre, besiegers) + prize_worth(theatre, town->at), need,
                    need, ANYWHERE, false, false},
            1);
        return;
    }
    const int notice = MAX(NOTICE_TURNS, NOTICE_HEXES / MAX(rules->movement.foot, 1));
    if (town->vital || town->raided)
        add_cover(goals, theatre, town, town->vital ? threat_to_vital(theatre, town, notice) : 0);
    if (town->vital)
        return;
    const int threat = theatre_threat(theatre, town->at, notice);
    const gint64 need = town->walled
                            ? (gint64)threat * (100 + STORM_MARGIN) / 100 / rules->siege.odds
                            : temper_to_stand(rules, theatre->temper, threat);
    if (need > 0 && (town->aim > 0 || town->capital) && can_feed(theatre, town, need))
        g_array_append_vals(goals,
                            &(Goal){TASK_GUARD, town->at, worth / 2, need, 0,
                                    theatre->rules->movement.foot + 2 * HEXES_TO_THE_ENEMY, false,
                                    false},
                            1);
}

/* Half the worth of the best town of ours that he could reach. */
static int menace_of(const Theatre *theatre, const Foe *foe)
{
    int most = 0;
    FOR_EACH_TOWN (town, theatre)
        if (town->ours && location_distance(town->at, foe->at) <= foe->speed)
            most = MAX(most, goals_town_worth(theatre, town) / 2);
    return most;
}

static bool is_first_in_its_hex(const Theatre *theatre, const Foe *foe)
{
    for (const Foe *other = theatre->foes; other < foe; other++)
        if (other->at.hex == foe->at.hex && !other->left)
            return false;
    return true;
}

static void add_foe(GArray *goals, const Theatre *theatre, const Foe *foe)
{
    if (foe->left || theatre_town(theatre, foe->at.hex) || !is_first_in_its_hex(theatre, foe))
        return;
    const int strength = theatre_defenders(theatre, foe->at);
    const int worth = (army_worth(theatre, strength) + prize_worth(theatre, foe->at) +
                       menace_of(theatre, foe) + foe->denies * 2 * theatre->rules->strategy.aim) *
                      MAX(foe->trust, LEAST_TRUST) / 100;
    const gint64 need = need_for_battle(theatre, foe->at, strength);
    g_array_append_vals(goals,
                        &(Goal){TASK_ATTACK, foe->at, MAX(worth, 1), need, need,
                                foe->denies ? ANYWHERE : range_for(theatre, HEXES_TO_THE_ENEMY),
                                false, false},
                        1);
}

/* It takes the place of any other goal there. Outside a siege it wants enough for all who could be
 * there before him. */
static void add_effort(GArray *goals, const Theatre *theatre)
{
    const Location at = theatre->effort.at;
    Goal effort = {theatre->effort.kind, at, .need = 0};
    for (guint i = goals->len; i-- > 0;) {
        const Goal goal = g_array_index(goals, Goal, i);
        if (goal.at.hex != at.hex)
            continue;
        effort = goal.kind == TASK_BLOCKADE ? effort : goal;
        g_array_remove_index(goals, i);
    }
    const Column *army = theatre_main_body(theatre);
    const int defenders = theatre_defenders(theatre, at);
    const int foes =
        theatre_threat(theatre, at, army ? column_turns_to(army, at) + NOTICE_TURNS : 0);
    if (effort.need == 0 && effort.kind != TASK_GUARD)
        effort.need = effort.least = need_for_battle(theatre, at, defenders);
    if (!theatre_is_walled(theatre, at) || effort.kind != TASK_TAKE)
        effort.need =
            MAX(effort.need,
                MAX(temper_to_attack(theatre->rules, TEMPER_CAUTIOUS, defenders + foes), 1));
    effort.range = ANYWHERE;
    effort.main = true;
    g_array_append_val(goals, effort);
}

GArray *goals_find(const Theatre *theatre)
{
    GArray *goals = g_array_new(FALSE, FALSE, sizeof(Goal));
    FOR_EACH_TOWN (town, theatre)
        (town->ours ? add_own_town : add_enemy_town)(goals, theatre, town);
    FOR_EACH_FOE (foe, theatre)
        add_foe(goals, theatre, foe);
    if (theatre->effort.kind != TASK_NONE)
        add_effort(goals, theatre);
    return goals;
}
