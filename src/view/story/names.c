#include "view/story/names.h"

#include "base/date.h"
#include "base/each.h"
#include "base/text.h"
#include "view/common/labels.h"
#include "view/common/tree.h"

#include <string.h>

enum { DAYS_A_WEEK = 7 };

const char *story_text(Writer *writer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return writer_keep(writer, text);
}

const char *story_the(Writer *writer, const char *name)
{
    const bool common = text_matches(
        "^(?!the "
        ")[^’']*(^\\d|\\b(army|artillery|battalion|battery|brigade|cavalry|clans|cohorts|column|"
        "company|contingent|corps|cuirassiers|department|detachment|division|dragoons|force|"
        "garrison|"
        "grenadiers|guards?|guns|horse|hussars|infantry|korps|lancers|legion|men|militia|recruits|"
        "regiment|"
        "replacements|reserves?|riders|rifles|squadron|volunteers|wing)\\b)",
        name);
    return common ? story_text(writer, "the %s", name) : name;
}

static const char *belonging_to(Writer *writer, const char *side, const char *thing)
{
    if (label_side_is_adjective(side) ||
        text_index(side, NAMES("Blue", "Green", "White", "Black", "Grey", "Greek")) >= 0)
        return story_text(writer, "the %s %s", side, thing);
    return story_text(writer, g_str_has_suffix(side, "s") ? "the %s’ %s" : "%s’s %s", side, thing);
}

const char *story_army(Writer *writer, const char *name)
{
    return belonging_to(writer, name, "army");
}

const char *story_camp(Writer *writer, const Battle *battle, int camp)
{
    return story_army(writer, writer_keep(writer, label_camp(battle, camp)));
}

const char *story_general(Writer *writer, const char *side)
{
    return story_text(writer,
                      label_side_is_adjective(side) ? "the %s general" : "the general of %s", side);
}

static const char *without(Writer *writer, const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    return writer_keep(writer, g_regex_replace_literal(regex, text, -1, 0, "", 0, NULL));
}

const char *story_site(Writer *writer, const char *name)
{
    return without(writer, " at \\d+,\\d+$", name);
}

const char *story_unit(Writer *writer, const Unit *unit)
{
    const char *name = writer_full_name(writer, unit);
    const bool detached = g_str_has_prefix(name, DETACHMENT_OF);
    const char *id = story_text(writer, " (%s)", unit->id);
    /* A reader has no use for an id, so the side tells namesakes apart. */
    const bool namesake = g_str_has_suffix(name, id);
    const char *start = name;
    while (g_str_has_prefix(start, DETACHMENT_OF))
        start += strlen(DETACHMENT_OF);
    const char *plain =
        without(writer, " \\(\\d+\\)$",
                writer_keep(writer, g_strndup(start, strlen(start) - (namesake ? strlen(id) : 0))));
    if (detached)
        return story_text(writer, "a detachment of %s", story_the(writer, plain));
    return namesake ? belonging_to(writer, unit->side->name, plain) : story_the(writer, plain);
}

const char *story_units(Writer *writer, const GPtrArray *units)
{
    enum { NAMED = 3 };
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    FOR_EACH (const Unit, unit, units)
        story_add_once(names, story_unit(writer, unit));
    return story_list(writer, names, NAMED);
}

/* "1st Prussian Division" needs no side before it. */
static bool names_a_nation(const char *formation)
{
    return g_regex_match_simple("\\b(?!Veteran)\\p{Lu}\\p{Ll}{2,}(ish|ench|an|ese|iss) ", formation,
                                0, 0);
}

const char *story_division(Writer *writer, const Side *side, const Formation *formation)
{
    const char *const *kinds = NAMES("division", "corps", "wing", "column", "cavalry", "reserve");
    if (!formation)
        return story_army(writer, side->name);
    if (!formation->commander && (strstr(formation->name, "’s ") || strstr(formation->name, "'s ")))
        return formation->name;
    if (!formation->commander)
        return g_str_has_prefix(formation->name, side->name) || names_a_nation(formation->name)
                   ? story_text(writer, "the %s", formation->name)
                   : belonging_to(writer, side->name, formation->name);
    const char *last = strrchr(formation->name, ' ');
    const int kind = text_index(last ? last + 1 : formation->name, kinds);
    return story_text(writer, "%s’s %s", formation->commander,
                      kind >= 0                                       ? kinds[kind]
                      : strstr(formation->name, formation->commander) ? "command"
                                                                      : formation->name);
}

/* Whether every name has the first one's word so many from its start or, below 0, from its end. */
static bool share_word(const GPtrArray *names, int place)
{
    const char *word = NULL;
    FOR_EACH (char *, words, names) {
        const char *own = words[place < 0 ? (int)g_strv_length(words) + place : place];
        if (word && !g_str_equal(word, own))
            return false;
        word = own;
    }
    return true;
}

static gint by_words(gconstpointer a, gconstpointer b)
{
    char *const *one = *(char *const *const *)a;
    char *const *other = *(char *const *const *)b;
    while (*one && g_strcmp0(*one, *other) == 0)
        one++, other++;
    return g_strcmp0(*one, *other);
}

