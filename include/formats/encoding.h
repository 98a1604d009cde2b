/* Text as editors save it, to UTF-8 and back. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum { CHARSET_UTF8, CHARSET_UTF16LE, CHARSET_UTF16BE, CHARSET_WINDOWS_1252 } Charset;

typedef struct {
    Charset charset;
    bool marked; /* begins with a byte-order mark */
} Encoding;

/* Never fails: what is not UTF-8 or UTF-16 is read as Windows-1252. Line endings are kept. */
GString *encoding_decode(const char *bytes, gsize size, Encoding *found);

/* As encoding_decode, for one string such as a word of the command line. */
char *encoding_decode_string(const char *bytes);

/* NULL if the encoding lacks one of the text's characters. */
GBytes *encoding_encode(const GString *text, Encoding encoding);
