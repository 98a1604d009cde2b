/* Every number of the rules. scenarios/rules.ini explains each; rule_keys.h fills them in. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum { LIST_MOST = 12, SIEGE_MOST_TIMES = 99, MEN_A_STAND_MOST = 50000 };

typedef struct {
    int count;
    int at[LIST_MOST];
} Numbers;

typedef struct {
    int count;
    const char *at[LIST_MOST + 1]; /* NULL-terminated; they belong to a Pool */
} Names;

/* Markers or hits that a test brings. */
typedef struct {
    int pass;
    int fail;
} PassFail;

typedef enum { SIZE_LARGE, SIZE_STANDARD, SIZE_SMALL, SIZE_TINY, SIZE_COUNT } Size;

typedef enum { BAND_COOL, BAND_WARM, BAND_HOT, BANDS } Band;

typedef enum { PAPER_AUTO, PAPER_A4, PAPER_LETTER, PAPER_A3 } PaperSize;

/* By PaperSize, and NULL-terminated. */
extern const char *const PAPER_NAMES[];

/* Whose rules are played on the table. */
typedef enum { TABLETOP_SIMON, TABLETOP_OWN } Tabletop;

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
        PassFail markers;
    } fire;
    struct {
        int contact, per_stand, battery_stands, support, caught, catching, loser;
        PassFail markers;
    } melee;
    struct {
        PassFail hits;
        bool unmarked;
    } admin;
    struct {
        Names names;
        Numbers from, start, modifier;
        int top, unstated;
        Names usual_names; /* the default names, which a scenario may use despite any renaming */
        Numbers usual_start;
    } classes;
    struct {
        int brigade, battery, men_each, most;
    } stands;
    struct {
        int fewest;
        int most;
        int slack;
        int men_a_gun;
    } brigades;
    int sizes[SIZE_COUNT];
    struct {
        int recovery;
    } series;
    struct {
        bool on;
        int shaken, broken, beaten; /* percent */
        int margin, severe;         /* points of percentage */
        int share;
    } ending;
    struct {
        Numbers first, second, daring, odds, charge, patience, quit; /* by Temper */
        int zeal, objective, cover, river, rest, steadiness;
        int regular;
        int master;
    } general;
    struct {
        int night, musket, cannon, frontage;
        int hill, wood, town, wall, works, crossing, flanked;
    } resolve;
    struct {
        int stand;
        int arc;
        int sight;
        int slow;
        int file;
    } table;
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
        bool map;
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
        bool pencil;
    } print;
    struct {
        int rules; /* a Tabletop */
    } tabletop;

    struct {
        int days;
        int turns;
        int wait;
        int near;
    } campaign;
    struct {
        int foot;
        int horse;
        bool forced;
        int fortify;
        int retreat;
        bool neutrals;
        int standoff;
        bool ground;
        int road;
        int hills;
        int forest;
        int marsh;
        int intercept;
        int escape;
        int escape_horse;
    } movement;
    struct {
        bool on;
        int worsens;
        int clears;
        Numbers months;
        int wet;
    } weather;
    struct {
        bool on;
        int dice;
        int won;
        int held;
        int busier;
    } initiative;
    struct {
        bool on;
        int needs;
        int warm;
        int hot;
    } activation;
    struct {
        bool on;
        int delay;
    } rivers;
    struct {
        bool on;
    } stacking;
    struct {
        bool on;
        int losses;
        int men;
    } attrition;
    struct {
        bool on;
        int warm;
        int hot;
        int breaks;
        Numbers doubles;
        int defeat;
        int severe;
        int shared;
        int victory;
        int partner;
        Numbers capital;
        int outside_defeat;
        int outside_victory;
        int outside_major;
        int outside_partner;
        int least;
    } politics;
    struct {
        bool on;
        int men;
        int rounding;
        int hunger;
        int stock;
        int yield;
        int warning;
    } food;
    struct {
        bool on;
        int recruits;
        int every;
        int battery;
    } reinforcements;
    struct {
        bool on;
        int gun;
        int odds;
        Numbers close_smaller;
        Numbers close_larger;
        Numbers close_holds;
        Numbers long_smaller;
        Numbers long_larger;
        Numbers long_holds;
        int refuse;
        int refuse_least;
        int capture;
        int better;
        int overrun;
        int ceiling;
        int pinprick;
    } combat;
    struct {
        bool on;
        int odds;
        Numbers defender;
        Numbers besieger;
        Numbers times;
    } siege;
    struct {
        bool on;
        int men;
    } occupation;
    struct {
        bool on;
        int men;
        bool points;
    } victory;
    struct {
        bool on;
        int plans;
        Numbers reaction;
        Numbers invasion;
        Numbers delay;
        int courier;
        int quorum;
    } mobilization;
    struct {
        int sight, horse, rider;
        bool zones;
    } fog;
    struct {
        Numbers attack, stand; /* by Temper */
        int town, aim, capital, port, army, prize;
        int steadiness, memory, rations;
        int review;
        int horizon;
        int regular;
        int master;
    } strategy;
    struct {
        int turns;
    } simulate;
} Rulebook;

/* The figures of the data sheet that a unit has reached. */
typedef struct {
    int morale;
    int strength;
    int losses;
    int ends_at; /* the hits that take it into the next block, or destroy it */
} SheetBlock;

/* A destroyed unit keeps the last block's figures. */
SheetBlock rulebook_block(const Rulebook *rules, int hits);

/* The hits that destroy a unit. */
int rulebook_boxes(const Rulebook *rules);

/* The index, from the lowest class, of the class that holds this fragility factor. */
int rulebook_class(const Rulebook *rules, int fragility);

/* `percent` of `amount`, to the nearest, halves up. */
int rulebook_share(int amount, int percent);

/* Shares `total` in proportion to `weights`, by largest remainder. Both have `count` places. */
void rulebook_apportion(int total, const int *weights, int *shares, guint count);

/* Whether the player fights by rules of his own, and is shown none of Simon's figures. */
static inline bool rulebook_is_own(const Rulebook *rules)
{
    return rules->tabletop.rules == TABLETOP_OWN;
}
