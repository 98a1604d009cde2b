/* set, for what belongs to a campaign's map; and end campaign. */
#include "game/entries.h"

#include "campaign/contact.h"
#include "campaign/food.h"
#include "campaign/forces.h"
#include "campaign/men.h"
#include "campaign/politics.h"
#include "campaign/victory.h"
#include "game/atlas.h"
#include "game/naming.h"
#include "text/plain.h"

#include <string.h>

enum { QUALITY_MOST = 999 };

static bool has_key(const Entry *entry, const char *key)
{
    for (guint i = 0; i < entry->words.list->len; i++) {
        const char *its = g_array_index(entry->words.list, Word, i).key;
        if (its && g_ascii_strcasecmp(its, key) == 0)
            return true;
    }
    return false;
}

/* UNSTATED if it is absent or at fault. */
static int read_total(Entry *entry, const char *key, int least, int most)
{
    const Word *option = entry_option(entry, key);
    if (option && *option->value == '+') {
        faults_error(entry->faults, option->at, "set gives a new total, and does not add");
        faults_help(entry->faults, "give the whole number, with no +");
    }
    g_autofree char *bare = option && plain_is(key, "quality")
                                ? g_strndup(option->value, strcspn(option->value, "%"))
                                : NULL;
    return entry_number(entry, bare ? &(Word){.key = key, .value = bare, .at = option->at} : option,
                        least, most, UNSTATED);
}

/* Stores a number that was given, and says whether it was. */
static bool is_given(Entry *entry, const char *key, int number)
{
    if (number != UNSTATED)
        entry_store(entry, " %s=%d", key, number);
    return number != UNSTATED;
}

static Who find(Entry *entry, const Word *word, WhoKind kind)
{
    Who who = {0};
    return naming_find(entry->state->roster, word->text, word->at, kind, entry_misfit(entry), &who,
                       entry->faults)
               ? who
               : (Who){0};
}

static bool names_nowhere(const Entry *entry, const Word *option)
{
    return option && plain_same(option->value, "none") &&
           !hexmap_named(entry->state->campaign->map, "none");
}

static void set_force(Entry *entry, const Word *who)
{
    State *state = entry->state;
    Force *force = find(entry, who, WHO_FORCE).force;
    const Word *at = entry_option(entry, "at");
    const bool leaves = names_nowhere(entry, at);
    const Hex hex = atlas_hex(entry, leaves ? NULL : at);
    const int men = read_total(entry, "men", 0, MEN_MOST);
    const int guns = read_total(entry, "guns", 0, GUNS_MOST);
    const int food = read_total(entry, "food", 0, FOOD_MOST);
    if (!entry_ready(entry) || !force)
        return;
    entry_store(entry, " %s%s", force->id, leaves ? " at=none" : "");
    if (hex != NO_HEX)
        atlas_store_hex(entry, " at=", hex);
    if (hex != NO_HEX || leaves)
        forces_put(state, force, hex, CAUSE_SET);
    if (is_given(entry, "men", men))
        men_set(state, force, men);
    if (is_given(entry, "guns", guns))
        men_set_guns(state, force, guns, CAUSE_SET);
    if (is_given(entry, "food", food)) {
        food_report(state, force, food - force->food, CAUSE_SET);
        force->food = food;
    }
    if (force->at == NO_HEX && !leaves && entry->mode == ENTRY_LIVE) {
        faults_warn(entry->faults, who->at, "%s is not on the map", force->id);
        faults_help(entry->faults, "bring it back with set %s at=WHERE", force->id);
    }
}

static void set_town(Entry *entry, const Word *who)
{
    Place *town = atlas_town(entry, who);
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
        contact_give_town(entry->state, town, side);
        town->decreed = entry->state->campaign->arrivals + 1;
    }
    if (is_given(entry, "food", food)) {
        Tiding *tiding = state_report(entry->state, EVENT_FOOD, NULL);
        *tiding = (Tiding){.side = town->holder,
                           .from = NO_HEX,
                           .to = town->hex,
                           .cause = CAUSE_SET,
                           .after = food - town->food};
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
    if (is_given(entry, "temperature", temperature))
        politics_move_gauge(entry->state, nation, temperature, 0, "set");
}

static void set_side(Entry *entry, const Word *who)
{
    const int camp = atlas_camp(entry, who);
    const int quality = read_total(entry, "quality", 1, QUALITY_MOST);
    if (!entry_ready(entry) || camp == NO_CAMP)
        return;
    Belligerent *belligerent = &entry->state->campaign->camps[camp];
    entry_store_name(entry, " ", belligerent->side->name);
    if (!is_given(entry, "quality", quality))
        return;
    Tiding *tiding = state_report(entry->state, EVENT_QUALITY, NULL);
    tiding->side = belligerent->side;
    tiding->before = belligerent->quality;
    tiding->after = belligerent->quality = quality;
}

bool entry_set_on_map(Entry *entry, const Word *who)
{
    const State *state = entry->state;
    if (!state->campaign || !who)
        return false;
    g_autoptr(GArray) forces = roster_unit(state->roster, who->text)
                                   ? NULL
                                   : roster_find(state->roster, who->text, WHO_FORCE);
    const bool is_force = forces && forces->len > 0;
    const bool is_place = hexmap_named(state->campaign->map, who->text) != NULL;
    if (has_key(entry, "temperature"))
        set_nation(entry, who);
    else if (has_key(entry, "quality"))
        set_side(entry, who);
    else if (has_key(entry, "holder") || (has_key(entry, "food") && is_place && !is_force))
        set_town(entry, who);
    else if (has_key(entry, "at") || has_key(entry, "food") ||
             (is_force && (has_key(entry, "men") || has_key(entry, "guns"))))
        set_force(entry, who);
    else
        return false;
    return true;
}

void entry_end_campaign(Entry *entry)
{
    if (!atlas_open(entry, true, NULL))
        return;
    const Word *option = entry_option(entry, "winner");
    const int camp = atlas_camp(entry, option);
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
