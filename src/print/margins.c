#include "print/pages.h"

#include "print/layout.h"
#include "view/common/tree.h"

static double lay_section(const Document *document, Section section, const LayoutContext *context,
                          int number, int count, Area area)
{
    g_autoptr(json_t) numbers =
        TREE({"page", json_integer(number)}, {"pages", json_integer(count)},
             {"folio", tree_number_if(document->folio > 0, document->folio + number - 1)});
    const Scope outer = {.fields = document->fields};
    return layout_node(context, document->form->sections[section],
                       &(Scope){numbers, .outer = &outer}, area);
}

double margins_measure(const Document *document, Section section, double width)
{
    /* Faults are reported when it is laid out for a page. The page numbers are not known yet, so
     * wide ones stand in. */
    enum { WIDE_NUMBER = 888 };
    g_autoptr(Flow) scratch = flow_new();
    g_autoptr(Faults) ignored = faults_new();
    const LayoutContext context = document_context(document, scratch, ignored);
    return lay_section(document, section, &context, WIDE_NUMBER, WIDE_NUMBER,
                       (Area){.width = width});
}

void margins_lay_out(const Document *document, Section section, Flow *page, int number, int count,
                     Area area)
{
    g_autoptr(Faults) told_already = faults_new();
    const LayoutContext context =
        document_context(document, page, number == 1 ? document->faults : told_already);
    lay_section(document, section, &context, number, count, area);
}