/* NULL unless all begin with "the" and end with the same kind of formation. */
static const char *like_names(Writer *writer, const GPtrArray *texts)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    int fewest = G_MAXINT;
    FOR_EACH (const char, text, texts) {
        GStrv words = g_strsplit(text, " ", -1);
        fewest = MIN(fewest, (int)g_strv_length(words));
        g_ptr_array_add(names, words);
    }
    g_ptr_array_sort(names, by_words);
    int head = 0;
    int tail = 0;
    while (head + 1 < fewest && share_word(names, head))
        head++;
    while (head + tail + 1 < fewest && share_word(names, -1 - tail))
        tail++;
    const char *kind = strrchr(texts->pdata[0], ' ');
    if (head == 0 || tail == 0 || !g_str_has_prefix(texts->pdata[0], "the ") ||
        text_index(kind + 1, NAMES("brigade", "column", "corps", "division", "force", "garrison",
                                   "wing")) < 0)
        return NULL;
    g_autoptr(GPtrArray) parts = strings_new();
    FOR_EACH (char *, words, names) {
        const int end = (int)g_strv_length(words) - (words_at + 1 < names->len ? tail : 0);
        char *kept = g_steal_pointer(&words[end]);
        g_ptr_array_add(parts, g_strjoinv(" ", words + (words_at > 0 ? head : 0)));
        words[end] = kept;
    }
    return story_text(writer, "%s%s", writer_keep(writer, text_list(strings_items(parts), "and")),
                      g_str_has_suffix(kind, "s") ? "" : "s");
}

const char *story_list(Writer *writer, const GPtrArray *texts, guint most)
{
    const char *alike = texts->len > 1 && texts->len <= 2 * most ? like_names(writer, texts) : NULL;
    if (alike)
        return alike;
    static const char ending[] = "’s division";
    bool divisions = texts->len > 1;
    for (guint i = 0; i < texts->len; i++)
        divisions = divisions && g_str_has_suffix(texts->pdata[i], ending);
    g_autoptr(GPtrArray) shown = strings_new();
    for (guint i = 0; i < (texts->len > most + 1 ? most : texts->len); i++)
        g_ptr_array_add(shown, g_strndup(texts->pdata[i], strlen(texts->pdata[i]) -
                                                              (divisions ? strlen(ending) : 0)));
    if (shown->len < texts->len)
        g_ptr_array_add(shown,
                        g_strconcat(writer_count(writer, (int)(texts->len - most)), " more", NULL));
    return story_text(writer, "%s%s", divisions ? "the divisions of " : "",
                      writer_keep(writer, text_list(strings_items(shown), "and")));
}

const char *story_number(Writer *writer, int number)
{
    enum { THOUSAND = 1000 };
    return number < THOUSAND
               ? story_text(writer, "%d", number)
               : story_text(writer, "%s,%03d", story_number(writer, number / THOUSAND),
                            number % THOUSAND);
}

const char *story_men(Writer *writer, int men)
{
    return story_text(writer, "%s %s", story_number(writer, men), plural_men(men));
}

const char *story_duration(Writer *writer, int turns)
{
    const int days = state_rules_at(writer->state, writer->line)->campaign.days;
    const int count = days % DAYS_A_WEEK == 0 ? turns * days / DAYS_A_WEEK : turns * days;
    return story_text(writer, "%s %s%s", count == 1 ? "a" : writer_count(writer, count),
                      days % DAYS_A_WEEK == 0 ? "week" : "day", plural_s(count));
}

void story_add_once(GPtrArray *texts, const char *text)
{
    if (!g_ptr_array_find_with_equal_func(texts, text, g_str_equal, NULL))
        g_ptr_array_add(texts, (char *)text);
}

const CampaignEvent *story_event(const Writer *writer, guint index, CampaignEventKind kind)
{
    const Event *event = state_event(writer->state, index);
    return event_is_campaign(event, kind) ? &event->campaign : NULL;
}

const Side *story_side(const Writer *writer, int camp)
{
    return writer->state->campaign->camps[camp].side;
}

json_t *story_aside(const Event *event)
{
    const bool photo = event->kind == EVENT_PHOTO;
    if (event->kind != EVENT_NOTE && event->kind != EVENT_CHOICE && !photo)
        return NULL;
    return TREE({"note", tree_string(event->kind == EVENT_NOTE ? event->text : NULL)},
                {"text", tree_take(event->kind == EVENT_CHOICE ? label_choice(event) : NULL)},
                {"photo", tree_string(photo ? event->photo.file : NULL)},
                {"caption", tree_string(photo ? event->photo.caption : NULL)},
                {"picture", json_null()});
}

const char *story_force(Writer *writer, const Force *force, const char *leader, const Side *side)
{
    if (leader)
        return leader;
    if (g_str_has_prefix(force->name, PART_OF))
        return story_text(writer, "a detachment of %s", story_army(writer, side->name));
    if (g_str_equal(force->name, force->id))
        return story_text(writer, "a column of %s", story_army(writer, side->name));
    const char *name = story_the(writer, force->name);
    const bool tells_side =
        name == force->name || names_a_nation(force->name) || strstr(force->name, side->name);
    return tells_side ? name : belonging_to(writer, side->name, force->name);
}

const char *story_who(Writer *writer, const CampaignEvent *event)
{
    return story_force(writer, event->force, event->leader, event->side);
}

const char *story_where(Writer *writer, Hex hex)
{
    const Place *nearest = hexmap_nearest_place(writer->state->campaign->map, hex);
    return nearest ? story_text(writer, "%s %s", nearest->hex == hex ? "at" : "near", nearest->name)
                   : "in open country";
}

char *story_date(const State *state, int turn)
{
    g_autofree char *date = campaign_date_text(state->campaign, &state->rules, turn);
    return date ? date_in_words(date) : NULL;
}

const char *story_when(Writer *writer, int turn)
{
    const int days = state_rules_at(writer->state, writer->line)->campaign.days;
    g_autofree char *date = story_date(writer->state, turn);
    g_auto(GStrv) words = g_strsplit(date ? date : "", " ", -1);
    if (g_strv_length(words) < 2)
        return story_text(writer, "in turn %d", turn);
    return story_text(writer, "%s %s %s",
                      days == 1             ? "on"
                      : days == DAYS_A_WEEK ? "in the week of"
                                            : "about",
                      words[0], words[1]);
}
