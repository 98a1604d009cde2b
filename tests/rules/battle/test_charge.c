/* The cavalry charge in Wally Simon's article (PW Review, June 1998), step by step. The levels,
 * results, markers and multipliers are his; he gives no dice, so those are ours. */
#include "table.h"

#include "rules/battle/melee.h"

TEST(simons_charge)
{
    g_autoptr(State) state = ford_with("set B2 markers=1");
    const Unit *cavalry = unit(state, "F3");
    const Unit *infantry = unit(state, "B2");

    /* Five stands fire: 85 less 10. It passes, and takes one marker. */
    ENTER(state, "fire B2 F3 40");
    CHECK_INT(level(state, 0), 75);
    CHECK_INT(cavalry->markers, 1);

    /* A battery fires: less 10, and 10 for the marker. It fails, and takes three. */
    ENTER(state, "fire BA1 F3 80");
    CHECK_INT(level(state, 0), 65);
    CHECK_INT(cavalry->markers, 4);

    /* Contact brings them to five markers and two. */
    ENTER(state, "melee F3 B2 30 90 6 5 caught support=F4");
    CHECK_INT(recent(state, EVENT_CONTACT, 0)->contact.markers[0], 5);
    CHECK_INT(recent(state, EVENT_CONTACT, 0)->contact.markers[1], 2);

    /* The cavalry has -50, -10, +20 and +20, and passes at 65. */
    const Test *horse = &recent(state, EVENT_TEST, 1)->test;
    CHECK_INT(horse->terms[TERM_MARKERS], -50);
    CHECK_INT(horse->terms[TERM_STANDS], -10);
    CHECK_INT(horse->terms[TERM_CATCHING], 20);
    CHECK_INT(horse->terms[TERM_SUPPORT], 20);
    CHECK_INT(horse->level, 65);
    CHECK_INT(horse->markers_after, 6);

    /* The infantry, out of square, fails. */
    const Test *foot = &recent(state, EVENT_TEST, 0)->test;
    CHECK_INT(foot->terms[TERM_CAUGHT], -20);
    CHECK(!foot->result.passed);
    CHECK_INT(foot->markers_after, 5);

    /* 5 + 4 + 5 against 3 + 2 + 6. The infantry loses, and has eight markers. */
    const Contest *contest = &recent(state, EVENT_MELEE, 0)->contest;
    CHECK_INT(contest->multipliers[0], 14);
    CHECK_INT(contest->multipliers[1], 11);
    CHECK_INT(melee_product(contest, 0), 84);
    CHECK_INT(melee_product(contest, 1), 55);
    CHECK_INT(infantry->markers, 8);

    /* No sheet has been marked yet. */
    CHECK_INT(cavalry->hits, 0);
    CHECK_INT(infantry->hits, 10);

    /* The cavalry tests at 25. Both fail and cross off four boxes, and the markers come off. */
    ENTER(state, "admin F3 60 B2 1");
    CHECK_INT(level(state, 1), 25);
    CHECK_INT(level(state, 0), -5);
    CHECK_INT(cavalry->hits, 4);
    CHECK_INT(infantry->hits, 14);
    CHECK_INT(cavalry->markers + infantry->markers, 0);
}
