#include "print/pages.h"

#include "os/progress.h"
#include "print/document.h"
#include "print/layout.h"

#define CUT_MARK_GAP 4.0
#define CUT_MARK_LENGTH 13.0
#define SURROUND (PRINTER_EDGE + CUT_MARK_GAP + CUT_MARK_LENGTH)
#define FOOTER_GAP 10.0
#define FOOTER_LEAST 0.85 /* the footer's least width, as a share of the paper's */

static const Pen CUTTING = {0.4, BLACK, false};

typedef struct {
    Paper paper;
    int columns, rows;
    Area first; /* the top left card */
    Area footer;
} CardGrid;

static CardGrid fit_grid(const Document *document, Paper paper)
{
    const Node *card = document->form->sections[SECTION_CARD];
    CardGrid grid = {paper, .first = {.width = card->width.points, .height = card->height.points}};
    grid.columns = (int)((paper.width - 2 * SURROUND) / grid.first.width);
    const double width = MAX(grid.columns * grid.first.width, paper.width * FOOTER_LEAST);
    const double footer = margins_measure(document, SECTION_FOOTER, width) + FOOTER_GAP;
    const double height = paper.height - 2 * SURROUND - footer;
    grid.rows = (int)(MAX(height, 0) / grid.first.height);
    grid.first.x = (paper.width - grid.columns * grid.first.width) / 2;
    grid.first.y = SURROUND + (height - grid.rows * grid.first.height) / 2;
    const double foot =
        grid.first.y + grid.rows * grid.first.height + CUT_MARK_GAP + CUT_MARK_LENGTH;
    grid.footer = (Area){(paper.width - width) / 2, foot + FOOTER_GAP, width, 0};
    return grid;
}

/* The paper is turned whichever way holds more. */
static CardGrid choose_grid(const Document *document)
{
    const CardGrid upright = fit_grid(document, document->paper);
    const CardGrid sideways =
        fit_grid(document, (Paper){document->paper.height, document->paper.width});
    return upright.columns * upright.rows > sideways.columns * sideways.rows ? upright : sideways;
}

static void draw_cut_marks(Flow *page, const CardGrid *grid)
{
    const Area first = grid->first;
    const double right = first.x + grid->columns * first.width;
    const double bottom = first.y + grid->rows * first.height;
    const double near = CUT_MARK_GAP;
    const double far = CUT_MARK_GAP + CUT_MARK_LENGTH;
    for (int column = 0; column <= grid->columns; column++) {
        const double x = first.x + column * first.width;
        flow_line(page, x, first.y - far, x, first.y - near, CUTTING);
        flow_line(page, x, bottom + near, x, bottom + far, CUTTING);
    }
    for (int row = 0; row <= grid->rows; row++) {
        const double y = first.y + row * first.height;
        flow_line(page, first.x - far, y, first.x - near, y, CUTTING);
        flow_line(page, right + near, y, right + far, y, CUTTING);
    }
    /* Crosses at the inner corners, since cutting off the edges takes the outer marks away. */
    for (int column = 1; column < grid->columns; column++)
        for (int row = 1; row < grid->rows; row++) {
            const double x = first.x + column * first.width;
            const double y = first.y + row * first.height;
            flow_line(page, x - near, y, x + near, y, CUTTING);
            flow_line(page, x, y - near, x, y + near, CUTTING);
        }
}

/* False if it overflows. */
static bool lay_card(const Document *document, const CardGrid *grid, Flow *page, int place,
                     json_t *fields)
{
    const Scope outer = {.fields = document->fields};
    const int row = place / grid->columns;
    Area area = grid->first;
    area.x += place % grid->columns * area.width;
    area.y += row * area.height;
    flow_frame(page, (Point){area.x, area.y});
    const LayoutContext context = document_context(document, page, document->faults);
    return layout_node(&context, document->form->sections[SECTION_CARD],
                       &(Scope){fields, .outer = &outer}, area) <= area.height + 1;
}

void cards_make(const Document *document)
{
    const Node *card = document->form->sections[SECTION_CARD];
    const json_t *items =
        scope_need(&(Scope){.fields = document->fields}, card->each, document->faults);
    const CardGrid grid = choose_grid(document);
    const int on_a_page = grid.columns * grid.rows;
    if (on_a_page == 0) {
        faults_error(document->faults, card->at, "this card is too big for the paper");
        faults_help(document->faults, "make it smaller, or print with --paper a3");
        return;
    }
    const int cards = (int)json_array_size(items);
    const int pages = MAX((cards + on_a_page - 1) / on_a_page, 1);
    bool fits = true;
    for (int number = 1, next = 0; number <= pages; number++) {
        progress_step(document->progress, "Printing", (guint)number, (guint)pages);
        g_autoptr(Flow) page = flow_new();
        for (int place = 0; place < on_a_page && next < cards; place++)
            fits &= lay_card(document, &grid, page, place, json_array_get(items, (size_t)next++));
        flow_frame(page, (Point){0, 0});
        draw_cut_marks(page, &grid);
        margins_lay_out(document, SECTION_FOOTER, page, number, pages, grid.footer);
        document->sink(document->context, grid.paper, page);
    }
    if (!fits) {
        faults_warn(document->faults, card->at, "what is on the card is taller than the card");
        faults_help(document->faults, "make the card taller, or what is on it smaller");
    }
}
