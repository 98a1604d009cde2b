/* A side's marches, told as legs between named places under their leaders' names. */
#pragma once

#include "view/prose/writer.h"

/* The force of the event, by its leader's name if it had one. */
const char *legs_who(Writer *writer, const CampaignEvent *event);

/* "at Leipzig", or "near Leipzig". */
const char *legs_where(Writer *writer, Hex hex);

/* One sentence for the side's marches in the writer's events, if it made any worth telling.
 * `wording` varies it, and `second` says that the other side's have just been told. Adds to
 * `told` the towns (Hex) whose capture it tells. */
bool legs_tell(Writer *writer, const Side *side, guint wording, bool second, GArray *told);

/* The writer's last event in which the town changed hands; or NULL. */
const Event *legs_last_capture(const Writer *writer, Hex town);

/* One sentence for the places that each of its chief forces went through. */
void legs_tell_routes(Writer *writer, const Side *side);
