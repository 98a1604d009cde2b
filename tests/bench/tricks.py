"""Cheap tricks that beat the general of 0.2.0, as scripted players against a regular.

A script's side has an idle general, so that it fights by the same drill, and `direct` moves it.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from generals import (PLANS, REGULAR, ROUNDS, SIDES, Bout, bouts, open_battle, report, result,
                      scores_of)
from harness import answer

RIVER_PLANS = ["encounter-3", "position-3"]
WINGS = ("left", "right")

# From the bound, the script's divisions, its favoured wing and the status, to its entries.
Script = Callable[[int, list[str], int, Any], list[str]]


def has_rounds(division: str, status: Any) -> bool:
    return any(unit["division"] == division and unit["ammo"] for unit in status["units"])


def go_in(division: str, wing: str, status: Any) -> str:
    foot = any(unit["division"] == division and unit["arm"] == "infantry"
               for unit in status["units"])
    return f'direct "{division}" {"advance" if foot else "attack"} {wing}'


def lure(bound: int, own: list[str], _wing: int, status: Any) -> list[str]:
    """Shells him from a distance and waits for him to come out; and if he does not, goes in."""
    if bound == 1:
        return [f'direct "{name}" bombard centre' for name in own if has_rounds(name, status)]
    return [go_in(name, "centre", status) for name in own] if bound >= 7 else []


def feint(bound: int, own: list[str], wing: int, status: Any) -> list[str]:
    """Shows itself on one wing, and then marches across to attack the other."""
    if bound == 0:
        return [f'deploy "{name}" {WINGS[wing]}' for name in own]
    if bound == 2:
        return [f'direct "{name}" hold {WINGS[1 - wing]}' for name in own]
    return [go_in(name, WINGS[1 - wing], status) for name in own] if bound >= 6 else []


def mass(bound: int, own: list[str], wing: int, status: Any) -> list[str]:
    """Puts everything on one wing, and rolls up the line from there."""
    if bound == 0:
        return [f'deploy "{name}" {WINGS[wing]}' for name in own]
    return [go_in(name, WINGS[wing] if bound < 6 else "centre", status) for name in own]


def river(bound: int, own: list[str], _wing: int, status: Any) -> list[str]:
    """Lines its own bank, and stays there."""
    if bound != 1:
        return []
    defends = own[0].startswith(status["battle"]["defender"])
    return [f'direct "{name}" hold {20 + 44 * place // len(own)},{18 if defends else 31}'
            for place, name in enumerate(own)]


def standing(game: Path, side: str) -> tuple[Any, list[str]]:
    status = answer(game, "status")
    return status, [division["name"] for division in status["divisions"]
                    if division["side"] == side and division["state"] != "broken"]


def play(script: Script, bout: Bout) -> float:
    """The script's score. Here the bout's camp is the script's."""
    game = open_battle(bout, "temper=idle", REGULAR)
    for bound in range(13):
        status, own = standing(game, SIDES[bout.camp])
        if not status["battle"]["open"]:
            break
        entries = script(bound, own, bout.seed // 2 % 2, status) if own else []
        answer(game, " then ".join([*entries, "resolve 2" if bound else "deploy"]))
    return result(game, bout.camp)


def against_tricks() -> None:
    rounds = max(ROUNDS // 2, 1)
    for title, script, these in (("the lure", lure, bouts(PLANS, rounds)),
                                 ("the feint", feint, bouts(PLANS, rounds)),
                                 ("one mass on one wing", mass, bouts(PLANS, rounds)),
                                 ("sitting behind a river", river, bouts(RIVER_PLANS, 6 * rounds))):
        report(f"{title}, against a regular", scores_of(partial(play, script), these), 0, 50)
