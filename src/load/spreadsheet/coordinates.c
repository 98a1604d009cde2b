#include "load/spreadsheet/coordinates.h"

#include "load/map_scale.h"

#include <math.h>
#include <string.h>

#define NUMBER "(\\d+(?:[.,]\\d+)?)"

static double number_in(const GMatchInfo *match, int group)
{
    g_autofree char *text = g_match_info_fetch(match, group);
    return text ? g_ascii_strtod(g_strdelimit(text, ",", '.'), NULL) : 0;
}

bool coordinates_read_degrees(const char *text, Axis axis, double *degrees)
{
    enum { BEFORE = 1, DEGREES, MINUTES, SECONDS, AFTER, SIXTY = 60 };
    g_autoptr(GRegex) pattern =
        g_regex_new("^\\s*([NSEW+−–-]?)\\s*" NUMBER "(?:[°º˚d:\\s]+" NUMBER "(?:['′’:\\s]+" NUMBER
                    ")?)?[°º˚'′’\"″”\\s]*(N(?:orth)?|S(?:outh)?|E(?:ast)?|W(?:est)?|)\\s*$",
                    G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(pattern, text, 0, &match))
        return false;
    g_autofree char *before = g_match_info_fetch(match, BEFORE);
    g_autofree char *after = g_match_info_fetch(match, AFTER);
    const char sign = g_ascii_toupper(*(after && *after ? after : before));
    const double minutes = number_in(match, MINUTES);
    const double seconds = number_in(match, SECONDS);
    const double size = number_in(match, DEGREES) + (minutes + seconds / SIXTY) / SIXTY;
    *degrees = strchr("NE+", sign) ? size : -size;
    return !(*before && after && *after) &&
           !(sign && strchr(axis == LATITUDE ? "EW" : "NS", sign)) && minutes < SIXTY &&
           seconds < SIXTY && size <= (axis == LATITUDE ? 90 : 180);
}

/* It must part in only one place, or 38,5,78 could be either of two. */
bool coordinates_read_pair(const char *text, Point *degrees)
{
    enum { LONGEST = 80 };
    int readings = 0;
    for (const char *at = text; strlen(text) < LONGEST && (at = strpbrk(at, ",;/ "));
         at += strspn(at, ",;/ ")) {
        g_autofree char *first = g_strndup(text, (gsize)(at - text));
        Point point;
        if (coordinates_read_degrees(first, LATITUDE, &point.y) &&
            coordinates_read_degrees(at + strspn(at, ",;/ "), LONGITUDE, &point.x)) {
            *degrees = point;
            readings++;
            if (g_ascii_isalpha(at[-1]))
                return true;
        }
    }
    return readings == 1;
}

bool coordinates_read_hex(const char *text, Point *hex)
{
    const size_t digits = strspn(text, G_CSET_DIGITS);
    if (text[digits] || digits < strlen("101") || digits > strlen("001001"))
        return false;
    const int base = digits > strlen("0101") ? 1000 : 100;
    const int number = (int)g_ascii_strtoll(text, NULL, 10);
    const int column = number / base;
    *hex = (Point){column, number % base};
    return hex->x > 0 && hex->y > 0;
}

bool coordinates_read_grid(const char *text, Point *point)
{
    enum { FARTHEST = 4000 };
    if (coordinates_read_hex(text, point)) {
        point->y += (int)point->x % 2 == 0 ? 0.5 : 0;
        return true;
    }
    char *end = NULL;
    if (*text != 'x')
        return false;
    point->x = g_ascii_strtod(text + 1, &end);
    if (!g_str_has_prefix(end, " y"))
        return false;
    point->y = g_ascii_strtod(end + strlen(" y"), &end);
    return !*end && fabs(point->x) < FARTHEST && fabs(point->y) < FARTHEST;
}

double coordinates_kilometres(Point degrees, Point other)
{
    return KILOMETRES_A_DEGREE *
           hypot((degrees.x - other.x) * cos((degrees.y + other.y) / 2 * G_PI / 180),
                 degrees.y - other.y);
}
