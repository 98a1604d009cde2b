/* A whole PDF: one document, or one that has chapters bound in behind it. */
#pragma once

#include "os/progress.h"
#include "print/document.h"
#include "print/pdf/pdf.h"

typedef struct {
    Paper paper;
    PdfOptions options; /* with `duplex`, each chapter begins on a right-hand page */

    /* The form of this name, which the caller keeps; NULL after an error. */
    const Form *(*form)(void *context, const char *name);
    void *context;
    Faults *faults;
    Progress *progress; /* or NULL */
} Binder;

/* `fields` may have "chapters": each names its "form" and "heading", and has its own "fields". Each
 * is given its first page's number as "folio", before the document in front is laid out. Any
 * chapter, or the front, that is "left_out" is counted but not printed. NULL after an error. */
GBytes *binder_print(const Binder *binder, const char *form, json_t *fields, const char *title);
