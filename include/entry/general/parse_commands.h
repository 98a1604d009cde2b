/* From words to the commands of the open battle, and back. */
#pragma once

#include "entry/common/entry.h"

typedef enum { THE_PLAYERS, THE_GENERALS } Whose;

/* The commands that a word stands for, as an array of int: a division by its name or its
 * commander's, or those that hold a unit, force or side. Empty after a fault. */
GArray *parse_commands(Entry *entry, const Word *word, Whose meant);

/* For a word that must stand for just one; it may be NULL. Otherwise NO_COMMAND. */
int parse_command(Entry *entry, const Word *word);

/* The index of the word, or of an option's value, among `names`; `otherwise` if it is NULL or at
 * fault. */
int parse_one_of(Entry *entry, const Word *word, const char *what, const char *const *names,
                 int otherwise);

/* WING_NAMES, in either spelling of centre; -1 if it is none of them. */
int wing_named(const char *text);

/* Stores `before` and the id of one of its units; nothing for NO_COMMAND. */
void store_command(Entry *entry, const char *before, int command);

/* As entry_ready_in_battle, and then every unit has its command. */
bool entry_ready_for_commands(Entry *entry);

/* NULL, after a fault, for a unit that is not in the open battle. */
Participant *parse_participant(Entry *entry, const Word *word);

/* Whether the text is the name of a division, its general or a unit. */
bool names_a_command(const State *state, const char *text);
