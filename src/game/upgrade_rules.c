/* The rules of earlier releases. */
#include "game/upgrade.h"

#include "base/text.h"
#include "load/rule_keys.h"

const char *const RETIRED_KEYS[] = {[RETIRED_TAKE_PART] = "guns.take_part",
                                    [RETIRED_AFTER_MOVEMENT] = "combat.after_movement",
                                    [RETIRED_MARCHES_ON] = "mobilization.marches_on",
                                    NULL};

/* Each of these values gives what a release did before it had the key. */
// clang-format off
static const Value BEFORE_THE_KEY[] = {
    /* 0.1.0 */
    {.key = "ending.on",           .text = "no"},
    {.key = "movement.neutrals",   .text = "no"},
    {.key = "combat.better",       .text = "0"},
    {.key = "mobilization.quorum", .text = "0"},
    /* 0.2.0 */
    {.key = "combat.overrun",      .text = "0"},
    {.key = "combat.ceiling",      .text = "0"},
    {.key = "politics.least",      .text = "0"},
    {.key = "ending.share",        .text = "0"},
    {.key = "movement.standoff",   .text = "0"},
    {.key = "victory.points",      .text = "no"},
    {.key = "movement.ground",     .text = "no"},
    {.key = "movement.intercept",  .text = "0"},
    {.key = "layout.map",          .text = "no"},
    {.key = "fog.zones",           .text = "no"},
    {.key = "combat.pinprick",     .text = "0"},
};
// clang-format on

/* A war under way keeps these as they were: it may be an article's, and a road on its map may have
 * been a railway. */
static const char *const LASTING[] = {"movement.ground", "movement.intercept", "layout.map", NULL};

OldRules upgrade_rules_file(Ini *file)
{
    const IniSetting *format = file ? ini_find(file, "halfbound.format") : NULL;
    const bool is_old = file && (!format || text_index(format->value.text, NAMES("1", "2")) >= 0);
    OldRules old = {0};
    for (guint i = 0; i < G_N_ELEMENTS(BEFORE_THE_KEY); i++)
        old.unstated |= (guint)(!file || !ini_find(file, BEFORE_THE_KEY[i].key)) << i;
    for (guint i = 0; RETIRED_KEYS[i]; i++) {
        const IniSetting *setting = is_old ? ini_find(file, RETIRED_KEYS[i]) : NULL;
        bool on = false;
        old.waived |= (guint)(!setting || !text_to_switch(setting->value.text, &on) || !on) << i;
        if (setting)
            ini_remove(file, setting);
    }
    return old;
}

static void set_key(Rulebook *rules, Value value)
{
    rule_key_set(rule_key_find(value.key, NOWHERE, NULL), rules, value, NULL, NULL);
}

void upgrade_rules_then(Rulebook *rules, OldRules old)
{
    for (guint i = 0; i < G_N_ELEMENTS(BEFORE_THE_KEY); i++)
        if (old.unstated & 1U << i)
            set_key(rules, BEFORE_THE_KEY[i]);
}

void upgrade_rules_now(Rulebook *rules, OldRules old, const Rulebook *today)
{
    for (guint i = 0; i < G_N_ELEMENTS(BEFORE_THE_KEY); i++) {
        const char *key = BEFORE_THE_KEY[i].key;
        g_autofree char *text = rule_key_text(rule_key_find(key, NOWHERE, NULL), today, ",");
        if (old.unstated & 1U << i && text_index(key, LASTING) < 0)
            set_key(rules, (Value){.key = key, .text = text});
    }
}

void upgrade_rules_note(OldRules *old, const char *key)
{
    for (guint i = 0; i < G_N_ELEMENTS(BEFORE_THE_KEY); i++)
        if (text_is(key, BEFORE_THE_KEY[i].key))
            old->unstated &= ~(1U << i);
}
