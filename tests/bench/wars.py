"""Measures the wars that generals fight, for docs/figures.md.

Every game counts. FIRST_SEED picks other dice, for tuning; WARS is the number in each figure.
"""

import math
import os
import statistics
import subprocess
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from generals import FIRST_SEED, report
from harness import PROGRAM, SCRATCH, answer, attempt, halfbound, show

WARS = int(os.environ.get("WARS", "30"))
# With no skill given he is a regular on the map and a novice on the table, as his rivals are there.
REGULAR, NOVICE = "temper=steady", "temper=steady skill=novice"
SIDES = {"germany-1813": ("French", "Coalition"), "belgium-1815": ("French", "Allied"),
         "etrusia": ("Victorian", "Etruscan"), "texas-1836": ("Mexican", "Texan"),
         "even": ("Red", "Blue")}
GOOD_BATTLES = {"germany-1813": 3, "belgium-1815": 1, "etrusia": 1}
# The first side's score, where a win is not simply 1. This is the article's scale.
DEGREES = {"substantial Texan victory": 0.25, "substantial Mexican victory": 0.75}

TOWNS = ("Name,Hex,Holder,Objective\nWestbury,0203,Red,yes\nMidford,0603,,\n"
         "Eastham,1003,Blue,yes\nNorthby,0601,,\nSouthby,0606,,\n")
HEADINGS = "Side,Force,Location,Unit,Type,Men\n"
EVEN = HEADINGS + "".join(f"{side},{side} Army,{town},Brigade {number},Foot,3000\n"
                          for side, town in (("Red", "Westbury"), ("Blue", "Eastham"))
                          for number in (1, 2))


class War(NamedTuple):
    winner: int | None  # a camp
    score: float  # of the first side
    good_battles: int
    marches: int
    undone: int


def distance(one: str, other: str) -> int:
    (a, b), (c, d) = ((int(hex[:2]) - 1, int(hex[2:]) - 1) for hex in (one, other))
    across, aslant = a - c, (b - a // 2) - (d - c // 2)
    return (abs(across) + abs(aslant) + abs(across + aslant)) // 2


def facts(game: Path, kind: str) -> list[list[str]]:
    lines = subprocess.run((PROGRAM.with_name("war_facts"), game), check=True, text=True,
                           stdout=subprocess.PIPE).stdout.splitlines()
    return [line.split()[1:] for line in lines if line.startswith(kind)]


def count_good_battles(game: Path) -> int:
    """Each side has a tenth of its first strength there, and the odds are under two to one."""
    first = [int(men) for men in facts(game, "first")[0]]
    fought = ([int(men) for men in battle[4:6]] for battle in facts(game, "battle"))
    return sum(max(men) < 2 * min(men) and all(10 * own >= whole for own, whole in zip(men, first))
               for men in fought)


def count_undone(marches: list[list[str]]) -> int:
    """Those that take a force half of the way back, or more, to where its last march began."""
    last: dict[str, tuple[str, str]] = {}
    undone = 0
    for _, force, start, end in marches:
        if force in last:
            undone += 2 * distance(end, last[force][0]) <= distance(*last[force])
        last[force] = start, end
    return undone


def judge(game: Path, sides: tuple[str, str]) -> War:
    campaign = answer(game, "status --reveal")["campaign"]
    assert campaign["over"]
    winner = sides.index(campaign["winner"]) if campaign["winner"] else None
    marches = facts(game, "march")
    return War(winner, DEGREES.get(campaign["result"], 0.5 if winner is None else 1 - winner),
               count_good_battles(game), len(marches), count_undone(marches))


def begin(name: str, seed: int, label: str, armies: str = EVEN) -> Path:
    """A shipped campaign, or else these armies on a map of five towns."""
    game = SCRATCH / f"{name}-{seed}-{label}".replace(" ", "-").replace("=", "-")
    origin = f"--from {name}"
    if name not in SIDES or name == "even":
        for ending, text in (("towns", TOWNS), ("army", armies)):
            (SCRATCH / f"{game.name}-{ending}.csv").write_text(text)
        origin = f"--army {game.name}-army.csv --map {game.name}-towns.csv"
    halfbound(SCRATCH, f"new {game.name} {origin} --seed {seed}").run()
    return game


def each_seed(play: Callable[[int], War], count: int) -> list[War]:
    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(play, range(FIRST_SEED, FIRST_SEED + count)))


