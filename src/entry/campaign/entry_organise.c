/* detach and join. */
#include "base/each.h"
#include "base/text.h"
#include "entry/campaign/campaign_entries.h"
#include "entry/common/parse_attributes.h"
#include "entry/common/parse_places.h"
#include "entry/common/parse_units.h"
#include "load/attributes.h"
#include "rules/map/forces.h"
#include "rules/map/organise.h"

static GPtrArray *read_units(Entry *entry, const Force *force)
{
    GPtrArray *units = g_ptr_array_new();
    for (const Word *word; (word = entry_next_word(entry));) {
        g_autoptr(GPtrArray) named = parse_members(entry, word, unit_survives, "left");
        const guint before = units->len;
        FOR_EACH (Unit, unit, named)
            if (unit->force == force && !g_ptr_array_find(units, unit, NULL))
                g_ptr_array_add(units, unit);
        if (force && named->len > 0 && units->len == before)
            entry_mismatch(entry, word->at, "halfbound status FORCE lists its units",
                           "%s is not with %s, or is named twice", word->text, force->id);
    }
    return units;
}

/* The id that as= gives the new force; NULL to have one made up. */
static const char *read_id(Entry *entry, const Force *force, const Word *option)
{
    AttributeValue id;
    if (!option || !attribute_read(ATTRIBUTE_ID, entry_value(option), entry->state, SEVERITY_ERROR,
                                   &id, entry->faults))
        return NULL;
    return attribute_id_is_free(entry, force ? force->side : NULL, option, id.text) ? id.text
                                                                                    : NULL;
}

static int read_leader(Entry *entry, const Word *option, const Force *force)
{
    for (guint i = 0; option && force && i < force->leaders->len; i++)
        if (text_same(option->value, g_array_index(force->leaders, Leader, i).name))
            return (int)i;
    if (option && force)
        entry_mismatch(entry, option->at, "halfbound status shows its leaders",
                       "%s has no leader called %s", force->id, option->value);
    return UNSTATED;
}

static void check_detachment(Entry *entry, const Force *force, Detachment detachment)
{
    const Rulebook *rules = &entry->state->rules;
    g_autoptr(GPtrArray) all = force_survivors(force, rules);
    int men = force_men(force, rules);
    forces_check_in_play(&entry->umpire, force);
    FOR_EACH (const Unit, unit, detachment.units)
        men -= MAX(unit->men, 0);
    if (detachment.men > MAX(men, 0))
        entry_mismatch(entry, entry_tail(entry),
                       men == UNSTATED ? "its units have no count of men: name those that go"
                                       : "give fewer",
                       "%s has only %d men to spare", force->id, MAX(men, 0));
    else if (detachment.units->len >= all->len)
        umpire_object(&entry->umpire, NULL, "move the force itself",
                      "that would leave nothing of %s", force->id);
    if (detachment.food > force->food)
        umpire_object(&entry->umpire, NULL, "give less", "%s has only %d food", force->id,
                      force->food);
}

static void apply_detach(Entry *entry)
{
    if (!entry_needs_map(entry, true, NULL))
        return;
    Force *force = parse_force(entry, entry_need(entry, "a force"));
    g_autoptr(GPtrArray) units = read_units(entry, force);
    const Word *named = entry_option(entry, "name");
    g_autofree char *name = text_clean(named ? named->value : "");
    const Detachment detachment = {
        read_id(entry, force, entry_option(entry, "as")),
        *name ? name : NULL,
        units,
        entry_number(entry, entry_option(entry, "men"), 1, MEN_MOST, 0),
        entry_number(entry, entry_option(entry, "food"), 0, FOOD_MOST, UNSTATED),
        read_leader(entry, entry_option(entry, "leader"), force)};
    if (!entry_ready(entry) || !force)
        return;
    if (units->len == 0 && detachment.men == 0) {
        entry_mismatch(entry, entry_tail(entry), "name its units, or give men=N",
                       "the detachment has nothing in it");
        return;
    }
    check_detachment(entry, force, detachment);
    const Force *part = organise_detach(entry->state, force, detachment);
    entry_store(entry, " %s", force->id);
    FOR_EACH (const Unit, unit, units)
        entry_store(entry, " %s", unit->id);
    if (detachment.men)
        entry_store(entry, " men=%d", detachment.men);
    entry_store(entry, " as=%s", part->id);
    if (detachment.name)
        entry_store_name(entry, " name=", name);
    if (detachment.food != UNSTATED)
        entry_store(entry, " food=%d", detachment.food);
    if (part->leaders->len > 0)
        entry_store_name(entry, " leader=", g_array_index(part->leaders, Leader, 0).name);
}

const EntryKind ENTRY_DETACH = {
    .word = "detach",
    .apply = apply_detach,
    .notes_changes = true,
    .keys = NAMES("men", "as", "name", "leader", "food"),
    .usage = "detach FORCE UNIT...|men=N [as=ID]",
    .summary = "Split a new force from another",
    .details = "A UNIT may be a formation. The food is shared by the men.\n"
               "  name=, leader=, food=   its name, a leader who goes with it, and its own share",
    .example = "detach M1 men=200 as=M1G",
};

static void apply_join(Entry *entry)
{
    if (!entry_needs_map(entry, true, NULL))
        return;
    const Word *first = entry_need(entry, "two forces");
    Force *force = parse_force(entry, first);
    Force *into = parse_force(entry, first ? entry_need(entry, "the force to join") : NULL);
    if (!entry_ready(entry) || !force || !into)
        return;
    if (force == into || force->side != into->side) {
        entry_mismatch(entry, entry_tail(entry), "name two forces of one side", "%s cannot join %s",
                       force->id, into->id);
        return;
    }
    organise_join(&entry->umpire, force, into);
    entry_store(entry, " %s %s", force->id, into->id);
}

const EntryKind ENTRY_JOIN = {
    .word = "join",
    .apply = apply_join,
    .notes_changes = true,
    .usage = "join FORCE INTO",
    .summary = "Make one force of two",
    .details = "They must be in one hex. Fixed guns stay with their garrison.",
    .example = "join T5 G5",
};
