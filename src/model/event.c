#include "model/event.h"

const char *const TEST_NAMES[] = {"fire", "melee", "admin"};

const char *const CAUSE_NAMES[] = {
    NULL,           "march",         "forced march", "guns",     "retreat", "set",
    "organisation", "reinforcement", "recruits",     "battle",   "fight",   "refusal",
    "siege",        "hunger",        "overrun",      "politics", "harvest", "meal"};

bool event_is_tiding(const Event *event)
{
    return event->kind >= EVENT_TURN;
}
