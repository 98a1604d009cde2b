/* The odds against two witnesses that know nothing of how they are worked out: every face of real
 * dice given to the real entries, and the program's own dice in long play. */
#include "map.h"
#include "program.h"

#include "base/each.h"
#include "entry/entries.h"
#include "rules/campaign/siege.h"
#include "view/common/tree.h"
#include "view/json/answers_json.h"

#include <gmp.h>
#include <math.h>

static json_t *odds_in(State *state, const char *entries, int repeat)
{
    g_autoptr(Faults) faults = faults_new();
    g_autoptr(Source) line = source_from_text("odds", entries);
    g_auto(OddsQuery) query = odds_query_begin(repeat);
    const bool read = entries_read_query(state, source_line(line, 1), &query, faults);
    CHECK_TEXT(faults_text(faults), "");
    json_t *odds = read ? odds_json(state, &query) : NULL;
    state_free(state);
    return odds;
}

static const json_t *unit_odds(const json_t *odds, const char *id)
{
    FOR_EACH_JSON (one, json_object_get(odds, "units"))
        if (g_str_equal(tree_text(one, "id"), id))
            return one;
    return NULL;
}

static const json_t *first_of(const json_t *odds, const char *list)
{
    return json_array_get(json_object_get(odds, list), 0);
}

static const char *exact(const json_t *object, const char *key)
{
    return TEXT("%s", tree_text(json_object_get(object, key), "exact"));
}

static double value(const json_t *object, const char *key)
{
    return json_real_value(json_object_get(json_object_get(object, key), "value"));
}

static const char *fraction(long numerator, long denominator)
{
    long a = numerator;
    for (long b = denominator; b != 0;) {
        const long rest = a % b;
        a = b;
        b = rest;
    }
    return a == denominator ? TEXT("%ld", numerator / a)
                            : TEXT("%ld/%ld", numerator / a, denominator / a);
}

static void check_sums_to_one(const json_t *shares)
{
    mpq_t sum;
    mpq_t share;
    mpq_inits(sum, share, NULL);
    FOR_EACH_JSON (one, shares) {
        mpq_set_str(share, exact(one, "chance"), 10);
        mpq_add(sum, sum, share);
    }
    CHECK(mpq_cmp_ui(sum, 1, 1) == 0);
    mpq_clears(sum, share, NULL);
}

static const char *hits_of(const char *before, const char *entries, int repeat, const char *id)
{
    g_autoptr(json_t) odds = odds_in(ford_with(before), entries, repeat);
    return exact(unit_odds(odds, id), "expected_hits");
}

TEST(simons_charge)
{
    g_autoptr(json_t) odds =
        odds_in(ford_with("set B2 markers=1"),
                "fire B2 F3 then fire BA1 F3 then melee F3 B2 caught support=F4 then admin", 0);
    CHECK_TEXT(exact(first_of(odds, "melees"), "attacker_wins"), "7446867/12250000");
    CHECK_TEXT(exact(unit_odds(odds, "F3"), "expected_hits"), "1523299933/448000000");
    CHECK_TEXT(exact(unit_odds(odds, "B2"), "expected_hits"), "2796124159/784000000");
}

/* Puts a unit and the half-bound back, which is far quicker than a new game. */
static void play_from(State *state, const Unit *saved, int count, const char *entries)
{
    for (int i = 0; i < count; i++)
        *unit(state, saved[i].id) = saved[i];
    g_array_set_size(state->events, 0);
    g_autoptr(Faults) faults = faults_new();
    g_autoptr(Source) line = source_from_text("dice", entries);
    g_free(entries_apply(state, source_line(line, 1), NULL, faults));
}

static const char *const HOUSES[] = {"",
                                     "rule test.per_marker=-7 test.equal_passes=no admin.fail=6 "
                                     "fire.fail=2\nset F2 hits=14 markers=1",
                                     "set F2 hits=17 markers=7"};

TEST(every_face_of_two_d100_agrees)
{
    for (size_t house = 0; house < G_N_ELEMENTS(HOUSES); house++) {
        g_autoptr(State) state = ford_with(HOUSES[house]);
        const Unit saved = *unit(state, "F2");
        long hits = 0;
        long destroyed = 0;
        for (int dice = 0; dice < D100 * D100; dice++) {
            g_autofree char *entries = g_strdup_printf("fire B2 F2-5 %d then admin F2+3 %d",
                                                       dice / D100 + 1, dice % D100 + 1);
            play_from(state, &saved, 1, entries);
            hits += unit(state, "F2")->hits - saved.hits;
            destroyed += unit_is_destroyed(unit(state, "F2"), &state->rules);
        }
        g_autoptr(json_t) odds =
            odds_in(ford_with(HOUSES[house]), "fire B2 F2-5 then admin F2+3", 0);
        CHECK_TEXT(exact(unit_odds(odds, "F2"), "expected_hits"),
                   fraction(hits, (long)D100 * D100));
        CHECK_TEXT(exact(unit_odds(odds, "F2"), "destroyed"),
                   fraction(destroyed, (long)D100 * D100));
    }
}

