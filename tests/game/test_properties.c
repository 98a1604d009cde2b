/* What must hold of any game, tried on random ones. A failure names its seed and line. */
#include "table.h"

#include "entry/entries.h"
#include "game/journal_edit.h"
#include "load/shipped.h"
#include "view/json/status_json.h"

enum { GAMES = 4, TRIES = 120 };

/* Each $ and its letter is filled in at random: see fill. */
static const char *const ON_THE_TABLE[] = {"fire $u $u $t",
                                           "fire $u $u+10 roll",
                                           "barrage $u $u $t",
                                           "melee $u $u $t $t roll",
                                           "melee $u $u p f r r caught",
                                           "melee $u $u roll support=$u",
                                           "admin roll",
                                           "admin $u/$d $t roll",
                                           "opportunity $d",
                                           "layout roll",
                                           "guns $u distance=2 roll",
                                           "call roll",
                                           "reinforce roll",
                                           "fragility $s later",
                                           "fragility $u $d",
                                           "review $u up",
                                           "review accept",
                                           "end winner=$s",
                                           "end draw",
                                           "set $u hits=$d",
                                           "set $u class=green",
                                           "add $s \"New $d\" arm=cavalry",
                                           "rule fire.held=-$d0",
                                           "choose Why this that r",
                                           "note $u stood firm",
                                           NULL};
static const char *const ON_THE_GRID[] = {"battle B$n", "battle B$n sector=7 from=11 warning=$d",
                                          "retreat Blue 3", NULL};
static const char *const ON_THE_MAP[] = {"next roll",
                                         "next $d roll",
                                         "next roll",
                                         "order $f $p",
                                         "order $f $p",
                                         "move $f $p",
                                         "march $f $p roll",
                                         "set $f at=$p",
                                         "set $f at=$p",
                                         "battle B$n at=$p",
                                         "retreat $f",
                                         "detach $f men=$d0",
                                         "join $f $f",
                                         "politics roll",
                                         "fight $f $f r",
                                         "refuse $f",
                                         "siege $f roll",
                                         "capture r",
                                         "supply $p $f $d",
                                         "recruits $p $f",
                                         "plan $s later",
                                         "plan $s",
                                         "guns $f roll",
                                         "set $f men=$d00",
                                         "set $p holder=$s",
                                         "activate roll",
                                         "weather r",
                                         "initiative roll",
                                         NULL};

static const char *const WITH_GENERALS[] = {"next roll",
                                            "next $d roll",
                                            "wait $d roll",
                                            "general $s",
                                            "general $s temper=rash",
                                            "general $s fog=no",
                                            "general $s none",
                                            "resolve at=$p",
                                            "resolve",
                                            "order $f follow=$f",
                                            "task $f guard $p",
                                            "phase $s $d",
                                            NULL};

static const char *const AGAINST_A_GENERAL[] = {"volley roll",
                                                "volley roll",
                                                "shoot roll",
                                                "charge roll",
                                                "charge $u $u roll",
                                                "admin roll",
                                                "admin roll",
                                                "deploy",
                                                "deploy $u $d0,$d",
                                                "deploy $u arrived",
                                                "deploy $u off",
                                                "direct $u attack $d0,$d",
                                                "direct $u withdraw",
                                                "set $u at=$d0,2$d",
                                                "set $u cover=wood",
                                                "resolve $d",
                                                NULL};

static gpointer any_of(GRand *random, const GPtrArray *array)
{
    return array->pdata[g_rand_int_range(random, 0, (gint32)array->len)];
}

static const char *fill(GRand *random, const State *state, char letter)
{
    const Battle *battle = state_open_battle(state);
    switch (letter) {
    case 'u':
        if (battle && battle->participants->len > 0)
            return ((const Participant *)any_of(random, battle->participants))->unit->id;
        return ((const Unit *)any_of(random, state->roster->units))->id;
    case 's':
        return ((const Side *)any_of(random, state->roster->sides))->name;
    case 'f':
        return ((const Force *)any_of(random, state->roster->forces))->id;
    case 'p':
        g_assert(state->campaign);
        return TEXT("\"%s\"", ((const Place *)any_of(random, state->campaign->map->places))->name);
    case 'n':
        return TEXT("%u", state->battles->len);
    default:
        return TEXT("%d", g_rand_int_range(random, 1, (letter == 't' ? D100 : D6) + 1));
    }
}

