/* Missing dice that the prompt or the screen asks for. An entry that lacks a die leaves its
 * question here and fails. The player's answer is added, and the entry is applied again from the
 * start, so the game is never held while he rolls. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    char *text; /* such as "F13 needs 25" */
    int faces;
    bool has_level; /* it is a test, and the player can tell whether he has passed it */
    guint event;    /* how many the state had when it was asked */
} DieQuestion;

typedef struct {
    GArray *asked;      /* DieQuestion */
    GPtrArray *answers; /* strings, in the same order. An empty one passes a test */
    guint used;         /* by this application of the entry */
    bool pending;       /* the next of `asked` has no answer */
    /* The entry is only tried, to list its dice: tests are passed, and no general thinks. */
    bool trial;
} DieQuestions;

DieQuestions die_questions_new(void);
void die_questions_clear(DieQuestions *questions);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(DieQuestions, die_questions_clear)

const DieQuestion *die_questions_at(const DieQuestions *questions, guint index);

/* Whether the text is a face of the question's die, a result of its test, or asks for a roll. */
bool die_question_accepts(const DieQuestion *question, const char *answer);

/* Answers the pending question, and makes ready for the entry to be applied again. */
void die_questions_answer(DieQuestions *questions, const char *answer);

/* The answer to the entry's next question, whose text is taken; NULL if it has none yet. */
const char *die_questions_ask(DieQuestions *questions, DieQuestion question);
