"""The screen, played by touch at a phone's width."""
import os
import random
import re
import signal
import time

from harness import DOUBLE_TAP, PHONE, TABLET, Browser, BrowserTest
from selenium.webdriver.common.keys import Keys

BATTLE = ("general French skill=novice", 'battle "The River Drou"',
          "deploy Picton 36,17 Hill Stim Cole Aubel")
# More seeds, for the figure in docs/figures.md: SEEDS=7 make test-browser ONLY=whole_battle
SEEDS = range(1, 1 + int(os.environ.get("SEEDS", "1")))


class Player:
    """Rolls his own dice, does what is due, and notes the line that he would have typed."""

    def __init__(self, browser, seed):
        self.browser = browser
        self.dice = random.Random(seed)
        self.typed = []
        self.tests = 0

    def latest(self):
        return self.browser.text("#latest .words code").split("\n")[0]

    def give_dice(self):
        browser = self.browser
        words = [browser.all(".open")[0].get_attribute("data-line")]
        stamp = browser.script("return document.body.dataset.stamp")
        while len(words) <= len(rows := browser.all(".dice .test")):
            row = rows[len(words) - 1]
            level = int(re.search(r"needs (-?\d+)", row.get_attribute("innerText"))[1])
            words.append("pass" if self.dice.randint(1, 100) <= level else "fail")
            self.tests += 1
            if words[-1] == "fail":
                browser.tap(row.find_element("css selector", "button"))
                browser.until(lambda each=row: "FAILS" in each.get_attribute("innerText"))
        while browser.script("return document.body.dataset.stamp") == stamp:
            faces = browser.all(".faces button")
            face = self.dice.randrange(len(faces)) if faces else None
            words += [str(face + 1)] if faces else []
            browser.tap(faces[face] if faces else "Enter these results")
        self.typed.append(" ".join(words))

    def press(self, label):
        self.typed.append(self.browser.button(label).get_attribute("data-enter"))
        self.browser.tap(label)

    def move_a_division(self):
        names = [each.get_attribute("aria-label") for each in self.browser.all("#overlay rect")]
        x, y = self.browser.middle(self.browser.handle(
            self.dice.choice([name for name in names if "division" in name])))
        self.browser.drag((x, y), (x + self.dice.choice((-20, 20)), y))
        self.typed.append(self.latest())

    def fight(self):
        browser = self.browser
        moved_in = None
        while "End the battle" not in browser.text(".open"):
            moment = browser.text("h1")
            if "British" in moment and moment != moved_in:
                moved_in = moment
                self.move_a_division()
            elif browser.all(".dice li"):
                self.give_dice()
            else:
                self.press("End the half-bound")
        self.press("End the battle")