static const char *random_entry(GRand *random, const State *state, bool generals)
{
    const bool on_the_table = g_rand_int_range(random, 0, 10) < (state_open_battle(state) ? 9 : 2);
    const char *const *kinds = state->campaign ? ON_THE_MAP : ON_THE_GRID;
    kinds = on_the_table ? ON_THE_TABLE : kinds;
    if (generals && state->campaign && g_rand_int_range(random, 0, 4) == 0)
        kinds = WITH_GENERALS;
    if (generals && state_open_battle(state) && g_rand_int_range(random, 0, 3) == 0)
        kinds = AGAINST_A_GENERAL;
    GString *entry = g_string_new(NULL);
    for (const char *at = kinds[g_rand_int_range(random, 0, (gint32)g_strv_length((char **)kinds))];
         *at; at++)
        if (*at == '$')
            g_string_append(entry, fill(random, state, *++at));
        else
            g_string_append_c(entry, *at);
    g_string_append(entry, g_rand_int_range(random, 0, 8) == 0 ? " anyway" : "");
    return scrap(g_string_free(entry, FALSE));
}

static const char *picture(const State *state)
{
    g_autoptr(json_t) status = status_json(state, state->roster->units);
    return scrap(tree_dump(status, JSON_COMPACT));
}

static State *replay(const Game *game, const char *where)
{
    g_autoptr(Faults) faults = faults_new();
    State *state = game_replay(game, WHOLE_JOURNAL, faults);
    check_that(faults->errors + faults->warnings == 0, TEXT("%s: %s", where, faults_text(faults)),
               HERE);
    return state;
}

/* NULL if it is refused. */
static const char *apply_to(const Game *game, const char *entry, const char **after)
{
    g_autoptr(State) state = replay(game, entry);
    g_autoptr(Faults) faults = faults_new();
    g_autoptr(Source) input = source_from_text("entry", entry);
    shipped_read_plans_for(state, game->data, entry, faults);
    state->line = state->unsaved = source_lines(game->journal) + 1;
    g_autoptr(GString) lines = g_string_new(NULL);
    for (int line = 1; line <= source_lines(input) && faults->errors == 0; line++, state->line++) {
        g_autofree char *text = entries_apply_line(state, input, line, NULL, NULL, faults);
        g_string_append_printf(lines, "%s%s", line > 1 ? "\n" : "", text ? text : "");
    }
    CHECK_LACKS(faults_text(faults), "the general has made");
    const char *stored = faults->errors == 0 ? TEXT("%s", lines->str) : NULL;
    state->unsaved = 0; /* what the entry turned up may now be seen */
    *after = stored ? picture(state) : NULL;
    return stored;
}

static void check_same(const char *got, const char *wanted, const char *promise, const char *where)
{
    enum { BEFORE = 200 };
    size_t same = 0;
    while (got && got[same] && got[same] == wanted[same])
        same++;
    const size_t from = same - MIN(same, BEFORE);
    if (g_strcmp0(got, wanted) != 0)
        check_that(false,
                   TEXT("%s: %s, but got %.300s for %.300s", where, promise,
                        got ? got + from : "nothing", wanted + from),
                   HERE);
}

