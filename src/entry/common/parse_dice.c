#include "entry/common/parse_dice.h"

#include "base/scramble.h"
#include "base/text.h"
#include "rules/common/knowledge.h"

#include <string.h>

static void help_with_faces(Entry *entry, int sides)
{
    if (sides == D100)
        faults_help(entry->faults,
                    "give 1 to 100 (00 counts as 100), pass, fail, or r to have it rolled");
    else
        faults_help(entry->faults, "give 1 to %d%s, or r to have it rolled", sides,
                    sides == D10 ? " (0 counts as 10)" : "");
}

GivenDie parse_die_text(Entry *entry, const char *text, Position at, int sides)
{
    GivenDie die = {.at = at};
    const bool understood = die_word_read(text, sides, &die);
    if (!understood || (die.said && sides != D100)) {
        faults_error(entry->faults, at, "%s is not a face of a d%d", *text ? text : "\"\"", sides);
        if (sides == D100 && (*text == '+' || *text == '-'))
            faults_help(entry->faults, "a modifier goes on its unit with no space, as in F3+10");
        else
            help_with_faces(entry, sides);
    }
    return die;
}

GivenDie parse_die(Entry *entry, const Word *word, int sides)
{
    return word ? parse_die_text(entry, word->text, word->at, sides) : (GivenDie){0};
}

GArray *parse_dice(Entry *entry, const char *text, Position at, int sides)
{
    GArray *list = g_array_new(FALSE, TRUE, sizeof(GivenDie));
    g_auto(GStrv) parts = g_strsplit(text ? text : "", ",", -1);
    for (int i = 0; parts[i]; i++) {
        const GivenDie die = parse_die_text(entry, g_strstrip(parts[i]), at, sides);
        g_array_append_val(list, die);
    }
    return list;
}

GivenDie given_die_at(const GArray *list, guint index)
{
    if (index < list->len)
        return g_array_index(list, GivenDie, index);
    const GivenDie last =
        list->len > 0 ? g_array_index(list, GivenDie, list->len - 1) : (GivenDie){0};
    return (GivenDie){last.at, .program = last.program && !last.face};
}

int given_die_face(Entry *entry, GivenDie *die, int sides, const char *what, const char *whose)
{
    if (!die->at.text)
        die->at = entry_tail(entry);
    die->program = die->program || (entry->roll && !die->face && !die->said);
    if (!die->program || (!die->face && entry->mode == ENTRY_REPLAY))
        return die->face;
    g_autofree char *purpose = g_strjoin(" ", what, whose, NULL);
    if (!die->face)
        die->face = dice_roll(entry->state->dice, purpose, sides);
    dice_count(entry->state->dice, purpose, entry->state->line);
    return die->face;
}

void help_with_missing_die(Entry *entry, const char *remedy)
{
    if (entry->mode == ENTRY_LIVE)
        faults_help(entry->faults, "%s", remedy);
    else
        faults_help(entry->faults,
                    "no die is rolled for a line in the journal: amend %d roll has it rolled, and "
                    "amend %d ENTRY replaces the line",
                    entry->line.line, entry->line.line);
}

void report_spare_die(Entry *entry, GivenDie die)
{
    if (!die.face || entry_failed(entry))
        return;
    entry_mismatch(entry, die.at, "leave it out, with any that follow it",
                   "this die is spare: the dice before it settle the matter");
}

void skip_spare_dice(Entry *entry)
{
    while (entry->mode == ENTRY_REPLAY && entry_peek(entry) &&
           die_word_matches_any_result(entry_peek(entry)))
        report_spare_die(entry, (GivenDie){.at = entry_next_word(entry)->at, .face = 1});
}

void store_die(Entry *entry, const char *before, GivenDie die)
{
    if (die.face)
        entry_store(entry, "%s%d%s", before, die.face, die.program ? "r" : "");
}

int entry_next_salt(Entry *entry)
{
    GivenDie salt = {.program = true};
    given_die_face(entry, &salt, SCRAMBLE_SALTS, SALT_PURPOSE, NULL);
    return salt.face;
}

