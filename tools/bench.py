"""Measure opweave beside mlir-opt and xDSL. Every figure is a ratio from one run; exits 1 if one misses its floor."""

from __future__ import annotations

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from typing import NamedTuple

from . import workloads
from .chart import bar_chart
from .headers import include_folder

_ROOT = Path(__file__).resolve().parent.parent
_OPWEAVE, _XDSL = (str(Path(sys.executable).with_name(name)) for name in ("opweave", "xdsl-opt"))
_SOURCE_ROOTS = ("runtime", "generator", "generated")
_FIRST_RELEASE = "ad1c8a9"
_OPS = 100_000
_SCALED = {
    "ops in a file": (workloads.scalar_code, _OPS),
    "blocks in a function": (workloads.many_blocks, 20_000),
    "ops in a block": (workloads.long_block, _OPS),
    "symbols in a module": (workloads.many_symbols, 20_000),
    "uses of a value": (workloads.many_uses, _OPS),
    "distinct types": (workloads.many_types, 20_000),
    "bytes of a dense constant": (workloads.dense_constant, 10**7),
}


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def measure(*command: str | Path) -> Cost:
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def _write(path: Path, workload: workloads.Workload, size: int, seed: int) -> None:
    path.write_text("\n".join(workload(size, Random(seed))), encoding="utf-8")


class Bench:
    def __init__(self, folder: Path, runs: int, seed: int) -> None:
        self.folder = folder
        self.runs = runs
        self.seed = seed
        self.missed = False
        self.bars: dict[str, dict[str, float]] = {}

    def report(self, what: str, ratio: float, most: float = 0, least: float = 0) -> None:
        holds = ratio <= most if most else ratio >= least
        self.missed |= not holds
        print(
            f"  {what}: {ratio:.2f} ({f'at most {most}' if most else f'at least {least}'}){' MISSED' * (not holds)}",
            flush=True,
        )

    def source(self, workload: workloads.Workload, size: int) -> Path:
        path = self.folder / f"{size}.mlir"
        # In a process of its own, as a child's peak memory starts at that of its parent.
        with ProcessPoolExecutor(1) as pool:
            pool.submit(_write, path, workload, size, self.seed).result()
        return path

    def best(self, *commands: list[str | Path]) -> list[Cost]:
        """The commands take turns, so that they meet the same load."""
        return [min(costs) for costs in zip(*[[measure(*command) for command in commands] for _ in range(self.runs)])]

    def files(self) -> None:
        for name, release, most in (("scalar_code", 22, 2.5), ("loop_nests", 22, 2.5), ("gpu_kernels", 15, 4)):
            path, theirs, ours = (self.folder / file for file in ("canonical.mlir", "theirs", "ours"))
            judge: list[str | Path] = [f"mlir-opt-{release}", "--mlir-disable-threading"]
            measure(*judge, self.source(getattr(workloads, name), _OPS), "-o", path)
            own: list[str | Path] = [_OPWEAVE, "opt", f"--release={release}", path, "-o", ours]
            costs = dict(zip(("mlir-opt", "opweave"), self.best([*judge, path, "-o", theirs], own)))
            if ours.read_bytes() != theirs.read_bytes():
                sys.exit(f"{name}: the output differs from mlir-opt's")
            costs |= {"xDSL": measure(_XDSL, path)} if release == 22 else {}
            print(f"{name}: " + "; ".join(f"{tool} {cost}" for tool, cost in costs.items()))
            self.bars[name.replace("_", " ")] = {tool: cost.seconds for tool, cost in costs.items()}
            self.report("time against mlir-opt", costs["opweave"].seconds / costs["mlir-opt"].seconds, most=most)
            if "xDSL" in costs:
                self.report("times faster than xDSL", costs["xDSL"].seconds / costs["opweave"].seconds, least=15)
                self.report("memory against xDSL", costs["opweave"].megabytes / costs["xDSL"].megabytes, most=1)

    def scaling(self) -> None:
        for name, (workload, size) in _SCALED.items():
            few, many = self.source(workload, size), self.source(workload, 10 * size)
            small, large = self.best([_OPWEAVE, "opt", few], [_OPWEAVE, "opt", many])
            print(f"{size:,} {name}: {small}; ten times as many: {large}")
            self.report("time for each", large.seconds / small.seconds / 10, most=1.3)
            self.report("memory for each", large.megabytes / small.megabytes / 10, most=1.3)

    def startup(self) -> None:
        path = self.source(workloads.loop_nests, 14)
        ours, theirs = self.best([_OPWEAVE, "opt", path], [_XDSL, path])
        print(f"a small kernel: opweave {ours}; xDSL {theirs}")
        self.report("time against xDSL", ours.seconds / theirs.seconds, most=0.5)

    def editing(self) -> None:
        command = [sys.executable, "-m", "tools.editing_speed"]
        turns = [
            [subprocess.check_output([*command, tool, str(_OPS)], cwd=_ROOT).split() for tool in ("opweave", "xdsl")]
            for _ in range(self.runs)
        ]
        for position, step in enumerate(("building", "replacing")):
            own, other = (min(float(run[position]) for run in runs) for runs in zip(*turns))
            print(f"{step} {_OPS:,} ops: opweave {own:.2f} s; xDSL {other:.2f} s")
            self.report("times faster than xDSL", other / own, least=3)

    def generating(self) -> None:
        checkout, release = self.folder / "checkout", self.folder / "release"
        for name in (*_SOURCE_ROOTS, "templates", "specs"):
            shutil.copytree(_ROOT / name, checkout / name)
        subprocess.run(["git", "clone", "-q", _ROOT, release], check=True)
        subprocess.run(["git", "checkout", "-q", _FIRST_RELEASE], cwd=release, check=True)
        then, now = (_generate(tree, "fresh") for tree in (release, checkout))
        shutil.copytree(checkout / "fresh", checkout / "cloned", ignore=shutil.ignore_patterns("__pycache__"))
        cloned = _generate(checkout, "cloned")
        print(f"generating all specs: {now}; at {_FIRST_RELEASE}: {then}; in a fresh clone: {cloned}")
        self.report(f"time against {_FIRST_RELEASE}", now.seconds / then.seconds, most=0.5)
        self.report("time of a fresh clone", cloned.seconds / now.seconds, most=0.25)
        edits, tablegen = zip(*[(_edit_one_op(checkout), _tablegen_seconds()) for _ in range(self.runs)])
        print(f"after an edit to one llvm op: {min(edits)}; mlir-tblgen: {min(tablegen):.2f} s")
        self.report("time against mlir-tblgen", min(edits).seconds / min(tablegen), most=10)


