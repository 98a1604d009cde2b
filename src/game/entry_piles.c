/* call and reinforce. */
#include "game/entries.h"

#include "game/asking.h"
#include "game/camps.h"
#include "game/naming.h"
#include "game/throws.h"
#include "setup/arrivals.h"
#include "setup/piles.h"
#include "text/each.h"
#include "text/plain.h"
#include "text/scramble.h"

/* A card that the entry names. */
typedef struct {
    Unit *unit;
    char *token; /* as it was given, if it was face down; else NULL */
    bool used;
} Card;

/* The dice given for one sector. */
typedef struct {
    int sector;
    Pair word;
} Given;

typedef struct {
    Entry *entry;
    Appeal appeal;
    GArray *given;     /* Given */
    const Word *named; /* cards= or drawn=; or NULL */
    GPtrArray *cards;  /* Card: those that it names */
    bool by_hand;
    bool has_side; /* as every stored line has */
    int day;
    GPtrArray *sent; /* the word for each card sent */
} Summoning;

static void card_free(gpointer card)
{
    g_free(((Card *)card)->token);
    g_free(card);
}

static void read_dice(Summoning *summoning)
{
    Entry *entry = summoning->entry;
    for (Given given = {0}; entry_pair(entry, &given.word);) {
        if (!value_number((Value){"a sector", given.word.key, given.word.at}, 1, GRID_MOST_SECTORS,
                          &given.sector, entry->faults)) {
            entry_help_usage(entry);
            continue;
        }
        for (guint i = 0; i < summoning->given->len; i++)
            if (g_array_index(summoning->given, Given, i).sector == given.sector) {
                faults_error(entry->faults, given.word.at, "sector %d is given twice",
                             given.sector);
                faults_help(entry->faults, "give each pile's dice once");
            }
        g_array_append_val(summoning->given, given);
    }
}

/* No fault may name a card that is face down. */
static void read_card(Summoning *summoning, const char *text)
{
    Entry *entry = summoning->entry;
    Word word = *summoning->named;
    word.text = text;
    Card card = {0};
    if (scramble_is_token(text)) {
        g_autofree char *id = throws_reveal(entry, text, word.at);
        card = (Card){id ? roster_unit(entry->state->roster, id) : NULL, .token = g_strdup(text)};
        if (id && !card.unit)
            entry_unfit(entry, word.at, "restore the unit in scenario.xml",
                        "a face-down card here is of no unit");
    } else {
        card.unit = naming_unit(entry, &word, SUFFIX_NONE).unit;
    }
    g_ptr_array_add(summoning->cards, g_memdup2(&card, sizeof card));
}

static void read_cards(Summoning *summoning)
{
    summoning->named = entry_option(summoning->entry, "cards");
    summoning->by_hand = summoning->named != NULL;
    if (!summoning->named)
        summoning->named = entry_option(summoning->entry, "drawn");
    if (!summoning->named)
        return;
    g_auto(GStrv) names = g_strsplit(summoning->named->value, ",", -1);
    for (int i = 0; names[i]; i++)
        read_card(summoning, g_strstrip(names[i]));
}

static bool has_all_named(const Summoning *summoning, const Battle *battle, int camp)
{
    g_autoptr(GPtrArray) piles = piles_of(battle, camp);
    for (guint i = 0; i < summoning->given->len; i++)
        if (!reserves_pile(&battle->reserves, camp,
                           g_array_index(summoning->given, Given, i).sector))
            return false;
    return piles->len > 0;
}

static int choose_camp(const Summoning *summoning, const Word *side, const Battle *battle)
{
    const bool attacker = !has_all_named(summoning, battle, battle->defender) &&
                          has_all_named(summoning, battle, !battle->defender);
    return camps_find(summoning->entry, side, battle,
                      attacker ? !battle->defender : battle->defender);
}

static GArray *dice_for(const Summoning *summoning, const Pile *pile, int sides)
{
    Entry *entry = summoning->entry;
    for (guint i = 0; i < summoning->given->len; i++) {
        const Given *given = &g_array_index(summoning->given, Given, i);
        /* An edit may have made the pile smaller, and its die with it. */
        const bool any = entry->mode == ENTRY_REPLAY && summoning->appeal == APPEAL_CALL &&
                         *given->word.text != '0';
        if (given->sector == pile->sector)
            return throws_read_list(entry, given->word.text, given->word.at,
                                    any ? ROSTER_MOST_UNITS : sides);
    }
    return throws_read_list(entry, NULL, NOWHERE, sides);
}

