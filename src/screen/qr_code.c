#include "screen/qr_code.h"

#include <qrencode.h>

enum { MARGIN = 4 }; /* the blank modules that the standard asks for */

static bool is_dark(const QRcode *code, int x, int y)
{
    return x >= 0 && y >= 0 && x < code->width && y < code->width &&
           code->data[y * code->width + x] & 1;
}

/* A character is about twice as high as it is wide, and so holds two modules. */
void qr_code_append(GString *out, const char *text, bool in_colour)
{
    static const char *const blocks[] = {" ", "▀", "▄", "█"};
    QRcode *code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_L);
    for (int y = -MARGIN; code && y < code->width + MARGIN; y += 2) {
        g_string_append(out, in_colour ? "\033[30;107m" : "");
        for (int x = -MARGIN; x < code->width + MARGIN; x++)
            g_string_append(out, blocks[is_dark(code, x, y) + 2 * is_dark(code, x, y + 1)]);
        g_string_append(out, in_colour ? "\033[0m\n" : "\n");
    }
    QRcode_free(code);
}
