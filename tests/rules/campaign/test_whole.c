/* Campaigns played from end to end, and printed. */
#include "map.h"
#include "program.h"
#include "proof.h"

#include "base/each.h"
#include "base/text.h"
#include "rules/campaign/politics.h"
#include "rules/campaign/siege.h"
#include "rules/map/contact.h"
#include "rules/map/forces.h"
#include "rules/turn/turn.h"
#include "view/pages/pages.h"

#include <stdio.h>

/* Keeps each stored line, so that the program can replay and print the same game. */
static void play(State *state, const char *entries)
{
    g_auto(GStrv) lines = g_strsplit(entries, "\n", -1);
    FILE *journal = fopen("game/journal.txt", "a");
    for (int i = 0; lines[i]; i++)
        fprintf(journal, "%s\n", ENTER(state, lines[i]));
    fclose(journal);
}

static const Unit *first_on_the_table(const State *state, int camp)
{
    FOR_EACH (const Participant, part, state_open_battle(state)->participants)
        if (part->camp == camp && state_where(state, part->unit) == WHERE_TABLE)
            return part->unit;
    return NULL;
}

static void fight_on_the_table(State *state, const char *result)
{
    for (int half = 0; half < 4 && first_on_the_table(state, 0) && first_on_the_table(state, 1);
         half++)
        play(state, TEXT("melee %s %s roll\nadmin roll", first_on_the_table(state, 0)->id,
                         first_on_the_table(state, 1)->id));
    play(state, TEXT("end %s", result));
    while (politics_waiting(state))
        play(state, "politics roll");
    if (state->campaign->at_risk)
        play(state, "capture 6");
    FOR_EACH (const Force, one, state->roster->forces)
        if (one->must_retreat)
            play(state, TEXT("retreat %s", one->id));
}

static void check_page(const char *form, json_t *fields, const char *words)
{
    for (size_t i = 0; i < G_N_ELEMENTS(PAPERS); i++) {
        g_auto(Proof) proof =
            prove(in_tree(TEXT("forms/%s.xml", form)), json_incref(fields), PAPERS[i]);
        CHECK_TEXT(proof.told, "");
        CHECK_HAS(whole_text(&proof), words);
    }
    json_decref(fields);
}

/* No text of any page overlaps another or leaves the margins. */
static void check_pages(const State *state, const char *town_name)
{
    g_autoptr(Game) game = table_game("");
    check_page("map", pages_map(game, state), town_name);
    check_page("forces", pages_forces(game, state, state->roster->forces),
               ((const Force *)state->roster->forces->pdata[0])->name);
    check_page("reference", pages_reference(game, state), "Administration");
    g_autoptr(json_t) diary = pages_diary(game, state);
    FOR_EACH_JSON (chapter, json_object_get(diary, "chapters"))
        check_page(tree_text(chapter, "form"), json_incref(json_object_get(chapter, "fields")),
                   "page 1");
}

static void fight_in_germany(State *state, int number)
{
    g_autoptr(GArray) contacts = contact_hexes(state);
    const Hex hex = hexes_at(contacts, 0);
    play(state, TEXT("battle \"Battle %d\" at=%s anyway\nlayout roll", number,
                     hexmap_number(state->campaign->map, hex)));
    if (hex == town(state, "Chemnitz")->hex)
        play(state, "guns PR1 6 6 roll anyway");
    fight_on_the_table(state, number == 1 ? "winner=French" : "winner=French severe");
}

TEST(forty_days_in_germany)
{
    g_autoptr(State) state = table_with("germany-1813", "");
    play(state, "order FR2 Chemnitz\norder FR1 Berlin\norder FR3 Halle\norder PR1 2220\norder RU3 "
                "Belzig\norder "
                "SW1 Schwerin\norder FR4 Hof");
    int battles = 0;
    while (state->campaign->turn <= 40 && !state->campaign->over) {
        g_autoptr(GArray) contacts = contact_hexes(state);
        if (contacts->len > 0 && !contact_can_stand(state, hexes_at(contacts, 0)))
            fight_in_germany(state, ++battles);
        else if (politics_waiting(state))
            play(state, "politics roll");
        else if (force(state, "FR2")->at == town(state, "Chemnitz")->hex &&
                 !force_has_order(force(state, "FR2")))
            play(state, "order FR2 Luckenwalde");
        else
            play(state, "next roll");
    }
    CHECK(state->campaign->turn > 30);
    CHECK(battles >= 3);
    CHECK(recent(state, EVENT_ARRIVAL, 0)->in_battle);
    CHECK(recent_on_map(state, CAMPAIGN_DEFECTION)->defection.nation);
    check_pages(state, "Magdeburg");

    CHECK_TEXT(DO("-C game check").err, "");
    CHECK_TEXT(DO("-C game print diary").err, "");
    const char *diary = pdf_text("game/output/diary.pdf");
    for (const char *const *told = NAMES("Battle 3", "left the war", "political temperature",
                                         "marched to the guns", "Napoleon");
         *told; told++)
        CHECK_HAS(diary, *told);
}

