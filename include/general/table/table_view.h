/* The open battle as a lineup and, for a general, as a Situation to give orders in. */
#pragma once

#include "general/ground/field.h"
#include "general/orders/situation.h"
#include "model/state.h"

typedef struct {
    const State *state;
    Lineup lineup;
    Brigade *brigades; /* of all the bodies */
    Unit **units;      /* the unit that each of those is */
    int *holders;
    Standing *standing;
    State *copy; /* `state`, if this view owns it */
} TableView;

/* The ground of the open battle. */
Field *table_view_field(const State *state);

/* Every unit of the open battle must have its command. */
TableView *table_view_new(const State *state, const Field *field);

/* The same table, with the same posts, from what the camp's general knows of the game. */
TableView *table_view_for(const TableView *table, int camp);
void table_view_free(TableView *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TableView, table_view_free)

/* Counts the units again after losses, and keeps the bodies' posts. */
void table_view_count(TableView *table);

Brigade table_view_brigade(const Rulebook *rules, const Participant *part);
Unit *table_view_unit(const TableView *table, const Brigade *brigade);

/* The bound after which night falls, as a general reckons it. */
int table_view_night(const State *state);

/* What the camp's general knows. It lasts until the next call. */
Situation table_view_situation(TableView *table, int camp);
