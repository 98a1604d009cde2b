#include "model/attributes.h"

#include "text/plain.h"
#include "text/suggest.h"

const char *const ATTRIBUTE_NAMES[] = {
    "id",   "name", "commander", "arm",    "stands", "class",    "fragility", "hits",    "ammo",
    "size", "men",  "guns",      "nation", "sector", "garrison", "mobile",    "markers", NULL};

static const struct {
    int least, most;
} RANGES[ATTRIBUTE_COUNT] = {
    [ATTRIBUTE_STANDS] = {1, 999},    [ATTRIBUTE_FRAGILITY] = {0, 999},
    [ATTRIBUTE_HITS] = {0, 999},      [ATTRIBUTE_AMMO] = {0, 999},
    [ATTRIBUTE_MEN] = {0, MEN_MOST},  [ATTRIBUTE_GUNS] = {0, GUNS_MOST},
    [ATTRIBUTE_SECTOR] = {1, 250000}, [ATTRIBUTE_MARKERS] = {0, MARKERS_MOST},
};

bool attribute_is_number(Attribute attribute)
{
    return RANGES[attribute].most > 0;
}

static bool find_class(const char *name, const Names *names, const Numbers *start, Setting *setting)
{
    for (int i = 0; i < names->count; i++)
        if (plain_same(name, names->at[i])) {
            setting->number = start->at[i];
            setting->text = names->at[i];
            return true;
        }
    return false;
}

static bool read_class(Value value, const Rulebook *rules, Severity misfit, Setting *setting,
                       Faults *faults)
{
    if (find_class(value.text, &rules->classes.names, &rules->classes.start, setting) ||
        find_class(value.text, &rules->classes.usual_names, &rules->classes.usual_start, setting)) {
        setting->number = MIN(setting->number, rules->classes.top);
        return true;
    }
    faults_add(faults, misfit, value.at, "the rules have no class called \"%s\"", value.text);
    suggest_help(faults, value.text, rules->classes.names.at);
    return false;
}

static bool read_number(Value value, const Rulebook *rules, Severity misfit, Setting *setting,
                        Faults *faults)
{
    const int least = RANGES[setting->attribute].least;
    const int most = RANGES[setting->attribute].most;
    int allowed = most;
    if (setting->attribute == ATTRIBUTE_HITS)
        allowed = rulebook_boxes(rules);
    else if (setting->attribute == ATTRIBUTE_FRAGILITY)
        allowed = rules->classes.top;

    const bool fits = value_number(value, least, misfit == SEVERITY_ERROR ? allowed : most,
                                   &setting->number, faults);
    if (fits && setting->number > allowed) {
        faults_warn(faults, value.at, "the rules stop %s at %d, so it counts as that", value.key,
                    allowed);
        faults_help(faults, "give a whole number from %d to %d", least, allowed);
        setting->number = allowed;
    }
    g_autofree char *text = g_strdup_printf("%d", setting->number);
    setting->text = plain_intern(text);
    return fits;
}

static bool read_choice(Value value, const char *const *choices, Setting *setting, Faults *faults)
{
    const bool known = value_choice(value, choices, &setting->number, faults);
    setting->text = choices[setting->number];
    return known;
}

static bool read_switch(Value value, Setting *setting, Faults *faults)
{
    bool on = false;
    const bool known = value_switch(value, &on, faults);
    setting->number = on;
    setting->text = on ? "yes" : "no";
    return known;
}

static bool read_text(Value value, Setting *setting, Faults *faults)
{
    g_autofree char *clean = plain_clean(value.text);
    setting->text = plain_intern(clean);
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

bool attribute_read(Attribute attribute, Value value, const Rulebook *rules, Severity misfit,
                    Setting *setting, Faults *faults)
{
    *setting = (Setting){.attribute = attribute};
    switch (attribute) {
    case ATTRIBUTE_ID:
    case ATTRIBUTE_NAME:
    case ATTRIBUTE_COMMANDER:
    case ATTRIBUTE_NATION:
        return read_text(value, setting, faults);
    case ATTRIBUTE_ARM:
        return read_choice(value, ARM_NAMES, setting, faults);
    case ATTRIBUTE_SIZE:
        return read_choice(value, SIZE_NAMES, setting, faults);
    case ATTRIBUTE_CLASS:
        return read_class(value, rules, misfit, setting, faults);
    case ATTRIBUTE_GARRISON:
    case ATTRIBUTE_MOBILE:
        return read_switch(value, setting, faults);
    default:
        return read_number(value, rules, misfit, setting, faults);
    }
}

void attribute_give(Unit *unit, Setting setting, const Rulebook *rules)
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

void attribute_endow(Unit *unit, Setting setting, const Rulebook *rules)
{
    if (setting.attribute == ATTRIBUTE_AMMO)
        unit->rounds = setting.number;
    else
        attribute_give(unit, setting, rules);
}

void attribute_check_class(const Unit *unit, int start, Value class, const Rulebook *rules,
                           Severity misfit, Faults *faults)
{
    if (!class.text || !*class.text ||
        rulebook_class(rules, start) == rulebook_class(rules, unit->fragility))
        return;
    faults_add(faults, misfit, class.at, "a fragility factor of %d is %s, not %s", unit->fragility,
               unit_class(unit, rules), class.text);
    faults_help(faults, "give the class or the fragility, and leave the other out");
}