TEST(every_pair_of_d10_agrees_with_some_dice_given_or_none)
{
    const char *before = "set F3 markers=2 hits=5\nset B2 markers=4";
    g_autoptr(State) state = ford_with(before);
    const Unit saved[] = {*unit(state, "F3"), *unit(state, "B2")};
    long won[D10 + 1] = {0}; /* by the attacker's face, and in all */
    long tied[D10 + 1] = {0};
    for (int dice = 0; dice < D10 * D10; dice++) {
        const int face = dice / D10 + 1;
        play_from(state, saved, 2, TEXT("melee F3 B2 p p %d %d", face, dice % D10 + 1));
        const Event *last = state_event(state, state->events->len - 1);
        for (int i = 0; i <= face; i += face) {
            won[i] += last->kind == EVENT_MELEE && last->contest.winner == 0;
            tied[i] += last->kind == EVENT_TIE;
        }
    }
    CHECK(tied[0] > 0);
    const long decided = (long)D10 * D10 - tied[0];
    for (int face = 0; face <= D10; face++) {
        g_autoptr(json_t) odds = odds_in(
            ford_with(before), face ? TEXT("melee F3 B2 p p %d", face) : "melee F3 B2 p p", 0);
        CHECK_TEXT(exact(first_of(odds, "melees"), "attacker_wins"),
                   face ? fraction(won[face] * decided + tied[face] * won[0], D10 * decided)
                        : fraction(won[0], decided));
    }
}

typedef struct {
    const char *entry, *ids[2];
} JournalEdit;

static const JournalEdit BRAWL[] = {{"fire FA1 B1", {"FA1", "B1"}},
                                    {"fire B2 F3", {"B2", "F3"}},
                                    {"melee F3 B2", {"F3", "B2"}},
                                    {"barrage FA1 B1", {"FA1", "B1"}},
                                    {"barrage BA1 F3", {"BA1", "F3"}}};

static void play_brawl(State *state, int rounds)
{
    for (int round = 0; round < rounds; round++) {
        for (size_t i = 0; i < G_N_ELEMENTS(BRAWL); i++) {
            const Unit *first = unit(state, BRAWL[i].ids[0]);
            if (!unit_is_destroyed(first, &state->rules) &&
                !unit_is_destroyed(unit(state, BRAWL[i].ids[1]), &state->rules) &&
                (!unit_is_battery(first) || unit_ammo(first, &state->rules) > 0))
                play_from(state, NULL, 0, TEXT("%s roll", BRAWL[i].entry));
        }
        play_from(state, NULL, 0, "admin roll");
    }
}

TEST(long_play_agrees_over_many_half_bounds_and_under_house_rules)
{
    enum { GAMES = 1500, ROUNDS = 5 };
    for (const char *const *house =
             (const char *[]){"set FA1 ammo=5",
                              "set FA1 ammo=5\nrule melee.loser=1 admin.pass=0 fire.held=-50",
                              NULL};
         *house; house++) {
        g_autoptr(State) state = ford_with(*house);
        const Unit saved[] = {*unit(state, "F3"), *unit(state, "B2"), *unit(state, "B1"),
                              *unit(state, "FA1"), *unit(state, "BA1")};
        double hits[3] = {0};
        double destroyed[3] = {0};
        for (int game = 0; game < GAMES; game++) {
            play_from(state, saved, G_N_ELEMENTS(saved), "admin");
            play_brawl(state, ROUNDS);
            for (int i = 0; i < 3; i++) {
                hits[i] += unit(state, saved[i].id)->hits - saved[i].hits;
                destroyed[i] += unit_is_destroyed(unit(state, saved[i].id), &state->rules);
            }
        }
        g_autoptr(json_t) odds = odds_in(ford_with(*house),
                                         "fire FA1 B1 then fire B2 F3 then melee F3 B2 then "
                                         "barrage FA1 B1 then barrage BA1 F3 then admin",
                                         ROUNDS);
        for (int i = 0; i < 3; i++) { /* four standard errors, or more */
            CHECK(fabs(value(unit_odds(odds, saved[i].id), "expected_hits") - hits[i] / GAMES) <
                  0.45);
            CHECK(fabs(value(unit_odds(odds, saved[i].id), "destroyed") - destroyed[i] / GAMES) <
                  0.052);
            check_sums_to_one(json_object_get(unit_odds(odds, saved[i].id), "hits"));
        }
    }
}

