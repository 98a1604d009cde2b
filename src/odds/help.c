#include "odds/help.h"

#include "odds/world.h"
#include "setup/march.h"
#include "text/each.h"

typedef struct {
    const State *state;
    const Question *question;
    guint pile;
    bool first; /* the attempt that the entry's dice are for */
} Asked;

enum { ARRIVAL, STRAINED, MARCH_VARIABLES };

static void march(Fate *fate, int *values, void *data)
{
    const Asked *asked = data;
    const Rulebook *rules = &asked->state->rules;
    const int face = fate_roll(fate, D6, question_face(asked->question, 0));
    if (march_hexes(rules, face) >= asked->question->distance)
        values[ARRIVAL] = fate_roll(fate, D6, question_face(asked->question, 1));
    values[STRAINED] =
        march_strains(rules, face) && march_strain_tells(rules, fate_roll(fate, D6, 0));
}

GunsOdds help_from_guns(const State *state, const Question *question)
{
    g_autoptr(World) world = world_new();
    guint variables[MARCH_VARIABLES];
    for (int i = 0; i < MARCH_VARIABLES; i++)
        variables[i] = world_variable(world, 0);
    world_play(world, variables, MARCH_VARIABLES, march, &(Asked){state, question, 0, true});
    return (GunsOdds){world_spread(world, variables[ARRIVAL]),
                      world_spread(world, variables[STRAINED])};
}

/* A pile's cards, those of them that would be in time, those still to be drawn, and those come. */
enum { CARDS, TIMELY, TO_DRAW, COME, PILE_VARIABLES };

static void roll_for_pile(Fate *fate, int *values, void *data)
{
    const Asked *asked = data;
    const Rulebook *rules = &asked->state->rules;
    const Appeal appeal = asked->question->appeal;
    if (values[CARDS] == 0)
        return;
    int faces[2] = {0};
    for (guint i = 0; i < 2 && (i == 0 || piles_need_second_die(rules, appeal, faces[0])); i++)
        faces[i] =
            fate_roll(fate, i == 0 ? piles_die(rules, appeal, values[CARDS]) : D6,
                      asked->first ? question_face(asked->question, 2 * asked->pile + i) : 0);
    values[TO_DRAW] = piles_drawn(rules, appeal, values[CARDS], faces);
}

static void draw_card(Fate *fate, int *values, void *data G_GNUC_UNUSED)
{
    if (values[TO_DRAW] == 0)
        return;
    const bool timely = fate_favours(fate, values[TIMELY], values[CARDS]);
    values[TO_DRAW]--;
    values[CARDS]--;
    values[TIMELY] -= timely;
    values[COME] += timely;
}

static void add_up(Fate *fate G_GNUC_UNUSED, int *values, void *data G_GNUC_UNUSED)
{
    values[0] += values[1];
}

/* That tells nothing of a face-down card: the player saw how far each one got. */
static int count_timely(const State *state, const Question *question, const Pile *pile)
{
    int timely = 0;
    FOR_EACH (const Reserve, card, pile->cards)
        timely += card->stage == STAGE_IN_PILE &&
                  (question->appeal == APPEAL_ATTEMPT ||
                   piles_reach(state, card, question->day) != STAGE_TOO_LATE);
    return timely;
}

/* The variable for the cards that have come after so many tries. */
static guint try_pile(World *world, Asked asked, const Pile *pile, int tries)
{
    const int cards = pile_count(pile, STAGE_IN_PILE);
    const int start[PILE_VARIABLES] = {
        [CARDS] = cards, [TIMELY] = count_timely(asked.state, asked.question, pile)};
    guint variables[PILE_VARIABLES];
    for (int i = 0; i < PILE_VARIABLES; i++)
        variables[i] = world_variable(world, start[i]);
    const int most = asked.question->appeal == APPEAL_CALL ? cards : D6;
    for (int tried = 0; tried < tries; tried++) {
        asked.first = tried == 0;
        world_play(world, variables, PILE_VARIABLES, roll_for_pile, &asked);
        for (int card = 0; card < most; card++)
            world_play(world, variables, PILE_VARIABLES, draw_card, NULL);
    }
    world_isolate(world, &variables[COME], 1);
    return variables[COME];
}

bool help_from_piles(const State *state, const Question *question, PileOdds *odds)
{
    *odds = (PileOdds){g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref),
                       g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref)};
    g_autoptr(GPtrArray) piles = piles_of(state_open_battle(state), question->camp);
    g_autoptr(World) world = world_new();
    for (int tries = 1; tries <= question->attempts; tries++) {
        const guint total = world_variable(world, 0);
        FOR_EACH (const Pile, pile, piles) {
            const guint come =
                try_pile(world, (Asked){state, question, pile_at, true}, pile, tries);
            if (tries == question->attempts)
                g_ptr_array_add(odds->piles, world_spread(world, come));
            world_play(world, (const guint[]){total, come}, 2, add_up, NULL);
            world_isolate(world, &total, 1);
        }
        g_ptr_array_add(odds->totals, world_spread(world, total));
    }
    return !world_is_too_large(world);
}