def _generate(tree: Path, output: str) -> Cost:
    roots = os.pathsep.join(str(tree / name) for name in _SOURCE_ROOTS)
    return measure("env", f"PYTHONPATH={roots}", _OPWEAVE, "generate", tree / "specs", "-o", tree / output)


def _edit_one_op(tree: Path) -> Cost:
    spec = tree / "specs/mlir22/llvm/memory.yaml"
    head, key, rest = spec.read_text(encoding="utf-8").rpartition("\n    summary: ")
    spec.write_text(f"{head}{key}Edited. {rest}", encoding="utf-8")
    return _generate(tree, "fresh")


def _tablegen_seconds() -> float:
    include = include_folder(22)
    files = [include / f"mlir/Dialect/LLVMIR/{name}.td" for name in ("LLVMOps", "LLVMIntrinsicOps")]
    actions = ("-gen-op-decls", "-gen-op-defs")
    return sum(measure("mlir-tblgen-22", action, "-I", include, file).seconds for file in files for action in actions)


def main() -> int:
    parts = ["files", "scaling", "startup", "editing", "generating"]
    parser = argparse.ArgumentParser("python -m tools.bench", description=__doc__)
    parser.add_argument("parts", nargs="*", default=parts, help=", ".join(parts))
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--chart", type=Path, metavar="SVG", help="draw the times of `files`")
    options = parser.parse_args()
    if not set(options.parts) <= set(parts):
        parser.error(f"choose from {', '.join(parts)}")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), options.runs, options.seed)
        for part in options.parts:
            getattr(bench, part)()
    if options.chart and bench.bars:
        options.chart.write_text(
            bar_chart(f"CPU seconds to parse, verify and print {_OPS:,} ops", bench.bars), encoding="utf-8"
        )
    return int(bench.missed)


if __name__ == "__main__":
    sys.exit(main())
