"""Runs the simulator and reads its trace."""

import json
import os
import subprocess
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

TICKS_PER_SECOND = 60

Line = dict[str, Any]
Job = TypeVar("Job")
Result = TypeVar("Result")


def trace(*arguments: object, keep: Callable[[str], bool] = lambda _: True) -> Iterator[Line]:
    """The lines of one run whose text `keep` accepts. Leaving the loop early ends the run."""
    command = [os.environ["ANABASIS_SIM"], "run", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield from (json.loads(text) for text in process.stdout or () if keep(text))
            if process.wait() != 0:
                raise SystemExit(f"This failed: {' '.join(command)}")
        finally:
            process.kill()


def matches(line: Line, **fields: object) -> bool:
    return all(line.get(key) == value for key, value in fields.items())


def in_parallel(work: Callable[[Job], Result], jobs: Iterable[Job]) -> list[Result]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(work, jobs))


def print_table(heads: list[str], rows: Iterable[list[str]]) -> None:
    print("| " + " | ".join(heads) + " |\n|" + "---|" * len(heads))
    for row in rows:
        print("| " + " | ".join(row) + " |", flush=True)
