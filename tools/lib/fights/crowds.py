"""Measures how much the tokens matter in the locked fights."""

from collections import Counter
from dataclasses import dataclass, field

import pace
from runs import TICKS_PER_SECOND, in_parallel, matches, print_table, trace

SAMPLE_TICKS = 15
ELSEWHERE = "Outside them"


@dataclass
class Tally:
    """Sums for each locked fight, by its id."""

    seconds: Counter[str] = field(default_factory=Counter)
    waiting_samples: Counter[str] = field(default_factory=Counter)
    thefts: Counter[str] = field(default_factory=Counter)
    damage: Counter[str] = field(default_factory=Counter)
    deaths: Counter[str] = field(default_factory=Counter)
    finished: bool = False
    campaign: pace.Campaign = field(default_factory=pace.Campaign)


def is_wanted(text: str) -> bool:
    return '"event":"state"' not in text or "waiting for AIToken" in text


def play(*options: object) -> Tally:
    tally = Tally()
    fight, began, waited_at = ELSEWHERE, 0, -1
    for line in trace(*options, keep=is_wanted):
        tally.campaign.note(line)
        if matches(line, event="encounter", change="began"):
            fight, began = line["entity"], line["tick"]
        elif line["event"] == "encounter" and line["change"] != "wave":
            tally.seconds[fight] += round((line["tick"] - began) / TICKS_PER_SECOND)
            fight = ELSEWHERE
        elif line["event"] == "state" and line["tick"] != waited_at:
            waited_at = line["tick"]
            tally.waiting_samples[fight] += 1
        tally.thefts[fight] += matches(line, event="token", change="stolen")
        tally.deaths[fight] += matches(line, event="death", entity="hero")
        if matches(line, event="damage", entity="hero"):
            tally.damage[fight] += line["amount"]
        tally.finished = matches(line, event="end", outcome="finished")
    return tally


def report(level: str | None, seeds: int) -> list[str]:
    """Prints means over the seeds, and returns the campaign's targets that were missed."""

    def by_bot(bot: str, *options: object) -> list[Tally]:
        return in_parallel(
            lambda seed: play(level or "--campaign", "--bot", bot, "--seed", seed, *options),
            range(1, seeds + 1))

    careful = by_bot("careful", "--sample", SAMPLE_TICKS, "--explain", "--lulls", pace.LULL_SECONDS)
    novice = by_bot("novice")
    unrationed = by_bot("novice", "--no-tokens")
    fights = list(careful[0].seconds)

    def means(ids: list[str]) -> list[float]:
        def mean(counters: list[Counter[str]]) -> float:
            return sum(counter[name] for counter in counters for name in ids) / seeds

        return [mean([run.seconds for run in careful]),
                mean([run.waiting_samples for run in careful]) * SAMPLE_TICKS / TICKS_PER_SECOND,
                mean([run.thefts for run in careful]), mean([run.damage for run in careful]),
                mean([run.deaths for run in novice]), mean([run.damage for run in novice]),
                mean([run.damage for run in unrationed])]

    rows = {f"`{name}`": means([name]) for name in fights}
    rows["**All locked fights**"] = locked = means(fights)
    rows[ELSEWHERE] = outside = means([ELSEWHERE])
    print_table(["Fight", "Careful: seconds", "somebody waits", "thefts", "damage",
                 "Novice: deaths", "damage", "with no tokens"],
                ([name] + [f"{value:.1f}" if value < 10 else f"{value:.0f}" for value in row]
                 for name, row in rows.items()))
    finishes = [sum(run.finished for run in runs) for runs in (careful, novice)]
    print(f"\nOf {seeds} runs, the careful bot finishes {finishes[0]} and the novice {finishes[1]}.")

    targets = {
        "90 s of waiting": locked[1] + outside[1] >= 90,
        "ten thefts": locked[2] + outside[2] >= 10,
        "half as much damage again with no tokens": locked[6] >= 1.5 * locked[5],
        "the bots finish": finishes[0] == seeds and finishes[1] >= 0.9 * seeds,
    }
    if level:
        return []
    targets |= pace.report([run.campaign for run in careful], [run.campaign for run in novice])
    return [f"The campaign misses: {name}" for name, is_met in targets.items() if not is_met]
