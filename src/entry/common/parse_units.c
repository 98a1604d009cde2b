#include "entry/common/parse_units.h"

#include "base/each.h"
#include "base/suggest.h"
#include "base/text.h"

#include <string.h>

enum { MODIFIER_MOST = 999, SEPARATORS_IN_A_NAME = 4, MEANINGS_LISTED = 8 };

static const char *kind_name(WhoKind kinds)
{
    if (kinds == WHO_UNIT)
        return "unit";
    if (kinds == WHO_NATION)
        return "nation";
    if (kinds & WHO_FORCE && kinds != WHO_ANY)
        return kinds == WHO_FORCE ? "force" : "force or side";
    return kinds == WHO_SIDE ? "side" : "unit, formation or side";
}

static guint count_meanings(const Roster *roster, const char *text, WhoKind kinds)
{
    g_autoptr(GArray) found = roster_find(roster, text, kinds);
    return found->len;
}

bool names_a_unit(const Roster *roster, const char *text)
{
    return count_meanings(roster, text, WHO_UNIT) > 0;
}

static char *describe(Who who)
{
    if (who.kind == WHO_UNIT)
        return g_strdup(who.unit->id);
    if (who.kind == WHO_FORCE)
        return g_strdup(who.force->id);
    if (who.kind == WHO_NATION)
        return g_strdup_printf("the nation %s", who.nation->name);
    if (who.kind == WHO_SIDE)
        return g_strdup_printf("the side %s", who.side->name);
    return g_strdup_printf("\"%s %s\"", who.formation->side->name, who.formation->name);
}

static void report_ambiguous(const GArray *found, const char *text, Position at, Severity severity,
                             Faults *faults)
{
    g_autoptr(GPtrArray) meanings = strings_new();
    for (guint i = 0; i < found->len && i <= MEANINGS_LISTED; i++)
        g_ptr_array_add(meanings, i < MEANINGS_LISTED ? describe(g_array_index(found, Who, i))
                                                      : g_strdup("others"));
    g_autofree char *list = text_list(strings_items(meanings), "or");
    faults_add(faults, severity, at, "%s could mean %s", text, list);
    faults_help(faults, "name a unit by its id, and a formation with its side in front");
}

static void report_unknown(const Roster *roster, const char *text, Position at, WhoKind kinds,
                           Severity severity, Faults *faults)
{
    const Force *sighted = roster_sighted(roster, text);
    if (sighted) {
        faults_add(faults, severity, at, "%s is the general's, and is not in contact", sighted->id);
        faults_help(faults,
                    "halfbound status shows where it was last seen; --reveal lifts the fog");
        return;
    }
    faults_add(faults, severity, at, "there is no %s called %s", kind_name(kinds),
               *text ? text : "\"\"");
    if (severity == SEVERITY_WARNING) {
        faults_help(faults,
                    "the rest of the line stands: restore %s in the scenario, or replace the line "
                    "with amend %d ENTRY",
                    text, at.line);
        return;
    }
    g_autoptr(GPtrArray) choices = roster_choices(roster, kinds);
    if (kinds == WHO_UNIT && count_meanings(roster, text, WHO_ANY) > 0)
        faults_help(faults, "name one of its units; halfbound status lists them");
    else if (kinds == WHO_SIDE)
        suggest_help(faults, text, strings_items(choices));
    else
        suggest_or_help(faults, text, strings_items(choices),
                        "halfbound status lists the ids; a name with spaces goes in double quotes");
}

bool parse_who(const Roster *roster, const char *text, Position at, WhoKind kinds,
               Severity severity, Who *who, Faults *faults)
{
    g_autoptr(GArray) found = roster_find(roster, text, kinds);
    if (found->len == 1)
        *who = g_array_index(found, Who, 0);
    else if (found->len > 1)
        report_ambiguous(found, text, at, severity, faults);
    else
        report_unknown(roster, text, at, kinds, severity, faults);
    return found->len == 1;
}

static Who find_in_entry(Entry *entry, const char *text, Position at, WhoKind kinds)
{
    State *state = entry->state;
    Who who = {WHO_UNIT, .unit = kinds & WHO_UNIT ? roster_unit(state->roster, text) : NULL};
    if (!who.unit && !parse_who(state->roster, text, at, kinds, entry_mismatch_severity(entry),
                                &who, entry->faults)) {
        if (entry->mode == ENTRY_LIVE || kinds != WHO_UNIT)
            return (Who){0};
        who.unit = roster_stand_in(state->roster, text, &state->rules);
        entry->names_unknown_unit = true;
    }
    if (who.kind == WHO_UNIT)
        entry_note_position(entry, who.unit, at);
    return who;
}

