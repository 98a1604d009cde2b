/* Both armies as anyone at the table can see them, and how they move on it. Nothing here is face
 * down. */
#pragma once

#include "general/ground/field.h"
#include "model/arm.h"

/* A surviving unit. */
typedef struct {
    const char *id;
    Arm arm;
    int body; /* its place in the lineup's bodies */
    int stands, hits, markers;
    int modifier; /* of its class, as far as that is known */
    int rounds;
    bool resting; /* behind the line */
} Brigade;

/* A command. Those with no units left have none here, and stand nowhere. */
typedef struct {
    int camp;
    Post post;
    bool placed, in_reserve;
    bool moved; /* in this half-bound */
    DivisionState state;
    Brigade *units;
    int count;
    int foot, horse; /* brigades */
    int rounds;
    int worth; /* of its brigades, in boxes */
} Body;

typedef struct {
    const Rulebook *rules;
    const Field *field;
    Body *bodies; /* in the order of the battle's commands */
    int count;
    int frontage; /* the brigades that can fight side by side in a lane */
} Lineup;

// NOLINTBEGIN(bugprone-macro-parentheses): `body` is a name that is declared
#define FOR_EACH_BODY(body, lineup) \
    for (Body *body = (lineup)->bodies; (body) < (lineup)->bodies + (lineup)->count; (body)++)
// NOLINTEND(bugprone-macro-parentheses)

/* NO_LANE for one that has no units, or no place yet. */
int lineup_lane(const Lineup *lineup, const Body *body);

/* Whether the enemy need no longer reckon with it: it is broken and has reached its own edge, or is
 * only guns with no rounds left. */
bool lineup_is_out(const Body *body);

/* The camp's foremost body in the lane that is not out, and of those level with it the strongest;
 * or NULL. */
const Body *lineup_foremost(const Lineup *lineup, int camp, int lane);

/* The inches between the fronts of two enemies, straight up the table. */
int lineup_gap(const Lineup *lineup, const Body *body, const Body *enemy);

/* From a body to the foremost enemy in the lane; the table's depth and more if there is none. */
int lineup_gap_in(const Lineup *lineup, const Body *body, int lane);

bool lineup_in_cannon_range(const Lineup *lineup, const Body *body, const Body *enemy);

/* The rounds of the enemy batteries that could reach a body of the camp at that post. */
int lineup_rounds_bearing(const Lineup *lineup, int camp, Post post);

/* Whether it is on a bridge or ford, or has not yet room to form up beyond it. */
bool lineup_in_defile(const Lineup *lineup, const Body *body);

/* The brigades of one camp that can fight at once in the lane. */
int lineup_room(const Lineup *lineup, int lane, bool in_defile);

/* The lane in which it has an enemy at musket range: its own or, if no enemy is in that, the next.
 * NO_LANE if there is none. */
int lineup_fights_in(const Lineup *lineup, const Body *body);

/* What its ground adds to its tests: its cover if it stands still, unless it is outflanked or in a
 * defile. */
int lineup_modifier(const Lineup *lineup, const Body *body);

/* Where a move of so many inches under this order takes it. */
Post lineup_march(const Lineup *lineup, const Body *body, const TableOrder *order, int inches);
