#include "proof.h"

#include "print/pages.h"
#include "print/pdf/pdf.h"

#include "table.h"

const Paper PAPERS[2] = {{210 * MILLIMETRE, 297 * MILLIMETRE}, {8.5 * INCH, 11 * INCH}};

void proof_clear(Proof *proof)
{
    g_ptr_array_unref(proof->texts);
}

static Area ink_of(const Mark *mark)
{
    const Area at = mark->area;
    if (mark->kind == MARK_TEXT)
        return (Area){at.x, at.y - 0.65 * at.height, at.width, 0.8 * at.height};
    return (Area){MIN(at.x, at.x + at.width), MIN(at.y, at.y + at.height), ABS(at.width),
                  ABS(at.height)};
}

static bool overlap(Area a, Area b)
{
    return a.x + 0.01 < b.x + b.width && b.x + 0.01 < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

/* On a page of cards, the cut marks that lie along the top and the left show the cards' edges. */
static bool leaves_its_box(const Proof *proof, Paper paper, const Flow *page, Area ink)
{
    const double *margins = proof->form->margins;
    if (!proof->form->sections[SECTION_CARD])
        return ink.x < margins[EDGE_LEFT] - 0.1 ||
               ink.x + ink.width > paper.width - margins[EDGE_RIGHT] + 0.1;
    double foot = 0;
    bool cut = false;
    for (guint i = 0; i < page->marks->len; i++) {
        const Mark *mark = flow_mark(page, i);
        const Area line = mark->area;
        if (mark->kind != MARK_LINE || mark->pen.weight != 0.4 ||
            ABS(line.width + line.height - 13) > 0.001)
            continue;
        foot = MAX(foot, line.y);
        cut |= line.width == 0 ? ink.x < line.x && line.x < ink.x + ink.width
                               : ink.y < line.y && line.y < ink.y + ink.height;
    }
    return cut && ink.y < foot;
}

static void read_page(void *context, Paper paper, const Flow *page)
{
    Proof *proof = context;
    const double edge = 5 * MILLIMETRE;
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < page->marks->len; i++) {
        const Mark *mark = flow_mark(page, i);
        const Area ink = ink_of(mark);
        proof->faults += ink.x < edge || ink.y < edge || ink.x + ink.width > paper.width - edge ||
                         ink.y + ink.height > paper.height - edge;
        if (mark->kind != MARK_TEXT)
            continue;
        if (mark->area.height < 3 || leaves_its_box(proof, paper, page, ink))
            check_that(false, scrap(g_strdup_printf("%s is out of its box, or tiny", mark->text)),
                       HERE);
        g_string_append_printf(text, "%s%s", mark->text,
                               g_str_has_suffix(mark->text, " ") ? "" : " ");
        for (guint j = 0; j < i; j++)
            if (flow_mark(page, j)->kind == MARK_TEXT && overlap(ink, ink_of(flow_mark(page, j))))
                check_that(
                    false,
                    scrap(g_strdup_printf("%s overlaps %s", mark->text, flow_mark(page, j)->text)),
                    HERE);
    }
    g_ptr_array_add(proof->texts, g_string_free(text, FALSE));
}

Proof prove(const char *form_path, json_t *fields, Paper paper)
{
    g_autoptr(Faults) faults = faults_new();
    g_autoptr(Form) form = form_read(form_path, faults);
    g_autoptr(Pdf) pdf = pdf_new("proof", (PdfOptions){0}, faults);
    Proof proof = {g_ptr_array_new_null_terminated(1, g_free, TRUE), 0, NULL, form};
    if (form)
        make_pages(
            &(Document){form, fields, paper, pdf_metrics(pdf), faults, read_page, &proof, 0});
    json_decref(fields);
    proof.told = faults_text(faults);
    CHECK_INT(proof.faults, 0);
    return proof;
}

const char *whole_text(const Proof *proof)
{
    return scrap(g_strjoinv("", (char **)proof->texts->pdata));
}
