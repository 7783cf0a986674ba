"""Holds each duel to its targets."""

import json
import random
import statistics
import tempfile
from collections import Counter
from dataclasses import dataclass, field

from runs import TICKS_PER_SECOND, in_parallel, matches, print_table, trace

DUELS = ["minotaur", "medusa", "cerberus", "cyclops", "talos", "harpy", "zeus"]
LONGEST_TRY = 240 * TICKS_PER_SECOND
MOST_TRIES = 5


@dataclass
class Fight:
    """One run of a duel. All but `won` and `deaths` describe its first try."""

    won: bool = False
    deaths: int = 0
    seconds: float = 0.0
    damage: int = 0
    health: int = 0
    phases: int = 1
    strikes: list[str] = field(default_factory=list)
    gaps: list[float] = field(default_factory=list)
    places: list[float] = field(default_factory=list)


def play(duel: str, tries: int, *options: object) -> Fight:
    fight = Fight()
    ended_at = None
    for line in trace(f"duel-{duel}", "--ticks", tries * LONGEST_TRY, *options):
        if matches(line, event="death", entity="hero"):
            fight.deaths += 1
            if fight.deaths == tries:
                break
        fight.won = fight.won or matches(line, event="boss", entity="champion", change="defeated")
        if fight.won:
            break
        if fight.deaths > 0:
            continue
        fight.seconds = line["tick"] / TICKS_PER_SECOND
        if matches(line, event="damage", entity="hero"):
            fight.damage += line["amount"]
        elif matches(line, event="boss", entity="champion"):
            fight.phases = line["phase"]
        elif matches(line, event="state", entity="champion"):
            fight.health = max(fight.health, line["health"])
            fight.places.append(line["x"])
        elif matches(line, event="attack", entity="champion"):
            if line["phase"] == "strike":
                fight.strikes.append(line["attack"])
            elif line["phase"] != "windup":
                ended_at = fight.seconds
            elif ended_at is not None:
                fight.gaps.append(fight.seconds - ended_at)
    return fight


def blind_loop(seed: int) -> str:
    """An input file that repeats up to two seconds of random keys, with plenty of thrusts."""
    draw = random.Random(seed)
    steps: list[tuple[int, list[str]]] = []
    for _ in range(draw.randint(2, 10)):
        directions = [draw.choice(["", "left", "right"]), draw.choice(["", "", "up", "down"])]
        keys = [key for key in directions if key]
        odds = {"attack": 0.55, "jump": 0.3, "dash": 0.12, "shield": 0.15, "special": 0.08}
        keys += [key for key, chance in odds.items() if draw.random() < chance]
        steps.append((draw.randint(2, 12), keys))
    inputs = []
    tick = 0
    while tick < LONGEST_TRY:
        for ticks, keys in steps:
            inputs.append({"tick": tick, "hold": keys})
            tick += ticks
    return json.dumps({"format": 1, "inputs": inputs})


def play_blind(duel: str, seed: int) -> Fight:
    with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
        file.write(blind_loop(seed))
        file.flush()
        return play(duel, 1, "--input", file.name, "--seed", seed)


def measure(duel: str, seeds: int, loops: int, misses: list[str]) -> list[str]:
    """A row of the table. Each target that is missed is added to `misses`."""

    def by_bot(bot: str, tries: int, *options: object) -> list[Fight]:
        return in_parallel(lambda seed: play(duel, tries, "--bot", bot, "--seed", seed, *options),
                           range(1, seeds + 1))

    careful = by_bot("careful", 1, "--sample", 15)
    careless = by_bot("careless", 1)
    novice = by_bot("novice", MOST_TRIES)
    blind = [fight for fight in in_parallel(lambda seed: play_blind(duel, seed), range(loops))
             if fight.won]

    wins = [fight for fight in careful if fight.won] or careful
    shortest, longest = (75, 180) if duel == "zeus" else (40, 120)
    timely = sum(fight.won and shortest <= fight.seconds <= longest for fight in careful)
    counts = [Counter(fight.strikes) for fight in wins]
    fewest_kinds = min(map(len, counts))
    top_share = max(max(count.values(), default=0) / max(count.total(), 1) for count in counts)
    gap = max(statistics.median(fight.gaps or [99.0]) for fight in wins)
    span = min(max(fight.places) - min(fight.places) for fight in wins)
    different = len({tuple(fight.strikes) for fight in careful})
    careless_losses = sum(not fight.won for fight in careless)
    novice_wins = sum(fight.won for fight in novice)

    targets = {
        "health": careful[0].health <= (900 if duel == "zeus" else 600),
        "the careful bot's wins and times": timely >= 0.9 * seeds,
        "phases": min(fight.phases for fight in wins) >= 2,
        "variety": fewest_kinds >= 4 and top_share <= 0.5,
        "three of each band": duel != "cyclops" or all(
            count[name] >= 3 for count in counts for name in ("stomp", "laser", "rock")),
        "seeds differ": different >= 0.9 * seeds,
        "pace": gap <= 1.5 and span >= 8,
        "blind input": len(blind) <= loops * (0.1 if duel == "minotaur" else 0.02)
        and all(fight.damage > 0 for fight in blind),
        "the careless bot": duel == "minotaur" or careless_losses >= 0.8 * seeds,
        "the novice": novice_wins >= 0.9 * seeds,
    }
    misses += [f"duel-{duel} misses: {name}" for name, is_met in targets.items() if not is_met]
    times = [fight.seconds for fight in wins]
    return [f"`duel-{duel}`", str(careful[0].health), str(sum(fight.won for fight in careful)),
            f"{min(times):.0f} to {max(times):.0f} s",
            f"{statistics.mean(fight.damage for fight in careful):.0f}", str(fewest_kinds),
            f"{top_share:.0%}", f"{gap:.1f} s", f"{span:.0f}", str(len(blind)),
            str(careless_losses), str(novice_wins),
            f"{statistics.mean(fight.deaths for fight in novice):.1f}"]


def report(duels: list[str], seeds: int, loops: int) -> list[str]:
    """Prints the table, and returns the targets that were missed."""
    misses: list[str] = []
    print_table(["Duel", "Health", "Careful: wins", "time", "damage", "Attacks", "Commonest", "Gap",
                 "Tiles", "Blind: wins", "Careless: losses", "Novice: wins", "deaths"],
                (measure(duel, seeds, loops, misses) for duel in duels))
    return misses
