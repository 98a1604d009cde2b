#include "general/orders/courses.h"

#include "general/orders/fronts.h"

/* A course's worth is in points, of which even odds on a wing give 25. */
enum {
    ODDS_A_POINT = 4,
    BEST_USEFUL_ODDS = 250,
    WAY_ROUND = 15,
    ROLE = 30,
    GUNS = 15,
    OUT_OF_THE_QUESTION = -500
};

bool course_attacks(Course course)
{
    return course.kind != COURSE_HOLD && course.kind != COURSE_COUNTER;
}

/* For an attack there with `share` percent of his army. */
static int worth_of_attack(const Situation *situation, const Fronts *fronts, int lane, int share)
{
    const Front *front = &fronts->at[lane];
    Assault assault = front->assault;
    assault.flankers = 0; /* he will deploy to face them */
    assault.attacker = troops_share(fronts->own, share);
    const int odds = MIN(forecast_odds(situation->lineup->rules, assault), BEST_USEFUL_ODDS);
    return (front->enemy.boxes > 0 ? odds / ODDS_A_POINT : WAY_ROUND) +
           front->prizes * situation->lineup->rules->general.objective -
           situation->lineup->field->lanes[lane].narrow * WAY_ROUND / 2;
}

/* What any attack is worth, by who has come to attack, the two armies, and his temper. */
static int will_to_attack(const Situation *situation, const Fronts *fronts)
{
    const bool defends = situation->camp == situation->lineup->field->defender;
    const int role = situation->encounter ? ROLE / 3 : defends ? -ROLE : ROLE;
    const int edge = CLAMP(100 * fronts->own.boxes / MAX(fronts->enemy.boxes, 1) - 100, -100, 100);
    return role + edge / 2 + situation->lineup->rules->general.daring.at[situation->temper];
}

static int worth_of(const Situation *situation, const Fronts *fronts, CourseKind kind, int lane)
{
    enum { MAIN_SHARE = 75 };
    const Rulebook *rules = situation->lineup->rules;
    const Front *front = &fronts->at[lane];
    const int will = will_to_attack(situation, fronts);
    const int daring = rules->general.daring.at[situation->temper];
    const int attack = front->passable ? worth_of_attack(situation, fronts, lane, MAIN_SHARE)
                                       : OUT_OF_THE_QUESTION;
    int along = 0;
    switch (kind) {
    case COURSE_ASSAULT:
        return will + attack + daring / 2;
    case COURSE_BOMBARD:
        return will + attack - daring / 2 +
               (fronts->own.rounds > 0 && 2 * fronts->own.rounds >= fronts->enemy.rounds &&
                        front->enemy.boxes > 0
                    ? GUNS
                    : OUT_OF_THE_QUESTION);
    case COURSE_BROAD:
        for (int each = 0; each < LANES; each++)
            along += fronts->at[each].passable
                         ? worth_of_attack(situation, fronts, each, 100 / LANES)
                         : 0;
        return lane == WING_CENTRE ? will + along / 2 + daring / 2 : 2 * OUT_OF_THE_QUESTION;
    case COURSE_HOLD:
        return front->held * rules->general.objective / 2 +
               (front->passable ? 100 * front->enemy.boxes / MAX(fronts->enemy.boxes, 1) : 0) /
                   LANES;
    case COURSE_COUNTER:
        return attack / LANES + daring / 2;
    }
    g_assert_not_reached();
}

static Course best_course(const Situation *situation, const Fronts *fronts,
                          bool taken[][WING_RESERVE])
{
    const bool defends = situation->camp == situation->lineup->field->defender;
    Course best = {0};
    int most = G_MININT;
    for (CourseKind kind = 0; kind <= COURSE_COUNTER; kind++)
        for (Wing wing = 0; wing < WING_RESERVE; wing++) {
            const int worth = taken[kind][wing]
                                  ? G_MININT
                                  : worth_of(situation, fronts, kind, wing_lane(wing, defends));
            best = worth > most ? (Course){kind, wing} : best;
            most = MAX(most, worth);
        }
    return best;
}

Appreciation courses_weigh(const Situation *situation, int face)
{
    Appreciation appreciation = {0};
    Course *weighed = appreciation.weighed;
    if (!temper_thinks(situation->temper)) {
        for (int i = 0; i < COURSES; i++)
            weighed[i] = (Course){situation->temper == TEMPER_IDLE ? COURSE_HOLD : COURSE_BROAD,
                                  WING_CENTRE};
        return appreciation;
    }
    const Fronts fronts = fronts_weigh(situation);
    bool taken[COURSE_COUNTER + 1][WING_RESERVE] = {{false}};
    for (int i = 0; i < COURSES; i++) {
        /* The third is never a third way to do the same thing. */
        for (Wing wing = 0; i == 2 && weighed[0].kind == weighed[1].kind && wing < WING_RESERVE;
             wing++)
            taken[weighed[0].kind][wing] = true;
        weighed[i] = best_course(situation, &fronts, taken);
        taken[weighed[i].kind][weighed[i].wing] = true;
    }
    const Rulebook *rules = situation->lineup->rules;
    const int first = rules->general.first.at[situation->temper];
    appreciation.picked =
        (face > first) + (face > first + rules->general.second.at[situation->temper]);
    return appreciation;
}
