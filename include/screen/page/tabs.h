/* The tabs that are words, and the list of forces under the map. */
#pragma once

#include "screen/page/scene.h"

void sheet_tab_append(GString *out, const Scene *scene);

/* Each force, sighting and gauge that the player knows of. */
void force_list_append(GString *out, const Scene *scene);

/* The word for `print` of the story that the visit reads; NULL if there is none yet. */
const char *story_tab_document(const Scene *scene);
void story_tab_append_panel(GString *out, const Scene *scene);

/* Every entry, or the help of the one that is being typed; and the line to type it in. */
void type_tab_append(GString *out, const Scene *scene);
void type_tab_append_panel(GString *out, Scene *scene);
/* The line alone, beginning with this text. */
void type_tab_append_line(GString *out, const char *text, Visit then);
