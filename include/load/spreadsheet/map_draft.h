/* A campaign's map as it is gathered from spreadsheets and KML, before it has hexes. */
#pragma once

#include "base/pool.h"
#include "formats/csv.h"
#include "load/map_scale.h"
#include "model/hexmap.h"

/* A point is degrees east and north or, if the draft is `by_hex`, a column and row from 1. Each
 * position has only its file and line. */
typedef struct {
    const char *name;
    Point site;
    bool sited;
    const char *holder; /* or NULL */
    bool objective;
    Position at;
} DraftPlace;

typedef struct {
    MapFeatureKind kind;
    const char *name;    /* or NULL */
    const char *through; /* towns and points, yet to be looked up; or NULL */
    GArray *points;
    Position at;
} DraftLine;

typedef struct {
    Pool *pool;
    GPtrArray *places;   /* DraftPlace */
    GHashTable *by_name; /* folded name -> DraftPlace */
    GPtrArray *lines;    /* DraftLine */
    GPtrArray *notes;    /* sentences for the player */
    bool by_hex;
    MapScale scale; /* once it is fitted */
} MapDraft;

MapDraft *map_draft_new(void);
void map_draft_free(MapDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MapDraft, map_draft_free)

/* Each copies the strings, and a line's points are taken. A place may be given again without its
 * site, as when a sheet says who holds the towns of a web map. */
void map_draft_add_place(MapDraft *draft, DraftPlace place, Faults *faults);
void map_draft_add_line(MapDraft *draft, DraftLine line);

/* NULL if there is none. */
DraftPlace *map_draft_place(const MapDraft *draft, const char *name);

/* Reports that there is no such place, and suggests one. */
void map_draft_report_unknown(const MapDraft *draft, Cell name, Faults *faults);

/* A place's name or a hex's number, as a scenario has it; NULL after an error. It must be fitted.
 */
char *map_draft_locate(const MapDraft *draft, Cell where, Faults *faults);

/* From a point of the draft to one of the fitted map. */
Point map_draft_project(const MapDraft *draft, Point point);

/* The kind of line or area that these words speak of, from `first` to `last`; or FEATURE_COUNT. */
MapFeatureKind map_draft_kind(const char *words, MapFeatureKind first, MapFeatureKind last);
