#include "print/binder.h"

#include "base/each.h"
#include "print/pages.h"
#include "print/pdf/pdf.h"
#include "view/common/tree.h"

typedef struct {
    Paper paper;
    Flow *marks;
} Page;

static void page_free(gpointer page)
{
    flow_free(((Page *)page)->marks);
    g_free(page);
}

static void keep_page(void *pages, Paper paper, const Flow *marks)
{
    const Page page = {paper, flow_new()};
    for (guint i = 0; i < marks->marks->len; i++)
        flow_copy(page.marks, flow_mark(marks, i), 0);
    g_ptr_array_add(pages, g_memdup2(&page, sizeof page));
}

static void print_page(void *pdf, Paper paper, const Flow *marks)
{
    pdf_add_page(pdf, paper.width, paper.height, marks);
}

static void lay_out(const Binder *binder, const char *form, Document document)
{
    document.form = binder->form(binder->context, form);
    document.paper = binder->paper;
    document.faults = binder->faults;
    document.progress = binder->progress;
    if (document.form)
        make_pages(&document);
}

/* An array of Page. */
static GPtrArray *lay_out_chapter(const Binder *binder, Pdf *pdf, const char *form, json_t *fields,
                                  int folio)
{
    GPtrArray *pages = g_ptr_array_new_with_free_func(page_free);
    lay_out(binder, form,
            (Document){.fields = fields,
                       .metrics = pdf_metrics(pdf),
                       .sink = keep_page,
                       .context = pages,
                       .folio = folio});
    g_autoptr(Flow) blank = flow_new();
    if (binder->options.duplex && pages->len % 2 == 1)
        keep_page(pages, binder->paper, blank);
    return pages;
}

static void bind(Pdf *pdf, const json_t *chapter, int number, const GPtrArray *pages)
{
    if (json_is_true(json_object_get(chapter, "left_out")))
        return;
    pdf_begin_chapter(pdf, number, tree_text(chapter, "heading"));
    FOR_EACH (const Page, page, pages)
        print_page(pdf, page->paper, page->marks);
}

static void bind_all(const Binder *binder, Pdf *pdf, const char *form, json_t *fields)
{
    const json_t *chapters = json_object_get(fields, "chapters");
    g_autoptr(GPtrArray) laid = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    int folio = 1;
    FOR_EACH_JSON (chapter, chapters) {
        GPtrArray *pages = lay_out_chapter(binder, pdf, tree_text(chapter, "form"),
                                           json_object_get(chapter, "fields"), folio);
        json_object_update_new(chapter, TREE({"folio", json_integer(folio)},
                                             {"chapter", json_integer((int)chapter_at + 1)}));
        folio += (int)pages->len;
        g_ptr_array_add(laid, pages);
    }
    g_autoptr(GPtrArray) front = lay_out_chapter(binder, pdf, form, fields, 0);
    bind(pdf, fields, 0, front);
    FOR_EACH_JSON (chapter, chapters)
        bind(pdf, chapter, (int)chapter_at + 1, laid->pdata[chapter_at]);
}

GBytes *binder_print(const Binder *binder, const char *form, json_t *fields, const char *title)
{
    const int errors = binder->faults->errors;
    g_autoptr(Pdf) pdf = pdf_new(title, binder->options, binder->faults);
    if (json_object_get(fields, "chapters"))
        bind_all(binder, pdf, form, fields);
    else
        lay_out(
            binder, form,
            (Document){
                .fields = fields, .metrics = pdf_metrics(pdf), .sink = print_page, .context = pdf});
    return binder->faults->errors == errors ? pdf_finish(pdf) : NULL;
}