def wars(name: str, first: str, second: str, count: int = WARS) -> list[War]:
    def play(seed: int) -> War:
        game = begin(name, seed, f"{first}-{second}")
        assert attempt(game, f"general {SIDES[name][0]} {first} "
                             f"then general {SIDES[name][1]} {second} then next 999 roll")
        return judge(game, SIDES[name])
    return each_seed(play, count)


def tell_balance(name: str, fought: list[War]) -> None:
    decided = [float(war.winner == 0) for war in fought if war.winner is not None]
    report(f"  {SIDES[name][0]} wins, of those decided", decided or [0], 35, 65)
    if name == "even":
        report("  undecided", [float(war.winner is None) for war in fought], 0, 20)


def between_regulars() -> None:
    for name in os.environ.get("CAMPAIGNS", " ".join(SIDES)).split():
        fought = wars(name, REGULAR, REGULAR)
        undone = sum(war.undone for war in fought) / sum(war.marches for war in fought)
        show(f"{name}, between two regulars",
             f"{undone:.1%} of marches undo the last (goal at most 5%)", undone <= 0.05)
        tell_balance(name, fought)
        if name in GOOD_BATTLES:
            good = sorted(war.good_battles for war in fought)
            show("  good battles", f"median {statistics.median(good):g}, from {good[0]} to "
                 f"{good[-1]} (goal {GOOD_BATTLES[name]})",
                 statistics.median(good) >= GOOD_BATTLES[name])
            report("  wars with none", [float(count == 0) for count in good], 0, 10)


def mean_score(name: str, camp: int, own: str, count: int) -> tuple[float, float]:
    """Against a steady novice, from 0 to 100, with the reach of its 95% interval."""
    fought = wars(name, *((NOVICE, own) if camp else (own, NOVICE)), count)
    scores = [100 * abs(camp - war.score) for war in fought]
    return statistics.mean(scores), 1.96 * statistics.stdev(scores) / math.sqrt(count)


def against_a_novice() -> None:
    for name in os.environ.get("CAMPAIGNS", " ".join(list(SIDES)[:-1])).split():
        first, reach = mean_score(name, 0, NOVICE, 4 * WARS)
        for camp, side in enumerate(SIDES[name]):
            own, spread = mean_score(name, camp, REGULAR, WARS)
            rivals = {"novice": (abs(100 * camp - first), reach)} | {
                temper: mean_score(name, camp, f"temper={temper}", WARS)
                for temper in ("headlong", "idle")}
            show(f"{name}, {side}: regular {own:.0f} ± {spread:.0f}",
                 "; ".join(f"{who} {mean:.0f} ± {doubt:.0f}"
                           for who, (mean, doubt) in rivals.items()),
                 all(own - mean > math.hypot(spread, doubt) for mean, doubt in rivals.values()))


def battles_by_odds() -> None:
    """What src/general/play/likely_battle.c is fitted to."""
    bands = (0.8, 1.1, 1.4, 1.8, 2.5)
    wins: dict[tuple[str, int], list[float]] = {}
    for name in ("germany-1813", "etrusia"):
        wars(name, NOVICE, NOVICE, 4 * WARS)
        for game in SCRATCH.glob(f"{name}-*-novice-*-novice"):
            for _, kind, attacker, winner, *men, _ in facts(game, "battle"):
                if kind != "paper":
                    odds = int(men[int(attacker)]) / max(int(men[1 - int(attacker)]), 1)
                    wins.setdefault((kind, sum(odds > band for band in bands)), []).append(
                        0.5 if winner == "-1" else winner == attacker)
    for (kind, band), results in sorted(wins.items()):
        print(f"{kind}, odds from {(0, *bands)[band]}: the attacker wins "
              f"{statistics.mean(results):.0%} of {len(results)}")
