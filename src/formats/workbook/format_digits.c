/* Filling a number into a format's places for digits. */
#include "formats/workbook/format_code.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum { MOST_DECIMALS = 30, LONGEST_NUMBER = DBL_MAX_10_EXP + MOST_DECIMALS + 4, THOUSAND = 1000 };

/* Some of a section's tokens. */
typedef struct {
    const Token *first, *end;
} Stretch;

static int count_of(Stretch stretch, TokenKind kind)
{
    int count = 0;
    for (const Token *token = stretch.first; token < stretch.end; token++)
        count += token->kind == kind;
    return count;
}

void format_append_general(GString *out, double number, int digits)
{
    const double longest_whole = 1e15;
    char code[sizeof "%.99G"];
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    g_snprintf(code, sizeof code, "%%.%dG", digits);
    const bool whole = number == floor(number) && fabs(number) < longest_whole;
    g_string_append(out, g_ascii_formatd(text, sizeof text, whole ? "%.0f" : code, number));
}

/* A spreadsheet takes 2.675 for what it says, and rounds a half up. */
static void write_digits(char text[LONGEST_NUMBER], double number, int decimals)
{
    const double exact_below = 1e12;
    char code[sizeof "%.99f"];
    g_snprintf(code, sizeof code, "%%.%df", MIN(decimals, MOST_DECIMALS));
    g_ascii_formatd(text, LONGEST_NUMBER, code,
                    number < exact_below ? number * (1 + 2 * DBL_EPSILON) : number);
}

static void append_literal(GString *out, const Token *token)
{
    if (token->kind != TOKEN_COMMA)
        g_string_append_len(out, token->text, token->length);
}

/* A comma between two places for digits asks for the thousands to be marked. */
static bool is_grouped(Stretch stretch)
{
    for (const Token *token = stretch.first + 1; token + 1 < stretch.end; token++)
        if (token->kind == TOKEN_COMMA && token[-1].kind == TOKEN_DIGIT &&
            token[1].kind == TOKEN_DIGIT)
            return true;
    return false;
}

/* The digits fill the places from the right, and the first place takes any that are left over. */
static void append_whole(GString *out, Stretch stretch, const char *digits)
{
    digits += strspn(digits, "0");
    const int length = (int)strspn(digits, G_CSET_DIGITS);
    const bool grouped = is_grouped(stretch);
    int places = count_of(stretch, TOKEN_DIGIT);
    int left = MAX(length, places);
    for (const Token *token = stretch.first; token < stretch.end; token++) {
        if (token->kind != TOKEN_DIGIT) {
            append_literal(out, token);
            continue;
        }
        for (places--; left > places; left--) {
            if (left > length && *token->text != '0')
                continue;
            g_string_append_c(out, left > length ? '0' : digits[length - left]);
            g_string_append(out, grouped && left > 1 && left % 3 == 1 ? "," : "");
        }
    }
}

static void append_decimals(GString *out, Stretch stretch, const char *digits)
{
    for (const Token *token = stretch.first; token < stretch.end; token++) {
        if (token->kind != TOKEN_DIGIT)
            append_literal(out, token);
        else if (*token->text == '0' || digits[strspn(digits, "0")])
            g_string_append_c(out, *digits ? *digits : '0');
        digits += token->kind == TOKEN_DIGIT && *digits;
    }
}

static void append_fixed(GString *out, Stretch all, double number)
{
    Stretch whole = {all.first, all.first};
    while (whole.end < all.end && whole.end->kind != TOKEN_POINT)
        whole.end++;
    const Stretch fraction = {whole.end, all.end};
    char digits[LONGEST_NUMBER];
    write_digits(digits, number, count_of(fraction, TOKEN_DIGIT));
    const char *point = digits + strspn(digits, G_CSET_DIGITS);
    append_whole(out, whole, digits);
    if (count_of(whole, TOKEN_DIGIT) == 0 && fraction.first < fraction.end && *digits != '0')
        g_string_append_len(out, digits, point - digits);
    append_decimals(out, fraction, point + (*point != '\0'));
}

