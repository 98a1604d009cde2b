#include "view/terminal/log.h"

#include "base/columns.h"
#include "base/text.h"
#include "entry/amendment.h"
#include "entry/anytime/anytime_entries.h"
#include "entry/campaign/campaign_entries.h"
#include "entry/general/general_entries.h"

#include <string.h>

enum { ROW = 80 }; /* columns */

static GArray *parts_of(const char *line)
{
    return line_parts((Position){.text = line, .length = (int)strlen(line)});
}

static bool is_stored_by_next(const EntryKind *kind)
{
    return kind == &ENTRY_NEXT || kind == &ENTRY_WEATHER || kind == &ENTRY_INITIATIVE ||
           kind == &ENTRY_ACTIVATE || kind == &ENTRY_MOVE || kind == &ENTRY_JOIN ||
           kind == &ENTRY_PLAN || kind == &ENTRY_REACTION || kind == &ENTRY_EFFICIENCY;
}

/* NULL unless the line is a stored `next`. One that stopped at a contact has no `next` in it, and
 * could as well have been typed. */
static char *name_as_next(const char *line, const GArray *parts)
{
    bool ends_a_turn = false;
    bool has_phase = false; /* a general's may hold any entry */
    for (guint i = 0; i < parts->len; i++) {
        const EntryKind *kind = g_array_index(parts, LinePart, i).kind;
        has_phase |= kind == &ENTRY_PHASE;
        if (!is_stored_by_next(kind) && !has_phase)
            return NULL;
        ends_a_turn |= kind == &ENTRY_NEXT;
    }
    if (parts->len < 2 || (!ends_a_turn && text_width(line) <= ROW))
        return NULL;
    return g_strdup_printf(ends_a_turn ? "next, stored as %u entries"
                                       : "part of a turn, stored as %u entries",
                           parts->len);
}

void stored_line_append(GString *out, const char *heading, const char *line)
{
    g_autoptr(GArray) parts = parts_of(line);
    g_autofree char *name = name_as_next(line, parts);
    if (name || parts->len == 0 || text_width(line) <= ROW) {
        g_string_append_printf(out, "%s%s\n", heading, name ? name : line);
        return;
    }
    g_autofree char *indent = g_strnfill((gsize)text_width(heading), ' ');
    const char *row = line;
    for (guint i = 0; i < parts->len; i++) {
        const LinePart *part = &g_array_index(parts, LinePart, i);
        const bool last = i + 1 == parts->len;
        if (!last && line + part[1].at.start + part[1].at.length - row <= ROW)
            continue;
        const char *end = last ? line + strlen(line) : line + part->at.start + part->at.length;
        g_autofree char *text = g_strndup(row, (gsize)(end - row));
        if (part->kind == &ENTRY_NOTE)
            g_string_append_printf(out, "%s%s\n", row == line ? heading : indent, text);
        else
            columns_append_wrapped(out, row == line ? heading : indent, text);
        row = end + strspn(end, " ");
    }
}

static bool is_stored_by_general(const EntryKind *kind)
{
    return kind == &ENTRY_ORDERS || kind == &ENTRY_POSITIONS || kind == &ENTRY_LINES;
}

char *stored_line_brief(const char *line)
{
    g_autoptr(GArray) parts = parts_of(line);
    char *name = name_as_next(line, parts);
    if (!name && parts->len > 0 && g_array_index(parts, LinePart, 0).kind == &ENTRY_SEALED)
        return g_strdup("the general's move, face down");
    guint kept = parts->len;
    while (kept > 1 && is_stored_by_general(g_array_index(parts, LinePart, kept - 1).kind))
        kept--;
    const Position last = kept < parts->len ? g_array_index(parts, LinePart, kept - 1).at
                                            : (Position){.length = (int)strlen(line)};
    g_autofree char *typed = g_strndup(line, (gsize)last.start + (gsize)last.length);
    return name ? name : text_abridge(typed, ROW);
}
