/* What a side knows, and that nothing else reaches the player or the general. */
#include "check.h"
#include "map.h"
#include "table.h"

#include "base/each.h"
#include "base/text.h"
#include "entry/entry_table.h"
#include "general/play/deliberation.h"
#include "general/play/turns.h"
#include "general/steps/dice_umpire.h"
#include "model/state_copy.h"
#include "rules/battle/generals.h"
#include "rules/campaign/phases.h"
#include "rules/common/knowledge.h"
#include "rules/common/seen.h"

static const Side *side(const State *state, const char *name)
{
    return roster_side(state->roster, name);
}

TEST(a_new_field_is_hidden_until_it_is_listed)
{
    typedef struct {
        Force force;
        int morale;
    } Later;
    const Later truth = {{.id = "M1", .food = 7}, 55};
    const KnownField before[] = {KNOWN(Later, force.id), {0}};
    const KnownField after[] = {KNOWN(Later, force.id), KNOWN(Later, morale), {0}};
    Later known = {0};
    seen_copy_fields(&known, &truth, before);
    CHECK_TEXT(known.force.id, "M1");
    CHECK_INT(known.morale, 0);
    seen_copy_fields(&known, &truth, after);
    CHECK_INT(known.morale, 55);
    CHECK_INT(known.force.food, 0);
}

TEST(no_byte_of_an_unseen_force_is_copied_unless_it_is_listed)
{
    enum { POISON = 0x5A };
    g_autoptr(State) state = table_with("texas-1836", "general Mexican temper=idle");
    Force *truth = force(state, "M2");
    const size_t from = offsetof(Force, activation);
    const size_t to = offsetof(Force, seen);
    memset((char *)truth + from, POISON, to - from);
    g_autoptr(State) seen = state_as_seen_by(state, side(state, "Texan"));
    const char *known = seen->roster->forces->pdata[truth->number];
    CHECK(memchr(known + from, POISON, to - from) == NULL);
}

TEST(an_enemy_out_of_contact_is_only_a_sighting)
{
    g_autoptr(State) state =
        table_with("texas-1836", "set M6 at=1221\nset M3 at=\"Agua Dulce\"\nset T1 at=\"Agua "
                                 "Dulce\"\ngeneral Mexican temper=idle");
    g_autoptr(State) seen = state_as_seen_by(state, side(state, "Texan"));
    const Force *far = seen->roster->forces->pdata[force(state, "M2")->number];
    const Force *near = seen->roster->forces->pdata[force(state, "M6")->number];
    const Force *met = seen->roster->forces->pdata[force(state, "M3")->number];
    CHECK_INT(far->at, NO_HEX);
    CHECK_INT(far->units->len, 0);
    CHECK_INT(near->at, force(state, "M6")->at);
    CHECK_INT(force_men(near, &seen->rules), 400);
    CHECK_INT(men(state, "M6"), 350);
    CHECK_INT(force_men(met, &seen->rules), 990);
    CHECK(force(state, "M3")->food > 0);
    CHECK_INT(met->food, 0);
}

static const char *play(const char *scenario, int game, bool skips_copies)
{
    enum { TURNS = 30 };
    g_autoptr(State) begun =
        table_with(scenario, "rule strategy.regular=8 strategy.horizon=8 general.regular=0");
    g_autoptr(State) state = state_copy(begun);
    DiceUmpire dice = dice_umpire_begin(state, 1, game);
    Actor actor = {&PLAIN_ACTOR, &dice.umpire, skips_copies, 1};
    for (int camp = 0; camp < CAMPS; camp++) {
        generals_appoint(state, state->campaign->camps[camp].side,
                         (General){true, (Temper)(game % THINKING_TEMPERS),
                                   .skill = game == 1 && camp == 0 ? SKILL_REGULAR : SKILL_NOVICE});
        phases_change_command(state, state->campaign->camps[camp].side);
    }
    Turns turns;
    turns_begin(&turns, &actor, deliberation_run, true);
    turn_play(&dice.umpire, (TurnRun){TURNS, true, false, &turns.generals}, &(TurnObserver){0});
    GString *end = g_string_new(NULL);
    FOR_EACH (const Force, each, state->roster->forces)
        g_string_append_printf(end, "%s %d %d %d %d\n", each->id, each->at,
                               force_count(each, &state->rules)->weight, each->food,
                               each->task.kind);
    CHECK(state->campaign->arrivals > TURNS);
    return scrap(g_string_free(end, FALSE));
}

TEST(a_general_plays_the_same_war_from_only_what_he_knows)
{
    for (const char *const *scenario =
             NAMES("texas-1836", "germany-1813", "etrusia", "belgium-1815");
         *scenario; scenario++)
        for (int game = 0; game < 4; game++)
            CHECK_TEXT(play(*scenario, game, false), play(*scenario, game, true));
}

