#include "rules/map/fog.h"

#include "rules/map/forces.h"
#include "rules/map/strength.h"

/* To its first figure; or, if that is a 1 or a 2, to the nearest half of one. */
static int roughly(int count)
{
    enum { HALVES_BELOW = 3 };
    if (count <= 0)
        return count;
    int step = 1;
    while (count / step >= 10)
        step *= 10;
    step /= step > 1 && count / step < HALVES_BELOW ? 2 : 1;
    return (count + step / 2) / step * step;
}

Sighting sightings_count(const State *state, const Force *force, Hex hex, bool exact)
{
    const Rulebook *rules = &state->rules;
    Sighting sighting = {hex,
                         state->campaign->turn,
                         force_men(force, rules),
                         force_guns(force, rules),
                         force_count(force, rules)->stands,
                         .weight = strength_weight(state, force),
                         .speed = forces_speed(state, force),
                         .prize = force_prize(force),
                         .exact = exact};
    int *const figures[] = {&sighting.men, &sighting.guns, &sighting.stands, &sighting.weight};
    for (size_t i = 0; !exact && i < G_N_ELEMENTS(figures); i++)
        *figures[i] = roughly(*figures[i]);
    return sighting;
}

void sightings_report(State *state, Force *force, Sighting sighting, Hex rider_from)
{
    const Sighting old = force->sighting;
    if (old.turn > sighting.turn ||
        (old.turn == sighting.turn && rider_from != NO_HEX && old.hex == sighting.hex))
        return;
    const bool unmoved = old.turn > 0 && old.hex == sighting.hex && !old.left;
    const bool news = !unmoved || (force->seen < SEEN_NOW && old.weight != sighting.weight);
    force->sighting = sighting;
    force->seen = MAX(force->seen, SEEN_EARLIER);
    if (!news || force->side != state->campaign->veiled)
        return;
    state->campaign->alarms++;
    state_record_campaign(
        state, (CampaignEvent){CAMPAIGN_SIGHTING, force, .sighting = {sighting, rider_from}})
        ->exposure = EXPOSURE_REPORT;
}

void sightings_report_town(State *state, int camp, Place *town)
{
    Campaign *campaign = state->campaign;
    TownSeen *seen = &town->seen[camp];
    if (seen->holder != town->holder && campaign->veiled && town->holder == campaign->veiled &&
        campaign->camps[camp].side != campaign->veiled) {
        campaign->alarms++;
        state_record_campaign(
            state, (CampaignEvent){CAMPAIGN_TAKEN, .side = town->holder, .taken = {town->hex}})
            ->exposure = EXPOSURE_REPORT;
    }
    *seen = (TownSeen){town->holder, town->food, seen->watched, 0};
}
