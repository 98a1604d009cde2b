/* Every number of the rules. scenarios/rules.ini explains each; rule_keys.h fills them in. */
#pragma once

#include <stdbool.h>

enum { LIST_MOST = 12 };

typedef struct {
    int count;
    int at[LIST_MOST];
} Numbers;

typedef struct {
    int count;
    const char *at[LIST_MOST + 1]; /* interned, and NULL-terminated */
} Names;

/* Markers or hits that a test brings. */
typedef struct {
    int pass;
    int fail;
} Outcomes;

typedef enum { SIZE_LARGE, SIZE_STANDARD, SIZE_SMALL, SIZE_TINY, SIZE_COUNT } Size;

typedef enum { PAPER_AUTO, PAPER_A4, PAPER_LETTER, PAPER_A3 } PaperSize;

/* By PaperSize, and NULL-terminated. */
extern const char *const PAPER_NAMES[];

/* A plain value: copy it to keep the rules as they stood. */
typedef struct {
    struct {
        Numbers boxes, morale, strength, losses;
    } sheet;
    struct {
        int per_marker;
        bool equal_passes;
    } test;
    struct {
        int active, cavalry, fall_back;
    } move;
    struct {
        Numbers units, each_division;
    } opportunity;
    struct {
        int per_stand, battery, held, rounds;
        Outcomes markers;
    } fire;
    struct {
        int contact, per_stand, battery_stands, support, caught, catching, loser;
        Outcomes markers;
    } melee;
    struct {
        Outcomes hits;
        bool unmarked;
    } admin;
    struct {
        Names names;
        Numbers from, start, modifier;
        int top, unstated;
        Names usual_names; /* the defaults', which scenarios go on using if classes are renamed */
        Numbers usual_start;
    } classes;
    struct {
        int brigade, battery, men_each, most;
    } stands;
    int sizes[SIZE_COUNT];
    struct {
        int recovery;
    } series;
    struct {
        Numbers change;
    } fragility;
    struct {
        int melees, hits;
    } review;
    struct {
        Numbers dice;
        int road, foot_days, diagonal_days, bound;
    } piles;
    struct {
        int first, more, last, needs;
    } reinforce;
    struct {
        int plans[3]; /* by BattleType */
        bool limited;
        int defender, attacker;
    } layout;
    struct {
        Numbers hexes, strains;
        int strained_on;
    } march;
    struct {
        int within, earliest;
        Numbers bounds;
        Names edges;
    } guns;
    struct {
        int paper; /* a PaperSize */
    } print;
} Rulebook;

/* The figures of the data sheet that a unit has reached. */
typedef struct {
    int morale;
    int strength;
    int losses;
    int ends_at; /* the hits that take it into the next block, or destroy it */
} Block;

/* A destroyed unit keeps the last block's figures. */
Block rulebook_block(const Rulebook *rules, int hits);

/* The hits that destroy a unit. */
int rulebook_boxes(const Rulebook *rules);

/* The place on the ladder of the class that holds this fragility factor. */
int rulebook_class(const Rulebook *rules, int fragility);

/* `percent` of `amount`, to the nearest, halves up. */
int rulebook_share(int amount, int percent);
