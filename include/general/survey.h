/* From the game's state to what may be seen of a battle. Only this hands anything to a general's
 * mind. */
#pragma once

#include "general/mind/situation.h"
#include "general/table/field.h"
#include "model/state.h"

typedef struct {
    const State *state;
    Lineup lineup;
    Brigade *brigades; /* of all the bodies */
    Unit **units;      /* the unit that each of those is */
    int *holders;
    Standing *standing;
} Survey;

/* The ground of the open battle. */
Field *survey_field(const State *state);

/* Every unit of the open battle must have its command. */
Survey *survey_new(const State *state, const Field *field);
void survey_free(Survey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Survey, survey_free)

/* Counts the units again after losses, and keeps the bodies' posts. */
void survey_count(Survey *survey);

Brigade survey_brigade(const Rulebook *rules, const Participant *part);
Unit *survey_unit(const Survey *survey, const Brigade *brigade);

/* The bound after which night falls, as a general reckons it. */
int survey_night(const State *state);

/* What the camp's general knows. It lasts until the next call. */
Situation survey_situation(Survey *survey, int camp);
