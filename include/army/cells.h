/* A spreadsheet's cell, in the words that a scenario would have for it. */
#pragma once

#include "model/attributes.h"

/* Whether it says nothing, as - and n/a do. */
bool cell_is_blank(const char *text);

/* "cavalry" for Light Horse, "1200" for 1,200. What is not understood comes back as it is. */
char *cell_translate(Attribute attribute, const char *text, const Rulebook *rules);
