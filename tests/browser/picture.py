"""Draws the README's picture of the screen. Usage: picture.py FILE.png"""
import sys
import time

from harness import Browser, Game

browser = Browser()
battle = Game("--from", "river-drou", "--seed", "1998")
war = Game("--from", "germany-1813", "--seed", "1")
shots = []


def shoot():
    time.sleep(0.5)
    shots.append(browser.driver.get_screenshot_as_base64())


try:
    battle.enter("general French", "battle Drou", "deploy Picton 36,17 Hill Stim Cole Aubel",
                 "resolve 4")
    browser.open(battle.serve())
    browser.tap(browser.all(".test button")[1])
    browser.script("document.querySelector('.open').scrollIntoView()")
    shoot()
    browser.tap("Enter these results")
    browser.tap("Sheet")
    browser.script("document.querySelectorAll('tbody')[4].scrollIntoView()")
    shoot()
    war.enter("general Coalition")
    browser.open(war.serve())
    browser.tap(browser.handle("FR1"))
    browser.tap(browser.handle("Leipzig"))
    shoot()
    browser.driver.get("about:blank")
    browser.look((1224, 848))
    browser.script(
        "document.write(`<meta name=viewport content='width=1224'><body style='margin:0;"
        "display:flex;gap:21px'>` + arguments[0].map(shot => `<img style='border:2px solid;"
        "border-radius:14px' src='data:image/png;base64,${shot}'>`).join(''))", shots)
    time.sleep(0.5)
    browser.driver.save_screenshot(sys.argv[1])
finally:
    for thing in (browser, battle, war):
        thing.close()
