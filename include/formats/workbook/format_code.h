/* A number format's code as tokens, and the two ways in which one is filled in. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    TOKEN_TEXT,
    TOKEN_DIGIT, /* 0, # or ? */
    TOKEN_POINT,
    TOKEN_COMMA,
    TOKEN_PERCENT,
    TOKEN_SLASH,
    TOKEN_EXPONENT,
    TOKEN_GENERAL, /* or @ */
    TOKEN_DATE,    /* a run of y, m, d, h or s */
    TOKEN_ELAPSED, /* the same in square brackets */
    TOKEN_MERIDIEM
} TokenKind;

typedef struct {
    TokenKind kind;
    int length;
    const char *text; /* within the code */
} Token;

enum { FORMAT_LONGEST = 255, FORMAT_SECTIONS = 4 };

/* The part of a code between two semicolons. */
typedef struct {
    Token tokens[FORMAT_LONGEST];
    int count;
    const char *condition; /* within the code, as in >=100]; or NULL */
} FormatSection;

/* Reads the section that begins here, and returns where the next does, or NULL. The code must be
 * no longer than FORMAT_LONGEST. */
const char *format_section_read(const char *code, FormatSection *section);

/* The place of the first such token from `from`; `count` if there is none. */
int format_section_find(const FormatSection *section, TokenKind kind, int from);

/* In format_digits.c. The number has no sign. */
void format_append_number(GString *out, const FormatSection *section, double number);
void format_append_general(GString *out, double number, int digits);

/* In format_dates.c. `days` count from 30 December 1899, but for an elapsed time. False if that is
 * no date. */
bool format_append_date(GString *out, const FormatSection *section, double days);
bool format_has_date(const FormatSection *section);
bool format_has_day(const FormatSection *section);
