#include "check.h"
#include "formats/encoding.h"

#define BYTES(literal) literal, sizeof(literal) - 1

static void check_round_trip(const char *bytes, gsize size, const char *text, Charset charset)
{
    Encoding found;
    g_autoptr(GString) decoded = encoding_decode(bytes, size, &found);
    CHECK_TEXT(decoded->str, text);
    CHECK_INT(found.charset, charset);
    g_autoptr(GBytes) again = encoding_encode(decoded, found);
    g_autoptr(GBytes) original = g_bytes_new_static(bytes, size);
    CHECK(again);
    if (again)
        CHECK(g_bytes_equal(again, original));
}

TEST(files_are_read_and_written_back_as_editors_save_them)
{
    check_round_trip(BYTES("Blücher\r\n"), "Blücher\r\n", CHARSET_UTF8);
    check_round_trip(BYTES("\xEF\xBB\xBFNey"), "Ney", CHARSET_UTF8);
    check_round_trip(BYTES("d\x92Y \xFC\n"), "d’Y ü\n", CHARSET_WINDOWS_1252);
    check_round_trip(BYTES("\xFF\xFEN\0\xFC\0"), "Nü", CHARSET_UTF16LE);
    check_round_trip(BYTES("\xFE\xFF\0N\xD8\x3D\xDE\x00"), "N😀", CHARSET_UTF16BE);
    check_round_trip(BYTES("N\0y\0"), "Ny", CHARSET_UTF16LE);
}

TEST(one_line_from_another_editor_spoils_no_other)
{
    CHECK_TEXT(scrap(encoding_decode_string("Łódź\nM\xFCller\n")), "Łódź\nMüller\n");
}

TEST(damaged_bytes_still_give_text)
{
    Encoding found;
    g_autoptr(GString) text = encoding_decode(BYTES("a\0b\x81"), &found);
    CHECK(g_utf8_validate_len(text->str, text->len, NULL));
    g_autoptr(GString) half_a_pair = encoding_decode(BYTES("\xFF\xFE\x3D\xD8y\0"), &found);
    CHECK_TEXT(half_a_pair->str, "\uFFFDy");
}

static const char *decoded(const char *bytes, gsize size)
{
    Encoding found;
    return scrap(g_string_free(encoding_decode(bytes, size, &found), FALSE));
}

TEST(damaged_utf16_loses_only_the_damaged_character)
{
    CHECK_TEXT(decoded(BYTES("\xFF\xFEx\0\x00\xDEy\0")), "x\uFFFDy");
    CHECK_TEXT(decoded(BYTES("\xFF\xFEx\0\x3D\xD8")), "x\uFFFD");
    CHECK_TEXT(decoded(BYTES("\xFF\xFEx\0\0\0y\0z")), "x\u2400y");
}

TEST(a_long_utf16_file_keeps_every_pair_of_surrogates)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < 3000; i++)
        g_string_append(text, "x😀");
    g_autoptr(GBytes) bytes = encoding_encode(text, (Encoding){CHARSET_UTF16BE, true});
    CHECK_TEXT(decoded(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)), text->str);
}
