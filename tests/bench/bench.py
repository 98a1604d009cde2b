"""Times whole processes side by side, and sets the medians against the goals of docs/figures.md.

Usage: bench.py PROGRAM EMPTY-PROGRAM SCRATCH-FOLDER [PART]...
"""

import shutil
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import campaigns
import core
import generals
import keys
import readers
import screen
import tricks
import war_tricks
import wars
from harness import (EMPTY, QUICK_RUNS, RUNS, SCRATCH, Job, halfbound, medians, new_game, show,
                     show_tenfold)

HERE = Path(__file__).resolve().parent

HALF_BOUND = " then ".join(
    [f"fire F{n} B{n}" for n in range(1, 7)]
    + ["fire FA1 B2", "fire FA2 B5"]
    + [f"fire B{n} F{n + 4}" for n in range(1, 10)]
    + ["fire BA1 F13", "fire BA2 F14", "fire BA3 F13"]
    + ["melee F13 B2 caught support=F15", "melee F14 B2", "melee F5 B5", "melee F8 B6", "admin"]
)
CHARGE = "fire B2 F13 then fire BA1 F13 then melee F13 B2 caught support=F14 then admin"


def battles(count: int) -> Iterator[str]:
    """A hundred entries to a battle, with dice that destroy nobody."""
    for battle in range(count):
        yield f"battle B{battle} date=1815-06-18"
        for half in range(14):
            first = half % 4 * 3 + 1
            yield from (f"fire F{n} B{n} 40" for n in range(first, first + 2))
            yield from (f"fire B{n} F{n} 90" for n in range(first, first + 2))
            yield f"melee F{first + 2} B{first + 2} 30 90 9 2"
            yield f"note F{first} holds the bridge"
            yield "admin " + " ".join(f"F{n} 5 B{n} 5" for n in range(first, first + 3))
        yield "end winner=French"


def army(units: int) -> Path:
    arms = ("infantry", "cavalry", "artillery")
    rows = (f"Brigade {n},{'Red' if n % 2 else 'Blue'},Division {n // 10},{arms[n % 3]}\n"
            for n in range(units))
    (SCRATCH / "army.csv").write_text("name,side,formation,arm\n" + "".join(rows))
    return new_game(f"army-{units}", "--army army.csv")


def against_ledger() -> None:
    status = halfbound(new_game("long", "--from river-drou", battles(1000)), "status")
    (SCRATCH / "book").write_text("".join(
        f"2020/{n % 12 + 1}/{n % 28 + 1} Payee {n % 100}\n"
        f"    Expenses:Kind{n % 35}  ${n % 90 + 1}.25\n    Assets:Bank\n\n"
        for n in range(100_000)))
    ours, theirs = medians((status, Job(("ledger", "-f", "book", "balance"))), RUNS)
    show("status, 100,000 entries", f"{ours:.0f} ms; ledger {theirs:.0f} ms; "
         f"{theirs / ours:.1f} times as fast (goal 10)", theirs >= 10 * ours)
    memory = status.megabytes()
    show("  its memory", f"{memory:.0f} MB (goal 100)", memory < 100)


def against_reportlab() -> None:
    cards = halfbound(army(1000), "print cards --paper a4")
    ours, theirs = medians((cards, Job((sys.executable, str(HERE / "cards.py"), "a.pdf"))), RUNS)
    show("1,000 cards", f"{ours:.0f} ms; ReportLab {theirs:.0f} ms; "
         f"{theirs / ours:.1f} times as fast (goal 6)", theirs >= 6 * ours)


def against_start_up() -> None:
    drou = new_game("drou", "--from river-drou", [*battles(2), "battle Drou"])
    germany = new_game("germany", "--from germany-1813",
                       ["order FR2 Halle", "order RU3 Dessau", "next 20 roll"])
    texas = new_game("texas", "--from texas-1836", ["next 10", "order M2 Goliad"])
    works = {
        "fire, after two battles": (halfbound(drou, "fire B2 F13 40"), 2),
        "admin, after two battles": (halfbound(drou, "admin F13/6 60 B2 fail"), 2),
        "next, after 20 days of 1813": (halfbound(germany, "next roll"), 2),
        "next, after 10 weeks of Texas": (halfbound(texas, "next"), 2),
        "odds of Simon's charge": (halfbound(drou, f"odds {CHARGE}"), 2),
        "odds of 20 fires, 4 melees and admin": (halfbound(drou, f"odds {HALF_BOUND}"), 10),
    }
    empty, *times = medians([Job((str(EMPTY),)), *(job for job, _ in works.values())], QUICK_RUNS)
    for (work, (_, goal)), ours in zip(works.items(), times):
        show(work, f"{ours:.1f} ms; empty {empty:.1f} ms; {ours / empty:.1f} times (goal {goal})",
             ours <= goal * empty)


def marching(forces: int) -> Path:
    """So many forces, half of them under orders, on a map that has twelve hexes for each."""
    columns = forces // 50
    sides = "".join(
        f'<side name="{side}">' + "".join(
            f'<force id="{side}{n}" at="{1 + 6 * (n // 25) + 3 * camp:03}{1 + 4 * (n % 25):03}">'
            f'<unit id="{side}U{n}" name="Foot" men="500"/></force>' for n in range(forces // 2))
        + "</side>" for camp, side in enumerate("RB"))
    (SCRATCH / "war.xml").write_text(
        f'<scenario>{sides}<map columns="{6 * columns}" rows="100"/></scenario>')
    orders = (f"order R{n} {1 + 6 * (n // 25):03}{4 + 4 * (n % 25):03}" for n in range(forces // 2))
    return new_game(f"war-{forces}", "--from war.xml --rules germany-1813", orders)


def tenfold() -> None:
    armies = army(2000), army(20_000)
    series = [new_game(f"series-{n}", "--from river-drou", battles(n)) for n in (10, 100, 1000)]
    for work, games, words in (("units: status", armies, "status"),
                               ("units: cards", armies, "print cards"),
                               ("entries: status", series[1:], "status"),
                               ("entries: log", series[1:], "log"),
                               ("forces: next", (marching(100), marching(1000)), "next roll"),
                               ("pages: diary", series[:2], "print diary")):
        show_tenfold(work, *(halfbound(game, words) for game in games))


PARTS: dict[str, Callable[[], None]] = {"journal": against_ledger, "cards": against_reportlab,
                                        "start": against_start_up, "tenfold": tenfold,
                                        "readers": readers.tenfold,
                                        "screen": lambda: screen.taps(battles(100)),
                                        "core": core.of_the_core,
                                        "decision": generals.decision_times,
                                        "table": generals.against_yardsticks,
                                        "courses": generals.first_against_third,
                                        "master": generals.master_against_regular,
                                        "rash": generals.steady_against_rash,
                                        "tricks": tricks.against_tricks,
                                        "keys": keys.at_the_prompt,
                                        "map": campaigns.on_the_map,
                                        "turn": campaigns.turns,
                                        "battles": wars.battles_by_odds,
                                        "wars": wars.between_regulars,
                                        "skills": wars.against_a_novice,
                                        "raids": war_tricks.against_tricks}

if __name__ == "__main__":
    shutil.rmtree(SCRATCH, ignore_errors=True)
    SCRATCH.mkdir(parents=True)
    for part in sys.argv[4:] or PARTS:
        PARTS[part]()
