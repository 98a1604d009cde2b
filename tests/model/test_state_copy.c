/* Copies of a game in mid-play. `make threads` runs these under ThreadSanitizer. */
#include "check.h"
#include "table.h"

#include "model/state_copy.h"
#include "rules/campaign/politics.h"
#include "rules/campaign/siege.h"
#include "rules/map/forces.h"
#include "rules/turn/turn.h"
#include "rules/turn/turn_play.h"
#include "view/json/status_json.h"

#include <pthread.h>

enum { THREADS = 2, TURNS = 12 };

/* Rolls every die from its own generator, and lets every broken rule stand. */
typedef struct {
    Umpire umpire;
    guint32 seed;
} Player;

static void roll_any(Umpire *umpire, Roll *roll)
{
    Player *player = (Player *)umpire;
    player->seed = player->seed * 1664525 + 1013904223;
    roll->face = roll->faces ? (int)(player->seed >> 16) % roll->faces + 1 : 0;
    if (roll->face && roll->results)
        roll->result = roll->results[roll->face - 1];
}

static void allow(G_GNUC_UNUSED Umpire *umpire, G_GNUC_UNUSED const Unit *unit,
                  G_GNUC_UNUSED const char *rule, G_GNUC_UNUSED const char *remedy)
{
}

static void see_to(Umpire *umpire, Due due)
{
    if (due.kind == DUE_POLITICS)
        politics_resolve(umpire);
    if (due.kind != DUE_SIEGE)
        return;
    g_autoptr(GPtrArray) forces = forces_at(umpire->state, due.hex, NO_CAMP);
    SiegeResult result;
    const int face = siege_roll(umpire, forces->pdata[0], &result);
    siege_resolve(umpire, due.hex, &result, face);
}

/* By the rules alone: no folder, no words and no events. */
static void *play(void *player)
{
    Umpire *umpire = player;
    for (int turn = 0; turn < TURNS; turn++) {
        g_autoptr(GArray) due = turn_due(umpire->state);
        for (guint i = 0; i < due->len; i++)
            see_to(umpire, due_at(due, i));
        turn_settle(umpire->state);
        turn_play(umpire, (TurnRun){.turns = 1, .roll = true}, &(TurnObserver){0});
    }
    return NULL;
}

static Player player_of(State *state, guint32 seed)
{
    return (Player){{state, .roll = roll_any, .breach = allow}, seed};
}

static const char *status_text(const State *state)
{
    g_autoptr(json_t) status = status_json(state, state->roster->units);
    return scrap(tree_dump(status, JSON_INDENT(1)));
}

static void check_two_threads(const char *scenario, const char *entries)
{
    g_autoptr(State) state = table_with(scenario, entries);
    const char *before = status_text(state);
    const guint events = state->events->len;
    hexmap_fill_caches(state->campaign->map);
    Player players[THREADS];
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        players[i] = player_of(state_copy(state), 7);
        CHECK_TEXT(status_text(players[i].umpire.state), before);
    }
    for (int i = 0; i < THREADS; i++)
        CHECK_INT(pthread_create(&threads[i], NULL, play, &players[i]), 0);
    for (int i = 0; i < THREADS; i++)
        CHECK_INT(pthread_join(threads[i], NULL), 0);
    CHECK_TEXT(status_text(state), before);
    CHECK_INT(state->events->len, events);

    /* With the same dice the original comes to the same end, so the copies lacked nothing. */
    const int turn = state->campaign->turn;
    Player original = player_of(state, 7);
    play(&original);
    CHECK(state->campaign->turn > turn + TURNS / 2);
    for (int i = 0; i < THREADS; i++) {
        g_autoptr(State) copy = players[i].umpire.state;
        CHECK_TEXT(status_text(copy), status_text(state));
        CHECK_INT(copy->events->len, 0);
    }
}

TEST(copies_of_1813_are_played_on_two_threads)
{
    check_two_threads(
        "germany-1813",
        "order FR2 Leipzig\nnext 2 roll\nset Prussia temperature=99\norder FR1 Berlin");
}

TEST(copies_of_texas_are_played_on_two_threads)
{
    check_two_threads("texas-1836",
                      "next 3\nset M2 at=Gonzales men=3000\norder M1 \"San Antonio\"");
}

TEST(copies_of_a_mobilization_are_played_on_two_threads)
{
    check_two_threads("etrusia", "plan Victorian later\nplan Etruscan 3\nreaction 1\nnext roll");
}

TEST(a_copy_of_a_battle_outlives_its_original_and_takes_the_same_entries)
{
    const char *more =
        "call roll\nfragility roll\nadmin roll\nadmin roll\nadd Rome Guard\nend draw";
    State *state = table_with(
        "ceris-romagna",
        "battle Ceris sector=9 from=15 warning=2\ncall roll\nset Rome markers=1 commander=Varro");
    g_autoptr(State) copy = state_copy(state);
    ENTER(state, more);
    const char *after = status_text(state);
    state_free(state);
    ENTER(copy, more);
    CHECK_TEXT(status_text(copy), after);
}
