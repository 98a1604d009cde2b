/* A game at one moment: what scenario, rules and journal come to when replayed. */
#pragma once

#include "model/campaign.h"
#include "model/dice.h"
#include "model/event.h"
#include "model/grid.h"
#include "model/roster.h"

typedef struct FormerRules FormerRules;
typedef struct OldEntries OldEntries;

/* What comes with a request from the screen. Such a request names no file, and lifts no fog. */
typedef struct {
    const char *stamp; /* of the game as the page shows it: see game_stamp; or NULL for any */
    GBytes *photo;     /* that is sent with it; or NULL */
} Remote;

typedef struct {
    const char *title;
    Rulebook rules;                  /* in force */
    const FormerRules *former_rules; /* the latest, in the pool; or NULL */
    Roster *roster;
    Grid *grid; /* or NULL */
    TablePlans plans;
    Campaign *campaign;     /* or NULL */
    GPtrArray *battles;     /* Battle, oldest first */
    GArray *events;         /* Event, oldest first */
    bool drops_past_events; /* all but the notes, as each battle opens, unless there is a map */
    guint notes_kept;       /* by that, so far */
    bool keeps_events;      /* if not, each is written to `unkept` and forgotten */
    Event unkept;
    Dice *dice;
    GPtrArray *marked; /* every Unit that has markers, and perhaps others, so that admin need not
                           look at all */
    Pool *pool;        /* holds every string that the state points to */
    int line;          /* of the journal, being applied */
    OldEntries *old_entries; /* while that is one that an earlier release wrote; else NULL */
    int unsaved;             /* the first line that may yet be refused, or 0 */
    const char *date;        /* for a battle that is given none; NULL for today */
    bool revealed;           /* the player has asked to see through the fog */
    const Remote *remote;    /* NULL unless the new entries come from the screen */
    const Side *viewer; /* whose knowledge it has been cut down to; NULL while it is the truth */
} State;

typedef enum {
    WHERE_TABLE,
    WHERE_MARCHING, /* to the guns */
    WHERE_HIDDEN,   /* its card is face down, drawn or not */
    WHERE_AWAY,
    WHERE_GONE,
} Where;

/* `rules_pool` holds the names in the rules. */
State *state_new(const Rulebook *rules, Pool *rules_pool, guint64 seed);
void state_free(State *state);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(State, state_free)

/* NULL if there is none. */
Battle *state_latest_battle(const State *state);
Battle *state_open_battle(const State *state);

Where state_where(const State *state, const Unit *unit);

/* NULL unless the unit is marching to the guns. */
const Reserve *state_guns_march(const State *state, const Unit *unit);

/* Records an event at the present line and half-bound, for the caller to fill in at once. */
Event *state_record(State *state, EventKind kind, const Unit *unit, const Unit *other);
const Event *state_event(const State *state, guint index);

/* A copy of the text that lasts as long as the state and its copies; NULL for NULL. */
const char *state_keep(State *state, const char *text);

void state_set_markers(State *state, Unit *unit, int markers);

/* Gives a unit its new total of hits, up to a full sheet, and records an event of this kind. */
Event *state_mark_hits(State *state, EventKind kind, Unit *unit, int hits);

/* Adds hits of Simon's, which take the same share of a unit's own boxes as of his sheet. */
Event *state_mark_sheet_hits(State *state, Unit *unit, int more);

/* Call before changing a unit's name, commander or arm, so that earlier events keep the old one. */
void state_keep_identity(State *state, Unit *unit);

/* The rules as this line of the journal left them. */
const Rulebook *state_rules_at(const State *state, int line);

/* Puts other rules in force. A shorter sheet may destroy units, but a longer one revives none. */
void state_change_rules(State *state, const Rulebook *rules);

/* Records an event of the campaign. Its side is the force's, if it has a force. */
Event *state_record_campaign(State *state, CampaignEvent event);
