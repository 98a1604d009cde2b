"""A game in a scratch folder, its screen, and a real browser with a finger to touch it."""
import json
import os
import shutil
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

PROGRAM = os.environ.get("HALFBOUND", "build/halfbound")
PHONE = (390, 844)
TABLET = (1024, 768)
DOUBLE_TAP = 0.45  # seconds within which a second tap on one spot is dropped
PATIENCE = int(os.environ.get("PATIENCE", "60"))


class Game:
    def __init__(self, *options):
        self.scratch = tempfile.TemporaryDirectory()
        self.folder = Path(self.scratch.name) / "game"
        self.server = None
        subprocess.run([PROGRAM, "new", self.folder, *options], check=True, capture_output=True)

    def run(self, *words, lines=None):
        done = subprocess.run([PROGRAM, "-C", self.folder, *words], input=lines, text=True,
                              capture_output=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def enter(self, *lines):
        return self.run("enter", lines="\n".join(lines))

    def status(self):
        return json.loads(self.run("status", "--json"))

    def journal(self):
        return (self.folder / "journal.txt").read_text()

    def serve(self):
        self.server = subprocess.Popen([PROGRAM, "-C", self.folder, "serve", "--port", "0"],
                                       stdout=subprocess.PIPE, text=True)
        return self.server.stdout.readline().split()[-1]

    def stop(self, how=signal.SIGINT):
        if self.server:
            self.server.send_signal(how)
            self.server.communicate()
            self.server = None

    def close(self):
        self.stop()
        self.scratch.cleanup()


class Browser:
    def __init__(self, size=PHONE, dark=False):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                     "disable-background-networking", "disable-component-update",
                     "disable-dev-shm-usage", *(["no-sandbox"] if os.geteuid() == 0 else [])):
            options.add_argument(f"--{flag}")
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")),
                                       options=options)
        self.touches = self.scrolls = 0
        self.last = (0.0, -99, -99)
        self.look(size, dark)

    def look(self, size, dark=False):
        self.call("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1],
                  deviceScaleFactor=1, mobile=True)
        self.call("Emulation.setTouchEmulationEnabled", enabled=True)
        self.call("Emulation.setEmulatedMedia", features=[
            {"name": "prefers-color-scheme", "value": "dark" if dark else "light"}])

    def close(self):
        self.driver.quit()

    def call(self, method, **parameters):
        return self.driver.execute_cdp_cmd(method, parameters)

    def script(self, text, *arguments):
        return self.driver.execute_script(text, *arguments)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            assert time.monotonic() < deadline, self.text("body")
            time.sleep(0.02)
        return result

    def settle(self):
        self.driver.execute_async_script(
            "requestAnimationFrame(() => setTimeout(arguments[0], 0))")
        self.until(lambda: self.script(
            "return document.body.dataset.stamp && !document.body.hasAttribute('aria-busy')"))

    def open(self, address):
        self.driver.get(address)
        self.settle()

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def text(self, selector):
        return self.script("return [...document.querySelectorAll(arguments[0])]"
                           ".map(each => each.innerText).join('\\n')", selector)

    def button(self, label):
        found = self.script(
            "return [...document.querySelectorAll('button, summary, a')].find(each =>"
            " each.checkVisibility() && each.textContent.startsWith(arguments[0]))", label)
        assert found, f"no button {label!r} in: {self.text('body')}"
        return found

    def handle(self, label):
        """A thing on the drawing, brought into view as the keyboard would bring it."""
        found = self.all(f'#overlay [aria-label="{label}"]')[0]
        self.script("arguments[0].focus({preventScroll: true}); arguments[0].blur()", found)
        return found

    def middle(self, element):
        """Where to touch it. If it is out of sight it is scrolled to, as far as one swipe goes."""
        x, y, scrolled = self.script("""
            const thing = arguments[0];
            const middle = () => {
              const box = thing.getBoundingClientRect();
              return [box.left + box.width / 2, box.top + box.height / 2];
            };
            const hidden = thing instanceof HTMLElement
                && !thing.contains(document.elementFromPoint(...middle()));
            if (hidden) thing.scrollIntoView();
            return [...middle(), hidden];""", element)
        if scrolled:
            self.scrolls += 1
            self.settle()
        return x, y

    def touch(self, kind, *points):
        self.call("Input.dispatchTouchEvent", type=kind,
                  touchPoints=[{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)])

    def tap_at(self, x, y):
        then, last_x, last_y = self.last
        if abs(x - last_x) < 40 and abs(y - last_y) < 40:
            time.sleep(max(then + DOUBLE_TAP - time.monotonic(), 0))
        self.touch("touchStart", (x, y))
        self.touch("touchEnd")
        self.touches += 1
        self.last = (time.monotonic(), x, y)
        self.settle()

    def tap(self, what):
        """An element, or the button whose label begins so."""
        self.tap_at(*self.middle(self.button(what) if isinstance(what, str) else what))

    def drag(self, start, end):
        self.touch("touchStart", start)
        for share in (0.3, 0.6, 1, 1):
            self.touch("touchMove", [a + share * (b - a) for a, b in zip(start, end)])
        time.sleep(0.15)  # or it is a fling, and the browser spends the next tap on stopping it
        self.touch("touchEnd")
        self.touches += 1
        self.settle()

    def smallest_name(self, selector):
        """The height in pixels of the smallest type in these drawings."""
        return self.script(
            "return Math.min(...[...document.querySelectorAll(arguments[0] + ' text')]"
            ".filter(text => text.checkVisibility())"
            ".map(text => text.getScreenCTM().a * parseFloat(getComputedStyle(text).fontSize)))",
            selector)

    def errors(self):
        """Those of scripts and of the page's policy. A refusal's status is logged too."""
        return [entry["message"] for entry in self.driver.get_log("browser")
                if entry["source"] != "network"]


class BrowserTest(unittest.TestCase):
    """One browser serves a whole class, since it is slow to start."""

    @classmethod
    def setUpClass(cls):
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def setUp(self):
        self.browser.look(PHONE)
        self.addCleanup(self.browser.driver.get, "about:blank")
        self.browser.touches = self.browser.scrolls = 0

    def tearDown(self):
        self.assertEqual(self.browser.errors(), [])

    def new_game(self, scenario, *lines, seed=1):
        game = Game("--from", scenario, "--seed", str(seed))
        self.addCleanup(game.close)
        if lines:
            game.enter(*lines)
        return game
