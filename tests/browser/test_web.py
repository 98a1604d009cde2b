"""The report and the diary as web pages: on a phone, inside a blog, and printed."""
import base64
import re
import subprocess
import tempfile
from pathlib import Path

from harness import PHONE, TABLET, BrowserTest, Game

DARK_BLOG = ("body { background: #111; color: #eee } p, td, th, h1, h2, span, a { color: #eee }"
             "svg { fill: currentColor } table, summary { background: #222 }")


def page_of(what, scenario, *lines):
    game = Game("--from", scenario, "--seed", "3")
    try:
        game.enter(*lines)
        game.run("print", what, "-o", game.folder / "page.html")
        return (game.folder / "page.html").read_text()
    finally:
        game.close()


class WebPages(BrowserTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.report = page_of("report", "river-drou", "general French skill=novice",
                             "general British skill=novice", "battle Drou", "resolve")
        cls.diary = page_of("diary", "germany-1813", "general French skill=novice",
                            "general Coalition skill=novice", "next 25 roll")
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = Path(scratch.name)

    def show(self, page):
        path = self.folder / f"{len(list(self.folder.iterdir()))}.html"
        path.write_text(page)
        self.browser.driver.get(path.as_uri())

    def post(self, *pages, style=""):
        """Pastes them into a blog."""
        articles = (re.search("<article.*</article>", page, re.S)[0] for page in pages)
        self.show("<!DOCTYPE html><meta charset=utf-8><meta name=viewport "
                  f"content='width=device-width'><style>{style}</style>" + "".join(articles))

    def picture_of(self, selector):
        return self.browser.all(selector)[0].screenshot_as_png

    def test_a_page_fits_a_phone_and_a_tap_makes_each_map_readable(self):
        for page in (self.report, self.diary):
            self.show(page)
            self.assertLessEqual(self.browser.script("return document.body.scrollWidth"), PHONE[0])
            self.browser.all("summary")[0].click()
            self.assertEqual(len(self.browser.all("details[open]")), 1)
            sizes = self.browser.script("""
                return [...document.querySelectorAll('details')].map(map => {
                  map.open = true;
                  const [small, large] = map.querySelectorAll(':scope > * > svg');
                  return Math.min(...[...small.querySelectorAll('text')].map(text =>
                      text.getScreenCTM().a * parseFloat(getComputedStyle(text).fontSize)))
                      * large.clientWidth / small.clientWidth;
                })""")
            self.assertGreater(len(sizes), 1)
            self.assertGreaterEqual(min(sizes), 11)
            self.assertLessEqual(self.browser.script("return document.body.scrollWidth"), PHONE[0])

    def test_tables_are_tables_and_break_no_word(self):
        self.show(self.report)
        rows = self.browser.text("tr")
        self.assertRegex(rows, r"Units engaged\s+20\s+15")
        self.assertRegex(rows, r"F1 Bonnamy\s+\d")
        for page in (self.report, self.diary):
            self.show(page)
            self.assertEqual([], self.browser.script(r"""
                const broken = [];
                for (const cell of document.querySelectorAll('td, th')) {
                  const texts = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT);
                  while (texts.nextNode())
                    for (const word of texts.currentNode.data.matchAll(/[\p{L}\d%]+/gu)) {
                      const range = document.createRange();
                      range.setStart(texts.currentNode, word.index);
                      range.setEnd(texts.currentNode, word.index + word[0].length);
                      if (range.getClientRects().length > 1) broken.push(word[0]);
                    }
                }
                return broken"""))

    def test_no_two_words_run_together(self):
        for page in (self.report, self.diary):
            self.show(page)
            self.assertNotRegex(self.browser.text("article"), r"(Brigade|Battery|Division)[A-Z]")

    def test_a_dark_blog_changes_neither_words_nor_maps(self):
        parts = ("article p", "article table", "summary")
        self.post(self.report)
        plain = [self.picture_of(part) for part in parts]
        self.post(self.report, style=DARK_BLOG)
        for part, picture in zip(parts, plain):
            self.assertTrue(self.picture_of(part) == picture, part)

    def test_forced_dark_mode_changes_nothing(self):
        self.show(self.report)
        plain = self.picture_of("article table"), self.picture_of("summary")
        self.browser.look(PHONE, dark=True)
        self.browser.call("Emulation.setAutoDarkModeOverride", enabled=True)
        self.addCleanup(self.browser.call, "Emulation.setAutoDarkModeOverride")
        self.show(self.report)
        self.assertTrue((self.picture_of("article table"), self.picture_of("summary")) == plain)

    def test_two_pages_in_one_post_share_no_id(self):
        self.post(self.report, self.diary)
        ids = self.browser.script("return [...document.querySelectorAll('[id]')].map(e => e.id)")
        self.assertGreater(len(ids), 10)
        self.assertEqual(len(ids), len(set(ids)))

    def test_the_contents_look_like_links_and_each_chapter_leads_back(self):
        self.show(self.diary)
        link = self.browser.all("a")[1]
        heading = link.text.split(".")[0]
        self.assertIn("underline", self.browser.script(
            "return getComputedStyle(arguments[0].querySelector('span')).textDecoration", link))
        link.click()
        self.assertIn(heading, self.browser.text(":target h2"))
        self.browser.all(":target a")[-1].click()
        self.assertIn("Contents", self.browser.text(":target"))

    def test_no_printed_page_ends_with_a_heading(self):
        self.browser.look(TABLET)
        for page in (self.report, self.diary):
            self.show(page)
            headings = set(self.browser.text("h2, h3").split("\n"))
            pdf = base64.b64decode(self.browser.call("Page.printToPDF")["data"])
            text = subprocess.run(["pdftotext", "-layout", "-", "-"], input=pdf,
                                  capture_output=True, check=True).stdout.decode()
            sheets = [sheet.strip() for sheet in text.split("\f") if sheet.strip()]
            self.assertGreater(len(sheets), 3)
            for sheet in sheets:
                self.assertNotIn(sheet.split("\n")[-1].strip().split("  ")[0], headings)
                self.assertNotRegex(sheet, r"\AAs bound \d+ ended")
