#include "model/unit.h"

#include "base/text.h"

#include <string.h>

const char *const ARM_NAMES[] = {"infantry", "cavalry", "artillery", NULL};
const char *const SIZE_NAMES[] = {"large", "standard", "small", "tiny", NULL};

/* This list never grows, or it would outlaw an id in someone's saved game. */
static const char *const RESERVED[] = {"p",     "f",       "r",    "pass",   "fail",
                                       "roll",  "anyway",  "then", "caught", "accept",
                                       "later", "changed", NULL};

bool unit_id_is_valid(const char *id)
{
    bool has_letter = false;
    for (const char *at = id; *at; at = g_utf8_next_char(at)) {
        if (!g_unichar_isalnum(g_utf8_get_char(at)))
            return false;
        has_letter |= g_unichar_isalpha(g_utf8_get_char(at));
    }
    const bool is_die = g_ascii_strcasecmp(id + strspn(id, G_CSET_DIGITS), "r") == 0;
    return has_letter && !is_die && g_utf8_strlen(id, -1) <= ID_LONGEST &&
           text_index(id, RESERVED) < 0;
}

void unit_file(GPtrArray *records, const Unit *unit, void *record)
{
    g_ptr_array_set_size(records, (int)MAX(records->len, unit->number + 1));
    records->pdata[unit->number] = record;
}

Identity unit_identity(const Unit *unit, int line)
{
    Identity identity = {unit->name, unit->commander, unit->arm, unit->boxes};
    for (const FormerIdentity *former = unit->former; former && former->changed_in > line;
         former = former->earlier)
        identity = former->identity;
    return identity;
}

const Formation *unit_division(const Unit *unit)
{
    const Formation *formation = unit->formation;
    while (formation && formation->parent)
        formation = formation->parent;
    return formation;
}

bool unit_same_division(const Unit *a, const Unit *b)
{
    return a->side == b->side && unit_division(a) == unit_division(b);
}

int unit_boxes(const Unit *unit, const Rulebook *rules, int line)
{
    const int own = rulebook_is_own(rules) ? unit_identity(unit, line).boxes : UNSTATED;
    return own == UNSTATED ? rulebook_boxes(rules) : own;
}

int unit_scale_to_sheet(const Unit *unit, const Rulebook *rules, int amount)
{
    return amount * rulebook_boxes(rules) / unit_boxes(unit, rules, NOW);
}

int unit_sheet_hits(const Unit *unit, const Rulebook *rules)
{
    if (!rulebook_is_own(rules))
        return unit->hits;
    return (unit->hits * rulebook_boxes(rules) + unit->part_hit) / unit_boxes(unit, rules, NOW);
}

SheetBlock unit_block(const Unit *unit, const Rulebook *rules)
{
    return rulebook_block(rules, unit_sheet_hits(unit, rules));
}

bool unit_is_destroyed(const Unit *unit, const Rulebook *rules)
{
    /* Most units have no hits, and this is asked very often. */
    return (unit->hits > 0 && unit->hits >= unit_boxes(unit, rules, NOW)) ||
           unit_is_disbanded(unit) || unit->lost;
}

Size unit_size(const Unit *unit)
{
    return (Size)MIN((int)unit->size + unit->strains, SIZE_TINY);
}

int unit_full_stands(const Unit *unit, const Rulebook *rules)
{
    if (unit->stands != UNSTATED)
        return unit->stands;
    if (unit_is_battery(unit))
        return rules->stands.battery;
    if (unit->men == UNSTATED)
        return rules->stands.brigade;
    return CLAMP((unit->men + unit->attached) / rules->stands.men_each, 1, rules->stands.most);
}

int unit_stands(const Unit *unit, const Rulebook *rules)
{
    const int stands = rulebook_share(unit_full_stands(unit, rules), rules->sizes[unit_size(unit)]);
    return MAX(stands, 1);
}

bool unit_goes_by_men(const Unit *unit)
{
    return unit->stands == UNSTATED && unit->men != UNSTATED && !unit_is_battery(unit);
}

int unit_weight(const Unit *unit, const Rulebook *rules)
{
    return unit_goes_by_men(unit) ? unit->men + unit->attached
                                  : unit_stands(unit, rules) * rules->stands.men_each;
}

int unit_allotment(const Unit *unit, const Rulebook *rules)
{
    return unit->rounds == UNSTATED ? rules->fire.rounds : unit->rounds;
}

int unit_ammo(const Unit *unit, const Rulebook *rules)
{
    const int left = unit_allotment(unit, rules) - unit->spent;
    return MAX(left, 0);
}

int unit_fragility(const Unit *unit, const Rulebook *rules)
{
    if (!unit->today.rolled || unit->today.face_down)
        return unit->fragility;
    return CLAMP(unit->fragility + unit->today.change, 0, rules->classes.top);
}

const char *unit_class(const Unit *unit, const Rulebook *rules)
{
    return rules->classes.names.at[rulebook_class(rules, unit_fragility(unit, rules))];
}

static int fighting_rank(const Unit *unit, const Rulebook *rules)
{
    const bool better =
        unit->side && rules->combat.better > 0 && unit->side->quality >= rules->combat.better;
    return MIN(rulebook_class(rules, unit_fragility(unit, rules)) + better,
               rules->classes.names.count - 1);
}

const char *unit_fighting_class(const Unit *unit, const Rulebook *rules)
{
    return rules->classes.names.at[fighting_rank(unit, rules)];
}

int unit_class_modifier(const Unit *unit, const Rulebook *rules)
{
    return rules->classes.modifier.at[fighting_rank(unit, rules)];
}

FragilityChange fragility_change(const Rulebook *rules, int before, int after)
{
    const char *const *names = rules->classes.names.at;
    return (FragilityChange){before, after, names[rulebook_class(rules, before)],
                             after < 0 ? NULL : names[rulebook_class(rules, after)]};
}

void unit_wipe(Unit *unit)
{
    unit->hits = unit->part_hit = unit->markers = unit->spent = unit->strains = 0;
    unit->states = NULL;
    unit->today = (FragilityRoll){0};
}
