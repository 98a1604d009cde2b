"""Cheap ways to beat the general on the map, as scripted players. They see through the fog."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from generals import report
from harness import answer, attempt
from wars import HEADINGS, REGULAR, SIDES, War, begin, distance, each_seed, judge

GAMES = 8
RAID = HEADINGS + ("Red,Red Army,Westbury,Foot,Foot,4000\nRed,Hussars,Westbury,Hussars,Horse,100\n"
                   + "".join(f"Blue,Blue Army,Eastham,Brigade {n},Foot,3000\n" for n in (1, 2, 3)))
Script = Callable[[Path, Any], None]


def settle(game: Path, side: str, refuses: bool) -> Any:
    """Gives each entry that is due, with the program's dice, and returns the status."""
    for _ in range(20):
        status = answer(game, "status --reveal")
        due = [line.split(": ", 1)[1] for line in status["due"] if line.startswith(
            ("the contact", "the relief", "the sortie", "the retreat", "whether", "the politic"))]
        if not due or status["campaign"]["over"]:
            break
        met = [force["id"] for force in forces_of(status, side) if refuses and any(
            other["hex"] == force["hex"] for other in forces_of(status, side, own=False))]
        ways = [way.removeprefix("or ").replace(" D6", "").replace(" [WHERE]", "")
                for way in due[0].split(", ") if "NAME" not in way and "FORCE" not in way]
        ways = ["politics"] if due[0].startswith("politics") else ways
        if not any(attempt(game, f"{way} roll")
                   for way in [f"refuse {force}" for force in met] + ways):
            break
    return status


def forces_of(status: Any, side: str, own: bool = True) -> list[Any]:
    return [force for force in status["forces"] if force["hex"] and force["side"] != "Neutral"
            and (force["side"] == side) == own and force["men"] != 0]


def play(game: Path, sides: tuple[str, str], camp: int, script: Script) -> War:
    attempt(game, f"general {sides[1 - camp]} {REGULAR}")
    for _ in range(1000):
        status = settle(game, sides[camp], script is corner)
        if status["campaign"]["over"]:
            break
        script(game, status)
        attempt(game, "next roll")
    return judge(game, sides)


def raid(game: Path, status: Any) -> None:
    """Waits two turns, and sends the hussars round his flank."""
    if status["campaign"]["turn"] == 3:
        attempt(game, "order Hussars Eastham via=Southby,1006")
    elif status["campaign"]["turn"] > 9:
        attempt(game, "order Hussars Eastham")


HIDING = ("0115", "0118", "0317", "0420", "0722", "1024", "1225", "0619", "0215")


def corner(game: Path, status: Any) -> None:
    """Keeps three Texan forces in the first zone, each as far from any Mexican as it can. They are
    given food for the year, and hide in the north until the Mexicans have gone by."""
    if status["campaign"]["turn"] == 1:
        attempt(game, "set T3,T5,T6 food=200 then order T3,T5,T6 0303")
    if status["campaign"]["turn"] < 20:
        return
    enemy = [force["hex"] for force in forces_of(status, "Texan", own=False)]
    for force in forces_of(status, "Texan"):
        if force["id"] in ("T3", "T5", "T6") and enemy:
            _, goal = max((min(8, *(distance(hex, other) for other in enemy)) * 3
                           - distance(hex, force["hex"]), hex) for hex in HIDING)
            attempt(game, f"order {force['id']} {goal}")


def bully(game: Path, status: Any) -> None:
    """Sends each French army after the nearest force of under half its stands, or to a town."""
    stands = {force["id"]: sum(unit["stands"] or 0 for unit in status["units"]
                               if unit["id"] in force["units"]) for force in status["forces"]}
    towns = [place["hex"] for place in status["places"]
             if place["name"] in ("Berlin", "Hamburg") and place["holder"] != "French"]
    orders = []
    for force in forces_of(status, "French"):
        prey = [other["hex"] for other in forces_of(status, "French", own=False)
                if 2 * stands[other["id"]] < stands[force["id"]]] or towns
        if prey and force["id"] != "BA1":
            _, goal = min((distance(hex, force["hex"]), hex) for hex in prey)
            orders.append(f"order {force['id']} {goal} anyway")
    if orders:
        attempt(game, " then ".join(orders))


def against_tricks() -> None:
    for script, name, camp in ((raid, "raid", 0), (corner, "texas-1836", 1),
                               (bully, "germany-1813", 0)):
        def one(seed: int, script: Script = script, name: str = name, camp: int = camp) -> War:
            return play(begin(name, seed, script.__name__, RAID), SIDES.get(name, SIDES["even"]),
                        camp, script)
        report(f"the {script.__name__}, against a regular",
               [float(war.winner == camp) for war in each_seed(one, GAMES)], 0, 13)
