/* `enter` on a terminal. Each line opens the game afresh, so the prompt holds nothing unsaved. */
#pragma once

#include "cli/invocation.h"

/* Takes lines until the player quits. False if there is no game. */
bool prompt_run(Invocation *invocation);
