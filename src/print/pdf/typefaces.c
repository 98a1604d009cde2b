#include "print/pdf/typefaces.h"

#include "os/system.h"

#define FILES(stem, regular, italic)                                                              \
    {                                                                                             \
        stem regular ".ttf", stem "-" italic ".ttf", stem "-Bold.ttf", stem "-Bold" italic ".ttf" \
    }

/* Version 7 of Gentium dropped the Plus from its names. */
static const Typeface GENTIUMS[] = {
    {"Gentium Book Plus", FILES("GentiumBookPlus", "-Regular", "Italic")},
    {"Gentium Book", FILES("GentiumBook", "-Regular", "Italic")},
    {"Gentium Plus", FILES("GentiumPlus", "-Regular", "Italic")},
    {"Gentium", FILES("Gentium", "-Regular", "Italic")},
    {"Gentium Plus", {"GentiumPlus-R.ttf", "GentiumPlus-I.ttf", "GenBkBasB.ttf", "GenBkBasBI.ttf"}},
    {"Gentium Book Basic", {"GenBkBasR.ttf", "GenBkBasI.ttf", "GenBkBasB.ttf", "GenBkBasBI.ttf"}},
};

static const Typeface OTHERS[] = {
    {"Liberation Serif", FILES("LiberationSerif", "-Regular", "Italic")},
    {"Noto Serif", FILES("NotoSerif", "-Regular", "Italic")},
    {"DejaVu Serif", FILES("DejaVuSerif", "", "Italic")},
    {"DejaVu Sans", FILES("DejaVuSans", "", "Oblique")},
};

const Typeface TYPEFACE_FOR_RARE_LETTERS = {
    "DejaVu Sans",
    {"DejaVuSans.ttf", "DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSans-Bold.ttf"}};

char *typefaces_file(const Typeface *typeface, Face face)
{
    char *path = font_files_find(typeface->files[face]);
    if (!path && face == FACE_BOLD_ITALIC)
        path = font_files_find(typeface->files[FACE_BOLD]);
    return path || face == FACE_REGULAR ? path : font_files_find(typeface->files[FACE_REGULAR]);
}

static const Typeface *first_installed(const Typeface *typefaces, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        g_autofree char *path = typefaces_file(&typefaces[i], FACE_REGULAR);
        if (path)
            return &typefaces[i];
    }
    return NULL;
}

const Typeface *typefaces_choose(const char *own, Faults *faults)
{
    const Typeface *gentium = first_installed(GENTIUMS, G_N_ELEMENTS(GENTIUMS));
    if (gentium)
        return gentium;
    const Typeface *other = own ? NULL : first_installed(OTHERS, G_N_ELEMENTS(OTHERS));
    g_autofree char *name =
        own ? g_filename_display_basename(own) : g_strdup(other ? other->name : NULL);
    if (name)
        faults_warn(faults, NOWHERE, "Gentium is not installed, so the pages are set in %s", name);
    else
        faults_error(faults, NOWHERE,
                     "neither Gentium nor another typeface that will do is installed");
    faults_help(faults, "install Gentium (in Debian, fonts-sil-gentiumplus), or give any TrueType "
                        "file with --font");
    return other;
}