static Draw roll_for(const Summoning *summoning, const Pile *pile)
{
    Entry *entry = summoning->entry;
    const Rulebook *rules = &entry->state->rules;
    const int cards = pile_count(pile, STAGE_IN_PILE);
    Draw draw = {pile, .sides = piles_die(rules, summoning->appeal, cards), .day = summoning->day};
    const int errors = entry->faults->errors;
    g_autoptr(GArray) dice = dice_for(summoning, pile, draw.sides);
    g_autofree char *sector = g_strdup_printf("%d", pile->sector);
    g_autofree char *before = g_strdup_printf(" %d=", pile->sector);
    if (entry->faults->errors > errors)
        return draw;

    Throw first = throws_nth(dice, 0);
    Throw second = throws_nth(dice, 1);
    draw.faces[0] =
        throws_need(entry, &first, draw.sides, sector, "the pile of %d card%s in sector %d", cards,
                    plain_s(cards), pile->sector);
    throws_store(entry, before, first);
    const bool again = piles_need_second_die(rules, summoning->appeal, first.face);
    if (again) {
        draw.faces[1] = throws_need(entry, &second, D6, sector,
                                    "help comes from sector %d, and how much (as in %d=%d,3)",
                                    pile->sector, pile->sector, first.face);
        throws_store(entry, ",", second);
    }
    throws_report_spare(entry, throws_nth(dice, again ? 2 : 1));
    draw.drawn = piles_drawn(rules, summoning->appeal, cards, draw.faces);
    return draw;
}

/* One die of the program's for each card, so that every hand is as likely as any other. */
static int draw_place(Entry *entry, const Pile *pile, int cards, bool drawn_already)
{
    g_autofree char *sector = g_strdup_printf("%d", pile->sector);
    Throw place = {.program = true, .face = drawn_already};
    return throws_cast(entry, &place, cards, "draw", sector);
}

static void draw_cards(Summoning *summoning, Draw draw, GPtrArray *hand)
{
    g_autoptr(GPtrArray) left = g_ptr_array_new();
    FOR_EACH (Reserve, card, draw.pile->cards)
        if (card->stage == STAGE_IN_PILE)
            g_ptr_array_add(left, card);
    while ((int)hand->len < draw.drawn)
        g_ptr_array_add(
            hand,
            g_ptr_array_steal_index_fast(
                left, (guint)draw_place(summoning->entry, draw.pile, (int)left->len, false) - 1));
}

static void take_named_cards(Summoning *summoning, Draw draw, GPtrArray *hand)
{
    Entry *entry = summoning->entry;
    const Battle *battle = state_open_battle(entry->state);
    FOR_EACH (Card, card, summoning->cards) {
        Reserve *reserve = reserves_find(&battle->reserves, card->unit);
        if (!reserve || reserve->pile != draw.pile || reserve->stage != STAGE_IN_PILE ||
            g_ptr_array_find(hand, reserve, NULL))
            continue;
        card->used = true;
        g_ptr_array_add(hand, reserve);
        if (!summoning->by_hand)
            draw_place(entry, draw.pile, 1, true);
    }
    if ((int)hand->len == draw.drawn || !draw.faces[0] || entry_failed(entry))
        return;
    g_autofree char *rule = g_strdup_printf(
        "sector %d sends %d card%s, and %u of that pile %s named", draw.pile->sector, draw.drawn,
        plain_s(draw.drawn), hand->len, hand->len == 1 ? "is" : "are");
    entry_breach(entry, summoning->named ? summoning->named->at : entry_tail(entry), rule,
                 "name each card that you drew, or leave out cards= to have them drawn");
}

static char *word_for(Summoning *summoning, const Reserve *reserve)
{
    FOR_EACH (const Card, card, summoning->cards)
        if (card->unit == reserve->unit && card->token)
            return g_strdup(card->token);
    const bool shows = reserve->stage == STAGE_ON_THE_ROAD && reserve->bound == 0;
    return shows ? g_strdup(reserve->unit->id) : throws_hide(summoning->entry, reserve->unit->id);
}

/* A stored line shows whether a card came at once, and that stands whatever has been edited. */
static Stage reach_of(const Summoning *summoning, const Reserve *reserve)
{
    Entry *entry = summoning->entry;
    const Stage reach = summoning->appeal == APPEAL_CALL
                            ? piles_reach(entry->state, reserve, summoning->day)
                            : STAGE_ARRIVED;
    FOR_EACH (const Card, card, summoning->cards) {
        const bool is_stored = card->token || (entry->mode == ENTRY_REPLAY && summoning->has_side);
        if (card->unit != reserve->unit || !is_stored || (reach == STAGE_ARRIVED) == !card->token)
            continue;
        g_autofree char *rule =
            card->token ? g_strdup("a card that is face down here would have come at once")
                        : g_strdup_printf("%s would not have come at once", card->unit->id);
        entry_breach(entry, summoning->named->at, rule, "give the cards by their ids");
        return card->token ? STAGE_ON_THE_ROAD : STAGE_ARRIVED;
    }
    return reach;
}

