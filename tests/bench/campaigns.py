"""Measures how well the general plays on the map, for docs/map-general.md."""

import os
import shlex
import statistics
import subprocess
import time
from pathlib import Path
from typing import Any, NamedTuple

from harness import EMPTY, PROGRAM, QUICK_RUNS, Job, answer, halfbound, medians, new_game, show

SEEDS = range(1, 11)
ODDS, GARRISON, RATIONS, GUN = 5, 200, 6, 25
SIDES = {"texas-1836": ("Mexican", "Texan"), "germany-1813": ("French", "Coalition")}
CAPTURE = "Santa Anna is captured"
# The article's scale, as the Mexicans see it. To lose Santa Anna is as bad as a total defeat.
TEXAS_RESULTS = {CAPTURE: 0, "total Texan victory": 0,
                 "substantial Texan victory": 0.25, "draw": 0.5,
                 "substantial Mexican victory": 0.75, "total Mexican victory": 1}


def attempt(game: Path, words: str) -> bool:
    """Whether the entry is taken. The script sees through the fog."""
    return subprocess.run((PROGRAM, *shlex.split(words), "--reveal"), cwd=game, check=False,
                          capture_output=True).returncode == 0


def zones(game: Path) -> int:
    occupied = [zone["occupied"] for zone in answer(game, "status --reveal")["campaign"]["zones"]]
    return [*occupied, False].index(False)


def strength(force: Any) -> int:
    return int(force["men"] + GUN * force["guns"])


