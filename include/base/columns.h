/* Lines for a terminal, with their cells lined up. */
#pragma once

#include <glib.h>

/* Tabs divide cells. A line's last cell does not widen its column, so a line without a tab affects
 * no other. Each line of the result begins with `indent`. */
void columns_append(GString *out, const char *lines, const char *indent);

/* "HEADING one; two; three.", wrapped between its NULL-terminated items. Nothing if empty. */
void columns_append_list(GString *out, const char *heading, const char *const *items);

/* The heading, and then the text wrapped beneath itself. It breaks after a space or a comma. */
void columns_append_wrapped(GString *out, const char *heading, const char *text);
