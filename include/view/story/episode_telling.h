/* An episode as it is being put into words, for the files that share that work. */
#pragma once

#include "base/text.h"
#include "view/story/episodes.h"
#include "view/story/names.h"

enum { WORDINGS = 3 };

/* What an episode may be headed with, the most telling first. */
typedef enum {
    SUBJECT_OBJECTIVE,
    SUBJECT_BREAK,
    SUBJECT_ARRIVAL,
    SUBJECT_CHARGE,
    SUBJECT_GUNS,
    SUBJECT_ATTACK,
    SUBJECT_SUFFERER,
    SUBJECTS
} Subject;

typedef struct {
    Writer *writer;
    const Battle *battle;
    Episode episode;
    guint wording;
    const EpisodeFacts *facts;
    int worse;   /* the camp that it went against */
    gsize began; /* the length of the writer's text */
    const char *subjects[SUBJECTS];
    const char *opponent; /* a division that has been named as attacked, or as firing */
    const char *place;    /* of the worst losses; or NULL */
} Telling;

static inline const char *telling_army(const Telling *telling, int camp)
{
    return story_camp(telling->writer, telling->battle, camp);
}

/* Hussars are "they", and a brigade is "it". */
static inline bool telling_is_plural(const Telling *telling, const Unit *unit)
{
    const char *name = unit_identity(unit, telling->battle->last_line).name;
    return !g_str_has_prefix(name, DETACHMENT_OF) && text_matches("((?<!orp)s|i|jäger)$", name);
}

void episode_losses_tell(Telling *telling);
