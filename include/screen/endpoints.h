/* What the screen's server offers under its key. It keeps no game: each request opens it afresh. */
#pragma once

#include "base/faults.h"
#include "screen/http.h"

typedef struct Screen Screen;

/* NULL, with an error, if the folder has no game or the pages cannot be made. */
Screen *screen_new(const char *program, const char *folder, Faults *faults);
void screen_free(Screen *screen);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Screen, screen_free)

typedef struct {
    const char *pattern; /* that the whole path matches */
    gsize most_bytes;    /* of a POST's body; 0 for a GET, which changes nothing */
    Reply (*reply)(Screen *screen, const Request *request);
    bool reads_game;
} Endpoint;

/* NULL if there is none. */
const Endpoint *endpoints_find(const char *path);

/* Any thread may call it. */
Reply endpoints_answer(Screen *screen, const Endpoint *endpoint, const Request *request);