/* The change in a side's men or food that these events account for. */
static int accounted(const State *state, guint from, CampaignEventKind kind, int camp)
{
    int change = 0;
    for (guint i = from; i < state->events->len; i++) {
        const Event *event = state_event(state, i);
        if (event_is_campaign(event, kind) &&
            event->campaign.side == state->campaign->camps[camp].side)
            change += kind == CAMPAIGN_FOOD
                          ? event->campaign.food.change
                          : event->campaign.count.after - event->campaign.count.before;
    }
    return change;
}

static void check_balance(const State *state, const TurnFigures *start)
{
    const TurnFigures now = turn_figures(state);
    for (int camp = 0; camp < CAMPS; camp++)
        CHECK_INT(start->men[camp] + accounted(state, 0, CAMPAIGN_MEN, camp), now.men[camp]);
    /* A town's food changes sides with it, so the two sides are reckoned together. */
    CHECK_INT(start->food[0] + start->food[1] + accounted(state, 0, CAMPAIGN_FOOD, 0) +
                  accounted(state, 0, CAMPAIGN_FOOD, 1),
              now.food[0] + now.food[1]);
    g_array_unref(now.temperatures);
}

static bool settle_a_contact(State *state)
{
    g_autoptr(GArray) contacts = contact_hexes(state);
    for (guint i = 0; i < contacts->len; i++) {
        const Hex hex = hexes_at(contacts, i);
        g_autoptr(GPtrArray) mexicans = forces_at(state, hex, 0);
        const char *id = ((const Force *)mexicans->pdata[0])->id;
        if (contact_can_stand(state, hex) && !siege_is_due(state, hex))
            continue;
        if (siege_is_due(state, hex) && state->battles->len > 0) {
            play(state, TEXT("siege %s roll", id));
        } else {
            play(state, TEXT("battle \"Battle %u\" at=%s", state->battles->len + 1,
                             hexmap_number(state->campaign->map, hex)));
            fight_on_the_table(state, "winner=Mexican");
        }
        return true;
    }
    return false;
}

/* Each column that has arrived leaves a garrison and makes for the nearest Texan town. */
static void give_orders(State *state)
{
    const HexMap *map = state->campaign->map;
    for (int i = 1; i <= 8; i++) {
        const Force *column = force(state, TEXT("M%d", i));
        if (column->at == NO_HEX || force_has_order(column) || contact_is_at(state, column->at) ||
            men(state, column->id) < 300)
            continue;
        const Place *goal = NULL;
        FOR_EACH (const Place, place, map->places)
            if (place->town && place->holder != column->side &&
                (!goal || hexmap_distance(map, column->at, place->hex) <
                              hexmap_distance(map, column->at, goal->hex)))
                goal = place;
        if (hexmap_town(map, column->at) &&
            forces_men_at(state, column->at, 0) - men(state, column->id) < 200)
            play(state, TEXT("detach %s men=200", column->id));
        if (goal)
            play(state, TEXT("order %s \"%s\"", column->id, goal->name));
    }
}

TEST(a_year_in_texas_accounts_for_every_man_and_ration)
{
    g_autoptr(State) state = table_with("texas-1836", "");
    const TurnFigures start = g_array_index(state->campaign->figures, TurnFigures, 0);
    int sieges = 0;
    for (int steps = 0; !state->campaign->over && steps < 500; steps++) {
        if (state->campaign->at_risk) {
            play(state, "capture 6");
        } else if (!settle_a_contact(state)) {
            give_orders(state);
            play(state, "next");
        }
        check_balance(state, &start);
    }
    for (guint i = 0; i < state->events->len; i++)
        sieges += event_is_campaign(state_event(state, i), CAMPAIGN_SIEGE);
    CHECK(state->campaign->over);
    CHECK_INT(state->campaign->turn, 52);
    CHECK(sieges >= 3);
    CHECK(state->battles->len >= 1);
    check_pages(state, "Goliad");
    CHECK_TEXT(DO("-C game check").err, "");
    CHECK_TEXT(json_at("-C game status", "campaign.result"),
               TEXT("\"%s\"", state->campaign->result));
}

TEST(a_mobilization_prints_its_timetable)
{
    g_autoptr(State) state = table_with("etrusia", "");
    play(state, "plan Victorian 1\nplan Etruscan later\nreaction 2\nnext 12 roll");
    check_pages(state, "Victorian mobilization");
}

TEST(the_example_of_a_campaign_works)
{
    const char *extract =
        "mkdir -p mine && sed -n '/^```%s/,/^```$/p' '%s' | grep -v '^```' > mine/%s";
    shell(extract, "xml", in_tree("docs/making-campaigns.md"), "scenario.xml");
    shell(extract, "ini", in_tree("docs/making-campaigns.md"), "rules.ini");
    CHECK_TEXT(DO("new . --from mine").err, "");
    DO("order R1 Ford then next 9");
    DO("fight R1 B1 6 then order R1 Blueport");
    CHECK_TEXT(status_of("places.1.holder"), "\"Red\"");
    CHECK_TEXT(DO("print map").err, "");
}
