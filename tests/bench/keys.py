"""Counts the keys that a whole River Drou against the general takes at the prompt.

The program fights the British too, and each half-bound is then written as a player would type it,
with his own dice. Either way he gives a `deploy` for each division that has moved 5 inches.
"""

import math
import statistics
from collections.abc import Iterator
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


def every_shot(events: list[Any]) -> Iterator[str]:
    tests = of_kind(events, "test")
    shots = list(zip(of_kind(events, "fire"), (test for test in tests if test["phase"] == "fire")))
    for word, own, held in (("v", False, None), ("f", True, False), ("b", True, True)):
        typed = [f"{shot['firer']}:{shot['target']} " * own + str(test["roll"])
                 for shot, test in shots
                 if shot["firer"].startswith("B") == own and held in (None, shot["barrage"])]
        if typed:
            yield " ".join([word, *typed])
    for contact in of_kind(events, "contact"):
        yield f"m {contact['attacker']} {contact['defender']} 50 50 5 5 support=F10,B10"
    yield " ".join(["a", *(str(test["roll"]) for test in tests if test["phase"] == "admin")])


def one_line(events: list[Any]) -> Iterator[str]:
    yield " ".join(["a", *(f"{test['unit']} {'p' if test['passed'] else 'f'}"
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
    return [len(f"{OPENING}\nend\n") + sum(len(line) + 1 for half in halves[:-1]
                                           for line in (*moves(half, division), *style(half)))
            for style in (every_shot, one_line)]


def at_the_prompt() -> None:
    for title, counts in zip(("keys for River Drou, every shot and die", "  a line a half-bound"),
                             zip(*(count(seed) for seed in range(1, 8)))):
        median = statistics.median(counts)
        show(title, f"{median:.0f}, from {min(counts)} to {max(counts)} (goal 600)", median < 600)
