/* The general on the map. */
#include "map.h"
#include "program.h"
#include "table.h"

#include "base/each.h"
#include "general/play/simulation.h"
#include "rules/map/contact.h"

static void check_played_out(const char *scenario, const char *one, const char *other, int seed)
{
    shell("rm -rf g again; halfbound new g --from %1$s --seed %2$d; halfbound new again --from "
          "%1$s --seed 99",
          scenario, seed);
    DO(TEXT("-C g rule strategy.regular=8 strategy.horizon=8 then general %s then general %s", one,
            other));
    CHECK_TEXT(DO("-C g next 214 roll").err, "");
    CHECK_TEXT(json_at("-C g status", "campaign.over"), "true");
    CHECK_TEXT(json_at("-C g check", "warnings"), "0");
    CHECK_TEXT(shell("grep -c anyway g/journal.txt").out, "0\n");

    /* He decides only where nothing is stored. */
    DO("-C again enter g/journal.txt");
    CHECK_TEXT(shell("tail -n +2 g/journal.txt >one; tail -n +2 again/journal.txt | cmp one").out,
               "");
    DO("-C g undo");
    CHECK_TEXT(json_at("-C g status", "campaign.turn"), "1");
}

TEST(two_generals_play_each_campaign_to_its_end)
{
    for (int seed = 1; seed <= 2; seed++) {
        check_played_out("texas-1836", "Mexican", "Texan", seed);
        check_played_out("germany-1813", "French", "Coalition", seed);
        check_played_out("etrusia", "Victorian", "Etruscan", seed);
    }
}

TEST(he_moves_first_as_he_is_appointed_or_else_in_next)
{
    g_autoptr(State) state = table_with("texas-1836", "general Mexican fog=no");
    CHECK(force(state, "M1")->moved > 0);
    g_autoptr(State) second = table_with("texas-1836", "");
    CHECK_TEXT(ENTER(second, "general Texan temper=bold fog=no"),
               "general Texan temper=bold fog=no");
    CHECK(g_str_has_prefix(ENTER(second, "next"), "phase Texan "));
}

TEST(he_moves_with_the_entry_that_gives_him_the_initiative)
{
    g_autoptr(State) state = table_with("germany-1813", "general French fog=no");
    const char *stored = ENTER(state, "initiative first=French");
    CHECK_HAS(stored, "then activate FR1 ");
    CHECK_HAS(stored, "then phase French ");
    CHECK_INT(force(state, "PR1")->activation, ACTIVATION_UNROLLED);
}

TEST(undo_and_a_repeat_give_the_same_phase)
{
    DO("new . --from texas-1836 --seed 5");
    DO("general Texan");
    DO("next");
    const char *line = shell("tail -1 journal.txt").out;
    DO("undo");
    DO("next");
    CHECK_TEXT(shell("tail -1 journal.txt").out, line);
}

TEST(a_new_siege_waits_for_the_player_and_then_he_storms_and_garrisons)
{
    g_autoptr(State) state = table_with("texas-1836", "general Mexican temper=steady fog=no");
    CHECK_LACKS(ENTER(state, "next 5"), "siege");
    CHECK_INT(state->campaign->turn, 2);
    CHECK(g_str_has_prefix(ENTER(state, "next"), "siege M"));
    while (town(state, "San Patricio")->holder != force(state, "M1")->side &&
           state->campaign->turn < 20)
        ENTER(state, "next");
    ENTER(state, "next");
    int garrison = 0;
    FOR_EACH (const Force, each, state->roster->forces)
        garrison += each->task.kind == TASK_GARRISON && each->at == town(state, "San Patricio")->hex
                        ? men(state, each->id)
                        : 0;
    CHECK_INT(garrison, 200);
}

TEST(he_refuses_a_hopeless_fight_and_never_risks_his_prize)
{
    g_autoptr(State) state =
        table_with("texas-1836", "set T1 at=0620\ngeneral Texan temper=steady fog=no");
    CHECK_HAS(ENTER(state, "move M2 0620"), "then refuse T1 to=");
    g_autoptr(State) other =
        table_with("texas-1836", "general Mexican temper=rash fog=no\nset M1 at=1014");
    CHECK_HAS(ENTER(other, "move T3 1014"), "then refuse M1 to=");
}

TEST(he_does_not_spend_his_leaders_last_men_on_a_refusal)
{
    g_autoptr(State) state =
        table_with("texas-1836", "general Mexican temper=rash fog=no\nset M1 at=1014 men=14");
    CHECK_LACKS(ENTER(state, "move T3 1014"), "refuse");
    CHECK_INT(men(state, "M1"), 14);
}

TEST(he_sallies_against_a_handful_who_would_starve_his_army)
{
    const char *siege =
        "set Texan quality=125\nset G1,T1 at=Refugio anyway\nset M3 at=\"San Patricio\"\n"
        "set T1 at=\"San Patricio\" men=%d\nnext\ngeneral Mexican temper=steady fog=no";
    g_autoptr(State) few = table_with("texas-1836", TEXT(siege, 100));
    CHECK(contact_is_sortie(few, force(few, "M3")->at));
    g_autoptr(State) many = table_with("texas-1836", TEXT(siege, 1000));
    CHECK(contact_is_siege(many, force(many, "M3")->at));
}