static void append_scientific(GString *out, Stretch all, const Token *mark, double number)
{
    Stretch whole = {all.first, all.first};
    while (whole.end < mark && whole.end->kind != TOKEN_POINT)
        whole.end++;
    const int step = MAX(count_of(whole, TOKEN_DIGIT), 1);
    const int decimals = MIN(count_of((Stretch){whole.end, mark}, TOKEN_DIGIT), DBL_DIG);
    int exponent = number >= DBL_MIN ? step * (int)floor(log10(number) / step) : 0;
    if (round(number / pow(10, exponent) * pow(10, decimals)) >= pow(10, step + decimals))
        exponent += step;
    append_fixed(out, (Stretch){all.first, mark}, fmin(number / pow(10, exponent), DBL_MAX));
    g_string_append_c(out, *mark->text);
    g_string_append(out, exponent < 0 ? "-" : mark->text[1] == '+' ? "+" : "");
    char digits[sizeof "-2147483648"];
    g_snprintf(digits, sizeof digits, "%d", ABS(exponent));
    append_whole(out, (Stretch){mark + 1, all.end}, digits);
}

/* The one that the format names, or else the best that fits its places. */
static int denominator_for(Stretch below, double part)
{
    enum { MOST_PLACES = 3 };
    const int named = (int)CLAMP(g_ascii_strtoll(below.first->text, NULL, 10), 0, G_MAXINT16);
    const int most = (int)pow(10, MIN(count_of(below, TOKEN_DIGIT), MOST_PLACES));
    int best = 1;
    for (int each = 2; named == 0 && each < most; each++)
        if (fabs(part - round(part * each) / each) < fabs(part - round(part * best) / best))
            best = each;
    return named ? named : best;
}

static void append_fraction(GString *out, Stretch all, const Token *slash, double number)
{
    Stretch whole = {all.first, slash};
    while (whole.end > all.first && whole.end[-1].kind == TOKEN_DIGIT)
        whole.end--;
    Stretch below = {slash + 1, slash + 1};
    while (below.end < all.end && strchr("#?" G_CSET_DIGITS, *below.end->text))
        below.end++;
    const bool mixed = count_of(whole, TOKEN_DIGIT) > 0;
    const int denominator = denominator_for(below, fmod(number, 1));
    double numerator = round((mixed ? fmod(number, 1) : number) * denominator);
    const bool carries = mixed && numerator == denominator;
    numerator = carries ? 0 : numerator;
    char digits[LONGEST_NUMBER];
    write_digits(digits, floor(number) + carries, 0);
    append_whole(out, whole, digits);
    if (mixed && numerator == 0)
        g_string_append(out, *digits == '0' ? "0" : "");
    else
        g_string_append_printf(out, "%.0f/%d", numerator, denominator);
    append_decimals(out, (Stretch){below.end, all.end}, "");
}

/* A comma after the last digit counts in thousands. */
static double scaled(Stretch all, double number)
{
    for (const Token *token = all.first; token < all.end; token++) {
        number *= token->kind == TOKEN_PERCENT ? 100 : 1;
        const Token *after = token + 1;
        while (token->kind == TOKEN_DIGIT && after < all.end && after->kind == TOKEN_COMMA)
            after++;
        if (after == all.end || after->kind != TOKEN_DIGIT)
            number /= pow(THOUSAND, (double)(after - token - 1));
    }
    return fmin(number, DBL_MAX);
}

void format_append_number(GString *out, const FormatSection *section, double number)
{
    enum { DIGITS_SHOWN = 10 };
    const Stretch all = {section->tokens, section->tokens + section->count};
    const Token *slash = all.first + format_section_find(section, TOKEN_SLASH, 1);
    const Token *exponent = all.first + format_section_find(section, TOKEN_EXPONENT, 0);
    number = scaled(all, number);
    if (count_of(all, TOKEN_GENERAL) > 0) {
        for (const Token *token = all.first; token < all.end; token++)
            if (token->kind == TOKEN_GENERAL)
                format_append_general(out, number, DIGITS_SHOWN);
            else
                append_literal(out, token);
    } else if (slash + 1 < all.end && slash[-1].kind == TOKEN_DIGIT) {
        append_fraction(out, all, slash, number);
    } else if (exponent < all.end) {
        append_scientific(out, all, exponent, number);
    } else {
        append_fixed(out, all, number);
    }
}
