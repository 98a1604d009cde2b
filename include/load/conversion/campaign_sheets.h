/* A whole campaign from a fitted draft and its armies, and back into a workbook. */
#pragma once

#include "formats/xml.h"
#include "load/spreadsheet/army.h"

/* In campaign_sides.c. Gives each side a record, and adds to the records what the other sheets
 * imply of homes, capitals, nations and the coalition. False after an error. */
bool campaign_sides_complete(const MapDraft *draft, Roster *roster, Army *army, Faults *faults);

/* In campaign_writer.c. All of the scenario that follows its sides. It adds to the army's notes. */
char *campaign_writer_scenario(const MapDraft *draft, const Roster *roster, Army *army,
                               Faults *faults);

/* Appends the attributes that a record gives, of its columns before `end`. */
void campaign_writer_record(GString *out, const MapDraft *draft, const Record *record, int end,
                            Faults *faults);

/* The rest are in campaign_rules.c. `stated` is a set of the names of the keys that the player has
 * given, which nothing overrides. */

/* What every campaign from spreadsheets begins with. */
void campaign_rules_begin(Rulebook *rules);

/* The rule keys among the draft's settings. Their names go into the pool. */
void campaign_rules_read(const MapDraft *draft, Rulebook *rules, GHashTable *stated, Pool *pool,
                         Faults *faults);

/* Switches on each mechanism that the scenario has figures for, and says so in `notes`. */
void campaign_rules_switch_on(const Xml *scenario, Rulebook *rules, GHashTable *stated,
                              GPtrArray *notes);

/* Whether a workbook of this campaign must state the key, for it to be read back as it is. */
bool campaign_rules_must_state(const char *key, const Xml *scenario, const Rulebook *rules,
                               const Rulebook *standard);

/* In campaign_export.c. The campaign as it began, by these rules. NULL after a fault. */
GBytes *campaign_export(const Xml *scenario, const Rulebook *rules, const Rulebook *standard,
                        const char *path, Faults *faults);
