#include "army/transcribe.h"

#include "text/each.h"
#include "text/plain.h"
#include "text/words.h"

typedef struct {
    GHashTable *recruits; /* Unit -> Recruit */
    GHashTable *elements; /* Side or Formation -> its xmlNode, unless it is new */
    GArray *edits;
} Scribe;

/* The roster has its sides and formations in the order of their elements. */
static void match_elements(Scribe *scribe, xmlNode *parent, const Roster *roster, guint *sides,
                           guint *formations)
{
    FOR_EACH_ELEMENT (element, parent) {
        const bool side = xml_is(element, "side");
        if (xml_is(element, "force"))
            match_elements(scribe, element, roster, sides, formations);
        if (!side && !xml_is(element, "formation"))
            continue;
        g_hash_table_insert(scribe->elements,
                            side ? roster->sides->pdata[(*sides)++]
                                 : roster->formations->pdata[(*formations)++],
                            element);
        match_elements(scribe, element, roster, sides, formations);
    }
}

static void write_attribute(GString *out, const char *name, const char *value)
{
    if (!value)
        return;
    g_autofree char *escaped = g_markup_escape_text(value, -1);
    g_string_append_printf(out, " %s=\"%s\"", name, escaped);
}

static void begin_element(GString *out, int depth, const char *tag)
{
    g_string_append_printf(out, "%s%*s<%s", out->len > 0 ? "\n" : "", 2 * depth, "", tag);
}

static void write_unit(GString *out, const Recruit *recruit, int depth)
{
    begin_element(out, depth, "unit");
    for (int i = 0; i < FIELD_SIDE; i++)
        write_attribute(out, ATTRIBUTE_NAMES[i],
                        i == ATTRIBUTE_ID ? recruit->unit->id : recruit->settings[i].text);
    g_string_append(out, "/>");
}

/* A side, or one of its formations. */
typedef struct {
    const Side *side;
    const Formation *formation; /* or NULL */
    int depth;
} Group;

static void write_group(const Scribe *scribe, GString *out, Group group);

static void write_members(const Scribe *scribe, GString *out, Group group)
{
    const Formation *written = NULL;
    FOR_EACH (const Unit, unit, group.formation ? group.formation->units : group.side->units) {
        const Formation *inner = unit->formation;
        while (inner != group.formation && inner->parent != group.formation)
            inner = inner->parent;
        const Recruit *recruit = g_hash_table_lookup(scribe->recruits, unit);
        if (inner == group.formation && recruit)
            write_unit(out, recruit, group.depth + 1);
        else if (inner != group.formation && inner != written)
            write_group(scribe, out, (Group){group.side, written = inner, group.depth + 1});
    }
}

/* One that the scenario has already gets an edit, and a new one is written to `out`. */
static void write_group(const Scribe *scribe, GString *out, Group group)
{
    const Formation *formation = group.formation;
    const xmlNode *element =
        g_hash_table_lookup(scribe->elements, formation ? (gconstpointer)formation : group.side);
    if (element) {
        g_autoptr(GString) added = g_string_new(NULL);
        write_members(scribe, added, group);
        const XmlEdit edit = {element, NULL, plain_intern(added->str)};
        if (added->len > 0)
            g_array_append_val(scribe->edits, edit);
        return;
    }
    begin_element(out, group.depth, formation ? "formation" : "side");
    write_attribute(out, "name", formation ? formation->name : group.side->name);
    write_attribute(out, "commander", formation ? formation->commander : NULL);
    g_string_append_c(out, '>');
    write_members(scribe, out, group);
    begin_element(out, group.depth, formation ? "/formation>" : "/side>");
}

char *transcribe_into(const Xml *scenario, const Roster *roster, const Army *army, GArray *edits)
{
    g_autoptr(GHashTable) recruits = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) elements = g_hash_table_new(NULL, NULL);
    Scribe scribe = {recruits, elements, edits};
    FOR_EACH (Recruit, recruit, army->recruits)
        g_hash_table_insert(recruits, recruit->unit, recruit);
    guint sides = 0;
    guint formations = 0;
    match_elements(&scribe, scenario->root, roster, &sides, &formations);
    GString *out = g_string_new(NULL);
    FOR_EACH (const Side, side, roster->sides)
        write_group(&scribe, out, (Group){side, NULL, 1});
    return g_string_free(out, FALSE);
}

static void write_option(GString *out, const char *key, const char *value)
{
    if (!value || !*value)
        return;
    g_string_append_printf(out, " %s=", key);
    words_append(out, value);
}

char *transcribe_entries(const Army *army)
{
    GString *out = g_string_new(NULL);
    FOR_EACH (const Recruit, recruit, army->recruits) {
        const Unit *unit = recruit->unit;
        g_autofree char *path = formation_path(unit->formation, false);
        words_append_quoted(g_string_append(out, "add "), unit->side->name);
        words_append_quoted(g_string_append_c(out, ' '), unit->name);
        write_option(out, "side", recruit->new_side ? "new" : NULL);
        write_option(out, "division", unit->formation ? unit_division(unit)->name : NULL);
        write_option(out, "formation", path);
        for (int i = 0; i < FIELD_SIDE; i++)
            if (i != ATTRIBUTE_NAME)
                write_option(out, ATTRIBUTE_NAMES[i],
                             i == ATTRIBUTE_ID ? unit->id : recruit->settings[i].text);
        write_option(out, "with", recruit_at > 0 ? "above" : NULL);
        g_string_append_c(out, '\n');
    }
    return g_string_free(out, FALSE);
}
