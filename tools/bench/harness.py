"""Runs commands and probes, and holds their ratios against the bounds."""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from typing import NamedTuple

from .workloads import Workload

ROOT = Path(__file__).resolve().parents[2]
OPWEAVE, XDSL = (str(Path(sys.executable).with_name(name)) for name in ("opweave", "xdsl-opt"))
OPS = 100_000

Command = Sequence[str | Path]


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def measure(*command: str | Path) -> Cost:
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, cwd=ROOT)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 10**6)


def probe(function: Callable[..., Iterator[None]], *arguments: object) -> Command:
    """The command that runs a function of `probes` in a fresh process."""
    return [sys.executable, "-m", "tools.bench.probes", function.__module__, function.__name__, *map(str, arguments)]


def _write(path: Path, workload: Workload, size: int, seed: int) -> None:
    path.write_text("\n".join(workload(size, Random(seed))), encoding="utf-8")


class Bench:
    def __init__(self, folder: Path, runs: int, seed: int, scale: float) -> None:
        self.folder = folder
        self.runs = runs
        self.seed = seed
        self.scale = scale
        self.missed = False
        self.bars: dict[str, dict[str, float]] = {}

    def size(self, full: int) -> int:
        return max(1, round(full * self.scale))

    def report(self, what: str, ratio: float, most: float = 0, least: float = 0) -> None:
        holds = ratio <= most if most else ratio >= least
        self.missed |= not holds
        bound = f" (at most {most})" if most else f" (at least {least})" if least else ""
        print(f"  {what}: {ratio:.2f}{bound}{' MISSED' * (not holds)}", flush=True)

    def source(self, workload: Workload, size: int) -> Path:
        path = self.folder / f"{size}.mlir"
        # In a process of its own, as a child's peak memory starts at that of its parent.
        with ProcessPoolExecutor(1) as pool:
            pool.submit(_write, path, workload, size, self.seed).result()
        return path

    def best(self, *commands: Command) -> list[Cost]:
        """The commands take turns, so that they meet the same load."""
        return [min(costs) for costs in zip(*[[measure(*command) for command in commands] for _ in range(self.runs)])]

    def steps(self, *probes: Command) -> list[tuple[float, ...]]:
        """For each step, the best seconds of each probe. They take turns as well."""
        turns = [[subprocess.check_output(command, cwd=ROOT).split() for command in probes] for _ in range(self.runs)]
        best = [[min(map(float, step)) for step in zip(*runs)] for runs in zip(*turns)]
        return list(zip(*best, strict=True))
