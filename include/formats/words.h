/* The words of one entry: spaces divide them, double quotes join them, and # begins a comment. */
#pragma once

#include "base/faults.h"

typedef struct {
    const char *text;  /* without its quotes */
    const char *key;   /* for KEY=VALUE; else NULL */
    const char *value; /* for KEY=VALUE; else NULL */
    bool quoted;       /* began with a quote, so it is a name whatever it looks like */
    bool taken;        /* set by the caller once it has used the word */
    Position at;
} Word;

typedef struct {
    GArray *list;     /* Word */
    Position rest;    /* what is not yet split; at the end, the comment */
    char *characters; /* the words' text */
    gsize room;       /* in those */
    char *next;
} Words;

void words_init(Words *words, Position line);

/* Drops the words split so far, and begins on another line. */
void words_restart(Words *words, Position line);
void words_clear(Words *words);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Words, words_clear)

/* Splits off words until there are `most` or the line ends. False for a quote left open. */
bool words_split(Words *words, guint most, Faults *faults);

/* Whether a line holds no words at all. */
bool words_none(Position line);

/* Appends `text`, in quotes unless it would read back unchanged without them. */
void words_append(GString *line, const char *text);

/* Appends `text` in quotes. */
void words_append_quoted(GString *line, const char *text);

/* Appends a word from the shell, putting back the quotes that the shell took off. */
void words_append_argument(GString *line, const char *argument);
