"""The screen's server: how soon a tap is answered, and whether its memory grows."""

import http.client
import json
import re
import signal
import statistics
import subprocess
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from harness import PROGRAM, new_game, show

REQUESTS = 10_000


class Page:
    def __init__(self, address: str, pid: int) -> None:
        self.address = urlsplit(address)
        self.pid = pid
        self.link = http.client.HTTPConnection(self.address.netloc)
        self.stamp = ""

    def ask(self, path: str, line: str | None = None) -> float:
        """Milliseconds until the whole answer has come."""
        start = time.perf_counter()
        self.link.request("POST" if line else "GET", self.address.path + path, line,
                          {"If-Match": self.stamp})
        reply = self.link.getresponse()
        body = reply.read()
        seconds = time.perf_counter() - start
        assert reply.status == 200, body
        if path.startswith(("view", "tap")):
            self.stamp = json.loads(body)["stamp"]
        return 1000 * seconds

    def megabytes(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) / 1024


@contextmanager
def served(game: Path) -> Iterator[Page]:
    with subprocess.Popen((PROGRAM, "serve", "--port", "0"), cwd=game, stdout=subprocess.PIPE,
                          text=True) as server:
        assert server.stdout
        try:
            yield Page(server.stdout.readline().split()[-1], server.pid)
        finally:
            server.send_signal(signal.SIGINT)


def taps(entries: Iterable[str]) -> None:
    opening = ["general French skill=novice", "battle Drou", "deploy"]
    with served(new_game("long-screen", "--from river-drou", [*entries, *opening])) as page:
        page.ask("view")
        rounds = [(page.ask("view?tab=table&line=volley&dice=fail,"),
                   page.ask("tap?tab=table&dice=roll,", "volley"),
                   page.ask("tap?tab=table", "undo")) for _ in range(101)]
    for work, times in zip(("a result tapped", "an entry", "undo"), zip(*rounds)):
        show(f"{work}, after 10,000 entries", f"median {statistics.median(times):.0f} ms, "
             f"slowest {max(times):.0f} ms (goal 100)", statistics.median(times) <= 100)

    with served(new_game("short-screen", "--from river-drou", opening)) as page:
        sizes = []
        for _ in range(REQUESTS // 10):
            for path in ("view?tab=table", "view?tab=sheet", "view?tab=type", "stamp",
                         "status.json", "words?line=fire+", "report.html", "screen.js"):
                page.ask(path)
            page.ask("tap?tab=table&dice=roll,", "volley")
            page.ask("tap?tab=table", "undo")
            sizes.append(page.megabytes())
    first, last = sizes[len(sizes) // 10], sizes[-1]
    show("its memory over 10,000 requests", f"{first:.0f} MB after 1,000; {last:.0f} MB at the end "
         "(goal: within a tenth)", last <= 1.1 * first)
