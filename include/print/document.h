/* A form and a view, made into pages. */
#pragma once

#include "model/rulebook.h"
#include "print/layout.h"

typedef struct {
    double width, height;
} Paper;

/* PAPER_AUTO goes by the locale. */
Paper paper_of(PaperSize size);

/* Hears of each page as it is finished. */
typedef void PageSink(void *context, Paper paper, const Flow *page);

typedef struct {
    const Form *form;
    json_t *fields;
    Paper paper;
    Pdf *pdf; /* to measure type with */
    Faults *faults;
    PageSink *sink;
    void *context;
    int folio;          /* of its first page in a binder; else 0 */
    Tracings *tracings; /* document_make gives it these */
} Document;

void document_make(const Document *document);

/* For the two kinds of document: paginate.c and cards.c. */
void paginate(const Document *document);
void cards_make(const Document *document);

/* The height that a header or footer takes at this width. */
double document_measure(const Document *document, Section section, double width);

/* Lays a header or footer out on a page. */
void document_furnish(const Document *document, Section section, Flow *page, int number, int count,
                      Area area);
