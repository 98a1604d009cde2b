/* One row for each kind of campaign event: its name, who may know of it, and its fields. The JSON
 * and the fog of war both go by this. */
#pragma once

#include "model/campaign_event.h"

/* Whether the player hears of it in the fog, when it concerns the general's side. */
typedef enum {
    TOLD_NEVER,
    TOLD_IN_CONTACT, /* if it has a cause, only for one that is done before the enemy */
    TOLD_ALWAYS,
} Secrecy;

typedef enum {
    EVENT_FIELD_NUMBER,
    EVENT_FIELD_OPTIONAL,    /* a number, unless it is UNSTATED */
    EVENT_FIELD_FACE,        /* of a die, unless it is 0 */
    EVENT_FIELD_SECRET_FACE, /* the same, and kept from the player in the fog */
    EVENT_FIELD_SWITCH,
    EVENT_FIELD_CHOICE, /* an enum, or a bool, that picks one of `names` */
    EVENT_FIELD_CAUSE,
    EVENT_FIELD_TEXT,
    EVENT_FIELD_HEX,
    EVENT_FIELD_ROUTE,
    EVENT_FIELD_FORCE,
    EVENT_FIELD_SIDE,
    EVENT_FIELD_NATION,
    EVENT_FIELD_SIGHTING,
} EventFieldType;

typedef struct {
    const char *key; /* NULL after the last */
    EventFieldType type;
    size_t offset, size; /* in a CampaignEvent */
    const char *const *names;
} EventField;

enum { EVENT_MOST_FIELDS = 7 };

typedef struct {
    const char *name;
    Secrecy secrecy;
    EventField fields[EVENT_MOST_FIELDS];
} EventDescriptor;

const EventDescriptor *event_descriptor(CampaignEventKind kind);

/* The name that a choice or a cause has in this event; it may be NULL. */
const char *event_field_name(const CampaignEvent *event, const EventField *field);

/* Whether the player hears of it, when it concerns the general's side. */
bool event_is_told(const CampaignEvent *event, bool in_contact);

/* Takes out the dice that he does not see, whichever side it concerns. */
void event_hide_dice(CampaignEvent *event);
