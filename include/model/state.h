/* A game at one moment: what scenario, rules and journal come to when replayed. */
#pragma once

#include "model/dice.h"
#include "model/event.h"
#include "model/grid.h"
#include "model/roster.h"

typedef struct {
    const char *title;
    Rulebook rules; /* in force */
    Roster *roster;
    Grid *grid; /* or NULL */
    Plans *plans;
    Campaign *campaign; /* or NULL */
    GPtrArray *battles; /* Battle, oldest first */
    GArray *events;     /* Event, oldest first */
    Dice *dice;
    GHashTable *marked; /* every Unit that has markers, and perhaps others, so that admin need not
                           look at all */
    GStringChunk *strings; /* the events' text */
    int line;              /* of the journal, being applied */
    int unsaved;           /* the first line that may yet be refused, or 0 */
    const char *date;      /* for a battle that is given none; NULL for today */
} State;

typedef enum {
    WHERE_TABLE,
    WHERE_MARCHING, /* to the guns */
    WHERE_HIDDEN,   /* its card is face down, drawn or not */
    WHERE_AWAY,
    WHERE_GONE,
} Where;

State *state_new(const Rulebook *rules, guint64 seed);
void state_free(State *state);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(State, state_free)

/* NULL if there is none. */
Battle *state_latest_battle(const State *state);
Battle *state_open_battle(const State *state);

Where state_where(const State *state, const Unit *unit);

/* Records an event at the present line and half-bound, for the caller to fill in at once. */
Event *state_record(State *state, EventKind kind, const Unit *unit, const Unit *other);
const Event *state_event(const State *state, guint index);

/* A copy that lasts as long as the state. */
const char *state_keep(State *state, const char *text);

void state_set_markers(State *state, Unit *unit, int markers);

/* Gives a unit its new total of hits, up to a full sheet, and records an event of this kind. */
Event *state_mark_hits(State *state, EventKind kind, Unit *unit, int hits);

/* Puts other rules in force. A shorter sheet may destroy units, but a longer one revives none. */
void state_change_rules(State *state, const Rulebook *rules);

/* Records an event of the campaign, for the caller to fill in at once. `force` may be NULL. */
Tiding *state_report(State *state, EventKind kind, const Force *force);