TEST(given_dice_and_results_are_kept)
{
    CHECK_TEXT(hits_of("", "fire B2 F3 76 then admin F3 56", 0, "F3"), "4");
    CHECK_TEXT(hits_of("", "fire B2 F3 75 then admin F3 56", 0, "F3"), "1");
    CHECK_TEXT(hits_of("", "admin F3/2", 0, "F3"), "41/20");
    CHECK_TEXT(hits_of("set F3 markers=2", "admin F3/0", 0, "F3"), "0");
    CHECK_TEXT(hits_of("set F3 markers=2", "admin", 0, "F3"), "41/20");
    CHECK_TEXT(hits_of("", "melee F3 B2 p p winner=B2 then admin", 0, "F3"), "59/20");
    CHECK_TEXT(hits_of("rule admin.unmarked=yes", "admin", 0, "F1"), "29/20");
}

TEST(a_repeat_skips_what_can_no_longer_be_done)
{
    CHECK_TEXT(hits_of("", "fire FA1 B1 f then admin B1 100", 9, "B1"), "8");
    CHECK_TEXT(hits_of("set FA1 ammo=0", "fire FA1 B1 f anyway then admin B1 f", 3, "B1"), "12");
    CHECK_TEXT(hits_of("", "melee F3 B2 f f winner=F3 then admin F3 1 B2 100", 9, "F3"), "3");
    CHECK_TEXT(hits_of("set F4 hits=19 markers=1",
                       "melee F3 B1 p p support=F4 winner=F3 then admin B1 p F3 p", 3, "B1"),
               "3");
    CHECK_TEXT(hits_of("", "fire B2 F3", 2, "F3"),
               hits_of("", "fire B2 F3 then admin then fire B2 F3 then admin", 0, "F3"));
}

/* At 7 it is green on a 1, and otherwise seasoned. */
TEST(a_face_down_factor_is_averaged_over_whatever_it_is)
{
    for (int draws = 0; draws < 6; draws++) {
        State *state = ford_with("set F1 fragility=7 markers=1\nfragility French later");
        unit(state, "F1")->today.change = draws % 3 - 1;
        g_autoptr(json_t) odds = odds_in(state, "admin", 0);
        CHECK_TEXT(exact(unit_odds(odds, "F1"), "expected_hits"), fraction(5 * 175 + 190, 600));
    }
}

TEST(the_guns_and_the_piles)
{
    g_autoptr(json_t) guns = odds_in(
        table_with("ceris-romagna", "battle X sector=9 from=15 defender=Carthage warning=1"),
        "guns Rome distance=3", 0);
    CHECK_TEXT(exact(json_object_get(guns, "guns"), "arrives"), "1/6");
    CHECK_TEXT(exact(json_object_get(guns, "guns"), "strained"), "1/4");

    const char *open = "battle X sector=9 from=15 defender=Carthage warning=3";
    g_autoptr(json_t) call = odds_in(table_with("", open), "call 3=7", 0);
    const json_t *piles = json_object_get(json_object_get(call, "help"), "piles");
    CHECK_TEXT(exact(json_array_get(piles, 0), "expected_units"), "5/3"); /* four cards and a d6 */
    CHECK_TEXT(exact(json_array_get(piles, 1), "expected_units"), "7");
    check_sums_to_one(json_object_get(first_of(json_object_get(call, "help"), "totals"), "units"));

    /* Three piles have three attempts each, and then two. */
    for (int attempts = 3; attempts >= 2; attempts--) {
        g_autoptr(json_t) later = odds_in(
            table_with("", TEXT("%s%s", open,
                                attempts == 3 ? ""
                                              : "\nadmin then admin then admin then admin then "
                                                "admin then admin\nreinforce 2=1 3=1 8=1")),
            "reinforce", 0);
        const long all = lround(pow(6, 3 * attempts));
        CHECK_TEXT(exact(json_array_get(json_object_get(json_object_get(later, "help"), "totals"),
                                        (size_t)attempts - 1),
                         "any"),
                   fraction(all - lround(pow(5, 3 * attempts)), all));
    }
}