/* Whether a name such as 1/95 or Guard-2 is a unit's whole name, with no suffix. One that begins
 * with an id, as in stored lines, never is. */
static bool is_whole_name(const Roster *roster, const char *name)
{
    g_autofree char *head = g_strndup(name, strcspn(name, "+-/"));
    return !roster_unit(roster, head) && count_meanings(roster, name, WHO_UNIT) > 0;
}

/* Cuts a number that follows one of `signs` off the end of `name`, and returns it; or NULL. */
static char *cut_suffix(const Roster *roster, char *name, const char *signs)
{
    size_t start = strlen(name);
    while (start > 0 && g_ascii_isdigit(name[start - 1]))
        start--;
    if (start < 2 || !name[start] || !strchr(signs, name[start - 1]) || is_whole_name(roster, name))
        return NULL;
    char *suffix = g_strdup(name + start - 1);
    name[start - 1] = '\0';
    return suffix;
}

static void read_suffixes(Entry *entry, const Word *word, char *name, Suffixes allowed,
                          UnitMention *mention)
{
    g_autofree char *modifier = cut_suffix(entry->state->roster, name, "+-");
    g_autofree char *markers = cut_suffix(entry->state->roster, name, "/");
    if (modifier && !(allowed & SUFFIX_MODIFIER)) {
        faults_error(entry->faults, word->at, "%s makes no test here, so it takes no modifier",
                     name);
        faults_help(entry->faults, "put %s on the unit that tests", modifier);
    } else if (modifier) {
        value_number((Value){"a modifier", modifier, word->at}, -MODIFIER_MOST, MODIFIER_MOST,
                     &mention->modifier, entry->faults);
    }
    if (markers && !(allowed & SUFFIX_MARKERS)) {
        faults_error(entry->faults, word->at, "only admin takes a count of markers");
        faults_help(entry->faults, "give them first with: set %s markers=%s", name, markers + 1);
    } else if (markers) {
        value_number((Value){"markers", markers + 1, word->at}, 0, MARKERS_MOST, &mention->markers,
                     entry->faults);
    }
}

/* A copy of `text` if it may end in a suffix, or else NULL. A dash after an id becomes a hyphen. */
static char *copy_if_suffixed(const Roster *roster, const char *text)
{
    const char *id_end = text;
    while (g_ascii_isalnum(*id_end))
        id_end++;
    if (!*id_end)
        return NULL;
    const char *after = id_end;
    while (g_ascii_isalnum(*after) || *after == '/')
        after++;
    int modifier = 0;
    if (*after && text_to_number(after, &modifier)) {
        g_autofree char *id = g_strndup(text, (gsize)(id_end - text));
        if (roster_unit(roster, id))
            return g_strdup_printf("%.*s%+d", (int)(after - text), text, modifier);
    }
    return strpbrk(text, "+-/") ? g_strdup(text) : NULL;
}

UnitMention parse_unit(Entry *entry, const Word *word, Suffixes allowed)
{
    UnitMention mention = {.markers = UNSTATED};
    if (!word)
        return mention;
    g_autofree char *name = copy_if_suffixed(entry->state->roster, word->text);
    if (name)
        read_suffixes(entry, word, name, allowed, &mention);
    mention.unit = find_in_entry(entry, name ? name : word->text, word->at, WHO_UNIT).unit;
    if (mention.unit && mention.unit->host)
        entry_note_position(entry, mention.unit = mention.unit->host, word->at);
    return mention;
}

void store_unit(Entry *entry, UnitMention mention)
{
    if (!entry->stored)
        return;
    entry_store(entry, " %s", mention.unit->id);
    if (mention.markers != UNSTATED)
        entry_store(entry, "/%d", mention.markers);
    if (mention.modifier != 0)
        entry_store(entry, "%+d", mention.modifier);
}

bool parse_unit_pair(Entry *entry, const char *const roles[2], const Suffixes allowed[2],
                     UnitMention pair[2])
{
    const Word *first = entry_need(entry, roles[0]);
    pair[0] = parse_unit(entry, first, allowed[0]);
    const Word *second = first ? entry_need(entry, roles[1]) : NULL;
    pair[1] = parse_unit(entry, second, allowed[1]);
    if (!second || !pair[0].unit || !pair[1].unit)
        return false;
    if (pair[0].unit == pair[1].unit) {
        faults_add(entry->faults, entry_mismatch_severity(entry), second->at,
                   "%s cannot fight itself", pair[0].unit->id);
        entry_help_usage(entry);
    }
    return pair[0].unit != pair[1].unit;
}

