#include "entry/battle/shots.h"

#include "base/text.h"
#include "entry/battle/battle_entries.h"
#include "entry/common/entry_umpire.h"
#include "entry/common/parse_dice.h"
#include "entry/common/rehearsal.h"
#include "formats/die_word.h"

void shots_make(Entry *entry, const Shot *shots, guint count)
{
    entry_store_afresh(entry);
    for (guint i = 0; i < count && !entry_failed(entry); i++) {
        const Shot shot = shots[i];
        entry_store_next(entry, shot.barrage ? "barrage" : "fire");
        store_unit(entry, shot.firer);
        store_unit(entry, shot.target);
        const Fire fire = {shot.firer.unit, shot.target.unit, shot.target.modifier, shot.barrage};
        rehearsal_add_step(entry, (OddsStep){ODDS_STEP_FIRE, .fire = fire}, 1);
        fire_resolve(&entry->umpire, fire);
    }
}

static int shots_by(const GArray *shots, const Unit *firer)
{
    int count = 0;
    for (guint i = 0; i < shots->len; i++)
        count += g_array_index(shots, Shot, i).firer.unit == firer;
    return count;
}

/* Whether the shot is left out after those that are `kept`, and if so why. */
static bool is_left_out(const State *state, Shot shot, const GArray *kept, GPtrArray *but,
                        LeftOut *why)
{
    const Unit *firer = shot.firer.unit;
    if (g_ptr_array_find(but, firer, NULL) || g_ptr_array_find(but, shot.target.unit, NULL))
        *why = LEFT_OUT_ASKED;
    else if (state_where(state, firer) != WHERE_TABLE)
        *why = LEFT_OUT_FIRER_GONE;
    else if (state_where(state, shot.target.unit) != WHERE_TABLE)
        *why = LEFT_OUT_TARGET_GONE;
    else if (unit_is_battery(firer) && shots_by(kept, firer) >= unit_ammo(firer, &state->rules))
        *why = LEFT_OUT_NO_ROUNDS;
    else
        return false;
    return true;
}

/* The shots that are still to be made, as an array of Shot. The others are recorded as left out. */
static GArray *keep_shots(State *state, const GArray *shots, GPtrArray *but)
{
    GArray *kept = g_array_new(FALSE, FALSE, sizeof(Shot));
    for (guint i = 0; i < shots->len; i++) {
        const Shot shot = g_array_index(shots, Shot, i);
        LeftOut why;
        if (is_left_out(state, shot, kept, but, &why))
            state_record(state, EVENT_LEFT_OUT, shot.firer.unit, shot.target.unit)->left_out = why;
        else
            g_array_append_val(kept, shot);
    }
    return kept;
}

/* A slip in but= would otherwise hand every later die to the wrong shot. */
static void check_but(Entry *entry, const Word *option, const GArray *shots, ShotList words)
{
    g_autoptr(GArray) names = parse_name_list(entry, option, ",", WHO_ANY);
    for (guint i = 0; i < names->len; i++) {
        const ListedName name = g_array_index(names, ListedName, i);
        g_autoptr(GPtrArray) units = g_ptr_array_new();
        if (name.who.kind)
            roster_add_units_of(entry->state->roster, name.who, units);
        bool found = !name.who.kind;
        for (guint j = 0; j < shots->len; j++)
            found |= g_ptr_array_find(units, g_array_index(shots, Shot, j).firer.unit, NULL) ||
                     g_ptr_array_find(units, g_array_index(shots, Shot, j).target.unit, NULL);
        if (!found)
            entry_mismatch(entry, name.at, words.where_shown, "%.*s had no part in %s",
                           name.at.length, name.at.text + name.at.start, words.name);
    }
}

static void check_count(Entry *entry, const GArray *shots)
{
    const guint given = entry->tests.list->len;
    if (given == shots->len || (given < shots->len && entry_gets_missing_dice(entry)))
        return;
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < shots->len; i++)
        g_string_append_printf(list, " %s:%s", g_array_index(shots, Shot, i).firer.unit->id,
                               g_array_index(shots, Shot, i).target.unit->id);
    g_autofree char *remedy =
        g_strdup_printf("give one for each of%s; or end with roll", list->str);
    entry_mismatch(entry,
                   given > shots->len ? g_array_index(entry->tests.list, GivenDie, shots->len).at
                                      : entry_tail(entry),
                   remedy, "%s makes %u shot%s, and has %u test%s", entry->kind->word, shots->len,
                   plural_s((int)shots->len), given, plural_s((int)given));
}

void shots_make_listed(Entry *entry, ShotList shots)
{
    const Word *option = entry_option(entry, "but");
    g_autoptr(GPtrArray) but = parse_units(entry, option, WHO_ANY);
    while (entry_peek(entry))
        entry_umpire_add_test_die(entry, entry_next_word(entry), D100);
    if (!entry_ready_in_battle(entry))
        return;
    g_autoptr(GArray) listed = shots.list(entry->state);
    g_autoptr(GArray) kept = keep_shots(entry->state, listed, but);
    if (kept->len == 0) {
        entry_mismatch(entry, entry_position_of(entry, NULL),
                       "give the shots with fire FIRER:TARGET TEST...", "%s",
                       listed->len ? shots.if_none_left : shots.if_none);
        return;
    }
    if (option)
        check_but(entry, option, listed, shots);
    check_count(entry, kept);
    shots_make(entry, &g_array_index(kept, Shot, 0), kept->len);
}
