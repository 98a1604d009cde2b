/* Prints what the benchmarks count in a campaign, a line to each fact:
 *   first STRENGTH STRENGTH
 *   battle TURN TYPE ATTACKER WINNER STRENGTH STRENGTH WHERE
 *   march TURN FORCE FROM TO
 *   last STRENGTH STRENGTH TURN
 * Camps are 0 and 1, or -1 for none. Strengths are in men, by camp. */
#include "base/each.h"
#include "game/game.h"
#include "rules/map/strength.h"

#include <stdio.h>

static void print_battle(const Campaign *campaign, const Battle *battle)
{
    const int swap = campaign_camp(campaign, battle->camps[0]->pdata[0]);
    printf("battle %d %s %d %d %d %d %s\n", battle->turn, BATTLE_TYPE_NAMES[battle->type],
           (!battle->defender) ^ swap,
           battle->result == RESULT_WON ? battle->winner ^ swap : NO_CAMP,
           (int)battle_weight(battle, swap), (int)battle_weight(battle, !swap),
           hexmap_number(campaign->map, battle->hex));
}

static void print_fight(const Campaign *campaign, const Event *event)
{
    const CampaignEvent *fight = &event->campaign;
    const int winner = campaign_camp(campaign, fight->side);
    int men[CAMPS] = {0};
    men[winner] = 100 * fight->fight.strength / campaign->camps[winner].side->quality;
    men[!winner] = 100 * fight->fight.enemy_strength / campaign->camps[!winner].side->quality;
    printf("battle %d paper %d %d %d %d %s\n", event->turn, NO_CAMP, winner, men[0], men[1],
           hexmap_number(campaign->map, fight->fight.hex));
}

int main(int count, char **words)
{
    g_autoptr(Faults) faults = faults_new();
    g_autoptr(Game) game =
        count == 2 ? game_open(words[1], GAME_READ, g_getenv("HALFBOUND_DATA"), faults) : NULL;
    if (!game)
        return 1;
    g_autoptr(State) state = game_replay(game, WHOLE_JOURNAL, faults);
    const Campaign *campaign = state->campaign;
    printf("first %d %d\n", campaign->camps[0].first_strength, campaign->camps[1].first_strength);
    FOR_EACH (const Battle, battle, state->battles)
        print_battle(campaign, battle);
    for (guint i = 0; i < state->events->len; i++) {
        const Event *event = state_event(state, i);
        const CampaignEvent *move = &event->campaign;
        if (event_is_campaign(event, CAMPAIGN_FIGHT))
            print_fight(campaign, event);
        if (event_is_campaign(event, CAMPAIGN_MOVE) && move->move.cause <= CAUSE_FORCED_MARCH &&
            move->side->general.appointed)
            printf("march %d %s %s %s\n", event->turn, move->force->id,
                   hexmap_number(campaign->map, move->move.from),
                   hexmap_number(campaign->map, move->move.to));
    }
    printf("last %d %d %d\n", strength_of_side(state, 0), strength_of_side(state, 1),
           campaign->turn);
    return 0;
}
