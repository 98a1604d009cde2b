#include "entry/anytime/anytime_entries.h"

#include "base/text.h"
#include "formats/picture.h"

#include <string.h>

enum { LONGEST_SIDE = 2000, NAME_LONGEST = 40, SUM_DIGITS = 8 };

/* Only such a name is followed, so that a journal cannot put some other file into a report. */
static bool is_kept_name(const char *name)
{
    return g_regex_match_simple("^photos/[a-z0-9-]*-[0-9a-f]{8}\\.jpg$", name, 0, 0);
}

/* The checksum keeps two cameras' IMG_0001 apart. */
static char *name_for(const char *path, GBytes *jpeg)
{
    g_autofree char *base = g_path_get_basename(path);
    g_autofree char *ascii = g_str_to_ascii(base, "C");
    g_autofree char *stem = g_ascii_strdown(ascii, (gssize)MIN(strcspn(ascii, "."), NAME_LONGEST));
    g_autofree char *sum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, jpeg);
    return g_strdup_printf("photos/%s-%.*s.jpg", g_strcanon(stem, G_CSET_a_2_z G_CSET_DIGITS, '-'),
                           SUM_DIGITS, sum);
}

static Picture read_picture(Entry *entry, const Word *file)
{
    const Remote *remote = entry->state->remote;
    if (remote && remote->photo)
        return picture_from_bytes(file->text, remote->photo, LONGEST_SIDE, entry->faults);
    if (remote) {
        faults_error(entry->faults, file->at, "the screen reads no file of the computer's");
        faults_help(entry->faults, "add the photograph under Story");
        return (Picture){0};
    }
    g_autofree char *path = g_str_has_prefix(file->text, "~/")
                                ? g_strconcat(g_get_home_dir(), file->text + 1, NULL)
                                : g_strdup(file->text);
    return picture_read(path, LONGEST_SIDE, entry->faults);
}

static void apply_photo(Entry *entry)
{
    const Word *file = entry_need(entry, "a picture's file");
    g_autofree char *caption = entry_rest_as_text(entry);
    if (!entry_ready(entry) || !file)
        return;
    const bool kept = is_kept_name(file->text);
    if (!kept && entry->mode == ENTRY_REPLAY) {
        entry_mismatch(entry, file->at, "amend this line with photo FILE, which puts a copy there",
                       "this picture is not among the game's photos");
        return;
    }
    g_auto(Picture) picture = kept ? (Picture){0} : read_picture(entry, file);
    if (!kept && !picture.jpeg)
        return;
    g_autofree char *name = kept ? g_strdup(file->text) : name_for(file->text, picture.jpeg);
    entry_store(entry, " %s", name);
    if (caption)
        entry_store_name(entry, " ", caption);
    Event *event = state_record(entry->state, EVENT_PHOTO, NULL, NULL);
    event->photo.file = state_keep(entry->state, name);
    event->photo.caption = state_keep(entry->state, caption);
    if (picture.jpeg)
        event->photo.jpeg =
            pool_take(entry->state->pool,
                      g_bytes_unref_to_data(g_steal_pointer(&picture.jpeg), &event->photo.size));
}

const EntryKind ENTRY_PHOTO = {
    .word = "photo",
    .apply = apply_photo,
    .grammar = GRAMMAR_NAME_FIRST,
    .usage = "photo FILE [CAPTION]",
    .summary = "Put a photograph into the report, at this point of the story",
    .details =
        "It takes a JPEG or PNG. The game's photos folder gets a copy that is upright, at most\n"
        "2,000 pixels long, and without the camera's position.",
    .example = "photo IMG_0412.jpg \"Murat goes in\"",
};