TEST(a_late_call_counts_only_those_who_come_in_time)
{
    const char *open = "battle X sector=9 from=15 defender=Carthage warning=1";
    g_autoptr(State) state = table_with("ceris-romagna", open);
    int swift = 0;
    FOR_EACH (const Unit, one, state->roster->units)
        swift += one->sector == 2 && !one->garrison && (one->arm == ARM_CAVALRY || one->mobile);
    g_autoptr(json_t) odds = odds_in(table_with("", open), "call 2=3", 0);
    CHECK_TEXT(exact(first_of(json_object_get(odds, "help"), "piles"), "expected_units"),
               fraction(3L * swift, 4));
}

TEST(a_fight_and_a_siege_agree_with_every_face_played)
{
    const char *before = "set M1 at=\"Agua Dulce\"\nset T4 at=\"Agua Dulce\"\nset T5 "
                         "at=Bastrop\nset G5 men=150\nset M2 at=Gonzales\nrule food.on=no\n";
    long lost = 0;
    long fallen = 0;
    long cost = 0;
    for (int dice = 0; dice < D6 * D6; dice++) {
        g_autoptr(State) state =
            table_with("texas-1836", TEXT("%sfight M1 T4 %d\nsiege M2 %d\nnext anyway", before,
                                          dice % D6 + 1, dice / D6 + 1));
        if (men(state, "G5") > 0 && siege_is_due(state, force(state, "M2")->at))
            ENTER(state, TEXT("siege M2 %d", dice % D6 + 1));
        lost += 200 - men(state, "T4");
        fallen += men(state, "G5") == 0;
        cost += 960 - men(state, "M2");
    }
    g_autoptr(json_t) fight = odds_in(table_with("", before), "fight T4 M1", 0);
    CHECK_TEXT(exact(first_of(fight, "fight"), "expected_losses"), fraction(lost, 36));
    CHECK_TEXT(exact(json_array_get(json_object_get(fight, "fight"), 1), "captured"), "1/9");
    g_autoptr(json_t) siege = odds_in(table_with("", before), "siege G5", 2);
    const json_t *second =
        json_array_get(json_object_get(json_object_get(siege, "siege"), "turns"), 1);
    CHECK_TEXT(exact(second, "fallen"), fraction(fallen, 36));
    CHECK_TEXT(exact(second, "besieger_losses"), fraction(cost, 36));
}

TEST(odds_change_nothing_and_refuse_what_play_would)
{
    begin_game("ford");
    REFUSED("odds fire B2 F3", "battle");
    DO("battle Ford then opportunity 1");
    const char *journal = file_text("journal.txt");
    CHECK_HAS(DO("odds fire B2 F3 then admin").out,
              "1.9 new hits on average\n   1 hit      70%  ##");
    CHECK_TEXT(json_at("odds 'fire B2 F3 then admin'", "units.F3.expected_hits.exact"),
               "\"19/10\"");
    CHECK_HAS(DO("odds fire B2 F3 then admin --json").out, "\"value\": 1.9\n");
    CHECK_TEXT(file_text("journal.txt"), journal);
    REFUSED("odds fire F1 F2", "same side");
    REFUSED("odds fire F1 B1 then fire F2 B1", "opportunity");
    REFUSED("odds fire B2 F3 101", "not a face");
    REFUSED("odds set F1 hits=3", "no odds for set");
    REFUSED("odds guns F1 distance=1 then admin", "make a run");
    REFUSED("odds guns F1 distance=1 --repeat 2", "cannot be repeated");
    REFUSED("odds admin --repeat 101", "--repeat");
    REFUSED("odds melee F1 B1 then melee F2 B1 then melee F2 BA1 then melee F3 BA1 then melee F3 "
            "B2 --repeat 20",
            "over the limit");
}

TEST(the_report_sets_the_dice_against_what_was_due)
{
    begin_game("ford");
    /* The French test at 70, 65 and 65, and the British at 57. The admin has no level. */
    DO("battle Ford then fire B2 F3-5 40 then fire BA1 F3 99 then admin F3/0 F1 pass");
    DO("melee F3 B2 p f 1 10 then admin F3/0 B2/0");
    DO("print report");
    const char *text = pdf_text("output/report.pdf");
    CHECK_HAS(text, "French. Tests passed: 2 of 3, with 2.0 due (as due). Melees won: 0 of 1, with "
                    "0.8 due (0.8 under).");
    CHECK_HAS(text, "British. Tests passed: 0 of 1, with 0.6 due (0.6 under). Melees won: 1 of 1, "
                    "with 0.3 due (0.7 over).");
    CHECK_HAS(text,
              "The least likely result came in bound 1, British half: Hubig’s 2nd Brigade beat");
}