/* Changes what the Mexicans cannot know, and nothing that they can. */
static void change_what_is_hidden(State *state, GRand *random)
{
    const Side *hidden = state->campaign->veiled;
    const HexMap *map = state->campaign->map;
    const char *far[] = {"Nacogdoches", "Anahuac", "Brazoria", "Bastrop"};
    FOR_EACH (Force, each, state->roster->forces) {
        if (each->side != hidden || each->seen >= SEEN_NOW || each->at == NO_HEX)
            continue;
        roster_move_force(
            state->roster, each,
            hexmap_named(map, far[g_rand_int_range(random, 0, G_N_ELEMENTS(far))])->hex);
        each->food = g_rand_int_range(random, 0, 50);
        FOR_EACH (Unit, own, each->units)
            own->men = own->men == UNSTATED ? UNSTATED : g_rand_int_range(random, 1, 900);
    }
    FOR_EACH (Place, each, map->places)
        if (each->holder == hidden)
            each->food = g_rand_int_range(random, 0, 900);
    roster_note_everything(state->roster);
}

static const char *random_entry(GRand *random)
{
    static const char *const forms[] = {"supply T F N",
                                        "supply T F -N",
                                        "share F F N",
                                        "recruits T F",
                                        "move F T",
                                        "move F F",
                                        "march F T 3",
                                        "order F T",
                                        "order F follow=F",
                                        "order F join=F",
                                        "join F F",
                                        "detach F men=N",
                                        "detach F U",
                                        "detach F men=10 as=F",
                                        "fight F F 3",
                                        "refuse F to=T",
                                        "siege F 3",
                                        "retreat F T",
                                        "battle Field at=T",
                                        "battle Field units=U,U",
                                        "resolve at=T",
                                        "set F men=N",
                                        "set U hits=N",
                                        "set T food=N",
                                        "review U up",
                                        "guns F 3 3",
                                        "activate F 3",
                                        "fragility U 3",
                                        "add Mexican Spies id=U force=F",
                                        "set F at=T"};
    const char *const *words[] = {
        NAMES("M1", "M2", "M3", "M6", "T1", "T5", "T8", "G5", "T13", "T5P1", "Fannin"),
        NAMES("Bastrop", "Brazoria", "Nacogdoches", "Laredo", "Goliad", "Bastrup", "1221"),
        NAMES("M1A", "T5A", "G5A", "T5Z", "Texan"), NAMES("1", "28", "500")};
    GString *entry = g_string_new(NULL);
    for (const char *at = forms[g_rand_int_range(random, 0, G_N_ELEMENTS(forms))]; *at; at++) {
        static const char kinds[] = "FTUN";
        const char *kind = g_ascii_isalpha(at[1]) ? NULL : strchr(kinds, *at);
        const char *const *list = kind ? words[kind - kinds] : NULL;
        if (list)
            g_string_append(entry,
                            list[g_rand_int_range(random, 0, (int)g_strv_length((char **)list))]);
        else
            g_string_append_c(entry, *at);
    }
    return scrap(g_string_free(entry, FALSE));
}

TEST(no_refusal_differs_when_only_hidden_things_differ)
{
    enum { ENTRIES = 1500 };
    g_autoptr(State) begun = table_with("texas-1836", "general Texan\nset M3 at=1221\nnext 3 roll");
    g_autoptr(GRand) random = g_rand_new_with_seed(22);
    int refused = 0;
    for (int i = 0; i < ENTRIES; i++) {
        const char *entry = random_entry(random);
        g_autoptr(State) one = state_copy(begun);
        g_autoptr(State) other = state_copy(begun);
        change_what_is_hidden(other, random);
        const char *answer = table_refusal(one, entry);
        CHECK_TEXT(table_refusal(other, entry), answer);
        refused += *answer != '\0';
    }
    CHECK(refused > ENTRIES / 2 && refused < ENTRIES);
}

TEST(a_town_that_has_fallen_unheard_of_is_found_out_and_gives_nothing)
{
    g_autoptr(State) state = table_with("texas-1836", "general Mexican temper=idle");
    const Place *lost = town(state, "Bastrop");
    town(state, "Bastrop")->holder = side(state, "Mexican");
    const int food = force(state, "G5")->food;
    roster_move_force(state->roster, force(state, "G5"),
                      hexmap_neighbour(state->campaign->map, lost->hex, 0));
    ENTER(state, "supply Bastrop G5 5");
    CHECK_INT(force(state, "G5")->food, food);
    CHECK(knowledge_holder(state, 1, lost) == side(state, "Mexican"));
}
