#include "general/orders/forecast.h"

/* It is followed for so many bounds, or until the attacker has lost half of what he had. */
enum { BOUNDS = 4, OPPORTUNITY_SHARE = 3 /* about one unit in so many fires in phase b */ };

void troops_add(Troops *troops, const Body *body)
{
    troops->foot += body->foot;
    troops->horse += body->horse;
    troops->boxes += body->worth;
    troops->rounds += body->rounds;
}

Troops troops_share(Troops troops, int percent)
{
    return (Troops){(troops.foot * percent + 50) / 100, (troops.horse * percent + 50) / 100,
                    troops.boxes * percent / 100, troops.rounds * percent / 100, troops.cover};
}

/* In hundredths. */
static int average(PassFail outcome, int level)
{
    const int passes = CLAMP(level, 0, 100);
    return passes * outcome.pass + (100 - passes) * outcome.fail;
}

int forecast_hits(const Rulebook *rules, int level, int markers)
{
    return markers > 0 ? average(rules->admin.hits, level + markers * rules->test.per_marker / 100)
                       : 0;
}

static int level_of(const Rulebook *rules, const Troops *troops)
{
    const int each = troops->boxes / MAX(troops->foot + troops->horse, 1);
    const int boxes = rulebook_boxes(rules);
    return rulebook_block(rules, CLAMP(boxes - each, 0, boxes - 1)).morale + troops->cover;
}

/* The hits that so many shots and melees give in a half-bound to `line` brigades of them. */
static int hits_on(const Rulebook *rules, const Troops *troops, int line, int shots, int melees)
{
    const int level = level_of(rules, troops);
    const int touched = MIN(line, MAX(shots, melees));
    const int stands = rules->stands.brigade;
    const int markers =
        shots * average(rules->fire.markers, level + stands * rules->fire.per_stand) +
        melees * (100 * rules->melee.contact + 50 * rules->melee.loser +
                  average(rules->melee.markers,
                          level + stands * rules->melee.per_stand + rules->test.per_marker));
    return touched > 0 ? touched * forecast_hits(rules, level, markers / touched) / 100 : 0;
}

static int hits_by_guns(const Rulebook *rules, const Troops *troops, int rounds)
{
    const int level = level_of(rules, troops);
    return rounds *
           forecast_hits(rules, level, average(rules->fire.markers, level + rules->fire.held)) /
           100;
}

/* Returns the hits that they had boxes for. Brigades drop out as the boxes for them run short. */
static int suffer(const Rulebook *rules, Troops *troops, int hits)
{
    const int least = MAX(rulebook_boxes(rules) * (100 - rules->general.rest) / 100, 1);
    hits = MIN(hits, troops->boxes);
    troops->boxes -= hits;
    const int left = (troops->boxes + least - 1) / least;
    troops->horse = MIN(troops->horse, left);
    troops->foot = MIN(troops->foot, left - troops->horse);
    return hits;
}

int forecast_odds(const Rulebook *rules, Assault assault)
{
    Troops *own = &assault.attacker;
    Troops *enemy = &assault.defender;
    const int half = own->boxes / 2;
    if (enemy->boxes == 0)
        return BEST_ODDS;
    int given = suffer(rules, enemy, hits_by_guns(rules, enemy, own->rounds));
    int taken = suffer(rules, own, hits_by_guns(rules, own, enemy->rounds));
    own->cover = assault.flankers > 0 ? rules->resolve.flanked : 0;
    for (int bound = 0; bound < BOUNDS && own->boxes > half && enemy->boxes > 0; bound++) {
        const int line = MIN(own->foot + own->horse,
                             bound == 0 && assault.defile ? assault.defile : assault.room);
        const int enemy_line = MIN(enemy->foot + enemy->horse, assault.room);
        const int muskets = MIN(own->foot, line);
        const int enemy_muskets = MIN(enemy->foot, enemy_line) + assault.flankers;
        const int melees = bound == 0 ? 0 : MIN(line, enemy_line);
        const int gives = hits_on(rules, enemy, enemy_line, muskets / OPPORTUNITY_SHARE, melees) +
                          hits_on(rules, enemy, enemy_line, muskets, 0);
        taken += suffer(rules, own,
                        hits_on(rules, own, line, enemy_muskets, melees) +
                            hits_on(rules, own, line, enemy_muskets / OPPORTUNITY_SHARE, 0));
        given += suffer(rules, enemy, gives);
    }
    return given == 0 ? 0 : MIN(EVEN_ODDS * given / MAX(taken, 1), BEST_ODDS);
}
