"""The parts that parse, verify and print text."""

from __future__ import annotations

import filecmp
import sys

from . import workloads
from .harness import OPS, OPWEAVE, XDSL, Bench, Command, Cost, measure, probe
from .probes import models
from .trees import FIRST_RELEASE, opweave_of, released_tree, todays_tree

_CANONICAL = "canonical.mlir"
_SCALED = {
    "ops in a file": (workloads.scalar_code, OPS),
    "blocks in a function": (workloads.many_blocks, 20_000),
    "ops in a block": (workloads.long_block, OPS),
    "symbols in a module": (workloads.many_symbols, 20_000),
    "uses of a value": (workloads.many_uses, OPS),
    "distinct types": (workloads.many_types, 20_000),
    "bytes of a dense constant": (workloads.dense_constant, 10**7),
}


def _against_mlir_opt(
    bench: Bench, workload: workloads.Workload, size: int, most: float, release: int = 22
) -> dict[str, Cost]:
    path, theirs, ours = (bench.folder / file for file in (_CANONICAL, "theirs", "ours"))
    judge = [f"mlir-opt-{release}", "--mlir-disable-threading"]
    measure(*judge, bench.source(workload, bench.size(size)), "-o", path)
    own: Command = [OPWEAVE, "opt", f"--release={release}", path, "-o", ours]
    costs = dict(zip(("mlir-opt", "opweave"), bench.best([*judge, path, "-o", theirs], own)))
    if not filecmp.cmp(ours, theirs, shallow=False):
        sys.exit(f"{workload.__name__}: the output differs from mlir-opt's")
    print(f"{workload.__name__}: " + "; ".join(f"{tool} {cost}" for tool, cost in costs.items()))
    bench.report("time against mlir-opt", costs["opweave"].seconds / costs["mlir-opt"].seconds, most=most)
    return costs


def files(bench: Bench) -> None:
    cases = (workloads.scalar_code, 2.5, 22), (workloads.loop_nests, 2.5, 22), (workloads.gpu_kernels, 4, 15)
    for workload, most, release in cases:
        costs = _against_mlir_opt(bench, workload, OPS, most, release)
        if release == 22:
            costs["xDSL"] = measure(XDSL, bench.folder / _CANONICAL)
            print(f"  xDSL {costs['xDSL']}")
            bench.report("times faster than xDSL", costs["xDSL"].seconds / costs["opweave"].seconds, least=15)
            bench.report("memory against xDSL", costs["opweave"].megabytes / costs["xDSL"].megabytes, most=1)
        bench.bars[workload.__name__.replace("_", " ")] = {tool: cost.seconds for tool, cost in costs.items()}


def linalg(bench: Bench) -> None:
    _against_mlir_opt(bench, workloads.linalg_layers, OPS, most=3.5)


def weights(bench: Bench) -> None:
    _against_mlir_opt(bench, workloads.hex_weights, 160 * 10**6, most=2)


def jax(bench: Bench) -> None:
    path, theirs, ours = (bench.folder / file for file in ("model.mlir", "theirs", "ours"))
    measure(*probe(models.write_transformer, layers := bench.size(96), path))
    steps = bench.steps(probe(models.with_opweave, path, ours), probe(models.with_jaxlib, path, theirs))
    if not filecmp.cmp(ours, theirs, shallow=False):
        sys.exit("jax: the output differs from jaxlib's")
    print(f"the gradient of a transformer of {layers} layers, {path.stat().st_size / 10**6:.1f} MB:")
    for step, (own, other) in zip(("parsing", "printing"), steps):
        print(f"  {step}: opweave {own:.2f} s; jaxlib {other:.2f} s")
    own, other = map(sum, zip(*steps))
    bench.report("time against jaxlib", own / other, most=3.5)


def scaling(bench: Bench) -> None:
    for name, (workload, full) in _SCALED.items():
        size = bench.size(full)
        few, many = bench.source(workload, size), bench.source(workload, 10 * size)
        small, large = bench.best([OPWEAVE, "opt", few], [OPWEAVE, "opt", many])
        print(f"{size:,} {name}: {small}; ten times as many: {large}")
        bench.report("time for each", large.seconds / small.seconds / 10, most=1.3)
        bench.report("memory for each", large.megabytes / small.megabytes / 10, most=1.3)


def startup(bench: Bench) -> None:
    path = bench.source(workloads.loop_nests, 14)
    trees = todays_tree(bench.folder / "starts now"), released_tree(bench.folder / "started then")
    commands: list[Command] = [[*opweave_of(tree), "opt", path] for tree in trees]
    # A run is short, so the best of many is needed. The first ones also compile the modules.
    now, then = (min(costs) for costs in zip(*[bench.best(*commands) for _ in range(5)]))
    [other] = bench.best([XDSL, path])
    print(f"a small kernel: opweave {now}; at {FIRST_RELEASE} {then}; xDSL {other}")
    bench.report("time against xDSL", now.seconds / other.seconds, most=0.5)
    bench.report(f"time against {FIRST_RELEASE}", now.seconds / then.seconds, most=1.1)
