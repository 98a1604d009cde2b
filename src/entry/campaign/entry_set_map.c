/* set, for what belongs to a campaign's map; and end campaign. */
#include "base/each.h"
#include "base/text.h"
#include "entry/campaign/campaign_entries.h"
#include "entry/common/parse_attributes.h"
#include "entry/common/parse_places.h"
#include "entry/common/parse_units.h"
#include "rules/battle/casualties.h"
#include "rules/campaign/food.h"
#include "rules/campaign/movement.h"
#include "rules/campaign/politics.h"
#include "rules/campaign/towns.h"
#include "rules/campaign/victory.h"
#include "rules/map/forces.h"
#include "rules/map/men.h"

#include <string.h>

enum { QUALITY_MOST = 999 };

/* UNSTATED if it is absent or at fault. */
static int read_total(Entry *entry, const char *key, int least, int most)
{
    const Word *option = entry_option(entry, key);
    if (option && *option->value == '+') {
        faults_error(entry->faults, option->at, "set gives a new total, and does not add");
        faults_help(entry->faults, "give the whole number, with no +");
    }
    g_autofree char *bare = option && text_is(key, "quality")
                                ? g_strndup(option->value, strcspn(option->value, "%"))
                                : NULL;
    return entry_number(entry, bare ? &(Word){.key = key, .value = bare, .at = option->at} : option,
                        least, most, UNSTATED);
}

/* Stores a number that was given, and says whether it was. */
static bool store_if_given(Entry *entry, const char *key, int number)
{
    if (number != UNSTATED)
        entry_store(entry, " %s=%d", key, number);
    return number != UNSTATED;
}

static Who find(Entry *entry, const Word *word, WhoKind kind)
{
    Who who = {0};
    return parse_who(entry->state->roster, word->text, word->at, kind,
                     entry_mismatch_severity(entry), &who, entry->faults)
               ? who
               : (Who){0};
}

static void set_men(State *state, Force *force, int men, bool is_loss)
{
    g_autoptr(GPtrArray) units = force_survivors(force, &state->rules);
    g_autofree int *before = g_new(int, units->len + 1);
    FOR_EACH (const Unit, unit, units)
        before[unit_at] = unit->men;
    men_set(state, force, men);
    FOR_EACH (Unit, unit, units)
        if (is_loss)
            casualties_count_men(state, unit, before[unit_at]);
}

static void set_force(Entry *entry, const Word *who)
{
    State *state = entry->state;
    Force *force = find(entry, who, WHO_FORCE).force;
    const Word *at = entry_option(entry, "at");
    const bool leaves = names_nowhere(entry, at);
    const Hex hex = parse_hex(entry, leaves ? NULL : at);
    const int men = read_total(entry, "men", 0, MEN_MOST);
    const int guns = read_total(entry, "guns", 0, GUNS_MOST);
    const bool is_loss = parse_is_loss(entry);
    const int food = read_total(entry, "food", 0, FOOD_MOST);
    if (!entry_ready(entry) || !force)
        return;
    entry_store(entry, " %s%s", force->id, leaves ? " at=none" : "");
    if (hex != NO_HEX)
        store_hex(entry, " at=", hex);
    if (hex != NO_HEX || leaves)
        movement_put(state, force, hex);
    if (store_if_given(entry, "men", men))
        set_men(state, force, men, is_loss);
    entry_store(entry, "%s", is_loss ? "" : " loss=no");
    if (store_if_given(entry, "guns", guns))
        men_set_guns(state, force, guns, CAUSE_SET);
    if (store_if_given(entry, "food", food)) {
        food_record(state, force, food - force->food, CAUSE_SET);
        force->food = food;
    }
    if (force->at == NO_HEX && !leaves && entry->mode == ENTRY_LIVE) {
        faults_warn(entry->faults, who->at, "%s is not on the map", force->id);
        faults_help(entry->faults, "bring it back with set %s at=WHERE", force->id);
    }
}

static void set_town(Entry *entry, const Word *who)
{
    Place *town = parse_town(entry, who);
    const Word *holder = entry_option(entry, "holder");
    const bool nobody = names_nowhere(entry, holder);
    const Side *side =
        holder && !nobody
            ? find(entry, &(Word){.text = holder->value, .at = holder->at}, WHO_SIDE).side
            : NULL;
    const int food = read_total(entry, "food", 0, FOOD_MOST);
    if (!entry_ready(entry) || !town)
        return;
    entry_store_name(entry, " ", town->name);
    if (side || nobody) {
        entry_store_name(entry, " holder=", side ? side->name : "none");
        towns_give(entry->state, town, side);
        town->holder_set_at = entry->state->campaign->arrivals + 1;
    }
    if (store_if_given(entry, "food", food)) {
        state_record_campaign(entry->state,
                              (CampaignEvent){CAMPAIGN_FOOD, .side = town->holder,
                                              .food = {food - town->food, town->hex, CAUSE_SET}});
        town->food = food;
    }
}

