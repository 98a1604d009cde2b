/* What is due in a campaign. */
#pragma once

#include "model/state.h"
#include "view/tree.h"

/* Adds its reminders to an array of strings, in the order of the turn. */
void due_campaign_remind(json_t *due, const State *state);

char *due_campaign_next(const State *state);
