/* What is wrong with the player's input: where, in his own text, and what to do about it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum { SEVERITY_WARNING, SEVERITY_ERROR } Severity;

/* A stretch of one line of input. It borrows its strings; any part may be absent. */
typedef struct {
    const char *file;
    int line;
    const char *text; /* the whole line, which ends at a line break or NUL */
    int start;        /* in bytes */
    int length;
} Position;

#define NOWHERE ((Position){0})
#define IN_FILE(path) ((Position){.file = (path)})

typedef struct {
    Severity severity;
    char *file; /* or NULL */
    int line;   /* or 0 */
    int column;
    char *excerpt; /* or NULL */
    int indent;    /* the columns of the excerpt to underline */
    int underline;
    char *message;
    char *help; /* or NULL */
} Fault;

typedef struct {
    GPtrArray *list; /* Fault; once it is full, later faults are counted but not kept */
    int errors;
    int warnings;
    bool errors_only; /* drop warnings: set when they would only follow from an error */
    Fault *latest;    /* what faults_help adds to, or NULL if that fault was not kept */
} Faults;

Faults *faults_new(void);
void faults_free(Faults *faults);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Faults, faults_free)

void faults_add(Faults *faults, Severity severity, Position at, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
#define faults_error(faults, ...) faults_add(faults, SEVERITY_ERROR, __VA_ARGS__)
#define faults_warn(faults, ...) faults_add(faults, SEVERITY_WARNING, __VA_ARGS__)

/* Gives the fault just added its remedy. */
void faults_help(Faults *faults, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Several lines, each ending in a newline, free of control characters. */
char *fault_describe(const Fault *fault);
