/* The dice of the entry that a scene has tried: a row for each, to be worked down. */
#pragma once

#include "screen/page/scene.h"

/* The answers as the rows show them, in the form of Visit.dice. */
char *dice_card_answers(const Trial *trial);

void dice_card_append_rows(GString *out, const Scene *scene);

/* For a list of shots: a button to leave out each firer's. */
void dice_card_append_firers(GString *out, const Scene *scene);
