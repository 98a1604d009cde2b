"""Measures how well the general plays, against the goals of docs/general.md."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from harness import SCRATCH, answer, halfbound, medians, new_game, show

TEMPERS = ("cautious", "steady", "bold", "rash")
ENCOUNTERS = [f"encounter-{n}" for n in range(1, 11)]
PLANS = (ENCOUNTERS + [f"position-{n}" for n in range(1, 11)]
         + [f"fortified-{n}" for n in range(1, 6)])
SEEDS = range(1, 21)


def equal_armies(name: str, entries: Iterable[str] = (), seed: int = 1) -> Path:
    """Each has three divisions of foot and one of horse, of four brigades and a battery."""
    rows = (f"{side} {division}{n},{side},{side} {division},{arm}\n"
            for side in ("Red", "Blue")
            for division, kind in zip("ABCD", ("infantry",) * 3 + ("cavalry",))
            for n, arm in enumerate((kind,) * 4 + ("artillery",)))
    (SCRATCH / "equal.csv").write_text("name,side,formation,arm\n" + "".join(rows))
    return new_game(name, "--army equal.csv", entries, seed)


def opening(red: str, blue: str, plan: str) -> list[str]:
    """Red moves first, and Blue defends."""
    return [f"general Red temper={red}", f"general Blue temper={blue}",
            f"battle Trial type={plan.split('-')[0]} anyway", f"layout plan={plan}"]


def wins(game: Path, red: str, blue: str, plans: list[str]) -> Counter[str | None]:
    """By the winner, or None for a draw, in 100 battles on each plan."""
    count: Counter[str | None] = Counter()
    for plan in plans:
        found = answer(game, f"simulate {' then '.join(opening(red, blue, plan))} --games 100")
        for outcome in found["outcomes"]:
            count[outcome["winner"]] += outcome["games"]
    return count


def against_yardsticks(game: Path) -> None:
    for yardstick in ("headlong", "idle"):
        attacking = wins(game, "steady", yardstick, PLANS)
        defending = wins(game, yardstick, "steady", PLANS)
        won, lost = attacking["Red"] + defending["Blue"], attacking["Blue"] + defending["Red"]
        show(f"steady against {yardstick}, 25 plans, both sides",
             f"won {won}, lost {lost}, drew {attacking[None] + defending[None]}: "
             f"{100 * won / (won + lost):.0f}% of those decided (goal 70)", 3 * won >= 7 * lost)


def against_himself(game: Path) -> None:
    count = wins(game, "steady", "steady", ENCOUNTERS)
    share = 100 * count["Red"] / (count["Red"] + count["Blue"])
    show("two steady generals, 10 encounters",
         f"the first to move wins {share:.0f}% of those decided (goal 40 to 60); "
         f"{count[None]} of {count.total()} drawn", 40 <= share <= 60)


def river_drou() -> None:
    game = new_game("drou-simulated", "--from river-drou", [
        "general French temper=steady", "general British temper=steady", "battle Drou"])
    found = answer(game, "simulate --games 2000")
    shares: Counter[str | None] = Counter()
    for outcome in found["outcomes"]:
        shares[outcome["winner"]] += outcome["games"]
    usual = sum(found["bounds"]["games"][5:12]) / 20
    show("River Drou, two steady generals",
         f"French {shares['French'] / 20:.0f}%, British {shares['British'] / 20:.0f}%; "
         f"{usual:.0f}% end in bounds 6 to 12 (goal 75)",
         usual >= 75 and min(shares["French"], shares["British"]) >= 200)
    [taken] = medians([halfbound(game, "simulate --games 2000")], 3)
    show("  battles simulated", f"{2_000_000 / taken:.0f} a second", True)


def openings() -> None:
    seen = set()
    for seed in SEEDS:
        game = new_game(f"opening-{seed}", "--from river-drou",
                        ["general French temper=steady", "battle Drou", "deploy"], seed)
        seen.add(tuple((division["wing"], division["order"])
                       for division in answer(game, "status")["divisions"]))
    show("River Drou's opening, 20 seeds", f"{len(seen)} different (goal 6)", len(seen) >= 6)


def tempers() -> None:
    """Each against a steady general, in two encounters on each plan."""
    for temper in TEMPERS:
        count: Counter[str] = Counter()
        for seed in SEEDS:
            game = equal_armies(f"{temper}-{seed}", [
                *opening(temper, "steady", ENCOUNTERS[seed % 10]), "resolve"], seed)
            events = [event for entry in answer(game, "log")["entries"]
                      for event in entry["events"]]
            orders = [event for event in events
                      if event["event"] == "orders" and event["side"] == "Red"]
            closing = [order["bound"] for order in orders
                       if order["order"] in ("advance", "attack")]
            count["early"] += bool(closing) and closing[0] <= 2
            count["broke off"] += any(order["reason"] == "day-lost" for order in orders)
            count["charges"] += sum(event["event"] == "melee" and event["attacker"].startswith("R")
                                    for event in events)
        show(f"{temper}, in 20 encounters",
             f"goes in by bound 2 in {count['early']}; "
             f"{count['charges'] / 20:.1f} charges a battle; "
             f"breaks off in {count['broke off']}", True)


def on_the_table() -> None:
    game = equal_armies("equal")
    against_yardsticks(game)
    against_himself(game)
    river_drou()
    openings()
    tempers()
