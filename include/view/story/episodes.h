/* The episodes of a battle: finding them, their facts, and their words. */
#pragma once

#include "view/common/tally.h"

/* A turning point, with the quieter bounds that led up to it. */
typedef struct {
    int first, last; /* bounds */
    guint from, to;  /* events */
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

/* Who fired on a division. */
typedef struct {
    int batteries;
    const Unit *chief; /* a brigade of the division that fired most; NULL if only guns did */
    bool mostly_guns;
} Firers;

Firers episode_firers(const State *state, Episode episode, const Sufferer *target);

/* Which bounds decided a battle, from how the score moved. */

/* Up to five, in order, as an array of Episode. Between them they cover all the fighting. */
GArray *turning_points(const State *state, const Tally *tally);

/* One turning point of a battle, as a heading and a paragraph. `number` counts the episodes from 0,
 * and varies the wording. Adds to `subjects` (strings) the one that this episode is headed with,
 * which if it can be is not among them yet. */
char *episode_prose(const State *state, const Battle *battle, Episode episode, guint number,
                    GPtrArray *subjects);
