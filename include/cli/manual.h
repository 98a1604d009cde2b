/* The files that are installed for man and for bash. */
#pragma once

#include "view/common/tree.h"

/* `topics` has the lists "commands" and "entries" that help shows. */
void manual_append_page(GString *out, const json_t *topics, const char *dice);

void manual_append_completion(GString *out);
