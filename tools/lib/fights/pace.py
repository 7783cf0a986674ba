"""Measures the pace of the campaign, and how its difficulty rises."""

from collections import Counter
from dataclasses import dataclass, field
from statistics import mean

from runs import TICKS_PER_SECOND, Line, print_table

# Shorter lulls are not reported.
LULL_SECONDS = 5


@dataclass
class Campaign:
    """One run, by level. A level's lines are counted under it once it has ended."""

    seconds: dict[str, float] = field(default_factory=dict)
    damage: dict[str, int] = field(default_factory=dict)
    counts: dict[str, Counter[str]] = field(default_factory=dict)
    longest_lull: dict[str, float] = field(default_factory=dict)
    events: Counter[str] = field(default_factory=Counter)
    lull: float = 0.0

    def note(self, line: Line) -> None:
        if line["event"] == "level":
            level = line["level"]
            self.seconds[level] = line["ticks"] / TICKS_PER_SECOND
            self.damage[level] = line["damage"]
            self.counts[level], self.longest_lull[level] = self.events, self.lull
            self.events, self.lull = Counter(), 0.0
        elif line["event"] == "lull":
            self.lull = max(self.lull, line["seconds"])
        elif line["event"] == "buy" or (line["event"] == "switch" and line["thrown"]):
            self.events[line["event"]] += 1


def clock(seconds: float) -> str:
    return f"{round(seconds) // 60}:{round(seconds) % 60:02}"


def report(careful: list[Campaign], novice: list[Campaign]) -> dict[str, bool]:
    """Prints a row for each level, and returns whether each target is met."""
    levels = list(max(careful, key=lambda run: len(run.seconds)).seconds)
    hurt = {level: mean([run.damage[level] for run in novice if level in run.damage] or [0])
            for level in levels}

    def row(level: str) -> list[str]:
        runs = [run for run in careful if level in run.seconds]
        return [f"`{level}`", clock(mean(run.seconds[level] for run in runs)),
                f"{max(run.longest_lull[level] for run in runs):.0f} s",
                *(f"{mean(run.counts[level][event] for run in runs):.1f}" for event in ("switch", "buy")),
                f"{hurt[level]:.0f}", f"{hurt[level] / sum(hurt.values()):.0%}"]

    print()
    print_table(["Level", "Careful: time", "longest lull", "switches", "purchases", "Novice: damage",
                 "share"], map(row, levels))
    times = [sum(run.seconds.values()) for run in careful]
    shops = min(sum(counts["buy"] > 0 for counts in run.counts.values()) for run in careful)
    print(f"\nThe careful bot takes {clock(min(times))} to {clock(max(times))}, "
          f"and buys in at least {shops} levels.")
    return {
        "25 to 35 minutes": 25 * 60 <= min(times) and max(times) <= 35 * 60,
        "a purchase in four levels": shops >= 4,
        "no lull of 15 s": all(lull < 15 for run in careful for lull in run.longest_lull.values()),
        "least damage in the first level": hurt[levels[0]] == min(hurt.values()),
        "no level deals over 40%": max(hurt.values()) <= 0.4 * sum(hurt.values()),
    }
