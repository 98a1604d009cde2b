#include "model/event.h"

const char *const TEST_NAMES[] = {"fire", "melee", "admin"};

bool event_is_campaign(const Event *event, CampaignEventKind kind)
{
    return event->kind == EVENT_CAMPAIGN && event->campaign.kind == kind;
}
