/* A table plan as a general reads it: three lanes, each with its cover, its river and its
 * objectives. A depth is in inches from the edge of the camp that it is indexed by. */
#pragma once

#include "model/camp.h"
#include "model/generalship.h"
#include "model/rulebook.h"
#include "model/table_plan.h"

enum { NO_OBJECTIVE = -1 };

/* A piece of ground in one lane that is worth holding, or naming. */
typedef struct {
    const char *names[CAMPS]; /* "the near wood" is not the same to both */
    Terrain terrain;
    int lane;
    int depth[CAMPS]; /* of its middle */
    int reach;        /* from its middle to its edge */
    int cover;
    int objective; /* its place among the battle's; or NO_OBJECTIVE */
} Site;

typedef struct {
    int start[CAMPS];     /* the front of the ground that a camp deploys on */
    Post setup[CAMPS];    /* the nearest part of that ground, which may be in another lane */
    int river[CAMPS];     /* or 0 if none runs across it */
    const char *crossing; /* of that river; NULL if there is none */
    bool narrow;          /* for a lake or marsh between the armies */
} Lane;

typedef struct {
    int width, depth;
    int defender; /* the camp at the top of the plan */
    Lane lanes[LANES];
    GArray *sites; /* Site */
} Field;

/* `plan` is NULL for open ground. `objectives` are the battle's, by name and NULL-terminated; those
 * that the plan lacks are put along the defender's front. The names are borrowed. */
Field *field_new(const TablePlan *plan, int defender, const char *const *objectives,
                 const Rulebook *rules);
void field_free(Field *field);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Field, field_free)

const Site *field_site(const Field *field, guint index);
int field_lane(const Field *field, Post post);
int field_middle(const Field *field, int lane);

/* The site with the best cover that a camp stands on at this depth; or NULL. */
const Site *field_site_at(const Field *field, int camp, int lane, int depth);

/* The greatest depth at which a camp is not yet on the site. */
int field_short_of(const Site *site, int camp);

/* Whether a river runs between these two depths of the camp's. */
bool field_river_between(const Field *field, int camp, int lane, int from, int to);
