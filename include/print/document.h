/* A form and a view, made into pages. */
#pragma once

#include "model/rulebook.h"
#include "os/progress.h"
#include "print/form.h"
#include "print/marks/layout_context.h"
#include "view/common/tree.h"

typedef struct {
    double width, height;
} Paper;

/* PAPER_AUTO goes by the locale. */
Paper paper_of(PaperSize size);

/* Is given each page as it is finished. */
typedef void PageSink(void *context, Paper paper, const Flow *page);

typedef struct {
    const Form *form;
    json_t *fields;
    Paper paper;
    FontMetrics metrics;
    Faults *faults;
    PageSink *sink;
    void *context;
    int folio;             /* its first page's number in a binder; else 0 */
    PartCache *part_cache; /* make_pages provides it */
    Progress *progress;    /* or NULL */
    guint *items;          /* make_pages provides this too */
} Document;

/* For laying the document's form out on this flow. */
LayoutContext document_context(const Document *document, Flow *flow, Faults *faults);
