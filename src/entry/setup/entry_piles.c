/* call and reinforce. */
#include "base/each.h"
#include "base/scramble.h"
#include "base/text.h"
#include "entry/battle/battle_entries.h"
#include "entry/common/entry_rolls.h"
#include "entry/common/parse_camps.h"
#include "entry/common/parse_dice.h"
#include "entry/common/parse_units.h"
#include "entry/common/rehearsal.h"
#include "entry/setup/setup_entries.h"
#include "rules/setup/arrivals.h"
#include "rules/setup/piles.h"

/* A card that the entry names. */
typedef struct {
    Unit *unit;
    char *token; /* the face-down word that named it; or NULL */
    bool used;
} NamedCard;

/* The dice given for one sector. */
typedef struct {
    int sector;
    NamedValue word;
} SectorDice;

typedef struct {
    Entry *entry;
    PileTry try;
    GArray *given;     /* SectorDice */
    const Word *named; /* cards= or drawn=; or NULL */
    GPtrArray *cards;  /* NamedCard: those in `named` */
    bool by_hand;
    bool has_side; /* the entry names its side, as every stored line does */
    int day;
    GPtrArray *sent; /* the word for each card sent */
} PileEntry;

static void card_free(gpointer card)
{
    g_free(((NamedCard *)card)->token);
    g_free(card);
}

static void read_dice(PileEntry *pile_entry)
{
    Entry *entry = pile_entry->entry;
    for (SectorDice given = {0}; entry_named_value(entry, &given.word);) {
        if (!value_number((Value){"a sector", given.word.key, given.word.at}, 1, GRID_MOST_SECTORS,
                          &given.sector, entry->faults)) {
            entry_help_usage(entry);
            continue;
        }
        for (guint i = 0; i < pile_entry->given->len; i++)
            if (g_array_index(pile_entry->given, SectorDice, i).sector == given.sector) {
                faults_error(entry->faults, given.word.at, "sector %d is given twice",
                             given.sector);
                faults_help(entry->faults, "give each pile's dice once");
            }
        g_array_append_val(pile_entry->given, given);
    }
}

/* No fault may name a card that is face down. */
static void read_card(PileEntry *pile_entry, const char *text)
{
    Entry *entry = pile_entry->entry;
    Word word = *pile_entry->named;
    word.text = text;
    NamedCard card = {0};
    if (scramble_is_token(text)) {
        g_autofree char *id = parse_face_down_word(entry, text, word.at);
        card =
            (NamedCard){id ? roster_unit(entry->state->roster, id) : NULL, .token = g_strdup(text)};
        if (id && !card.unit)
            entry_mismatch(entry, word.at, "restore the unit in scenario.xml",
                           "a face-down card here is of no unit");
    } else {
        card.unit = parse_unit(entry, &word, SUFFIX_NONE).unit;
    }
    g_ptr_array_add(pile_entry->cards, g_memdup2(&card, sizeof card));
}

static void read_cards(PileEntry *pile_entry)
{
    pile_entry->named = entry_option(pile_entry->entry, "cards");
    pile_entry->by_hand = pile_entry->named != NULL;
    if (!pile_entry->named)
        pile_entry->named = entry_option(pile_entry->entry, "drawn");
    if (!pile_entry->named)
        return;
    g_auto(GStrv) names = g_strsplit(pile_entry->named->value, ",", -1);
    for (int i = 0; names[i]; i++)
        read_card(pile_entry, g_strstrip(names[i]));
}

static bool has_all_named(const PileEntry *pile_entry, const Battle *battle, int camp)
{
    g_autoptr(GPtrArray) piles = piles_of(battle, camp);
    for (guint i = 0; i < pile_entry->given->len; i++)
        if (!reserves_pile(&battle->reserves, camp,
                           g_array_index(pile_entry->given, SectorDice, i).sector))
            return false;
    return piles->len > 0;
}

static int choose_camp(const PileEntry *pile_entry, const Word *side, const Battle *battle)
{
    const bool attacker = !has_all_named(pile_entry, battle, battle->defender) &&
                          has_all_named(pile_entry, battle, !battle->defender);
    return parse_camp(pile_entry->entry, side, battle,
                      attacker ? !battle->defender : battle->defender);
}