/* Returns whether the entry was lawful, and now stands in the journal. */
static bool try_entry(Game *game, const State *state, const char *entry, int seed)
{
    const char *live = NULL;
    const char *stored = apply_to(game, entry, &live);
    if (!stored)
        return false;
    const char *where = TEXT("seed %d, line %d, %s (from %s)", seed,
                             source_lines(game->journal) + 1, stored, entry);
    const char *again = NULL;
    check_same(apply_to(game, stored, &again), stored, "a stored line is stable", where);
    check_same(again, live, "a stored line does the same", where);

    g_auto(GStrv) lines = g_strsplit(stored, "\n", -1);
    source_insert_lines(game->journal, source_lines(game->journal) + 1, (const char *const *)lines);
    g_autoptr(State) replayed = replay(game, where);
    check_same(picture(replayed), live, "replay gives the live state", where);

    g_autoptr(Faults) faults = faults_new();
    g_auto(JournalEdit) undone = {0};
    g_auto(JournalEdit) redone = {0};
    CHECK(journal_edit_undo(game->journal, &undone, faults));
    g_autoptr(State) before = replay(game, where);
    check_same(picture(before), picture(state), "undo gives the state before", where);
    CHECK(journal_edit_redo(game->journal, &redone, faults));
    return true;
}

static void check_each_line_deleted(Game *game, int seed)
{
    for (int line = 1; line <= source_lines(game->journal); line++) {
        g_autofree char *text = source_copy_line(game->journal, line);
        source_replace_line(game->journal, line, "");
        g_autoptr(Faults) faults = faults_new();
        g_autoptr(State) state = game_replay(game, WHOLE_JOURNAL, faults);
        check_that(faults->errors == 0,
                   TEXT("seed %d, without %s: %s", seed, text, faults_text(faults)), HERE);
        CHECK_HAS(picture(state), "\"units\":[{");
        source_replace_line(game->journal, line, text);
    }
}

/* SEEDS=500 in the environment plays that many games, for a longer search. */
static void play_games(const char *scenario, const char *rules)
{
    const int games = g_getenv("SEEDS") ? (int)g_ascii_strtoll(g_getenv("SEEDS"), NULL, 10) : GAMES;
    int lawful = 0;
    for (int seed = 1; seed <= games; seed++) {
        g_autoptr(Game) game = table_game(scenario);
        g_autoptr(GRand) random = g_rand_new_with_seed((guint32)seed);
        game->seed = (guint64)seed;
        for (int try = 0; try < TRIES; try++) {
            g_autoptr(State) state = replay(game, scenario);
            if (try == 0)
                check_that(try_entry(game, state, rules, seed), TEXT("refused: %s", rules), HERE);
            else
                lawful +=
                    try_entry(game, state,
                              random_entry(random, state, strstr(rules, "general ") != NULL), seed);
        }
        check_each_line_deleted(game, seed);
    }
    CHECK(lawful > games * TRIES / 5);
}

TEST(random_battles_on_a_grid)
{
    play_games("sectors", "note the default rules");
}

TEST(random_battles_with_a_general)
{
    play_games("sectors", "rule general.regular=40 then general Red");
}

TEST(random_campaigns_with_marches_and_politics)
{
    play_games("war", "rule movement.forced=yes weather.on=yes initiative.on=yes activation.on=yes "
                      "rivers.on=yes stacking.on=yes attrition.on=yes politics.on=yes");
}

TEST(random_campaigns_with_food_and_sieges)
{
    play_games("war", "rule movement.foot=3 food.on=yes reinforcements.on=yes combat.on=yes "
                      "siege.on=yes occupation.on=yes victory.on=yes");
}

TEST(random_mobilizations)
{
    play_games("marches", "rule mobilization.on=yes combat.on=yes");
}

TEST(random_marches_and_politics_with_generals)
{
    play_games("war",
               "rule general.regular=40 strategy.regular=8 strategy.horizon=4 movement.forced=yes "
               "weather.on=yes initiative.on=yes "
               "activation.on=yes "
               "rivers.on=yes stacking.on=yes attrition.on=yes politics.on=yes then general Red");
}

TEST(random_food_and_sieges_with_generals)
{
    play_games("war", "rule general.regular=40 strategy.regular=8 strategy.horizon=4 "
                      "movement.foot=3 food.on=yes reinforcements.on=yes combat.on=yes "
                      "siege.on=yes occupation.on=yes victory.on=yes then general Red");
}

TEST(random_mobilizations_with_generals)
{
    play_games("marches", "rule general.regular=40 strategy.regular=8 strategy.horizon=4 "
                          "mobilization.on=yes combat.on=yes then general Red");
}
