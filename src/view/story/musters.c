#include "view/story/fighting.h"

#include "view/story/names.h"

/* "resolved to march on Forma" if the plan's name is an order, and otherwise the name is quoted. */
static const char *resolve_of(Writer *writer, const char *plan, bool second)
{
    g_autoptr(GRegex) order = g_regex_new(
        "^(Cover|Defend|Hold|March|Relieve|Seek|Take)( \\D.*?)( \\(\\d+\\))?$", 0, 0, NULL);
    g_auto(GStrv) parts = g_regex_split(order, plan, 0);
    if (g_strv_length(parts) == 1)
        return story_text(writer, "%s “%s”", second ? "chose" : "took up the plan", plan);
    return story_text(writer, "%sto %s%s", second ? "meant " : "resolved ",
                      writer_keep(writer, g_ascii_strdown(parts[1], -1)), parts[2]);
}

/* Each side's latest that is face up. */
static void tell_plans(Writer *writer)
{
    const char *plans[CAMPS] = {NULL};
    for (guint i = writer->from; i < writer->to; i++) {
        const CampaignEvent *event = story_event(writer, i, CAMPAIGN_PLAN);
        if (event && event->plan.name)
            plans[event->side == story_side(writer, 1)] = event->plan.name;
    }
    const int first = !plans[0];
    if (plans[first])
        writer_say(writer, "%s %s%s.", story_army(writer, story_side(writer, first)->name),
                   resolve_of(writer, plans[first], false),
                   !first && plans[1] ? story_text(writer, ", while its enemy %s",
                                                   resolve_of(writer, plans[1], true))
                                      : "");
}

/* The side's first such event of the war, if it is among the writer's. Later ones are routine. */
static const CampaignEvent *first_of(const Writer *writer, CampaignEventKind kind, int camp)
{
    for (guint i = 0; i < writer->to; i++) {
        const CampaignEvent *event = story_event(writer, i, kind);
        if (event && event->side == story_side(writer, camp))
            return i >= writer->from ? event : NULL;
    }
    return NULL;
}

static void tell_musters(Writer *writer)
{
    g_autoptr(GPtrArray) clauses = g_ptr_array_new();
    for (int camp = 0; camp < CAMPS; camp++) {
        const CampaignEvent *event = first_of(writer, CAMPAIGN_MUSTER, camp);
        if (event)
            story_add_once(
                clauses,
                story_text(writer, "the %s muster was %s%s", event->side->name,
                           story_where(writer, event->muster.hex),
                           event->muster.latecomers > 0 ? ", though some came too late" : ""));
    }
    if (clauses->len > 0)
        writer_say(writer, "%s.", story_list(writer, clauses, CAMPS));
}

void musters_tell(Writer *writer)
{
    tell_plans(writer);
    tell_musters(writer);
    for (int camp = 0; camp < CAMPS; camp++) {
        const CampaignEvent *event = first_of(writer, CAMPAIGN_INVASION, camp);
        if (event)
            writer_say(writer, "The border was crossed %s.",
                       story_where(writer, event->invasion.hex));
    }
    for (int camp = 0; camp < CAMPS; camp++) {
        const CampaignEvent *event = first_of(writer, CAMPAIGN_NEWS, camp);
        if (event)
            writer_say(writer, "A rider from %s brought the news of the invader to %s.",
                       hexmap_name(writer->state->campaign->map, event->news.town),
                       story_who(writer, event));
    }
}