static GArray *dice_for(const PileEntry *pile_entry, const Pile *pile, int sides)
{
    Entry *entry = pile_entry->entry;
    for (guint i = 0; i < pile_entry->given->len; i++) {
        const SectorDice *given = &g_array_index(pile_entry->given, SectorDice, i);
        /* An edit may have shrunk the pile, and so its die: a replay takes a larger face too. */
        const bool any =
            entry->mode == ENTRY_REPLAY && pile_entry->try == PILE_CALL && *given->word.text != '0';
        if (given->sector == pile->sector)
            return parse_dice(entry, given->word.text, given->word.at,
                              any ? ROSTER_MOST_UNITS : sides);
    }
    return parse_dice(entry, NULL, NOWHERE, sides);
}

static PileDraw roll_for(const PileEntry *pile_entry, const Pile *pile)
{
    Entry *entry = pile_entry->entry;
    const int cards = pile_count(pile, STAGE_IN_PILE);
    const int sides = piles_die(&entry->state->rules, pile_entry->try, cards);
    const int errors = entry->faults->errors;
    g_autoptr(GArray) dice = dice_for(pile_entry, pile, sides);
    if (entry->faults->errors > errors)
        return (PileDraw){pile, .sides = sides, .day = pile_entry->day};
    const RollKind kind = pile_entry->try == PILE_CALL ? ROLL_CALL : ROLL_ATTEMPT;
    entry_rolls_reset(entry);
    entry_offer_die(entry, kind, given_die_at(dice, 0));
    entry_offer_die(entry, ROLL_ATTEMPT_CARDS, given_die_at(dice, 1));
    PileDraw draw = piles_roll(&entry->umpire, pile_entry->try, pile->sector, cards);
    draw.pile = pile;
    draw.day = pile_entry->day;
    g_autofree char *before = g_strdup_printf(" %d=", pile->sector);
    store_die(entry, before, entry_last_roll(entry, kind).given.die);
    store_die(entry, ",", entry_last_roll(entry, ROLL_ATTEMPT_CARDS).given.die);
    report_spare_die(entry, given_die_at(dice, entry->rolled->len));
    return draw;
}

static void take_named_cards(PileEntry *pile_entry, PileDraw draw, GPtrArray *hand)
{
    Entry *entry = pile_entry->entry;
    const Battle *battle = state_open_battle(entry->state);
    g_autofree char *sector = g_strdup_printf("%d", draw.pile->sector);
    FOR_EACH (NamedCard, card, pile_entry->cards) {
        Reserve *reserve = reserves_find(&battle->reserves, card->unit);
        if (!reserve || reserve->pile != draw.pile || reserve->stage != STAGE_IN_PILE ||
            g_ptr_array_find(hand, reserve, NULL))
            continue;
        card->used = true;
        g_ptr_array_add(hand, reserve);
        if (!pile_entry->by_hand)
            entry_count_die(entry, ROLL_CARD, sector);
    }
    if ((int)hand->len == draw.drawn || !draw.faces[0] || entry_failed(entry))
        return;
    g_autofree char *rule = g_strdup_printf(
        "sector %d sends %d card%s, and %u of that pile %s named", draw.pile->sector, draw.drawn,
        plural_s(draw.drawn), hand->len, hand->len == 1 ? "is" : "are");
    entry_breach(entry, pile_entry->named ? pile_entry->named->at : entry_tail(entry), rule,
                 "name each card that you drew, or leave out cards= to have them drawn");
}

static char *word_for(PileEntry *pile_entry, const Reserve *reserve)
{
    FOR_EACH (const NamedCard, card, pile_entry->cards)
        if (card->unit == reserve->unit && card->token)
            return g_strdup(card->token);
    const bool shows = reserve->stage == STAGE_ON_THE_ROAD && reserve->bound == 0;
    return shows ? g_strdup(reserve->unit->id)
                 : face_down_word(pile_entry->entry, reserve->unit->id);
}