static void appeal_to(Summoning *summoning, const Pile *pile)
{
    Entry *entry = summoning->entry;
    const Draw draw = roll_for(summoning, pile);
    g_autoptr(GPtrArray) hand = g_ptr_array_new();
    if (summoning->named || entry->mode == ENTRY_REPLAY)
        take_named_cards(summoning, draw, hand);
    else
        draw_cards(summoning, draw, hand);
    FOR_EACH (Reserve, card, hand)
        card->stage = reach_of(summoning, card);
    piles_send(entry->state, summoning->appeal, draw, hand);
    FOR_EACH (Reserve, card, hand) {
        card->by_hand = summoning->by_hand;
        if (entry->stored)
            g_ptr_array_add(summoning->sent, word_for(summoning, card));
    }
}

static void report_strays(const Summoning *summoning, const GPtrArray *piles)
{
    for (guint i = 0; i < summoning->given->len; i++) {
        const Given *given = &g_array_index(summoning->given, Given, i);
        bool known = false;
        FOR_EACH (const Pile, pile, piles)
            known = known || pile->sector == given->sector;
        if (!known)
            entry_unfit(summoning->entry, given->word.at,
                        "leave it out; halfbound status lists the piles",
                        "this side has no cards to draw in sector %d", given->sector);
    }
}

/* After an edit a card may be in no pile, and yet it was drawn. */
static void send_the_rest(const Summoning *summoning)
{
    Entry *entry = summoning->entry;
    Battle *battle = state_open_battle(entry->state);
    FOR_EACH (const Card, card, summoning->cards) {
        if (card->used || !card->unit || !card->unit->side)
            continue;
        entry_unfit(entry, summoning->named->at, "name each card of these piles once",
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

/* The attempts may be asked about at any time before the last is made. */
static void ask_the_odds(const Summoning *summoning, int camp, const GPtrArray *piles)
{
    Entry *entry = summoning->entry;
    Question *question = entry->question;
    const Rulebook *rules = &entry->state->rules;
    question->appeal = summoning->appeal;
    question->camp = camp;
    question->day = summoning->day;
    question->attempts = 1;
    if (summoning->appeal == APPEAL_ATTEMPT)
        question->attempts = piles_attempts_to_come(entry->state, camp);
    if (summoning->appeal == APPEAL_CALL || question->attempts == 0) {
        piles_begin(&entry->umpire, summoning->appeal, camp);
        question->attempts = 1;
    }
    FOR_EACH (const Pile, pile, piles) {
        g_autoptr(GArray) dice = dice_for(
            summoning, pile, piles_die(rules, summoning->appeal, pile_count(pile, STAGE_IN_PILE)));
        asking_add_face(entry, throws_nth(dice, 0).face);
        asking_add_face(entry, throws_nth(dice, 1).face);
    }
}

static void summon(Summoning *summoning, const Word *side)
{
    Entry *entry = summoning->entry;
    const Battle *battle = state_open_battle(entry->state);
    const int camp = choose_camp(summoning, side, battle);
    g_autoptr(GPtrArray) piles = piles_of(battle, camp);
    if (piles->len == 0)
        entry_unfit(
            entry, entry_place_of(entry, NULL),
            battle->sector
                ? "halfbound status lists the piles; warning=SIDE:DAYS gives an attacker his"
                : "piles belong to a battle on the grid: battle NAME sector=N from=N",
            "there is no pile to draw on");
    else
        report_strays(summoning, piles);
    if (entry_failed(entry))
        return;

    summoning->day = piles_next_day(&battle->summons[camp]);
    if (entry->question) {
        ask_the_odds(summoning, camp, piles);
        return;
    }
    piles_begin(&entry->umpire, summoning->appeal, camp);
    if (summoning->named)
        piles_check_drawing(&entry->umpire, piles, summoning->by_hand);
    const bool may_name_cards = !entry_failed(entry);
    camps_store_one(entry, " side=", battle, camp);
    FOR_EACH (const Pile, pile, piles)
        appeal_to(summoning, pile);
    if (!summoning->named && summoning->sent->len > 0)
        piles_check_drawing(&entry->umpire, piles, false);
    if (may_name_cards)
        send_the_rest(summoning);
    arrivals_bring(entry->state);
    g_autofree char *cards = g_strjoinv(",", (char **)summoning->sent->pdata);
    if (*cards || summoning->named)
        entry_store(entry, " %s=%s", summoning->by_hand ? "cards" : "drawn",
                    *cards ? cards : "\"\"");
}

static void apply_appeal(Entry *entry, Appeal appeal)
{
    g_autoptr(GArray) given = g_array_new(FALSE, FALSE, sizeof(Given));
    g_autoptr(GPtrArray) cards = g_ptr_array_new_with_free_func(card_free);
    g_autoptr(GPtrArray) sent = plain_strings();
    Summoning summoning = {entry, appeal, given, .cards = cards, .sent = sent};
    read_dice(&summoning);
    read_cards(&summoning);
    const Word *side = entry_option(entry, "side");
    summoning.has_side = side != NULL;
    if (entry_ready_in_battle(entry))
        summon(&summoning, side);
}

void entry_call(Entry *entry)
{
    apply_appeal(entry, APPEAL_CALL);
}

void entry_reinforce(Entry *entry)
{
    apply_appeal(entry, APPEAL_ATTEMPT);
}