static void set_nation(Entry *entry, const Word *who)
{
    Nation *nation = find(entry, who, WHO_NATION).nation;
    const int temperature = read_total(entry, "temperature", 0, QUALITY_MOST);
    if (!entry_ready(entry) || !nation)
        return;
    if (nation->temperature == UNSTATED)
        umpire_object(&entry->umpire, NULL, "name a nation that has one", "%s has no gauge",
                      nation->name);
    entry_store_name(entry, " ", nation->name);
    if (store_if_given(entry, "temperature", temperature))
        politics_move_gauge(entry->state, nation, temperature, 0, GAUGE_SET);
}

static void set_side(Entry *entry, const Word *who)
{
    const int camp = parse_belligerent(entry, who);
    const int quality = read_total(entry, "quality", 1, QUALITY_MOST);
    if (!entry_ready(entry) || camp == NO_CAMP)
        return;
    Belligerent *belligerent = &entry->state->campaign->camps[camp];
    entry_store_name(entry, " ", belligerent->side->name);
    if (!store_if_given(entry, "quality", quality))
        return;
    state_record_campaign(entry->state,
                          (CampaignEvent){CAMPAIGN_QUALITY, .side = belligerent->side,
                                          .quality = {belligerent->side->quality, quality}});
    belligerent->side->quality = quality;
}

typedef void Setter(Entry *entry, const Word *who);

/* NULL if the entry's keys, for this name, are a unit's. */
static Setter *setter_for(const Entry *entry, const char *name)
{
    const State *state = entry->state;
    g_autoptr(GArray) forces =
        roster_unit(state->roster, name) ? NULL : roster_find(state->roster, name, WHO_FORCE);
    const bool is_force = forces && forces->len > 0;
    const bool is_place = hexmap_named(state->campaign->map, name) != NULL;
    if (entry_has_key(entry, "temperature"))
        return set_nation;
    if (entry_has_key(entry, "quality"))
        return set_side;
    if (entry_has_key(entry, "holder") || (entry_has_key(entry, "food") && is_place && !is_force))
        return set_town;
    /* The keys tell too, for the line that opened the battle may have been deleted. */
    const bool on_the_table =
        !is_force && (state_open_battle(state) || entry_has_key(entry, "facing") ||
                      entry_has_key(entry, "cover"));
    return (entry_has_key(entry, "at") && !on_the_table) || entry_has_key(entry, "food") ||
                   (is_force && (entry_has_key(entry, "men") || entry_has_key(entry, "guns")))
               ? set_force
               : NULL;
}

/* A list is stored as an entry for each name in it. */
bool entry_set_on_map(Entry *entry, const Word *who)
{
    if (!entry->state->campaign || !who)
        return false;
    g_autoptr(GArray) whole = roster_find(entry->state->roster, who->text, WHO_ANY);
    g_auto(GStrv) names = g_strsplit(who->text, ",", whole->len > 0 ? 1 : -1);
    for (int i = 0; names[i]; i++)
        if (!setter_for(entry, g_strstrip(names[i])))
            return false;
    for (int i = 0; names[i] && !entry_failed(entry); i++) {
        if (i > 0) {
            entry_store_next(entry, entry->kind->word);
            entry_reread_options(entry);
        }
        setter_for(entry, names[i])(entry, &(Word){.text = names[i], .at = who->at});
    }
    return names[0] != NULL;
}

void entry_end_campaign(Entry *entry)
{
    if (!entry_needs_map(entry, true, NULL))
        return;
    const Word *option = entry_option(entry, "winner");
    const int camp = parse_belligerent(entry, option);
    const bool draw = entry_flag(entry, "draw");
    if (entry_ready(entry) && draw == (option != NULL)) {
        faults_error(entry->faults, entry_tail(entry),
                     "end campaign needs either a winner or a draw");
        faults_help(entry->faults, "write end campaign winner=SIDE, or end campaign draw");
    }
    if (entry_failed(entry))
        return;
    const Side *winner = camp == NO_CAMP ? NULL : entry->state->campaign->camps[camp].side;

    forces_check_war_goes_on(&entry->umpire);
    umpire_check_no_battle(&entry->umpire);
    victory_declare(entry->state, winner, NULL);
    if (winner)
        entry_store_name(entry, " campaign winner=", winner->name);
    else
        entry_store(entry, " campaign draw");
}