/* Whether a card arrives at once. A stored line has it face up if so, and that outlasts edits. */
static ReserveStage arrival_stage(const PileEntry *pile_entry, const Reserve *reserve)
{
    Entry *entry = pile_entry->entry;
    const ReserveStage reach = piles_reach(entry->state, pile_entry->try, reserve, pile_entry->day);
    FOR_EACH (const NamedCard, card, pile_entry->cards) {
        const bool is_stored = card->token || (entry->mode == ENTRY_REPLAY && pile_entry->has_side);
        if (card->unit != reserve->unit || !is_stored || (reach == STAGE_ARRIVED) == !card->token)
            continue;
        g_autofree char *rule =
            card->token ? g_strdup("a card that is face down here would have come at once")
                        : g_strdup_printf("%s would not have come at once", card->unit->id);
        g_assert(pile_entry->named);
        entry_breach(entry, pile_entry->named->at, rule, "give the cards by their ids");
        return card->token ? STAGE_ON_THE_ROAD : STAGE_ARRIVED;
    }
    return reach;
}

static void try_pile(PileEntry *pile_entry, const Pile *pile)
{
    Entry *entry = pile_entry->entry;
    const PileDraw draw = roll_for(pile_entry, pile);
    g_autoptr(GPtrArray) hand = g_ptr_array_new();
    if (pile_entry->named || entry->mode == ENTRY_REPLAY) {
        take_named_cards(pile_entry, draw, hand);
        FOR_EACH (Reserve, card, hand)
            card->stage = arrival_stage(pile_entry, card);
        piles_send(entry->state, pile_entry->try, draw, hand);
    } else {
        piles_draw(&entry->umpire, pile_entry->try, draw, hand);
    }
    FOR_EACH (Reserve, card, hand) {
        card->by_hand = pile_entry->by_hand;
        if (entry->stored)
            g_ptr_array_add(pile_entry->sent, word_for(pile_entry, card));
    }
}

static void report_strays(const PileEntry *pile_entry, const GPtrArray *piles)
{
    for (guint i = 0; i < pile_entry->given->len; i++) {
        const SectorDice *given = &g_array_index(pile_entry->given, SectorDice, i);
        bool known = false;
        FOR_EACH (const Pile, pile, piles)
            known = known || pile->sector == given->sector;
        if (!known)
            entry_mismatch(pile_entry->entry, given->word.at,
                           "leave it out; halfbound status lists the piles",
                           "this side has no cards to draw in sector %d", given->sector);
    }
}

/* Sends on the named cards that are in no pile: they were drawn, whatever has been edited since. */
static void send_the_rest(const PileEntry *pile_entry)
{
    Entry *entry = pile_entry->entry;
    Battle *battle = state_open_battle(entry->state);
    FOR_EACH (const NamedCard, card, pile_entry->cards) {
        if (card->used || !card->unit || !card->unit->side)
            continue;
        entry_mismatch(entry, pile_entry->named->at, "name each card of these piles once",
                       "%s is in none of these piles, or is named twice",
                       card->token ? "a face-down card" : card->unit->id);
        if (battle_participant(battle, card->unit))
            continue;
        Reserve *reserve = reserves_hold(&battle->reserves, card->unit, NULL);
        *reserve = (Reserve){card->unit, card->unit->side, .stage = STAGE_ON_THE_ROAD,
                             .bound = card->token ? entry->state->rules.piles.bound : 0,
                             .edge = entry->state->rules.guns.edges.at[0]};
    }
}

/* Odds may be asked before an attempt is due, so its timing is checked only if none is to come. */
static void add_to_query(const PileEntry *pile_entry, int camp, const GPtrArray *piles)
{
    Entry *entry = pile_entry->entry;
    OddsQuery *query = entry->query;
    const Rulebook *rules = &entry->state->rules;
    query->try = pile_entry->try;
    query->camp = camp;
    query->day = pile_entry->day;
    query->attempts = 1;
    if (pile_entry->try == PILE_ATTEMPT)
        query->attempts = piles_attempts_to_come(entry->state, camp);
    if (pile_entry->try == PILE_CALL || query->attempts == 0) {
        piles_begin(&entry->umpire, pile_entry->try, camp);
        query->attempts = 1;
    }
    FOR_EACH (const Pile, pile, piles) {
        g_autoptr(GArray) dice = dice_for(
            pile_entry, pile, piles_die(rules, pile_entry->try, pile_count(pile, STAGE_IN_PILE)));
        rehearsal_add_face(entry, given_die_at(dice, 0).face);
        rehearsal_add_face(entry, given_die_at(dice, 1).face);
    }
}

