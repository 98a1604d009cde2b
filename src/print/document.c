#include "print/document.h"

bool paper_read(Value name, Paper *paper, Faults *faults)
{
    static const char *const names[] = {"a4", "letter", "a3", NULL};
    static const Paper papers[] = {{210 * MILLIMETRE, 297 * MILLIMETRE},
                                   {8.5 * INCH, 11 * INCH},
                                   {297 * MILLIMETRE, 420 * MILLIMETRE}};
    int choice = 0;
    const bool known = value_choice(name, names, &choice, faults);
    *paper = papers[choice];
    return known;
}

static double lay_furniture(const Document *document, Section section, const Press *press,
                            int number, int count, Area area)
{
    g_autoptr(json_t) numbers =
        TREE({"page", json_integer(number)}, {"pages", json_integer(count)},
             {"folio", tree_number_if(document->folio > 0, document->folio + number - 1)});
    const Scope outer = {document->fields, NULL};
    return layout_node(press, document->form->sections[section], &(Scope){numbers, &outer}, area);
}

double document_measure(const Document *document, Section section, double width)
{
    /* Its faults are told when it is laid out in earnest. Wide numbers leave room for any. */
    enum { WIDE_NUMBER = 888 };
    g_autoptr(Flow) scratch = flow_new();
    g_autoptr(Faults) unheeded = faults_new();
    const Press press = {document->pdf, scratch, unheeded};
    return lay_furniture(document, section, &press, WIDE_NUMBER, WIDE_NUMBER,
                         (Area){.width = width});
}

void document_furnish(const Document *document, Section section, Flow *page, int number, int count,
                      Area area)
{
    g_autoptr(Faults) told_already = faults_new();
    const Press press = {document->pdf, page, number == 1 ? document->faults : told_already};
    lay_furniture(document, section, &press, number, count, area);
}

void document_make(const Document *document)
{
    if (document->form->sections[SECTION_CARD])
        cards_make(document);
    else
        paginate(document);
}
