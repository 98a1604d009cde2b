#include "army/cells.h"

#include "text/csv.h"
#include "text/plain.h"

#include <string.h>

typedef struct {
    const char *means;
    const char *const *words;
} Synonyms;

/* The first that has any word of the cell wins: Horse Artillery is guns, and Foot Guards foot. */
static const Synonyms ARMS[] = {
    {"artillery", NAMES("artillery", "art", "arty", "guns", "gun", "battery", "cannon", "a")},
    {"infantry", NAMES("infantry", "inf", "foot", "i")},
    {"cavalry", NAMES("cavalry", "cav", "horse", "hussars", "dragoons", "lancers", "cuirassiers",
                      "cossacks", "c")},
    {0},
};

/* No single letters: a G is green to one player and guard to another. */
static const Synonyms CLASSES[] = {
    {"green", NAMES("raw", "militia", "conscript", "conscripts", "recruit", "recruits", "levy")},
    {"seasoned", NAMES("regular", "regulars", "line", "trained", "average")},
    {"veteran", NAMES("vet", "veterans")},
    {"elite", NAMES("guard", "guards", "crack", "élite")},
    {0},
};

static const Synonyms SWITCHES[] = {
    {"yes", NAMES("y", "x")},
    {"no", NAMES("n")},
    {0},
};

bool cell_is_blank(const char *text)
{
    return plain_index(text, NAMES("", "-", "–", "—", "?", "n/a", "na", "null")) >= 0;
}

static const char *look_up(const Synonyms *table, const char *const *words)
{
    for (; table->means; table++)
        for (int i = 0; words[i]; i++)
            if (plain_index(words[i], table->words) >= 0 && (strlen(words[i]) > 1 || !words[1]))
                return table->means;
    return NULL;
}

static bool names_a_class(const char *text, const Rulebook *rules)
{
    for (int i = 0; i < rules->classes.names.count; i++)
        if (plain_same(text, rules->classes.names.at[i]))
            return true;
    return false;
}

char *cell_translate(Attribute attribute, const char *text, const Rulebook *rules)
{
    int number = 0;
    g_autofree char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC); /* for wide letters */
    if (attribute_is_number(attribute))
        return csv_number(plain, attribute == ATTRIBUTE_MEN, &number)
                   ? g_strdup_printf("%d", number)
                   : g_strdup(text);
    g_autofree char *folded = g_strstrip(g_strdelimit(plain_fold(plain), ".,()/-", ' '));
    g_auto(GStrv) words = g_strsplit(folded, " ", -1);
    const char *means = NULL;
    if (attribute == ATTRIBUTE_ARM)
        means = look_up(ARMS, (const char *const *)words);
    else if (attribute == ATTRIBUTE_CLASS && !names_a_class(text, rules))
        means = look_up(CLASSES, NAMES(folded));
    else if (attribute == ATTRIBUTE_GARRISON || attribute == ATTRIBUTE_MOBILE)
        means = look_up(SWITCHES, NAMES(folded));
    return g_strdup(means ? means : text);
}
