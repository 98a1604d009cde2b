#include "entry/common/entry_rolls.h"

#include "base/text.h"

typedef struct {
    RollKind kind;
    const char *whose; /* NULL for anyone */
    GivenRoll given;
    bool lasting; /* it serves for every later roll too */
} Offer;

/* With `whose`, these words seed the program's dice. Changing one alters saved games' rolls. */
static const char *purpose_of(RollKind kind)
{
    switch (kind) {
    case ROLL_OPPORTUNITY:
        return "opportunity";
    case ROLL_LAYOUT:
        return "layout";
    case ROLL_FRAGILITY:
        return "fragility";
    case ROLL_GUNS:
        return "guns";
    case ROLL_ARRIVAL:
        return "guns arrival";
    case ROLL_STRAIN:
        return "strain";
    case ROLL_CALL:
        return "call";
    case ROLL_ATTEMPT:
    case ROLL_ATTEMPT_CARDS:
        return "reinforce";
    case ROLL_CARD:
        return "draw";
    case ROLL_CHOICE:
        return "choose";
    case ROLL_WEATHER:
        return "weather";
    case ROLL_INITIATIVE:
        return "initiative";
    case ROLL_ACTIVATION:
        return "activate";
    case ROLL_FORCED_MARCH:
        return "march";
    case ROLL_INTERCEPTION:
        return "intercept";
    case ROLL_ESCAPE:
        return "refuse";
    case ROLL_FIGHT:
        return "fight";
    case ROLL_SIEGE:
        return "siege";
    case ROLL_CAPTURE:
        return "capture";
    case ROLL_CAPITAL:
    case ROLL_DOUBLING:
        return "politics";
    case ROLL_PLAN:
        return "plan";
    case ROLL_REACTION:
        return "reaction";
    case ROLL_EFFICIENCY:
        return "efficiency";
    case ROLL_TEMPER:
        return "temper";
    case ROLL_COURSE:
        return "course";
    }
    g_assert_not_reached();
}

/* The subject of "... needs a d6"; NULL for dice reported in other words, or never missing. */
static char *describe(const Roll *roll)
{
    switch (roll->kind) {
    case ROLL_OPPORTUNITY:
        return g_strdup("opportunity fire");
    case ROLL_LAYOUT:
        return g_strdup("the table plan");
    case ROLL_GUNS:
        return g_strdup("the march");
    case ROLL_ARRIVAL:
        return g_strdup("it gets there, and its arrival");
    case ROLL_WEATHER:
        return g_strdup("the weather");
    case ROLL_FORCED_MARCH:
        return g_strdup("a forced march");
    case ROLL_INTERCEPTION:
        return g_strdup("the interception");
    case ROLL_ESCAPE:
        return g_strdup("getting away");
    case ROLL_FIGHT:
        return g_strdup("the fight");
    case ROLL_SIEGE:
        return g_strdup("at these odds the siege");
    case ROLL_CAPTURE:
        return g_strdup("the capture");
    case ROLL_REACTION:
        return g_strdup("the reaction");
    case ROLL_CHOICE:
    case ROLL_PLAN:
        return g_strdup("the choice");
    case ROLL_FRAGILITY:
        return g_strdup_printf("the fragility of %s", roll->whose);
    case ROLL_ACTIVATION:
        return g_strdup_printf("the activation of %s", roll->whose);
    case ROLL_EFFICIENCY:
        return g_strdup_printf("the efficiency of %s", roll->whose);
    case ROLL_DOUBLING:
        return g_strdup_printf("the doubling for %s", roll->whose);
    case ROLL_CAPITAL:
        return g_strdup_printf("the loss of %s (as capital=N)", roll->whose);
    case ROLL_CALL:
    case ROLL_ATTEMPT:
        return g_strdup_printf("the pile of %d card%s in sector %s", roll->count,
                               plural_s(roll->count), roll->whose);
    case ROLL_ATTEMPT_CARDS:
        return g_strdup_printf("help comes from sector %s, and how much (as in %s=%d,3)",
                               roll->whose, roll->whose, roll->count);
    case ROLL_INITIATIVE:
    case ROLL_STRAIN:
    case ROLL_CARD:
    case ROLL_TEMPER:
    case ROLL_COURSE:
        break;
    }
    return NULL;
}

/* Strain is left to parse_strain.c, which names all the brigades in one message. */
static void report_missing(Entry *entry, const Roll *roll, Position at)
{
    g_autofree char *what = describe(roll);
    if (what) {
        faults_add(entry->faults, entry_mismatch_severity(entry), at, "%s needs a d%d", what,
                   roll->results ? D6 : roll->faces);
        help_with_missing_die(entry, "add the die, or roll to have it rolled");
    } else if (roll->kind == ROLL_INITIATIVE) {
        faults_add(entry->faults, entry_mismatch_severity(entry), at,
                   "%s%s rolls %d %s for the initiative",
                   roll->after_tie ? "that is a tie, so both roll again: " : "", roll->whose,
                   roll->count, roll->count == 1 ? "die" : "dice");
        help_with_missing_die(
            entry,
            "give them with commas between, after any that tied; or roll to have them rolled");
    }
}

