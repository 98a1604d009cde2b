"""Measures how well the general plays on the table, for docs/figures.md.

Every battle counts, a draw as half. FIRST_SEED picks other dice, for tuning; ROUNDS, how many times
each plan is fought from each side.
"""

import math
import os
import statistics
import subprocess
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from harness import PROGRAM, RUNS, SCRATCH, answer, halfbound, medians, new_game, show

KINDS = {"encounter": 10, "position": 10, "fortified": 5}
PLANS = [f"{kind}-{n + 1}" for kind, count in KINDS.items() for n in range(count)]
FIRST_SEED = int(os.environ.get("FIRST_SEED", "1000"))
ROUNDS = int(os.environ.get("ROUNDS", "2"))
SIDES = ("Red", "Blue")  # Red attacks, and moves first

# A string for each division, and a letter for each unit: foot, horse or guns.
ARMIES = (("FFFFG", "FFFFG", "FFFFG", "HHHHG"), ("FFFG", "FFFH", "FFG"), ("FFFFF", "FFFG", "HHH"))
ARMS = {"F": "infantry", "H": "cavalry", "G": "artillery"}
REGULAR = "temper=steady skill=regular"


class Bout(NamedTuple):
    """One battle, in which the general under test has this camp."""
    plan: str
    camp: int
    army: int
    seed: int


def army_file(name: str, divisions: Iterable[str]) -> str:
    rows = (f"{side[0]}{number}U{place},Unit {place},{side},{side} {number},{ARMS[letter]}\n"
            for side in SIDES for number, division in enumerate(divisions)
            for place, letter in enumerate(division))
    (SCRATCH / name).write_text("id,name,side,formation,arm\n" + "".join(rows))
    return name


def bouts(plans: list[str], rounds: int) -> list[Bout]:
    pairs = [plan for _ in range(rounds) for plan in plans]
    return [Bout(plan, camp, number % len(ARMIES), FIRST_SEED + 2 * number + camp)
            for number, plan in enumerate(pairs) for camp in (0, 1)]


def open_battle(bout: Bout, own: str, rival: str) -> Path:
    name = f"bout-{len(list(SCRATCH.iterdir()))}-{bout.seed}"
    halfbound(SCRATCH, f"new {name} --army army-{bout.army}.csv --seed {bout.seed}").run()
    answer(SCRATCH / name, f"general {SIDES[bout.camp]} {own} "
                           f"then general {SIDES[1 - bout.camp]} {rival} "
                           f"then battle Trial type={bout.plan.split('-')[0]} anyway "
                           f"then layout plan={bout.plan}")
    return SCRATCH / name


def result(game: Path, camp: int) -> float:
    battle = answer(game, "status")["battle"]
    assert not battle["open"]
    winner = battle["winner"]
    return 0.5 if winner is None else float(winner == SIDES[camp])


def fight(bout: Bout, own: str, rival: str) -> float:
    game = open_battle(bout, own, rival)
    answer(game, "resolve")
    return result(game, bout.camp)


def report(title: str, scores: list[float], least: int, most: int = 100) -> None:
    """With Wilson's 95% interval."""
    count, z = len(scores), 1.96
    mean = sum(scores) / count
    middle = (mean + z * z / (2 * count)) / (1 + z * z / count)
    reach = z * math.sqrt(mean * (1 - mean) / count + z * z / (4 * count**2)) / (1 + z * z / count)
    goal = f"{least}" if most == 100 else f"{least} to {most}" if least else f"at most {most}"
    show(title, f"{mean:.0%} of {count} ({abs(middle - reach):.0%} to {middle + reach:.0%}); "
         f"goal {goal}%", least <= 100 * mean <= most)


def scores_of(play: Callable[[Bout], float], these: list[Bout]) -> list[float]:
    for number, divisions in enumerate(ARMIES):
        army_file(f"army-{number}.csv", divisions)
    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(play, these))


def match(title: str, own: str, rival: str, goal: int, rounds: int = ROUNDS) -> None:
    report(title, scores_of(lambda bout: fight(bout, own, rival), bouts(PLANS, rounds)), goal)


def against_yardsticks() -> None:
    match("a regular against headlong", REGULAR, "temper=headlong", 70)
    match("  against idle", REGULAR, "temper=idle", 70)
    match("  against a novice", REGULAR, "temper=steady skill=novice", 60)


def master_against_regular() -> None:
    match("a master against a regular", "temper=steady skill=master", REGULAR, 55)


def steady_against_rash() -> None:
    match("a steady regular against a rash one", REGULAR, "temper=rash skill=regular", 50)


def lead_of_first_course(bout: Bout) -> float:
    game = open_battle(bout, REGULAR, REGULAR)
    first, third = subprocess.run((PROGRAM.with_name("courses"), game, str(bout.camp)), check=True,
                                  stdout=subprocess.PIPE).stdout.split()
    return int(first) - int(third)


def first_against_third() -> None:
    leads = scores_of(lead_of_first_course, bouts(PLANS, 1))
    mean, reach = statistics.mean(leads), 1.96 * statistics.stdev(leads) / math.sqrt(len(leads))
    show("his first course over his third, afresh",
         f"{mean:.0f} ± {reach:.0f} thousandths of a win, in {len(leads)} openings", mean > reach)


def decision_times() -> None:
    army_file("large.csv", ARMIES[0] * 3)
    games = (new_game("decision", "--from river-drou",
                      ["general French temper=steady", "battle Drou", "deploy", "admin"]),
             new_game("decision-large", "--army large.csv",
                      ["general Red temper=steady", "battle Large type=position",
                       "layout plan=position-3", "deploy", "admin"]))
    usual, large = medians((halfbound(game, "admin") for game in games), RUNS)
    show("a regular's decision, River Drou", f"{usual:.0f} ms (goal 300)", usual <= 300)
    show("  with 120 units", f"{large:.0f} ms (goal 3000)", large <= 10 * min(usual, 300))