class Battle(BrowserTest):
    def test_a_whole_battle_takes_few_taps_and_leaves_the_journal_of_one_that_is_typed(self):
        browser = self.browser
        for seed in SEEDS:
            game = self.new_game("river-drou", seed=seed)
            browser.open(game.serve())
            browser.touches = browser.scrolls = 0
            player = Player(browser, seed)
            player.press("Give him French")
            player.press("Open the battle")
            for spot in ((195, 175), (70, 165), (320, 165)):
                browser.tap_at(*spot)
            player.typed.append(browser.text(".open .words"))
            browser.tap("Deploy")
            player.fight()
            battle = game.status()["battle"]
            print(f"\nseed {seed}: {browser.touches} taps and drags, {browser.scrolls} scrolls, "
                  f"{player.tests} tests, {battle['bound']} bounds")
            self.assertFalse(battle["open"])
            self.assertLess(browser.touches, 250)
            browser.until(lambda: "victory" in browser.text("#story").lower()
                          or "draw" in browser.text("#story").lower())
            typed = self.new_game("river-drou", *player.typed, seed=seed)
            self.assertEqual(game.journal(), typed.journal())

    def test_a_unit_is_where_it_is_dropped(self):
        game = self.new_game("river-drou", *BATTLE, "set B1 at=36,12", "set B2 at=26,12")
        self.browser.open(game.serve())
        self.browser.handle("B1")
        (x, y), (left, _) = (self.browser.middle(self.browser.all(f'[aria-label="{unit}"]')[0])
                             for unit in ("B1", "B2"))
        inch = (x - left) / 10
        self.browser.drag((x, y), (x - 5 * inch, y + 4 * inch))
        self.assertRegex(game.journal(), r"\nset B1 at=31,16\b[^\n]*\n$")

    def test_a_firer_a_target_and_a_die_make_a_shot(self):
        game = self.new_game("river-drou", "battle Drou")
        browser = self.browser
        browser.open(game.serve())
        browser.tap("F3")
        browser.tap("B2")
        browser.all(".dice input")[0].send_keys("97")
        browser.until(lambda: browser.text(".test button") == "FAILS")
        browser.tap("Enter these results")
        browser.tap(browser.all('[aria-label="One marker more on F13"]')[0])
        self.assertIn("F13 Cuirassiers\nneeds 75 or under, with 1 marker", browser.text(".dice"))
        browser.tap("Roll for me")
        typed = self.new_game("river-drou", "battle Drou", "fire F3 B2 97", "set F13 markers=1",
                              "admin roll")
        self.assertEqual(game.journal(), typed.journal())

    def test_a_refusal_is_shown_with_its_remedy_and_can_be_overruled(self):
        game = self.new_game("river-drou", "battle Drou", "set FA1 ammo=0")
        browser = self.browser
        browser.open(game.serve())
        browser.tap("FA1")
        browser.tap("B2")
        self.assertRegex(browser.text(".open .refusal"), "(?s)no rounds left.*set FA1 ammo=N")
        browser.tap("Do it anyway")
        browser.tap("Roll for me")
        self.assertRegex(game.journal(), r"\nfire FA1 B2 \d+r:\w+ anyway\n$")

    def test_a_double_tap_makes_one_entry(self):
        game = self.new_game("river-drou", "battle Drou")
        browser = self.browser
        browser.open(game.serve())
        # Both are sent from the page, so that a slow machine cannot part them.
        browser.driver.execute_async_script("""
            const [button, done] = arguments;
            const first = new MouseEvent("click", {bubbles: true, clientX: 9, clientY: 9});
            const second = new MouseEvent("click", first);
            const stamp = document.body.dataset.stamp;
            button.dispatchEvent(first);
            const timer = setInterval(() => {
              if (document.body.dataset.stamp === stamp) return;
              clearInterval(timer);
              done(button.dispatchEvent(second));
            }, 5);""", browser.button("End the half-bound"))
        browser.settle()
        self.assertEqual(game.journal().count("\nadmin"), 1)

    def test_it_can_be_played_by_keyboard(self):
        game = self.new_game("river-drou", *BATTLE)
        browser = self.browser
        browser.open(game.serve())
        for unit in ("B1", "F1"):
            browser.script("arguments[0].focus()", browser.handle(unit))
            browser.driver.switch_to.active_element.send_keys(Keys.ENTER)
            browser.settle()
        browser.all(".dice input")[0].send_keys("12")
        browser.settle()
        browser.driver.switch_to.active_element.send_keys(Keys.ENTER)
        browser.until(lambda: "\nfire B1 F1 12:pass" in game.journal())

    def test_dice_are_typed_in_a_run_and_no_other_tap_can_lose_them(self):
        game = self.new_game("river-drou", *BATTLE, "set F1,F2,F3,F4 markers=1")
        browser = self.browser
        browser.open(game.serve())
        browser.tap("End the half-bound")
        browser.all(".dice input")[0].click()
        for key in "100" "10" "45" "00":
            browser.driver.switch_to.active_element.send_keys(key)
            browser.settle()
        self.assertEqual(browser.all("#panel [data-enter], #overlay rect"), [])
        browser.tap("Enter these results")
        self.assertIn("admin F1 100:fail F2 10:pass F3 45:pass F4 100:fail", game.journal())

    def test_the_table_stays_as_the_battle_left_it(self):
        game = self.new_game("river-drou", *BATTLE, "resolve")
        self.browser.open(game.serve())
        self.assertIn("Morand", self.browser.script(
            "return document.getElementById('marks').textContent"))


class Campaign(BrowserTest):
    def test_a_turn_by_taps_is_the_turn_typed(self):
        game = self.new_game("germany-1813", "general Coalition skill=novice")
        browser = self.browser
        browser.open(game.serve())
        before = game.journal()
        browser.tap(browser.handle("FR1"))
        browser.tap(browser.handle("Leipzig"))
        self.assertIn("5 hexes to go, by Halle, and should arrive", browser.text(".open"))
        self.assertEqual(game.journal(), before)
        browser.tap("Give the order")
        for face in (3, 6, 5, 4, 3, 2):
            browser.tap(browser.all(".faces button")[face - 1])
        browser.tap("End the turn")
        self.assertEqual(browser.text("h1"), "Turn 2, 2 April 1813")
        typed = self.new_game("germany-1813", "general Coalition skill=novice", "order FR1 Leipzig",
                              "initiative French=3", "activate FR1 6 FR2 5 FR3 4 FR4 3 BA1 2",
                              "next")
        self.assertEqual(game.journal(), typed.journal())

    def test_the_fog_holds_on_the_map(self):
        game = self.new_game("germany-1813", "general Coalition skill=novice", "next 3 roll")
        self.browser.open(game.serve())
        known = game.status()
        shown = {each.get_attribute("aria-label") for each in self.browser.all("#overlay rect")}
        ids = {force["id"] for force in known["forces"]} | {
            sighting["force"] for sighting in known["sightings"]}
        self.assertGreater(len(shown), 5)
        self.assertLessEqual(shown, ids)
        self.assertRegex(self.browser.text("#panel"), r"RU1 .*\nBerlin in turn 1: about")