char *face_down_word(Entry *entry, const char *text)
{
    return entry->stored ? scramble(text, entry_next_salt(entry), SCRAMBLE_WORD) : NULL;
}

char *parse_face_down_word(Entry *entry, const char *token, Position at)
{
    dice_count(entry->state->dice, SALT_PURPOSE, entry->state->line);
    char *text = unscramble(token);
    if (!text) {
        entry_mismatch(entry, at, "restore it from a copy of the journal",
                       "a face-down word here is damaged");
    }
    return text;
}

GivenRoll parse_roll(Entry *entry, const Word *word, int sides)
{
    return word ? parse_roll_text(entry, word->text, word->at, sides) : (GivenRoll){0};
}

GivenRoll parse_d6_with_result(Entry *entry, const char *what, const char *const *results)
{
    GivenRoll given = parse_roll(entry, entry_next_word(entry), D6);
    if (given.said)
        value_choice((Value){what, given.said, given.die.at}, results, &given.result,
                     entry->faults);
    return given;
}

GivenRoll parse_roll_text(Entry *entry, const char *text, Position at, int sides)
{
    if (!text)
        return (GivenRoll){0};
    if (*text && !g_ascii_isdigit(*text) && !die_word_asks_for_roll(text))
        return (GivenRoll){.said = text, .die = {.at = at}};
    const char *colon = strchr(text, ':');
    g_autofree char *die = g_strndup(text, strcspn(text, ":"));
    return (GivenRoll){parse_die_text(entry, die, at, sides), .said = colon ? colon + 1 : NULL};
}

Position stated_result_of(GivenDie die)
{
    Position result = die.at;
    const char *colon = g_strrstr_len(die.at.text + die.at.start, die.at.length, ":");
    result.start = colon ? (int)(colon - die.at.text) : die.at.start + die.at.length;
    result.length -= result.start - die.at.start;
    return result;
}

void check_stated_result(Entry *entry, GivenRoll given, bool agrees)
{
    if (agrees || !given.said || !given.die.face)
        return;
    g_autofree char *rule = g_strdup_printf("a %d does not give %s", given.die.face, given.said);
    entry_breach(entry, given.die.at, rule, "give the die or the result, not both");
    entry_result_stands(entry, stated_result_of(given.die));
}

void store_roll(Entry *entry, const char *before, GivenRoll given, const char *result)
{
    store_die(entry, before, given.die);
    entry_store(entry, "%s%s", given.die.face ? ":" : before, result);
}

bool entry_gets_missing_dice(const Entry *entry)
{
    return entry->roll || entry->questions || entry->query;
}

/* Takes the question's text. */
static void ask(Entry *entry, GivenDie *die, DieQuestion question)
{
    question.event = entry->state->events->len;
    const char *answer = die_questions_ask(entry->questions, question);
    if (answer)
        die_word_read(answer, question.faces, die);
    entry->roll = answer && text_is(answer, "roll");
}

static bool is_to_ask(const Entry *entry, const GivenDie *die)
{
    return entry->questions && !entry->roll && !die->face && !die->said && !die->program &&
           !entry_failed(entry);
}

void ask_for_die(Entry *entry, GivenDie *die, int sides, const char *format, ...)
{
    if (!is_to_ask(entry, die))
        return;
    va_list arguments;
    va_start(arguments, format);
    ask(entry, die, (DieQuestion){.text = g_strdup_vprintf(format, arguments), .faces = sides});
    va_end(arguments);
}

void ask_for_test(Entry *entry, GivenDie *die, const Unit *unit, int level)
{
    if (knowledge_hides_level(entry->state, unit))
        ask_for_die(entry, die, D100, "%s tests, with its fragility face down", unit->id);
    else if (is_to_ask(entry, die))
        ask(entry, die,
            (DieQuestion){g_strdup_printf("%s needs %d", unit->id, level), D100,
                          .has_level = true});
}
