/* The chief marches of a part of a war: where each went, why, and what came of it. */
#pragma once

#include "view/prose/writer.h"

/* What a force marched for: its general's task, or the player's order. */
typedef struct {
    TaskKind task;       /* TASK_NONE for an order */
    Hex goal;            /* NO_HEX if it had neither */
    const Force *target; /* that an order had it follow or join; or NULL */
    guint given_at;      /* the event */
} Aim;

/* One force's marches, up to a fight or a retreat. */
typedef struct {
    const CampaignEvent *last; /* march */
    GArray *route;             /* Hex, from where it set out */
    Aim first_aim, aim;
    guint first_steps;              /* that it made for its first aim */
    const CampaignEvent *operation; /* its general's, at its last march; or NULL */
    GArray *captures;               /* guint: the events of the towns that it took */
    const Event *fighting;          /* the battle, fight or siege in which it ended; or NULL */
    guint fought_at;                /* and its place among the events */
    guint told_at;                  /* the event with which it ended */
    int first_turn;                 /* in which it set out */
    int turn;                       /* of that */
} Venture;

enum { VENTURES_TOLD = 5 };

/* At most VENTURES_TOLD in these events, as an array of Venture in the order of their ends. With
 * `only`, that side's alone. */
GPtrArray *ventures_find(const State *state, guint from, guint to, const Side *only);

/* One sentence, in a passage that is dated from the turn `since`. `wording` varies it. */
void ventures_tell(Writer *writer, const Venture *venture, int since, guint wording);

/* If it was its general's main effort, says what he gained by it in the wars that he imagined. */
bool ventures_tell_motive(Writer *writer, const Venture *venture, guint wording);

/* The hex of a battle, a fight or a siege; NO_HEX for any other event. */
Hex ventures_scene_of_fighting(const Event *event);
