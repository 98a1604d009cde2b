/* The sentences of an episode that tell who suffered, and at whose hands. */
#include "view/story/episode_telling.h"

#include "view/common/labels.h"

static const char *division_of(const Telling *telling, const Unit *unit)
{
    return story_division(telling->writer, unit->side, unit_division(unit));
}

/* Never more than was lost. NULL for too little to speak of. */
static const char *share_in_words(Writer *writer, int percent)
{
    enum { WELL_OVER = 4 };
    static const struct {
        int percent;
        const char *words;
    } shares[] = {
        {75, "three quarters of"}, {66, "two thirds of"}, {50, "half"}, {33, "a third of"}};
    for (size_t i = 0; i < G_N_ELEMENTS(shares); i++)
        if (percent >= shares[i].percent)
            return story_text(writer, "%s%s",
                              percent > shares[i].percent + WELL_OVER ? "over " : "",
                              shares[i].words);
    return NULL;
}

/* A clause for the unit that lost most: always for an army with no divisions to name. */
static const char *cost_to(const Telling *telling, const Sufferer *worst)
{
    static const char *const most[WORDINGS] = {"suffered most", "fared worst", "paid most dearly"};
    Writer *writer = telling->writer;
    const char *share = share_in_words(writer, worst->worst_percent);
    if (!worst->worst || worst->worst == telling->facts->loser || (!share && worst->formation))
        return "";
    const char *name = story_unit(writer, worst->worst);
    return share ? story_text(writer, ", and %s lost %s %s strength", name, share,
                              telling_is_plural(telling, worst->worst) ? "their" : "its")
                 : story_text(writer, ", and %s %s", name, most[telling->wording]);
}

static const char *batteries_of(const Telling *telling, int camp, int count)
{
    Writer *writer = telling->writer;
    return label_is_adjective(telling->battle, camp)
               ? story_text(writer, "%s %s batteries", writer_count(writer, count),
                            writer_keep(writer, label_camp(telling->battle, camp)))
               : story_text(writer, "%s batteries of %s", writer_count(writer, count),
                            telling_army(telling, camp));
}

/* Whether the division's worst unit was hit by the same sort of fire, and from the same quarter. */
static bool shares_firers(const Telling *telling, const Sufferer *worst, Firers firers)
{
    const Firers its =
        episode_firers(telling->writer->state, telling->episode, worst, worst->worst);
    if (its.mostly_guns || firers.mostly_guns)
        return its.mostly_guns == firers.mostly_guns;
    return its.chief && firers.chief ? unit_same_division(its.chief, firers.chief)
                                     : its.chief == firers.chief;
}

static const char *battery_and_any_division(const Telling *telling, Firers firers)
{
    return firers.chief
               ? story_text(telling->writer, "a battery and %s", division_of(telling, firers.chief))
               : "a single battery";
}

/* The division that suffered most, and at whose hands if that is known. */
static void tell_brunt(Telling *telling, const Sufferer *worst)
{
    static const char *const gunnery[WORDINGS] = {"played on", "pounded", "kept up their fire on"};
    static const char *const musketry[WORDINGS] = {"came under the fire of", "was raked by",
                                                   "took the fire of"};
    static const char *const unseen[WORDINGS] = {"bore the brunt", "had the worst of it",
                                                 "took the heaviest losses"};
    Writer *writer = telling->writer;
    const Firers firers = episode_firers(writer->state, telling->episode, worst, NULL);
    const char *cost = shares_firers(telling, worst, firers) ? cost_to(telling, worst) : "";
    const char *sufferer = story_division(writer, worst->side, worst->formation);
    const char *name =
        telling->place ? story_text(writer, "%s at %s", sufferer, telling->place) : sufferer;
    const char *firer =
        firers.chief && !firers.mostly_guns ? division_of(telling, firers.chief) : NULL;
    /* That one army fired on the other is no news. */
    const bool undivided = firer && !unit_division(firers.chief) && !worst->formation;
    if (firers.mostly_guns && firers.batteries > 1) {
        writer_say(writer, "%s %s %s%s.", batteries_of(telling, !worst->camp, firers.batteries),
                   gunnery[telling->wording], name, cost);
    } else if (firer ? !undivided && g_strcmp0(firer, telling->opponent) != 0
                     : firers.batteries > 0) {
        writer_say(writer, "%s %s %s%s.", name, musketry[telling->wording],
                   firer ? firer : battery_and_any_division(telling, firers), cost);
        telling->opponent = firer;
    } else {
        writer_say(writer, "%s %s%s.", name, unseen[telling->wording],
                   *cost || (firer && !undivided)
                       ? cost
                       : story_text(writer, ", with %s hit%s", writer_count(writer, worst->hits),
                                    plural_s(worst->hits)));
    }
    telling->subjects[SUBJECT_GUNS] =
        firers.mostly_guns && firers.batteries > 1 ? "the guns" : NULL;
    telling->subjects[SUBJECT_SUFFERER] = worst->formation || (!firer && firers.batteries == 0)
                                              ? story_text(writer, "%s suffers", sufferer)
                                          : firers.mostly_guns ? "the cannonade"
                                                               : "the firefight";
}

/* A division that has just been named is not named again. */
static void tell_other_side(const Telling *telling, const Sufferer *other)
{
    static const char *const replies[WORDINGS][2] = {
        {"In return, ", " lost "}, {"The reply cost ", " "}, {"On the other side ", " lost "}};
    Writer *writer = telling->writer;
    const int *hits = telling->facts->hits;
    if (!other->side || 2 * hits[other->camp] <= hits[!other->camp])
        return;
    const char *name = story_division(writer, other->side, other->formation);
    const char *share = other->worst && other->worst != telling->facts->loser
                            ? share_in_words(writer, other->worst_percent)
                            : NULL;
    if (share) {
        writer_say(writer, "%s%s%s%s %s men.", replies[telling->wording][0],
                   story_unit(writer, other->worst), replies[telling->wording][1], share,
                   telling_is_plural(telling, other->worst) ? "their" : "its");
    } else if (!other->formation) {
        writer_say(writer, "%s took %s hit%s in return.", name, writer_count(writer, other->hits),
                   plural_s(other->hits));
    } else if (g_strcmp0(name, telling->opponent) != 0) {
        writer_say(writer,
                   telling->wording == 0   ? "%s lost men too."
                   : telling->wording == 1 ? "%s suffered in its turn."
                                           : "The cost to the other side fell on %s.",
                   name);
    }
}

void episode_losses_tell(Telling *telling)
{
    const Sufferer *worst = telling->facts->worst;
    if (worst[telling->worse].hits > 0) {
        tell_brunt(telling, &worst[telling->worse]);
        tell_other_side(telling, &worst[!telling->worse]);
    }
}