class Screens(BrowserTest):
    def test_two_screens_and_the_command_line_see_each_other(self):
        game = self.new_game("river-drou", "battle Drou")
        address = game.serve()
        other = Browser(TABLET)
        self.addCleanup(other.close)
        for browser in (self.browser, other):
            browser.open(address)
        self.browser.tap("End the half-bound")
        other.until(lambda: other.text("h1") == "Bound 1, British half")
        game.run("admin")
        for browser in (self.browser, other):
            browser.until(lambda each=browser: each.text("h1") == "Bound 2, French half")

    def test_a_tap_on_a_page_that_is_out_of_date_enters_nothing(self):
        game = self.new_game("river-drou", "battle Drou")
        browser = self.browser
        browser.open(game.serve())
        browser.script("const real = fetch; window.fetch = (path, options) =>"
                       " path === 'stamp' ? new Promise(() => {}) : real(path, options)")
        time.sleep(1)
        game.run("admin")
        browser.tap("End the half-bound")
        self.assertEqual(game.journal().count("\nadmin"), 1)
        self.assertIn("so nothing was entered", browser.text("#latest"))
        self.assertEqual(browser.text("h1"), "Bound 1, British half")

    def test_the_page_says_when_the_program_is_killed(self):
        game = self.new_game("river-drou", "battle Drou")
        self.browser.open(game.serve())
        self.browser.tap("End the half-bound")
        game.stop(signal.SIGKILL)
        self.browser.until(lambda: "No link to Halfbound" in self.browser.text("#notice"))
        self.assertEqual(game.status()["battle"]["active"], "British")

    def test_the_page_shows_that_the_general_is_thinking(self):
        game = self.new_game("river-drou", "general French skill=master", "battle Drou")
        browser = self.browser
        browser.open(game.serve())
        browser.script("new MutationObserver(() => window.said ||= notice.textContent)"
                       ".observe(notice, {childList: true})")
        browser.tap("Deploy")
        self.assertEqual(browser.script("return window.said"), "The general is thinking…")

    def test_a_note_and_a_photograph_go_into_the_story_as_text(self):
        game = self.new_game("river-drou", "battle Drou", 'set F1 commander="<i>Bonnamy</i>"')
        browser = self.browser
        browser.open(game.serve())
        self.assertIn("F1 <i>Bonnamy</i>", browser.text(".sheet"))
        browser.tap("Story")
        words = "<img src=x onerror=alert(1)> & \"so on\""
        browser.all("[name=text]")[0].send_keys(words, Keys.ENTER)
        browser.until(lambda: words in browser.text("#story"))
        browser.all("[name=text]")[0].send_keys("Murat goes in")
        browser.all("#camera")[0].send_keys(os.path.abspath("docs/card.png"))
        browser.until(lambda: browser.all('#story img[alt="Murat goes in"]'))
        self.assertEqual(len(browser.all("#story img")), 1)

    def test_any_entry_can_be_finished_from_its_words(self):
        game = self.new_game("river-drou", "battle Drou")
        browser = self.browser
        browser.open(game.serve())
        browser.tap("Type")
        browser.tap("take")
        browser.until(lambda: browser.all("#words button"))
        browser.all("[name=text]")[0].send_keys("Fr")
        browser.until(lambda: browser.text("#words") == "French")
        browser.tap(browser.all("#words button")[0])
        browser.all("[name=text]")[0].send_keys("Stin", Keys.ENTER)
        browser.until(lambda: "Stim" in browser.text(".refusal"))
        time.sleep(DOUBLE_TAP)
        browser.all("[name=text]")[0].send_keys(Keys.BACKSPACE, "m", Keys.ENTER)
        browser.until(lambda: "Stim passes to French" in browser.text("#latest"))

    def test_every_screen_fits_and_can_be_read_and_touched(self):
        game = self.new_game("germany-1813", "set FR1 at=Berlin", "battle Berlin at=Berlin",
                             "layout map", "general Coalition skill=novice for=battle", "deploy")
        browser = self.browser
        for size in (PHONE, TABLET):
            browser.look(size)
            browser.open(game.serve())
            for tab in ("Table", "Sheet", "Map", "Story", "Type"):
                browser.tap(tab)
                self.assertEqual(browser.script("return document.body.scrollWidth"), size[0])
                self.assertEqual(browser.script(
                    "return [...document.querySelectorAll('button, input, summary, #panel a')]"
                    ".filter(each => each.checkVisibility() && !each.closest('#story')"
                    " && Math.min(each.offsetWidth, each.offsetHeight) < 44)"
                    ".map(each => each.outerHTML)"), [])
                if tab in ("Table", "Map"):
                    self.assertGreaterEqual(browser.smallest_name("#drawing"), 11)
            game.stop()

    def test_two_fingers_zoom_and_one_pans(self):
        game = self.new_game("germany-1813")
        browser = self.browser
        browser.open(game.serve())

        def window():
            box = browser.all("#drawing svg")[0].get_dom_attribute("viewBox")
            return [float(figure) for figure in box.split()]

        first = window()
        browser.touch("touchStart", (170, 200), (220, 200))
        browser.touch("touchMove", (145, 200), (245, 200))
        browser.touch("touchEnd")
        browser.settle()
        closer = window()
        self.assertAlmostEqual(first[2] / closer[2], 2, 1)
        browser.drag((200, 200), (122, 200))
        self.assertAlmostEqual(window()[0] - closer[0], closer[2] / 5, 0)
