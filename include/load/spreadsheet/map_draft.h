/* A campaign's map, and all else but its armies, as it is gathered from spreadsheets and KML. */
#pragma once

#include "base/pool.h"
#include "load/map_scale.h"
#include "load/spreadsheet/origins.h"
#include "load/spreadsheet/records.h"
#include "model/hexmap.h"

/* Degrees east and north; or a column and row from 1, in which an even column's hexes are at the
 * halves. */
typedef struct {
    Point at;
    bool by_hex;
} Site;

typedef enum {
    DETAIL_HOLDER,
    DETAIL_OBJECTIVE,
    DETAIL_POINTS,
    DETAIL_FORTRESS,
    DETAIL_FOOD,
    DETAIL_CAPITAL,
    DETAIL_ZONE,
    DETAIL_KIND,
    DETAILS
} PlaceDetail;

extern const CampaignColumn PLACE_COLUMNS[DETAILS];

typedef struct {
    const char *name;
    Position at;
    Site site;
    bool sited;
    Cell details[DETAILS]; /* the text is NULL where none is given */
} DraftPlace;

typedef struct {
    MapFeatureKind kind;
    const char *name; /* or NULL */
    Position at;
    GArray *points;
    GPtrArray *holes;    /* of an area, each an array of points; or NULL */
    const char *through; /* towns and points, yet to be looked up; or NULL */
    const char *exact;   /* those as a scenario has them, if the map's size is given; or NULL */
    Cell label, side;    /* the first is a town or a point; the text of either may be NULL */
} DraftLine;

typedef struct {
    Pool *pool;          /* it holds the files too, which the positions point into */
    GPtrArray *places;   /* DraftPlace */
    GHashTable *by_name; /* folded name -> DraftPlace */
    GPtrArray *lines;    /* DraftLine */
    GPtrArray *records;  /* Record */
    GPtrArray *notes;    /* sentences for the player */
    Origins *origins;
    /* These are set when it is fitted. */
    bool by_hex;
    bool framed; /* the settings give its size */
    MapScale scale;
} MapDraft;

MapDraft *map_draft_new(void);
void map_draft_free(MapDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MapDraft, map_draft_free)

/* Each copies the strings, and a line's arrays are taken. A place may be given again, at the same
 * site or at none, as when a sheet says who holds the towns of a web map. */
void map_draft_add_place(MapDraft *draft, DraftPlace place, Faults *faults);
void map_draft_add_line(MapDraft *draft, DraftLine line);
#define map_draft_note(draft, ...) g_ptr_array_add((draft)->notes, g_strdup_printf(__VA_ARGS__))

/* NULL if there is none. */
DraftPlace *map_draft_place(const MapDraft *draft, const char *name);

/* Reports that there is no such place, and suggests one. */
void map_draft_report_unknown(const MapDraft *draft, Cell name, Faults *faults);

/* A place's name or a hex's number, as a scenario has it; NULL after an error. It must be fitted.
 */
char *map_draft_locate(const MapDraft *draft, Cell where, Faults *faults);

/* The names in a list, some of which may be halves of a name that has a comma. */
GStrv map_draft_split(const char *list);

/* From a site to a point of the fitted map. */
Point map_draft_project(const MapDraft *draft, Site site);

/* Appends it as a scenario has it, after a space if need be. `shift` is in hexes, to the
 * south-east. */
void map_draft_append_site(GString *out, const MapDraft *draft, Site site, double shift);

/* The kind of line or area that these words speak of, from `first` to `last`; or FEATURE_COUNT. */
MapFeatureKind map_draft_kind(const char *words, MapFeatureKind first, MapFeatureKind last);

static inline bool map_draft_is_area(MapFeatureKind kind)
{
    return feature_is_ground(kind) || kind >= FEATURE_ZONE;
}