TEST(he_retreats_when_he_is_beaten_on_the_table)
{
    g_autoptr(State) state =
        table_with("germany-1813", "general French temper=idle\nset PR1 at=Coburg\nbattle Coburg");
    CHECK_HAS(ENTER(state, "end winner=Coalition"), "then retreat FR4 ");
}

TEST(he_keeps_to_his_goals_while_nothing_changes)
{
    g_autoptr(State) state = table_with(
        "germany-1813",
        "general French temper=steady skill=novice\ngeneral Coalition temper=idle\nnext 8 roll");
    int tasks = 0;
    for (guint i = 0; i < state->events->len; i++) {
        const Event *event = state_event(state, i);
        tasks += event_is_campaign(event, CAMPAIGN_TASK) &&
                 (event->campaign.force == force(state, "FR1") ||
                  event->campaign.force == force(state, "FR2"));
    }
    CHECK_INT(force(state, "FR2")->task.kind, TASK_TAKE);
    CHECK_INT(tasks, 2);
}

TEST(he_writes_and_rolls_his_own_new_plans)
{
    g_autoptr(State) state = table_with(
        "etrusia", "general Victorian temper=steady\ngeneral Etruscan temper=idle\nnext 120 roll");
    const GPtrArray *written = state->campaign->camps[0].mobilization.written;
    CHECK(written->len >= 6);
    CHECK_HAS(((const CampaignPlan *)written->pdata[written->len - 1])->name, " ");
    CHECK(state->campaign->over);
}

TEST(he_writes_no_new_plan_against_a_town_that_is_held_by_far_more_than_his_army)
{
    for (int seed = 1; seed <= 3; seed++) {
        shell("rm -rf *");
        DO(TEXT("new . --from etrusia --seed %d", seed));
        DO("set E1A men=20000 then set E2A men=20000 then set E4A men=20000");
        DO("general Victorian temper=steady skill=novice then general Etruscan temper=idle");
        DO("next 120 roll");
        CHECK_TEXT(status_of("campaign.over"), "true");
        CHECK_TEXT(
            shell("grep -o '\\(^\\|then \\)\\(battle\\|fight\\) ' journal.txt | tail -n +2").out,
            "");
    }
}

TEST(a_turn_that_an_open_battle_holds_up_is_refused_even_with_anyway)
{
    DO("new . --from texas-1836 --seed 1");
    DO("battle Raid units=M6A,T1A anyway");
    DO("general Mexican skill=novice then general Texan skill=novice");
    const char *journal = file_text("journal.txt");
    REFUSED("next roll anyway", "even with anyway, next can do nothing now");
    CHECK_TEXT(file_text("journal.txt"), journal);
}

static int games_won(const char *entries, int camp)
{
    g_autoptr(State) state = table_with("texas-1836", entries);
    g_auto(Simulation) simulation = simulation_run(state, 20, 1, 2, NULL);
    int won = 0;
    for (guint i = 0; i < simulation.outcomes->len; i++)
        won += g_array_index(simulation.outcomes, Ending, i).winner == camp
                   ? g_array_index(simulation.outcomes, Ending, i).games
                   : 0;
    return won;
}

TEST(he_does_better_than_headlong_against_texans_who_sit_still)
{
    CHECK(games_won("general Mexican temper=steady then general Texan temper=idle", 0) >= 8);
    CHECK(games_won("general Mexican temper=headlong then general Texan temper=idle", 0) <= 2);
}

TEST(a_simulated_campaign_is_the_same_on_any_number_of_threads)
{
    g_autoptr(State) state = table_with("etrusia", "");
    g_auto(Simulation) one = simulation_run(state, 12, 7, 1, NULL);
    g_auto(Simulation) three = simulation_run(state, 12, 7, 3, NULL);
    CHECK_INT(three.games, 12);
    CHECK_INT(one.losses[0], three.losses[0]);
    CHECK_INT(one.lengths->len, three.lengths->len);
    CHECK_INT(state->campaign->turn, 1);
    CHECK(!state->campaign->fog);
}

TEST(a_campaign_with_no_last_turn_is_undecided)
{
    DO("new . --from etrusia");
    CHECK_TEXT(json_at("simulate rule campaign.turns=0 victory.on=no simulate.turns=5 --games 3",
                       "outcomes.0.result"),
               "\"undecided\"");
    DO("end campaign draw");
    REFUSED("simulate", "the campaign is over");
}

TEST(one_who_came_before_the_besieger_is_no_relief)
{
    g_autoptr(State) state =
        table_with("texas-1836", "move T4 Refugio\nset M1 at=Refugio\nsiege M1");
    CHECK(contact_is_siege(state, town(state, "Refugio")->hex));
}
