"""The parts that build, query and rewrite IR from Python."""

from __future__ import annotations

from .harness import OPS, Bench, probe
from .probes import editing as edits
from .probes.growth import LOOPS


def editing(bench: Bench) -> None:
    count = bench.size(OPS)
    steps = bench.steps(*(probe(tool, count) for tool in (edits.with_opweave, edits.with_xdsl, edits.with_jaxlib)))
    for step, (own, xdsl, bindings) in zip(("building", "replacing"), steps, strict=True):
        print(f"{step} {count:,} ops: opweave {own:.2f} s; xDSL {xdsl:.2f} s; jaxlib's bindings {bindings:.2f} s")
        bench.report("times faster than xDSL", xdsl / own, least=3)
        if step == "building":
            bench.report("time against the bindings", own / bindings)


def patterns(bench: Bench) -> None:
    count = bench.size(OPS)
    [(own, other)] = bench.steps(probe(edits.patterns_of_opweave, count), probe(edits.patterns_of_xdsl, count))
    print(f"a pattern that rewrites {count:,} ops: opweave {own:.2f} s; xDSL {other:.2f} s")
    bench.report("times faster than xDSL", other / own, least=5)


def growth(bench: Bench) -> None:
    for name, (loop, full) in LOOPS.items():
        count = bench.size(full)
        [(small, large)] = bench.steps(probe(loop, count), probe(loop, 10 * count))
        print(f"{name}, {count:,} of them: {small:.3f} s; ten times as many: {large:.3f} s")
        # A quadratic loop gives 10. A linear one loses a little to the processor's caches.
        bench.report("time for each", large / small / 10, most=2)
