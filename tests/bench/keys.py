"""Counts the keys that a whole River Drou against the general takes at the prompt.

The program fights the British too, and each half-bound is then written as a player would type it,
with his own dice. Either way he gives a `deploy` for each division that has moved 5 inches, and
he takes the shots that he is offered.
"""

import math
import statistics
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from harness import answer, new_game, show

OPENING = "general French\nbattle Drou\ndeploy Picton 36,17 Hill Stim Cole Aubel"


def of_kind(events: list[Any], kind: str) -> list[Any]:
    return [event for event in events if event["event"] == kind]


def point(position: Any) -> tuple[int, int]:
    return position["x"], position["y"]


def moves(events: list[Any], division: dict[str, str]) -> Iterator[str]:
    moved = {division[move["unit"]]: move["position"]
             for event in of_kind(events, "positions") if event["why"] == "march"
             for move in event["units"] if move["unit"].startswith("B") and move["position"]
             and math.dist(point(move["from"]), point(move["position"])) >= 5}
    if moved:
        yield "d " + " ".join(f"{name} {at['x']},{at['y']}" for name, at in moved.items())


def die(test: Any) -> str:
    return f"{test['roll'] % 100:02}"


def letter(test: Any) -> str:
    return "p" if test["passed"] else "f"


def every_shot(word: Callable[[Any], str], events: list[Any]) -> Iterator[str]:
    tests = of_kind(events, "test")
    shots = list(zip(of_kind(events, "fire"), (test for test in tests if test["phase"] == "fire")))
    if events[-1]["active"] != "British":
        yield from ("o 4" for _ in of_kind(events, "opportunity"))
    for entry, side in (("v ", "F"), ("s ", "B")):
        if typed := "".join(word(test) for shot, test in shots if shot["firer"].startswith(side)):
            yield entry * typed[0].isalpha() + typed
    for contact in of_kind(events, "contact"):
        own = contact["attacker"].startswith("B") * f"{contact['attacker']} {contact['defender']} "
        yield f"c {own}{2 * word(tests[0])} 5 5"
    typed = "".join(word(test) for test in tests if test["phase"] == "admin")
    yield typed if typed.isdigit() else f"a {typed}".strip()


def one_line(events: list[Any]) -> Iterator[str]:
    yield " ".join(["a", *(f"{test['unit']} {letter(test)}"
                           for test in of_kind(events, "test") if test["phase"] == "admin")])


def count(seed: int) -> list[int]:
    game = new_game(f"keys-{seed}", "--from river-drou", OPENING.split("\n"), seed)
    status = answer(game, "status")
    commander = {each["name"]: each["commander"] for each in status["divisions"]}
    division = {unit["id"]: commander[unit["division"]] for unit in status["units"]}
    halves: list[list[Any]] = [[]]
    for event in answer(game, "resolve")["events"]:
        halves[-1].append(event)
        if event["event"] == "half":
            halves.append([])
    styles: list[Callable[[list[Any]], Iterator[str]]] = [
        partial(every_shot, die), partial(every_shot, letter), one_line]
    return [len(f"{OPENING}\nend\n") + sum(len(line) + 1 for half in halves[:-1]
                                           for line in (*moves(half, division), *style(half)))
            for style in styles]


def at_the_prompt() -> None:
    for title, counts in zip(("keys for River Drou, every shot and die",
                              "  every shot, as pass or fail", "  a line a half-bound"),
                             zip(*(count(seed) for seed in range(1, 8)))):
        median = statistics.median(counts)
        show(title, f"{median:.0f}, from {min(counts)} to {max(counts)} (goal 600)", median < 600)
