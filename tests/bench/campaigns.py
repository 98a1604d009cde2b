"""Measures the map's general against a plain script, and his speed."""

import os
import statistics
import time
from pathlib import Path
from typing import Any

from harness import RUNS, SCRATCH, Job, answer, attempt, halfbound, medians, new_game, show
from wars import NOVICE, REGULAR, SIDES, distance

SEEDS = range(1, 11)
ODDS, GARRISON, RATIONS, GUN = 5, 200, 6, 25


def zones(game: Path) -> int:
    occupied = [zone["occupied"] for zone in answer(game, "status --reveal")["campaign"]["zones"]]
    return [*occupied, False].index(False)


def strength(force: Any) -> int:
    return int(force["men"] + GUN * force["guns"])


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
        f"general Mexican {NOVICE} then general Texan temper=idle", "next 52 roll"], seed))
        for seed in range(1, 201))
    show("  a novice in its place", f"{own:.2f} zones (goal 3.5)", own >= 3.5)
    held = statistics.mean(play_script(texas("held", [f"general Texan {NOVICE}"], seed))
                           for seed in SEEDS)
    show("  the script against a novice Texan", f"{held:.2f} zones (goal 2.0)", held <= 2)
    return seconds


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


def many_forces(each: int) -> Path:
    """So many forces a side, in two lines that are ten hexes apart."""
    sides = "".join(
        f'<side name="{side}">' + "".join(
            f'<force id="{side[0]}{n}" name="F" at="{column + n // 30:02}{1 + n % 30:02}">'
            f'<unit id="{side[0]}U{n}" name="U" men="{2000 + 100 * (n % 7)}"/></force>'
            for n in range(each)) + "</side>" for side, column in (("Red", 6), ("Blue", 20)))
    towns = "".join(f'<town name="T{n}" at="{3 + 3 * n:02}{1 + 7 * n % 30:02}" '
                    f'holder="{"Red" if n < 5 else "Blue"}"/>' for n in range(10))
    (SCRATCH / "many.xml").write_text(
        f'<scenario>{sides}<map columns="34" rows="30">{towns}</map></scenario>')
    return new_game(f"many-{each}", "--from many.xml")


def turns() -> None:
    """Turns in which he thinks: he does so whenever he is newly appointed."""
    for side in SIDES["germany-1813"]:
        game = new_game(f"turn-{side}", "--from germany-1813", [
            f"general French {NOVICE} then general Coalition {NOVICE} then next 20 roll",
            "general French none then general Coalition none"])
        taken, = medians([halfbound(game, f"general {side} {REGULAR} then next roll anyway")], RUNS)
        show(f"a regular's turn in 1813, {side}", f"{taken:.0f} ms (goal 500)", taken <= 500)
    few, many = medians((halfbound(many_forces(each), f"general Red {REGULAR}")
                         for each in (12, 120)), 3)
    show("  with ten times the forces", f"{few:.0f} ms and {many:.0f} ms, {many / few:.1f} times "
         "(goal 13)", many <= 13 * few)


def on_the_map() -> None:
    speed(against_the_script())