def distance(one: str, other: str) -> int:
    (a, b), (c, d) = ((int(hex[:2]) - 1, int(hex[2:]) - 1) for hex in (one, other))
    across, aslant = a - c, (b - a // 2) - (d - c // 2)
    return (abs(across) + abs(aslant) + abs(across + aslant)) // 2


def settle_contacts(game: Path) -> None:
    """Gives each entry that is due, with the program's dice; a relief is fought by resolve."""
    for _ in range(20):
        due = answer(game, "status --reveal")["due"]
        entries = [line.split(": ", 1)[1] for line in due
                   if line.startswith(("the contact", "the relief", "the retreat", "whether"))]
        entries += [line.split(": ", 1)[1] for line in due if ": siege M" in line]
        if not entries:
            return
        first = entries[0].split(", ")
        words = first[-1].removeprefix("or ") if first[0].startswith("battle") else first[0]
        if not attempt(game, words.replace("D6", "r").replace(" [WHERE]", "")):
            return


def send_columns(game: Path, status: Any, garrisons: set[str]) -> None:
    """For each town in turn, the nearest forces that make five to one."""
    forces = [force for force in status["forces"] if force["hex"] and force["men"]]
    free = [force for force in forces
            if force["side"] == "Mexican" and force["id"] not in garrisons]
    towns = sorted((place for place in status["places"] if place["holder"] == "Texan"),
                   key=lambda place: str(place["zone"]))
    for town in towns:
        wanted = ODDS * 1.5 * sum(strength(force) for force in forces
                                  if force["side"] == "Texan" and force["hex"] == town["hex"])
        free.sort(key=lambda force: distance(force["hex"], town["hex"]))
        while free and wanted >= 0:
            force = free.pop(0)
            wanted -= strength(force)
            if town["name"] not in (force["at"], force["order"]):
                attempt(game, f"order {force['id']} {town['hex']}")


def man_and_feed(game: Path, status: Any, garrisons: set[str]) -> None:
    for town in (place for place in status["places"] if place["holder"] == "Mexican"):
        there = [force for force in status["forces"]
                 if force["side"] == "Mexican" and force["hex"] == town["hex"] and force["men"]]
        if there and not any(force["id"] in garrisons for force in there):
            largest = max(there, key=lambda force: int(force["men"]))
            name = f"X{len(garrisons)}"
            whole = not attempt(game, f"detach {largest['id']} men={GARRISON} as={name} food=0")
            garrisons.add(largest["id"] if whole else name)
        for force in there:
            wanted = min(RATIONS * force["eats"] - force["food"], town["food"] // len(there))
            if wanted > 0 and force["id"] not in garrisons:
                attempt(game, f"supply {town['hex']} {force['id']} {wanted}")


def play_script(game: Path) -> int:
    """Plays the Mexicans to the end, and returns their zones."""
    garrisons: set[str] = set()
    for _ in range(52):
        status = answer(game, "status --reveal")
        if status["campaign"]["over"]:
            break
        man_and_feed(game, status, garrisons)
        send_columns(game, answer(game, "status --reveal"), garrisons)
        for _ in range(10):
            attempt(game, "next")
            now = answer(game, "status --reveal")["campaign"]
            settle_contacts(game)
            if now["over"] or now["turn"] > status["campaign"]["turn"]:
                break
    return zones(game)


def texas(name: str, entries: list[str], seed: int) -> Path:
    return new_game(f"{name}-{seed}", "--from texas-1836", entries, seed)


def against_the_script() -> float:
    """Returns the seconds that the script takes for a campaign."""
    start = time.perf_counter()
    plain = statistics.mean(play_script(texas("script", [], seed)) for seed in SEEDS)
    seconds = (time.perf_counter() - start) / len(SEEDS)
    show("a script against Texans who sit still", f"{plain:.2f} zones, {seconds:.1f} s a game",
         True)
    own = statistics.mean(zones(texas("invasion", [
        "general Mexican temper=steady then general Texan temper=idle", "next 52 roll"], seed))
        for seed in range(1, 201))
    show("  a steady general in its place", f"{own:.2f} zones (goal 3.5)", own >= 3.5)
    held = statistics.mean(play_script(texas("held", ["general Texan temper=steady"], seed))
                           for seed in SEEDS)
    show("  the script against a steady Texan", f"{held:.2f} zones (goal 2.0)", held <= 2)
    return seconds


class Score(NamedTuple):
    """Compared by points, and in a tie by the percentage of games in which Santa Anna is taken."""
    points: float
    captures: float


def score(game: Path, scenario: str, camp: int, own: str, enemy: str) -> Score:
    """From 0 to 100 over 200 games: by degree of victory in Texas, and else a draw counts half."""
    sides = SIDES[scenario]
    found = answer(game, f"simulate general {sides[camp]} temper={own} "
                         f"then general {sides[1 - camp]} temper={enemy}")
    first = sum(outcome["share"] * TEXAS_RESULTS.get(
        outcome["result"], {sides[0]: 1, None: 0.5, sides[1]: 0}[outcome["winner"]])
        for outcome in found["outcomes"])
    captures = sum(outcome["share"] for outcome in found["outcomes"]
                   if outcome["result"] == CAPTURE and outcome["winner"] == sides[camp])
    return Score(round(100 * (1 - first if camp else first), 1), 100 * captures)


def against_yardsticks() -> None:
    for scenario, sides in SIDES.items():
        game = new_game(scenario, f"--from {scenario}")
        for camp, side in enumerate(sides):
            for yardstick in ("headlong", "idle"):
                steady, other = (score(game, scenario, camp, own, yardstick)
                                 for own in ("steady", yardstick))
                tie = (f"; they capture Santa Anna in {steady.captures:.0f}% and "
                       f"{other.captures:.0f}%" if steady.captures or other.captures else "")
                show(f"{side} against {yardstick}",
                     f"steady scores {steady.points}, and {yardstick} in his place "
                     f"{other.points}{tie}", steady > other)


def speed(script_seconds: float) -> None:
    game = new_game("simulated", "--from texas-1836")
    job = halfbound(game, "simulate --games 200")
    core = str(min(os.sched_getaffinity(0)))
    every, one = medians([job, Job(("taskset", "-c", core, *job.words), game)], 3)
    ratio = 200_000 * script_seconds / every
    show("simulate, Texas", f"{every / 200:.1f} ms a game, {ratio:.0f} times as fast as the script "
         "(goal 100)", ratio >= 100)
    show("  on every core", f"{one / every:.2f} times as fast as on one (goal 1.7)",
         one >= 1.7 * every)
    few, many = (halfbound(game, f"simulate --games {games}").megabytes() for games in (100, 1000))
    show("  memory", f"{few:.1f} MB for 100 games, {many:.1f} for 1,000", many < 1.2 * few)


def turns() -> None:
    for scenario, played in (("texas-1836", 26), ("germany-1813", 20)):
        first, second = SIDES[scenario]
        game = new_game(f"turn-{scenario}", f"--from {scenario}", [
            f"general {first} temper=steady then general {second} temper=steady",
            f"next {played} roll", f"general {first} none"])
        jobs = [halfbound(game, "next roll anyway"), Job((str(EMPTY),))]
        taken, empty = medians(jobs, QUICK_RUNS)
        show(f"next with his phase, turn {played + 1} of {scenario}",
             f"{taken:.1f} ms, {taken / empty:.1f} times the empty program (goal 20)",
             taken <= 20 * empty)


def on_the_map() -> None:
    speed(against_the_script())
    turns()
    against_yardsticks()
