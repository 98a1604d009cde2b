#include "load/attributes.h"

#include "base/suggest.h"
#include "base/text.h"

const char *const ATTRIBUTE_NAMES[] = {"id",     "name",      "commander", "arm",     "stands",
                                       "class",  "fragility", "hits",      "ammo",    "size",
                                       "men",    "guns",      "nation",    "sector",  "garrison",
                                       "mobile", "boxes",     "stats",     "markers", NULL};

static const struct {
    int least, most;
} RANGES[ATTRIBUTE_COUNT] = {
    [ATTRIBUTE_STANDS] = {1, 999},
    [ATTRIBUTE_BOXES] = {1, BOXES_MOST},
    [ATTRIBUTE_FRAGILITY] = {0, 999},
    [ATTRIBUTE_HITS] = {0, 999},
    [ATTRIBUTE_AMMO] = {0, 999},
    [ATTRIBUTE_MEN] = {0, MEN_MOST},
    [ATTRIBUTE_GUNS] = {0, GUNS_MOST},
    [ATTRIBUTE_SECTOR] = {1, 250000},
    [ATTRIBUTE_MARKERS] = {0, MARKERS_MOST},
};

bool attribute_is_number(Attribute attribute)
{
    return RANGES[attribute].most > 0;
}

static bool find_class(const char *name, const Names *names, const Numbers *start,
                       AttributeValue *setting)
{
    for (int i = 0; i < names->count; i++)
        if (text_same(name, names->at[i])) {
            setting->number = start->at[i];
            setting->text = names->at[i];
            return true;
        }
    return false;
}

static bool read_class(Value value, const Rulebook *rules, Severity mismatch,
                       AttributeValue *setting, Faults *faults)
{
    if (find_class(value.text, &rules->classes.names, &rules->classes.start, setting) ||
        find_class(value.text, &rules->classes.usual_names, &rules->classes.usual_start, setting)) {
        setting->number = MIN(setting->number, rules->classes.top);
        return true;
    }
    faults_add(faults, mismatch, value.at, "the rules have no class called \"%s\"", value.text);
    suggest_help(faults, value.text, rules->classes.names.at);
    return false;
}

static bool read_number(Value value, State *state, Severity mismatch, AttributeValue *setting,
                        Faults *faults)
{
    const Rulebook *rules = &state->rules;
    const int least = RANGES[setting->attribute].least;
    const int most = RANGES[setting->attribute].most;
    int allowed = most;
    if (setting->attribute == ATTRIBUTE_HITS)
        allowed = MAX(rulebook_boxes(rules), rulebook_is_own(rules) ? BOXES_MOST : 0);
    else if (setting->attribute == ATTRIBUTE_FRAGILITY)
        allowed = rules->classes.top;

    const bool fits = value_number(value, least, mismatch == SEVERITY_ERROR ? allowed : most,
                                   &setting->number, faults);
    if (fits && setting->number > allowed) {
        faults_warn(faults, value.at, "the rules stop %s at %d, so it counts as that", value.key,
                    allowed);
        faults_help(faults, "give a whole number from %d to %d", least, allowed);
        setting->number = allowed;
    }
    g_autofree char *text = g_strdup_printf("%d", setting->number);
    setting->text = state_keep(state, text);
    return fits;
}

static bool read_choice(Value value, const char *const *choices, AttributeValue *setting,
                        Faults *faults)
{
    const bool known = value_choice(value, choices, &setting->number, faults);
    setting->text = choices[setting->number];
    return known;
}

static bool read_switch(Value value, AttributeValue *setting, Faults *faults)
{
    bool on = false;
    const bool known = value_switch(value, &on, faults);
    setting->number = on;
    setting->text = on ? "yes" : "no";
    return known;
}

static bool read_text(Value value, State *state, AttributeValue *setting, Faults *faults)
{
    g_autofree char *clean = text_clean(value.text);
    setting->text = state_keep(state, clean);
    if (setting->attribute == ATTRIBUTE_NAME && !*clean) {
        faults_error(faults, value.at, "a unit's name cannot be empty");
        faults_help(faults, "give it one, as in name=\"2nd Brigade\"");
        return false;
    }
    if (setting->attribute == ATTRIBUTE_ID && !unit_id_is_valid(clean)) {
        faults_error(faults, value.at, "\"%s\" cannot be an id", clean);
        faults_help(faults,
                    "an id, such as F3 or 7VA, is up to %d letters and digits, with a letter, "
                    "and is not a die like 40r or a word like pass",
                    ID_LONGEST);
        return false;
    }
    return true;
}