/* Whether a part of the word has quotes of its own, as each name has in a stored line. Quotes round
 * the whole list may be the shell's, and say nothing. */
static bool is_quoted_in(const Word *word, const char *part)
{
    g_autoptr(GString) quoted = g_string_new(NULL);
    words_append_quoted(quoted, part);
    return strcmp(part, word->key ? word->value : word->text) != 0 &&
           g_strstr_len(word->at.text + word->at.start, word->at.length, quoted->str);
}

/* The length of the first name in `text`. Names may hold separators, so the longest match wins. */
static size_t name_length(const Roster *roster, const Word *word, const char *text,
                          const char *separators, WhoKind kinds)
{
    const size_t shortest = strcspn(text, separators);
    g_autofree char *first = g_strndup(text, shortest);
    if ((kinds & WHO_UNIT) && roster_unit(roster, first))
        return shortest;
    size_t known = 0;
    size_t quoted = shortest;
    for (size_t end = shortest, parts = 0; text[end] && parts < SEPARATORS_IN_A_NAME; parts++) {
        end += 1 + strcspn(text + end + 1, separators);
        g_autofree char *longer = g_strndup(text, end);
        if (count_meanings(roster, longer, kinds) > 0)
            known = end;
        else if (is_quoted_in(word, longer))
            quoted = end;
    }
    return known ? known : quoted;
}

/* The position of `name` in `rest`, which is moved past it; all of `rest` if it is not there. */
static Position locate(Position *rest, const char *name)
{
    const char *from = rest->text + rest->start;
    const char *found = *name ? g_strstr_len(from, rest->length, name) : NULL;
    if (!found)
        return *rest;
    Position at = *rest;
    at.start += (int)(found - from);
    at.length = (int)strlen(name);
    rest->length -= at.start + at.length - rest->start;
    rest->start = at.start + at.length;
    return at;
}

GArray *parse_name_list(Entry *entry, const Word *word, const char *separators, WhoKind kinds)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(ListedName));
    Position rest = word->at;
    if (word->key)
        locate(&rest, word->key);
    for (const char *text = word->key ? word->value : word->text; *text;) {
        const size_t length = name_length(entry->state->roster, word, text, separators, kinds);
        g_autofree char *name = g_strstrip(g_strndup(text, length));
        ListedName listed = {.at = locate(&rest, name), .separator = text[length]};
        listed.who = find_in_entry(entry, name, listed.at, kinds);
        listed.name = listed.who.kind ? NULL : state_keep(entry->state, name);
        g_array_append_val(list, listed);
        text += length + (text[length] != '\0');
    }
    return list;
}

GPtrArray *parse_units(Entry *entry, const Word *word, WhoKind kinds)
{
    GPtrArray *units = g_ptr_array_new();
    if (!word)
        return units;
    g_autoptr(GArray) list = parse_name_list(entry, word, ",", kinds);
    for (guint i = 0; i < list->len; i++)
        if (g_array_index(list, ListedName, i).who.kind)
            roster_add_units_of(entry->state->roster, g_array_index(list, ListedName, i).who,
                                units);
    if (list->len == 0) {
        faults_error(entry->faults, word->at, "this names no unit");
        entry_help_usage(entry);
    }
    return units;
}

GPtrArray *parse_members(Entry *entry, const Word *word, Belongs *belongs, const char *lacking)
{
    GPtrArray *units = g_ptr_array_new();
    if (!word)
        return units;
    const int faults = entry->faults->errors + entry->faults->warnings;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) list = parse_name_list(entry, word, ",", WHO_ANY);
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    for (guint i = 0; i < list->len; i++) {
        const Who who = g_array_index(list, ListedName, i).who;
        g_ptr_array_set_size(all, 0);
        if (who.kind)
            roster_add_units_of(entry->state->roster, who, all);
        FOR_EACH (Unit, unit, all)
            if ((who.kind == WHO_UNIT || belongs(entry->state, unit)) &&
                g_hash_table_add(seen, unit))
                g_ptr_array_add(units, unit);
    }
    if (lacking && units->len == 0 && faults == entry->faults->errors + entry->faults->warnings)
        entry_mismatch(entry, word->at, "halfbound status shows where each unit is",
                       "%s has no unit %s", *word->text ? word->text : "\"\"", lacking);
    return units;
}

bool unit_survives(const State *state, const Unit *unit)
{
    return !unit_is_destroyed(unit, &state->rules);
}
