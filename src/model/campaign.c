#include "model/campaign.h"

#include "base/date.h"
#include "base/text.h"

const char *const WEATHER_NAMES[] = {"fair", "bad", NULL};
const char *const BAND_NAMES[] = {"cool", "warm", "hot"};

static void column_free(gpointer data)
{
    PlanColumn *column = data;
    g_ptr_array_unref(column->forces);
    g_array_unref(column->route);
    g_free(column);
}

static void plan_free(gpointer plan)
{
    g_ptr_array_unref(((CampaignPlan *)plan)->columns);
    g_free(plan);
}

static void reinforcement_free(gpointer reinforcement)
{
    g_array_unref(((Reinforcement *)reinforcement)->ports);
    g_free(reinforcement);
}

static void victory_free(gpointer victory)
{
    g_array_unref(((Victory *)victory)->conditions);
    g_free(victory);
}

static void figures_clear(gpointer figures)
{
    g_array_unref(((TurnFigures *)figures)->temperatures);
}

Campaign *campaign_new(HexMap *map)
{
    Campaign *campaign = g_new0(Campaign, 1);
    *campaign = (Campaign){.map = map,
                           .stack_limits = g_hash_table_new(g_str_hash, g_str_equal),
                           .reinforcements = g_ptr_array_new_with_free_func(reinforcement_free),
                           .victories = g_ptr_array_new_with_free_func(victory_free),
                           .turn = 1,
                           .weather_in = 1,
                           .initiative = NO_CAMP,
                           .last_initiative = NO_CAMP,
                           .busier = NO_CAMP,
                           .political_events = g_array_new(FALSE, FALSE, sizeof(PoliticalEvent)),
                           .couriers = g_array_new(FALSE, FALSE, sizeof(Courier)),
                           .riders = g_array_new(FALSE, FALSE, sizeof(Rider)),
                           .past_turns = g_array_new(FALSE, FALSE, sizeof(PastTurn)),
                           .figures = g_array_new(FALSE, FALSE, sizeof(TurnFigures))};
    g_date_clear(&campaign->start, 1);
    g_array_set_clear_func(campaign->figures, figures_clear);
    for (int camp = 0; camp < CAMPS; camp++)
        campaign->camps[camp] =
            (Belligerent){.home = NO_HEX,

                          .mobilization = {.written = g_ptr_array_new_with_free_func(plan_free),
                                           .muster = NO_HEX}};
    return campaign;
}

void campaign_free(Campaign *campaign)
{
    for (int camp = 0; camp < CAMPS; camp++)
        g_ptr_array_unref(campaign->camps[camp].mobilization.written);
    hexmap_free(campaign->map);
    g_hash_table_unref(campaign->stack_limits);
    g_ptr_array_unref(campaign->reinforcements);
    g_ptr_array_unref(campaign->victories);
    g_array_unref(campaign->political_events);
    g_array_unref(campaign->couriers);
    g_array_unref(campaign->riders);
    g_array_unref(campaign->figures);
    g_array_unref(campaign->past_turns);

    g_free(campaign);
}

bool campaign_goes_on(const Campaign *campaign)
{
    return !campaign->over && !campaign->at_risk;
}

bool campaign_has_general(const Campaign *campaign, int camp)
{
    return camp != NO_CAMP && campaign->camps[camp].side->general.appointed;
}

int campaign_generals(const Campaign *campaign)
{
    return campaign_has_general(campaign, 0) + campaign_has_general(campaign, 1);
}

static int day_of(const Campaign *campaign, const Rulebook *rules, int turn)
{
    enum { LONGEST_WAR = 1000000 }; /* days, which keeps the year within GLib's range */
    g_assert(turn >= 1);
    if (turn < campaign->turn)
        return g_array_index(campaign->past_turns, PastTurn, turn - 1).day;
    return (int)MIN(campaign->day + (gint64)(turn - campaign->turn) * rules->campaign.days,
                    LONGEST_WAR);
}

void campaign_advance(Campaign *campaign, const Rulebook *rules, int line)
{
    g_array_append_vals(campaign->past_turns, &(PastTurn){campaign->day, line}, 1);
    campaign->day = day_of(campaign, rules, campaign->turn + 1);
    campaign->turn++;
}

int campaign_last_line(const Campaign *campaign, int turn)
{
    return turn < campaign->turn ? g_array_index(campaign->past_turns, PastTurn, turn - 1).last_line
                                 : NOW;
}

GDate campaign_date(const Campaign *campaign, const Rulebook *rules, int turn)
{
    GDate date = campaign->start;
    if (g_date_valid(&date))
        g_date_add_days(&date, (guint)day_of(campaign, rules, turn));
    return date;
}

char *campaign_date_text(const Campaign *campaign, const Rulebook *rules, int turn)
{
    const GDate date = campaign_date(campaign, rules, turn);
    return g_date_valid(&date) ? date_text(&date) : NULL;
}

CampaignPlan *campaign_add_plan(Mobilization *mobilization, const char *name)
{
    CampaignPlan *plan = g_new0(CampaignPlan, 1);
    *plan = (CampaignPlan){name, NO_HEX, false, g_ptr_array_new_with_free_func(column_free)};
    g_ptr_array_add(mobilization->written, plan);
    return plan;
}

CampaignPlan *campaign_write_plan(Mobilization *mobilization, const char *name)
{
    if (mobilization->rolled_on)
        mobilization->first_open = mobilization->written->len;
    mobilization->rolled_on = false;
    for (guint i = mobilization->first_open; i < mobilization->written->len; i++)
        if (text_same(name, ((const CampaignPlan *)mobilization->written->pdata[i])->name))
            return mobilization->written->pdata[i];
    return campaign_add_plan(mobilization, name);
}

void campaign_plan_add_column(CampaignPlan *plan, GPtrArray *forces, GArray *route)
{
    g_ptr_array_add(plan->columns, g_memdup2(&(PlanColumn){forces, route}, sizeof(PlanColumn)));
}
