#include "view/prose/luck.h"

#include "rules/battle/melee.h"
#include "view/common/labels.h"
#include "view/prose/writer.h"

static void count(DiceRecord *record, bool got, double chance)
{
    record->count++;
    record->got += got;
    record->due += chance;
}

static void weigh(Luck *luck, const Event *event, double chance)
{
    if (chance > 0 && chance < luck->chance) {
        luck->rarest = event;
        luck->chance = chance;
    }
}

static void count_test(Luck *luck, const Event *event, int camp)
{
    const Test *test = &event->test;
    count(&luck->tests[camp], test->result.passed, (double)test->ways / D100);
    weigh(luck, event, (double)(test->result.passed ? test->ways : D100 - test->ways) / D100);
}

static void count_melee(Luck *luck, const Event *event, int camp)
{
    Contest contest = event->contest;
    contest.faces[0] = contest.faces[1] = 0;
    const ContestWays ways = melee_ways(contest);
    const double all = ways.wins[0] + ways.wins[1];
    count(&luck->melees[camp], contest.winner == 0, ways.wins[0] / all);
    count(&luck->melees[!camp], contest.winner == 1, ways.wins[1] / all);
    weigh(luck, event, ways.wins[contest.winner] / all);
}

Luck luck_of(const State *state, const Tally *tally)
{
    Luck luck = {.chance = 1};
    for (guint i = tally->from; i < tally->to; i++) {
        const Event *event = state_event(state, i);
        const Participant *part =
            tally_includes(tally, event) ? battle_participant(tally->battle, event->unit) : NULL;
        if (part && event->kind == EVENT_TEST && event->test.has_level)
            count_test(&luck, event, part->camp);
        else if (part && event->kind == EVENT_MELEE)
            count_melee(&luck, event, part->camp);
        else if (part && (event->kind == EVENT_TEST || event->kind == EVENT_WON))
            luck.uncounted++;
    }
    return luck;
}

char *luck_in_words(const State *state, const Tally *tally, const Luck *luck)
{
    const Event *event = luck->rarest;
    if (!event)
        return NULL;
    Writer writer = writer_begin_at(state, event->line);
    const char *when = writer_keep(&writer, label_half(tally->battle, event->half));
    if (event->kind == EVENT_TEST) {
        writer_say(
            &writer,
            "The least likely result came in %s: %s %s a test at %d, a chance of %.0f in 100.",
            when, writer_name(&writer, event->unit),
            event->test.result.passed ? "passed" : "failed", event->test.level, 100 * luck->chance);
    } else {
        const int won = event->contest.winner;
        const char *winner = writer_name(&writer, won ? event->other : event->unit);
        writer_say(&writer,
                   "The least likely result came in %s: %s beat %s, multiplying by %d against %d, "
                   "a chance of %.0f in 100.",
                   when, winner, writer_name(&writer, won ? event->unit : event->other),
                   event->contest.multipliers[won], event->contest.multipliers[!won],
                   100 * luck->chance);
    }
    return writer_end(&writer);
}
