#include "print/pages.h"

#include "os/progress.h"
#include "print/document.h"
#include "print/layout.h"
#include "print/page_cuts.h"

#include <math.h>

enum { SQUEEZE_STEP = 2, MOST_PAGES_SQUEEZED = 4 };

#define NEARLY_EMPTY 0.25 /* of a page */
#define LEAST_BODY INCH
#define LEAST_REST (1.5 * INCH)

static void finish_page(const Document *document, const Flow *flow, const GArray *cuts, guint index,
                        Area body)
{
    const double *margins = document->form->margins;
    const PageCut *cut = &g_array_index(cuts, PageCut, index);
    const int number = (int)index + 1;
    progress_step(document->progress, "Printing", index + 1, cuts->len);
    const int count = (int)cuts->len;
    g_autoptr(Flow) page = flow_new();
    margins_lay_out(document, SECTION_HEADER, page, number, count,
                    (Area){body.x, margins[EDGE_TOP], body.width, 0});
    page_cut_copy(flow, cuts, index, page, body.y);

    const double used = page_cut_height(cut);
    const LayoutContext context = document_context(document, page, document->faults);
    if (number == count && body.height - used >= LEAST_REST)
        layout_node(&context, document->form->sections[SECTION_REST],
                    &(Scope){.fields = document->fields},
                    (Area){body.x, body.y + used, body.width, body.height - used});
    margins_lay_out(document, SECTION_FOOTER, page, number, count,
                    (Area){body.x, body.y + body.height, body.width, 0});
    document->sink(document->context, document->paper, page);
}

/* Laid out as if the page were larger, and then scaled down to it. */
static Flow *lay_out_body(const Document *document, Area body, int squeeze, Faults *faults)
{
    const double scale = 1 - squeeze / 100.0;
    Flow *flow = flow_new();
    const LayoutContext context = document_context(document, flow, faults);
    layout_node(&context, document->form->sections[SECTION_BODY],
                &(Scope){.fields = document->fields},
                (Area){body.x, 0, body.width / scale, body.height / scale});
    if (squeeze > 0)
        flow_scale(flow, body.x, scale);
    return flow;
}

/* The least smaller body that saves a last page which is nearly empty; NULL if there is none. */
static Flow *squeeze_body(const Document *document, Area body, Flow *flow)
{
    const double pages = document->form->squeeze ? page_cuts_needed(flow, body.height) : 0;
    if (pages <= 1 || pages > MOST_PAGES_SQUEEZED || pages - floor(pages) > NEARLY_EMPTY ||
        pages == floor(pages))
        return NULL;
    for (int squeeze = SQUEEZE_STEP; squeeze <= document->form->squeeze; squeeze += SQUEEZE_STEP) {
        g_autoptr(Faults) told_already = faults_new();
        g_autoptr(Flow) smaller = lay_out_body(document, body, squeeze, told_already);
        if (page_cuts_needed(smaller, body.height) <= floor(pages))
            return g_steal_pointer(&smaller);
    }
    return NULL;
}

void paginate(const Document *document)
{
    const Form *form = document->form;
    const double *margins = form->margins;
    Area body = {margins[EDGE_LEFT], margins[EDGE_TOP],
                 document->paper.width - margins[EDGE_LEFT] - margins[EDGE_RIGHT], 0};
    body.y += margins_measure(document, SECTION_HEADER, body.width);
    body.height = document->paper.height - margins[EDGE_BOTTOM] - body.y -
                  margins_measure(document, SECTION_FOOTER, body.width);
    if (body.width < LEAST_BODY || body.height < LEAST_BODY) {
        faults_error(document->faults, form->sections[SECTION_BODY]->at,
                     "no room is left on this paper for the body");
        faults_help(document->faults, "make the margins, header or footer smaller");
        return;
    }
    g_autoptr(Flow) plain = lay_out_body(document, body, 0, document->faults);
    g_autoptr(Flow) squeezed = squeeze_body(document, body, plain);
    Flow *flow = squeezed ? squeezed : plain;
    g_autoptr(GArray) cuts = page_cuts(flow, body.height);
    for (guint i = 0; i < cuts->len; i++)
        finish_page(document, flow, cuts, i, body);
}
