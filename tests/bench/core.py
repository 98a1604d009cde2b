"""Measures what a searching general stands on. BESIDE may name a release's build/halfbound."""

import os
import subprocess
from pathlib import Path

from harness import PROGRAM, QUICK_RUNS, RUNS, SCRATCH, Job, halfbound, medians, new_game, show


def on_one_core(job: Job) -> Job:
    return Job(("taskset", "-c", str(min(os.sched_getaffinity(0))), *job.words), job.game)


def copies_and_games() -> None:
    for name, games in (("river-drou", 1000), ("texas-1836", 100), ("germany-1813", 100)):
        game = new_game(f"core-{name}", f"--from {name}", ["battle Drou"] * (name == "river-drou"))
        copy = subprocess.run((PROGRAM.with_name("copies"), game), check=True, text=True,
                              stdout=subprocess.PIPE).stdout.strip()
        taken, = medians([on_one_core(halfbound(game, f"simulate --games {games}"))], 3)
        show(name, f"a copy takes {copy} µs; {1000 * games / taken:.0f} games a second on one core",
             True)


def beside(release: Path) -> None:
    """Each program plays a game that it made itself, from its own data."""
    game = new_game("later", "--from texas-1836")
    data = release.parents[1]
    Job((str(release), "new", "earlier", "--from", "texas-1836", "--seed", "1"), data=data).run()
    for words, runs, goal in (("simulate --games 100", RUNS, 3.0), ("status", QUICK_RUNS, 1.7)):
        theirs = Job((str(release), *words.split()), SCRATCH / "earlier", data)
        new, old = medians([halfbound(game, words), theirs], runs)
        show(f"Texas, {words}", f"{new:.1f} ms; the release {old:.1f} ms; "
             f"{old / new:.1f} times as fast (goal {goal})", old >= goal * new)


def war_of(rows: int) -> Path:
    """Thirty turns between two generals. Each row of the map has a town and a force a side."""
    towns = "".join(f"West {n},002{2 + 3 * n:03},Red,yes\nMiddle {n},009{2 + 3 * n:03},,\n"
                    f"East {n},016{2 + 3 * n:03},Blue,yes\n" for n in range(rows))
    forces = "".join(f"{side},{side} {n},{town} {n},{side} {n}-{k},Foot,{1500 + 100 * (n % 7)}\n"
                     for side, town in (("Red", "West"), ("Blue", "East"))
                     for n in range(rows) for k in range(3))
    (SCRATCH / "towns.csv").write_text("Name,Hex,Holder,Objective\n" + towns)
    (SCRATCH / "forces.csv").write_text("Side,Force,Location,Unit,Type,Men\n" + forces)
    return new_game(f"rows-{rows}", "--army forces.csv --map towns.csv --turns 100",
                    ["general Red temper=steady then general Blue temper=steady", "next 30 roll"])


def ten_times_the_war() -> None:
    small, large = medians((halfbound(war_of(rows), "status") for rows in (6, 60)), RUNS)
    show("status after 30 turns, 12 forces and 120",
         f"{small:.0f} ms and {large:.0f} ms; {large / small:.1f} times (goal 13)",
         large <= 13 * small)


def of_the_core() -> None:
    copies_and_games()
    ten_times_the_war()
    if "BESIDE" in os.environ:
        beside(Path(os.environ["BESIDE"]).resolve())