static void try_piles(PileEntry *pile_entry, int camp)
{
    Entry *entry = pile_entry->entry;
    const Battle *battle = state_open_battle(entry->state);
    g_autoptr(GPtrArray) piles = piles_of(battle, camp);
    if (piles->len == 0)
        entry_mismatch(
            entry, entry_position_of(entry, NULL),
            battle->sector
                ? "halfbound status lists the piles; warning=SIDE:DAYS gives an attacker his"
                : "piles belong to a battle on the grid: battle NAME sector=N from=N",
            "there is no pile to draw on");
    else
        report_strays(pile_entry, piles);
    if (entry_failed(entry))
        return;

    pile_entry->day = piles_next_day(&battle->pile_calls[camp]);
    if (entry->query) {
        add_to_query(pile_entry, camp, piles);
        return;
    }
    piles_begin(&entry->umpire, pile_entry->try, camp);
    if (pile_entry->named)
        piles_check_drawing(&entry->umpire, piles, pile_entry->by_hand);
    const bool may_name_cards = !entry_failed(entry);
    store_camp(entry, " side=", battle, camp);
    FOR_EACH (const Pile, pile, piles)
        try_pile(pile_entry, pile);
    if (!pile_entry->named && pile_entry->sent->len > 0)
        piles_check_drawing(&entry->umpire, piles, false);
    if (pile_entry->named && may_name_cards)
        send_the_rest(pile_entry);
    arrivals_bring(entry->state);
    g_autofree char *cards = g_strjoinv(",", (char **)pile_entry->sent->pdata);
    if (*cards || pile_entry->named)
        entry_store(entry, " %s=%s", pile_entry->by_hand ? "cards" : "drawn",
                    *cards ? cards : "\"\"");
}

static void apply_try(Entry *entry, PileTry try)
{
    g_autoptr(GArray) given = g_array_new(FALSE, FALSE, sizeof(SectorDice));
    g_autoptr(GPtrArray) cards = g_ptr_array_new_with_free_func(card_free);
    g_autoptr(GPtrArray) sent = strings_new();
    PileEntry pile_entry = {entry, try, given, .cards = cards, .sent = sent};
    read_dice(&pile_entry);
    read_cards(&pile_entry);
    const Word *side = entry_option(entry, "side");
    pile_entry.has_side = side != NULL;
    if (entry_ready_in_battle(entry))
        try_piles(&pile_entry, choose_camp(&pile_entry, side, state_open_battle(entry->state)));
}

void entry_roll_for_piles(Entry *entry, PileTry try, int camp)
{
    g_autoptr(GArray) given = g_array_new(FALSE, FALSE, sizeof(SectorDice));
    g_autoptr(GPtrArray) cards = g_ptr_array_new();
    g_autoptr(GPtrArray) sent = strings_new();
    try_piles(&(PileEntry){entry, try, given, .cards = cards, .sent = sent}, camp);
}

static void apply_call(Entry *entry)
{
    apply_try(entry, PILE_CALL);
}

const EntryKind ENTRY_CALL = {
    .word = "call",
    .apply = apply_call,
    .topic = ODDS_FOR_PILES,
    .keys = NAMES("side", "cards", "drawn"),
    .usage = "call SECTOR=DIE... [side=S] [cards=ID,...]",
    .summary = "Make one day's call on the reinforcement piles",
    .details =
        "Before a battle on the grid, once for each day of warning. Each pile that has cards\n"
        "rolls, and status says which die it needs.\n"
        "  cards=   real cards that you drew; otherwise the program draws",
    .example = "call 3=2 8=6 2=1",
};

static void apply_reinforce(Entry *entry)
{
    apply_try(entry, PILE_ATTEMPT);
}

const EntryKind ENTRY_REINFORCE = {
    .word = "reinforce",
    .apply = apply_reinforce,
    .topic = ODDS_FOR_PILES,
    .keys = NAMES("side", "cards", "drawn"),
    .usage = "reinforce SECTOR=D6[,D6]... [side=S] [cards=ID,...]",
    .summary = "Try the piles again during the battle",
    .details =
        "Each pile that has cards rolls a d6. If help comes, a second d6 says how many cards.\n"
        "status says when an attempt is due, and how many are left.",
    .example = "reinforce 3=6,2 8=5 2=1",
};
