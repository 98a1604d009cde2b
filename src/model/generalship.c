#include "model/generalship.h"

#include <glib.h>

const char *const TEMPER_NAMES[] = {"cautious", "steady", "bold", "rash", "headlong", "idle", NULL};
const char *const SKILL_NAMES[] = {"none", "novice", "regular", "master", NULL};
const char *const PLACING_NAMES[] = {"drawn-up", "march", "melee", "told", "inferred", NULL};
const char *const WING_NAMES[] = {"left", "centre", "right", "reserve", NULL};
const char *const COURSE_NAMES[] = {"assault", "bombard", "broad", "hold", "counter", NULL};
const char *const ORDER_NAMES[] = {"none",    "hold",     "advance", "attack", "bombard",
                                   "support", "withdraw", "wait",    NULL};
const char *const CHARGE_VERDICT_NAMES[] = {"yes", "no", "costly", "unfit", NULL};
const char *const REASON_NAMES[] = {"plan",         "directed",    "in-reach",
                                    "guns-done",    "good-odds",   "bad-odds",
                                    "enemy-shaken", "enemy-moved", "enemy-committed",
                                    "objective",    "unopposed",   "pressed",
                                    "main-attack",  "ahead",       "late",
                                    "battered",     "shaken",      "broken",
                                    "arrived",      "driven-back", "more-guns",
                                    "outgunned",    "no-rounds",   "better-chance",
                                    "fewer-losses", "more-harm",   "no-use-waiting",
                                    "day-lost",     NULL};

Skill general_skill(General general, bool fights_by_itself)
{
    if (!temper_thinks(general.temper))
        return SKILL_NOVICE;
    return general.skill != SKILL_UNSTATED ? general.skill
           : fights_by_itself              ? SKILL_NOVICE
                                           : SKILL_REGULAR;
}

int wing_lane(Wing wing, bool defends)
{
    g_assert(wing != WING_RESERVE);
    return defends ? WING_RIGHT - (int)wing : (int)wing;
}

Wing lane_wing(int lane, bool defends)
{
    return (Wing)(defends ? WING_RIGHT - lane : lane);
}
