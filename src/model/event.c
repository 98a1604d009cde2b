#include "model/event.h"

const char *const TEST_NAMES[] = {"fire", "melee", "admin"};
