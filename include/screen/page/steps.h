/* What the player may do next, as entries with the words for their buttons. */
#pragma once

#include "rules/common/due.h"
#include "screen/page/scene.h"

typedef enum {
    ACTION_ENTER, /* at once; any die that it turns out to need is then asked for */
    ACTION_TRY,   /* it is first shown with its dice, or with what it would do */
    ACTION_TYPE,  /* the line is only a beginning, for the player to finish */
    ACTION_GO,    /* to another tab; it has no line */
} ActionKind;

typedef struct {
    ActionKind kind;
    const char *label;
    const char *line;
    const char *heading; /* in place of its step's, while it is tried; or NULL */
    Tab tab;             /* that is shown afterwards; TAB_ANY for the same */
    bool keeps;          /* what is chosen stays so */
} Action;

/* One matter, and the ways to settle it. The first is the usual one. */
typedef struct {
    const char *heading;
    const char *note; /* or NULL */
    GArray *actions;  /* Action */
    bool even;        /* none of its actions is the usual one */
    bool aside;       /* it is seldom wanted, and is folded away */
} Step;

/* An array of Step, whose texts are the scene's. */
GPtrArray *steps_new(void);
Step *steps_add(GPtrArray *steps, const char *heading);
Action *step_add(Step *step, ActionKind kind, const char *label, const char *line);

/* What is due, the most pressing first, and then what else there is to do. */
GPtrArray *steps_due(const Scene *scene);

/* The step for one thing that is due on a map. */
void map_steps_add_due(const Scene *scene, GPtrArray *steps, Due due);

/* Ending the turn. `rolls` if routine dice are left for the program. */
void map_steps_add_turn(const Scene *scene, GPtrArray *steps, bool rolls);

/* The next shots, charge or `admin` of the open battle, and the rest of what it allows. */
void battle_steps_add_half_bound(const Scene *scene, GPtrArray *steps);
void battle_steps_add_asides(const Scene *scene, GPtrArray *steps);

/* What may be done with the unit or force that the visit has chosen; NULL if it has none. */
GPtrArray *unit_steps(const Scene *scene);
GPtrArray *force_steps(const Scene *scene);

/* The visit after this unit or force is touched: it becomes the target of the one that is chosen,
 * or else is chosen itself. */
Visit unit_steps_touch(const Scene *scene, const char *id);
Visit force_steps_touch(const Scene *scene, const char *id);