static void ask(Entry *entry, const Roll *roll, GivenDie *die)
{
    const int faces = roll->results ? D6 : roll->faces;
    g_autofree char *what =
        roll->kind == ROLL_INITIATIVE || roll->kind == ROLL_STRAIN
            ? g_strdup_printf("%sthe %s of %s", roll->after_tie ? "after the tie, " : "",
                              purpose_of(roll->kind), roll->whose)
            : describe(roll);
    if (what)
        ask_for_die(entry, die, faces, "%c%s needs a d%d", g_ascii_toupper(*what), what + 1, faces);
}

static GivenRoll take_offer(Entry *entry, RollKind kind, const char *whose)
{
    for (guint i = 0; i < entry->offered->len; i++) {
        const Offer offer = g_array_index(entry->offered, Offer, i);
        if (offer.kind != kind || (offer.whose && g_strcmp0(offer.whose, whose) != 0))
            continue;
        if (!offer.lasting)
            g_array_remove_index(entry->offered, i);
        return offer.given;
    }
    return (GivenRoll){0};
}

static void check_face(Entry *entry, const Roll *roll, GivenRoll given)
{
    const int result = roll->results[roll->face - 1];
    if (!given.said && roll->face > roll->faces)
        entry_mismatch(entry, given.die.at, "roll again, and give the new die in its place",
                       "with %d choices, a %d picks none", roll->count, roll->face);
    else if (!given.unchecked)
        check_stated_result(entry, given, given.result == result);
}

static void on_roll(Umpire *umpire, Roll *roll)
{
    Entry *entry = (Entry *)umpire;
    GivenRoll given = take_offer(entry, roll->kind, roll->whose);
    given.die.program |=
        roll->kind == ROLL_CARD || roll->kind == ROLL_TEMPER || roll->kind == ROLL_COURSE;
    const bool wanted = given.die.face || given.die.program || !(given.said || roll->optional);
    if (roll->faces == 0 && given.die.face)
        entry_mismatch(entry, given.die.at, "leave it out",
                       "%s has nothing to double in this event", roll->whose);
    if (roll->faces > 0 && wanted) {
        if (entry->questions)
            ask(entry, roll, &given.die);
        roll->face = given_die_face(entry, &given.die, roll->faces, purpose_of(roll->kind),
                                    roll->kind == ROLL_CAPITAL ? "capital" : roll->whose);
        if (!roll->face && !(entry->questions && entry_failed(entry)))
            report_missing(entry, roll, given.die.at);
    }
    if (roll->face && roll->results)
        check_face(entry, roll, given);
    roll->stated = given.said != NULL;
    if (roll->stated)
        roll->result = given.result;
    else if (roll->face && roll->results)
        roll->result = roll->results[roll->face - 1];
    const bool of_a_pile = roll->kind >= ROLL_CALL && roll->kind <= ROLL_CARD;
    g_array_append_vals(
        entry->rolled, &(MadeRoll){roll->kind, of_a_pile ? NULL : roll->whose, given, roll->result},
        1);
}

void entry_rolls_init(Entry *entry)
{
    entry->offered = g_array_new(FALSE, FALSE, sizeof(Offer));
    entry->rolled = g_array_new(FALSE, FALSE, sizeof(MadeRoll));
    entry->umpire.roll = on_roll;
}

void entry_rolls_clear(Entry *entry)
{
    g_array_unref(entry->offered);
    g_array_unref(entry->rolled);
}

void entry_rolls_reset(Entry *entry)
{
    if (entry->offered->len + entry->rolled->len == 0)
        return; /* the usual case, so a long replay saves the calls */
    g_array_set_size(entry->offered, 0);
    g_array_set_size(entry->rolled, 0);
}

void entry_offer_roll(Entry *entry, RollKind kind, const char *whose, GivenRoll given)
{
    g_array_append_vals(entry->offered, &(Offer){kind, whose, given, false}, 1);
}

void entry_offer_die(Entry *entry, RollKind kind, GivenDie die)
{
    entry_offer_roll(entry, kind, NULL, (GivenRoll){.die = die});
}

void entry_offer_dice(Entry *entry, RollKind kind, const char *whose, const GArray *dice)
{
    for (guint i = 0; i <= dice->len; i++)
        g_array_append_vals(entry->offered,
                            &(Offer){kind, whose, {.die = given_die_at(dice, i)}, i == dice->len},
                            1);
}

GivenDie entry_withdraw_die(Entry *entry, RollKind kind, const char *whose)
{
    return take_offer(entry, kind, whose).die;
}

MadeRoll entry_last_roll(const Entry *entry, RollKind kind)
{
    for (guint i = entry->rolled->len; i-- > 0;)
        if (g_array_index(entry->rolled, MadeRoll, i).kind == kind)
            return g_array_index(entry->rolled, MadeRoll, i);
    return (MadeRoll){0};
}

void entry_count_die(Entry *entry, RollKind kind, const char *whose)
{
    given_die_face(entry, &(GivenDie){.face = 1, .program = true}, 1, purpose_of(kind), whose);
}
