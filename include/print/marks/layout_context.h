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

typedef struct {
    FontMetrics metrics;
    Flow *flow;
    Faults *faults;
    PartCache *part_cache;
    Progress *progress; /* or NULL */
    guint *items;       /* how many the form has made so far */
} LayoutContext;
