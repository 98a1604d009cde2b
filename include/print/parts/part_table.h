/* The one table of parts. */
#pragma once

#include "print/parts/drawing.h"

typedef struct {
    const char *name;
    double (*draw)(const Drawing *drawing); /* returns the height that it took */
    const char *needs;                      /* a field that must be in scope; or NULL */
    double height;                          /* 0 if it follows its content and may cross pages */
    bool recurs;                            /* alike on many cards or rows: see part_cache.h */
} Part;

/* NULL, with an error unless the value is absent, if there is no such part. */
const Part *part_table_find(Value name, Faults *faults);
