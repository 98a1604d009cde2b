"""Runs and times the program. The command line is that of bench.py."""

import json
import os
import shlex
import statistics
import subprocess
import sys
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

PROGRAM, EMPTY, SCRATCH = (Path(word).resolve() for word in sys.argv[1:4])
RUNS, QUICK_RUNS = 7, 101


@dataclass(frozen=True)
class Job:
    words: tuple[str, ...]
    game: Path = SCRATCH  # its journal is put back after each run
    data: Path | None = None  # the shipped files, if not this build's

    def run(self, before: tuple[str, ...] = ()) -> float:
        journal = self.game / "journal.txt"
        kept = journal.read_bytes() if journal.exists() else None
        env = os.environ | ({"HALFBOUND_DATA": str(self.data)} if self.data else {})
        start = time.perf_counter()
        subprocess.run(before + self.words, cwd=self.game, env=env, check=True,
                       stdout=subprocess.DEVNULL)
        seconds = time.perf_counter() - start
        if kept is not None and kept != journal.read_bytes():
            journal.write_bytes(kept)
        return seconds

    def megabytes(self) -> float:
        """By GNU time, for a child of Python's own would be charged with Python's memory."""
        figure = SCRATCH / "memory"
        self.run(("time", "-f", "%M", "-o", str(figure)))
        return int(figure.read_text()) / 1024


def halfbound(game: Path, words: str) -> Job:
    return Job((str(PROGRAM), *shlex.split(words)), game)


def answer(game: Path, words: str) -> Any:
    """What the command says with --json. Whatever it stores is kept."""
    return json.loads(subprocess.run((PROGRAM, *shlex.split(words), "--json"), cwd=game, check=True,
                                     stdout=subprocess.PIPE).stdout)


def attempt(game: Path, words: str) -> bool:
    """Whether the entry is taken, and so stored. It sees through any fog."""
    return subprocess.run((PROGRAM, *shlex.split(words), "--reveal"), cwd=game, check=False,
                          capture_output=True).returncode == 0


def medians(jobs: Iterable[Job], runs: int) -> list[float]:
    """In milliseconds. The jobs take turns, so that a busy moment falls on all alike."""
    each = list(jobs)
    rounds = [[job.run() for job in each] for _ in range(runs)]
    return [1000 * statistics.median(times) for times in zip(*rounds)]


def show(work: str, figures: str, met: bool) -> None:
    print(f"{work:<46}{figures:<61} {'met' if met else 'MISSED'}", flush=True)


def show_tenfold(work: str, small: Job, large: Job) -> None:
    quick, slow = medians((small, large), 3)
    memory = large.megabytes() / small.megabytes()
    show(f"ten times the {work}", f"{slow:.0f} ms; {slow / quick:.1f} times the time, "
         f"{memory:.1f} the memory (goal 13)", max(slow / quick, memory) <= 13)


def new_game(name: str, origin: str, entries: Iterable[str] = (), seed: int = 1) -> Path:
    halfbound(SCRATCH, f"new {name} {origin} --seed {seed}").run()
    (SCRATCH / "entries").write_text("".join(f"{entry}\n" for entry in entries))
    subprocess.run((PROGRAM, "-C", name, "enter", "entries"), cwd=SCRATCH, check=True,
                   stdout=subprocess.DEVNULL)
    return SCRATCH / name
