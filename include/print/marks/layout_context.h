/* What a form is laid out with, and on. */
#pragma once

#include "base/faults.h"
#include "os/progress.h"
#include "print/marks/flow.h"

/* How wide each character is in type one point high. Layout needs to know no more of the fonts. */
typedef struct {
    double (*advance)(void *fonts, Face face, gunichar character);
    void *fonts;
} FontMetrics;

typedef struct PartCache PartCache;

/* HANDLE_GROUND's area is the first inch of a table, or reaches one hex from the middle of a map's
 * first. */
typedef enum { HANDLE_GROUND, HANDLE_UNIT, HANDLE_DIVISION, HANDLE_FORCE, HANDLE_PLACE } HandleKind;

/* Where a drawing has put something that the player may touch on the screen. */
typedef struct {
    HandleKind kind;
    const char *id; /* or name; it belongs to the drawing's fields */
    Area area;
} Handle;

typedef struct {
    FontMetrics metrics;
    Flow *flow;
    Faults *faults;
    PartCache *part_cache;
    Progress *progress; /* or NULL */
    guint *items;       /* how many the form has made so far */
    GArray *handles;    /* Handle; NULL on paper */
} LayoutContext;
