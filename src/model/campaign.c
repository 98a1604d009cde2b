#include "model/campaign.h"

#include "text/plain.h"

const char *const WEATHER_NAMES[] = {"fair", "bad", NULL};

static void column_free(gpointer data)
{
    Column *column = data;
    g_ptr_array_unref(column->forces);
    g_array_unref(column->route);
    g_free(column);
}

static void strategy_free(gpointer strategy)
{
    g_ptr_array_unref(((Strategy *)strategy)->columns);
    g_free(strategy);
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

static void reckoning_clear(gpointer reckoning)
{
    g_array_unref(((Reckoning *)reckoning)->temperatures);
}

Campaign *campaign_new(HexMap *map)
{
    Campaign *campaign = g_new0(Campaign, 1);
    *campaign = (Campaign){.map = map,
                           .stack_limits = g_hash_table_new(NULL, NULL),
                           .reinforcements = g_ptr_array_new_with_free_func(reinforcement_free),
                           .victories = g_ptr_array_new_with_free_func(victory_free),
                           .turn = 1,
                           .weather_in = 1,
                           .initiative = NO_CAMP,
                           .last_initiative = NO_CAMP,
                           .busier = NO_CAMP,
                           .affairs = g_array_new(FALSE, FALSE, sizeof(Affair)),
                           .couriers = g_array_new(FALSE, FALSE, sizeof(Courier)),
                           .reckonings = g_array_new(FALSE, FALSE, sizeof(Reckoning)),
                           .routes = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref)};
    g_date_clear(&campaign->start, 1);
    g_array_set_clear_func(campaign->reckonings, reckoning_clear);
    for (int camp = 0; camp < CAMPS; camp++)
        campaign->camps[camp] =
            (Belligerent){.home = NO_HEX,
                          .quality = 100,
                          .mobilization = {.written = g_ptr_array_new_with_free_func(strategy_free),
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
    g_array_unref(campaign->affairs);
    g_array_unref(campaign->couriers);
    g_array_unref(campaign->reckonings);
    g_ptr_array_unref(campaign->routes);
    g_free(campaign);
}

int campaign_camp(const Campaign *campaign, const Side *side)
{
    for (int camp = 0; side && camp < CAMPS; camp++)
        if (campaign->camps[camp].side == side)
            return camp;
    return NO_CAMP;
}

GDate campaign_date(const Campaign *campaign, const Rulebook *rules, int turn)
{
    enum { LONGEST_WAR = 1000000 }; /* days, which keeps the year within GLib's range */
    GDate date = campaign->start;
    if (g_date_valid(&date))
        g_date_add_days(&date, (guint)MIN((gint64)(turn - 1) * rules->campaign.days, LONGEST_WAR));
    return date;
}

const char *campaign_date_text(const Campaign *campaign, const Rulebook *rules, int turn)
{
    const GDate date = campaign_date(campaign, rules, turn);
    g_autofree char *text = g_date_valid(&date)
                                ? g_strdup_printf("%04d-%02d-%02d", g_date_get_year(&date),
                                                  g_date_get_month(&date), g_date_get_day(&date))
                                : NULL;
    return plain_intern(text);
}

Strategy *campaign_write_strategy(Mobilization *mobilization, const char *name)
{
    if (mobilization->rolled_on)
        mobilization->first_open = mobilization->written->len;
    mobilization->rolled_on = false;
    for (guint i = mobilization->first_open; i < mobilization->written->len; i++)
        if (plain_same(name, ((const Strategy *)mobilization->written->pdata[i])->name))
            return mobilization->written->pdata[i];
    Strategy *strategy = g_new0(Strategy, 1);
    *strategy =
        (Strategy){plain_intern(name), NO_HEX, false, g_ptr_array_new_with_free_func(column_free)};
    g_ptr_array_add(mobilization->written, strategy);
    return strategy;
}

void strategy_add_column(Strategy *strategy, GPtrArray *forces, GArray *route)
{
    g_ptr_array_add(strategy->columns, g_memdup2(&(Column){forces, route}, sizeof(Column)));
}
