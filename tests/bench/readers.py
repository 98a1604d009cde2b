"""Times each reader of a player's files, on one of a good size and on one ten times as large."""

import math
import shlex
import struct
import zlib
from pathlib import Path

from harness import PROGRAM, SCRATCH, Job, halfbound, new_game, show_tenfold

TOWNS, UNITS_A_TOWN, POINTS_A_TOWN, PIXELS = 100, 10, 20, 1_200_000


def places(count: int) -> list[tuple[str, float, float]]:
    """Name, latitude and longitude, on a square that grows with their number."""
    side = math.isqrt(count)
    return [(f"Town {n}", 48 + n // side / 5, 5 + n % side / 4) for n in range(count)]


def write_sheets(folder: Path, towns: int) -> None:
    (folder / "towns.csv").write_text("Name,Latitude,Longitude\n" + "".join(
        f"{name},{north:.2f},{east:.2f}\n" for name, north, east in places(towns)))
    (folder / "forces.csv").write_text("Side,Force,Location,Unit,Men\n" + "".join(
        f"{'Red' if town % 2 else 'Blue'},Corps {town},Town {town},Foot {town}/{unit},500\n"
        for town in range(towns) for unit in range(UNITS_A_TOWN)))


def write_web_map(folder: Path, towns: int) -> None:
    """A pin for each town, and a winding road out of it."""
    marks = "".join(
        f"<Placemark><name>{name}</name><Point><coordinates>{east},{north}</coordinates></Point>"
        f"</Placemark><Placemark><name>{name} Road</name><LineString><coordinates>"
        + " ".join(f"{east + n / POINTS_A_TOWN / 4:.4f},{north + math.sin(n) / 50:.4f}"
                   for n in range(POINTS_A_TOWN))
        + "</coordinates></LineString></Placemark>" for name, north, east in places(towns))
    (folder / "map.kml").write_text(
        f'<kml xmlns="http://www.opengis.net/kml/2.2"><Document>{marks}</Document></kml>')


def write_picture(folder: Path, pixels: int) -> None:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    side = math.isqrt(pixels)
    row = b"\0" + bytes(n % 251 for n in range(3 * side))
    (folder / "table.png").write_bytes(
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0))
        + chunk(b"IDAT" + zlib.compress(row * side)) + chunk(b"IEND"))


def anew(folder: Path, options: str) -> Job:
    command = f"rm -rf game && {shlex.quote(str(PROGRAM))} new game {options}"
    return Job(("sh", "-c", command), folder)


def readings(times: int) -> dict[str, Job]:
    folder = SCRATCH / f"files-{times}"
    folder.mkdir()
    write_sheets(folder, times * TOWNS)
    write_web_map(folder, times * TOWNS)
    write_picture(folder, times * PIXELS)
    sheets = anew(folder, "--army forces.csv --map towns.csv --km 8")
    sheets.run()
    halfbound(folder, "-C game export campaign -o war.xlsx").run()
    battle = new_game(f"pictured-{times}", "--from river-drou", ["battle Drou"])
    return {"rows: new": sheets,
            "cells: new": anew(folder, "--from war.xlsx"),
            "placemarks: new": anew(folder, "--army forces.csv --map map.kml --km 8"),
            "pixels: photo": halfbound(battle, f"photo {shlex.quote(str(folder / 'table.png'))}")}


def tenfold() -> None:
    small, large = readings(1), readings(10)
    for work, job in small.items():
        show_tenfold(work, job, large[work])
