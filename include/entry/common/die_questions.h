/* Missing dice that the prompt asks for, one at a time. An entry that lacks a die leaves its
 * question here and fails. The prompt adds the player's answer, and applies the entry again from
 * the start, so the game is never held while he rolls. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    GPtrArray *asked, *answers; /* strings, in pairs */
    guint used;                 /* by this application of the entry */
    char *pending;              /* such as "F13 needs 25"; or NULL */
    int faces;                  /* of that die */
} DieQuestions;

DieQuestions die_questions_new(void);
void die_questions_clear(DieQuestions *questions);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(DieQuestions, die_questions_clear)

/* Whether the text can answer the pending question. An empty one has the die rolled. */
bool die_questions_accept(const DieQuestions *questions, const char *answer);

/* Answers it, and makes ready for the entry to be applied again. */
void die_questions_answer(DieQuestions *questions, const char *answer);

/* The answer to the entry's next question; NULL, leaving it pending, if it has none yet. */
const char *die_questions_ask(DieQuestions *questions, const char *question, int faces);
