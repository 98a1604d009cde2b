"""The yardstick for cards: ReportLab drawing 25 strings and 60 boxes on each of 1,000."""

import sys

from reportlab.lib.pagesizes import A4, landscape  # type: ignore[import]
from reportlab.pdfgen.canvas import Canvas  # type: ignore[import]

CARDS, CARDS_A_PAGE, STRINGS, BOXES = 1000, 4, 25, 60


def draw(path: str) -> None:
    canvas = Canvas(path, pagesize=landscape(A4))
    for card in range(CARDS):
        left, bottom = 60 + card % 2 * 360, 80 + card // 2 % 2 * 216
        canvas.setFont("Times-Roman", 8)
        for line in range(STRINGS):
            canvas.drawString(left + 10, bottom + 8 * line, f"Brigade {card}, line {line}")
        for box in range(BOXES):
            canvas.rect(left + 110 + box % 20 * 12, bottom + 20 + box // 20 * 12, 12, 12)
        if card % CARDS_A_PAGE == CARDS_A_PAGE - 1:
            canvas.showPage()
    canvas.save()


if __name__ == "__main__":
    draw(sys.argv[1])
