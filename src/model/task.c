#include "model/task.h"

#include <stddef.h>

const char *const TASK_NAMES[] = {"none",     "take",   "blockade", "attack", "relieve",
                                  "sally",    "guard",  "support",  "gather", "join",
                                  "withdraw", "forage", "garrison", NULL};

const char *const MOTIVE_NAMES[] = {"victory", "ground", "safety", "harm", "battle", NULL};

const char *const POLICY_NAMES[] = {"usual", "wary", "bold", NULL};