bool attribute_read(Attribute attribute, Value value, State *state, Severity mismatch,
                    AttributeValue *setting, Faults *faults)
{
    *setting = (AttributeValue){.attribute = attribute};
    switch (attribute) {
    case ATTRIBUTE_ID:
    case ATTRIBUTE_NAME:
    case ATTRIBUTE_COMMANDER:
    case ATTRIBUTE_NATION:
    case ATTRIBUTE_STATS:
        return read_text(value, state, setting, faults);
    case ATTRIBUTE_ARM:
        return read_choice(value, ARM_NAMES, setting, faults);
    case ATTRIBUTE_SIZE:
        return read_choice(value, SIZE_NAMES, setting, faults);
    case ATTRIBUTE_CLASS:
        return read_class(value, &state->rules, mismatch, setting, faults);
    case ATTRIBUTE_GARRISON:
    case ATTRIBUTE_MOBILE:
        return read_switch(value, setting, faults);
    case ATTRIBUTE_STANDS:
    case ATTRIBUTE_FRAGILITY:
    case ATTRIBUTE_HITS:
    case ATTRIBUTE_AMMO:
    case ATTRIBUTE_MEN:
    case ATTRIBUTE_GUNS:
    case ATTRIBUTE_SECTOR:
    case ATTRIBUTE_BOXES:
    case ATTRIBUTE_MARKERS:
        return read_number(value, state, mismatch, setting, faults);
    case ATTRIBUTE_COUNT:
        break;
    }
    g_assert_not_reached();
}

void attribute_set(Unit *unit, AttributeValue setting, const Rulebook *rules)
{
    const char *text = *setting.text ? setting.text : NULL;
    // clang-format off
    switch (setting.attribute) {
    case ATTRIBUTE_NAME:      unit->name = text; break;
    case ATTRIBUTE_COMMANDER: unit->commander = text; break;
    case ATTRIBUTE_NATION:    unit->nation = text; break;
    case ATTRIBUTE_ARM:       unit->arm = (Arm)setting.number; break;
    
    case ATTRIBUTE_STANDS:    unit->stands = setting.number; break;
    case ATTRIBUTE_SECTOR:    unit->sector = setting.number; break;
    case ATTRIBUTE_GARRISON:  unit->garrison = setting.number; break;
    case ATTRIBUTE_MOBILE:    unit->mobile = setting.number; break;
    case ATTRIBUTE_BOXES:     unit->boxes = setting.number; break;
    case ATTRIBUTE_STATS:     unit->stats = text; break;
    case ATTRIBUTE_MARKERS:   unit->markers = setting.number; break;
    // clang-format on
    case ATTRIBUTE_CLASS:
    case ATTRIBUTE_FRAGILITY:
        unit->fragility = setting.number;
        break;
    case ATTRIBUTE_MEN:
    case ATTRIBUTE_GUNS:
        *(setting.attribute == ATTRIBUTE_MEN ? &unit->men : &unit->guns) = setting.number;
        unit->lost = unit->force && unit->men <= 0 && unit->guns <= 0;
        break;
    case ATTRIBUTE_SIZE:
        unit->size = (Size)setting.number;
        unit->strains = 0;
        break;
    case ATTRIBUTE_HITS:
        unit->hits = setting.number;
        unit->owed_rest = false;
        break;
    case ATTRIBUTE_AMMO:
        unit->spent = unit_allotment(unit, rules) - setting.number;
        unit->owed_rounds = false;
        break;
    case ATTRIBUTE_ID:
    case ATTRIBUTE_COUNT:
        g_assert_not_reached();
    }
}

void attribute_set_initial(Unit *unit, AttributeValue setting, const Rulebook *rules)
{
    if (setting.attribute == ATTRIBUTE_AMMO)
        unit->rounds = setting.number;
    else
        attribute_set(unit, setting, rules);
}

void attribute_check_class(const Unit *unit, int start, Value class, const Rulebook *rules,
                           Severity mismatch, Faults *faults)
{
    if (!class.text || !*class.text ||
        rulebook_class(rules, start) == rulebook_class(rules, unit->fragility))
        return;
    faults_add(faults, mismatch, class.at, "a fragility factor of %d is %s, not %s",
               unit->fragility, unit_class(unit, rules), class.text);
    faults_help(faults, "give the class or the fragility, and leave the other out");
}
