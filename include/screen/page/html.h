/* Writing the screen's HTML. forms/screen/screen.js acts on the data- attributes of its buttons. */
#pragma once

#include "base/faults.h"
#include "screen/page/visit.h"

/* The format is markup, and every argument is made text. */
void html_add(GString *out, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Attributes for an element that shows another view; and for one that enters a line, and then
 * shows `then`. */
void html_add_show(GString *out, Visit visit);
void html_add_enter(GString *out, const char *line, Visit then);

typedef enum { BUTTON_PLAIN, BUTTON_MAIN, BUTTON_CHOSEN } ButtonLook;

void html_add_show_button(GString *out, ButtonLook look, const char *label, Visit visit);
void html_add_enter_button(GString *out, ButtonLook look, const char *label, const char *line,
                           Visit then);

/* An answer that was made for a terminal, with its rows and sentences free to wrap. */
void html_add_answer(GString *out, const char *text);

/* The first few faults of this severity, each with its place and remedy. */
void html_add_faults(GString *out, const Faults *faults, Severity severity);
