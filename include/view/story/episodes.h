/* The episodes of a battle: their facts, and their words. */
#pragma once

#include "view/common/tally.h"
#include "view/prose/writer.h"

/* One bound. */
typedef struct {
    int bound;
    guint from, to; /* events */
} Episode;

/* What happened to each division in one episode of a battle. */

/* A division, or a side's units that have none. */
typedef struct {
    const Side *side;
    const Formation *formation; /* or NULL */
    int camp;
    int hits;
    const Unit
        *worst; /* that lost the greatest share of its boxes, and was not destroyed; or NULL */
    int worst_percent;
} Sufferer;

typedef struct {
    Sufferer worst[CAMPS]; /* each camp's hardest hit; its hits are 0 if none was */
    int hits[CAMPS];
    int melees_won[CAMPS];
    const Event *melee;   /* the most telling EVENT_MELEE or EVENT_WON; or NULL */
    const Event *contact; /* that began it; or NULL */
    const Unit *winner, *loser;
    GPtrArray *destroyed[CAMPS]; /* Unit */
} EpisodeFacts;

EpisodeFacts episode_facts(const State *state, const Battle *battle, Episode episode);
void episode_facts_clear(EpisodeFacts *facts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(EpisodeFacts, episode_facts_clear)

bool episode_has_destroyed(const EpisodeFacts *facts, const Unit *unit);

/* The name of the site at which the camp suffered most; or NULL. */
const char *episode_site(const State *state, const Tally *tally, Episode episode,
                         const EpisodeFacts *facts, int camp);

/* Who fired on a division, and did harm. */
typedef struct {
    int batteries;
    const Unit *chief; /* a brigade of the division that fired most; NULL if only guns did */
    bool mostly_guns;
} Firers;

/* With `only`, on that one of its units. */
Firers episode_firers(const State *state, Episode episode, const Sufferer *target,
                      const Unit *only);

/* Tells a turning point, which went against the camp `worse`, and returns a few words to head it
 * with that are not among those `used` (strings). `wording` varies it. */
const char *episode_tell(Writer *writer, const Tally *tally, Episode episode, int worse,
                         guint wording, const GPtrArray *used);

/* Tells of a quieter bound only who came, who attacked, and what fell or broke. */
void episode_tell_briefly(Writer *writer, const Tally *tally, Episode episode, guint wording);

/* The chief thing that befell the camp in the bound, as a clause; and the place of its worst
 * losses. Each is NULL if there is none. */
const char *episode_blow(Writer *writer, const Tally *tally, Episode episode, int camp);
const char *episode_place(Writer *writer, const Tally *tally, Episode episode, int camp);
