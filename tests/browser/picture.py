"""Draws the README's picture of the screen. Usage: picture.py FILE.png"""
import sys
import time
from contextlib import closing

from harness import Browser, Game


def picture_of(browser: Browser) -> str:
    time.sleep(0.5)
    return str(browser.driver.get_screenshot_as_base64())


def battle_pictures(browser: Browser, game: Game) -> list[str]:
    game.enter("general French", "battle Drou", "deploy Picton 36,17 Hill Stim Cole Aubel",
               *["volley roll", "shoot roll", "admin roll"] * 2)
    browser.open(game.serve())
    browser.tap(browser.all(".test button")[1])
    browser.script("document.querySelector('.open').scrollIntoView()")
    table = picture_of(browser)
    browser.tap("Enter these results")
    browser.tap("Sheet")
    browser.script("document.querySelectorAll('tbody')[4].scrollIntoView()")
    return [table, picture_of(browser)]


def war_picture(browser: Browser, game: Game) -> str:
    game.enter("general Coalition")
    browser.open(game.serve())
    browser.tap(browser.handle("FR1"))
    browser.tap(browser.handle("Leipzig"))
    return picture_of(browser)


def save_side_by_side(browser: Browser, pictures: list[str], path: str) -> None:
    browser.driver.get("about:blank")
    browser.look((1224, 848))
    browser.script(
        "document.write(`<meta name=viewport content='width=1224'><body style='margin:0;"
        "display:flex;gap:21px'>` + arguments[0].map(shot => `<img style='border:2px solid;"
        "border-radius:14px' src='data:image/png;base64,${shot}'>`).join(''))", pictures)
    time.sleep(0.5)
    browser.driver.save_screenshot(path)


with (closing(Browser()) as phone,
      closing(Game("--from", "river-drou", "--seed", "1998")) as battle,
      closing(Game("--from", "germany-1813", "--seed", "1")) as war):
    save_side_by_side(phone, [*battle_pictures(phone, battle), war_picture(phone, war)],
                      sys.argv[1])
