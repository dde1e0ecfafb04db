"""The parts about bytecode and raw data."""

from __future__ import annotations

from . import workloads
from .harness import OPS, Bench, measure, probe
from .probes import data


def bytecode(bench: Bench) -> None:
    text, binary = bench.folder / "module.mlir", bench.folder / "module.mlirbc"
    for workload in (workloads.scalar_code, workloads.loop_nests):
        measure("mlir-opt-22", bench.source(workload, bench.size(OPS)), "-o", text)
        measure("mlir-opt-22", text, "--emit-bytecode", "-o", binary)
        [(own, other)] = bench.steps(probe(data.read, binary), probe(data.read, text))
        print(f"reading {workload.__name__}: bytecode {own:.2f} s; text {other:.2f} s")
        bench.report("time against text", own / other, most=1)


def memory(bench: Bench) -> None:
    size, large, small = bench.size(200 * 10**6), bench.folder / "large.mlirbc", bench.folder / "small.mlirbc"
    for kind in ("dense", "resource"):
        measure(*probe(data.write_weights, kind, size, large))
        measure(*probe(data.write_weights, kind, 8, small))
        full, empty = bench.best(probe(data.read, large), probe(data.read, small))
        print(f"opening {size / 10**6:.0f} MB of {kind} data as bytecode: {full}; 8 bytes of it: {empty}")
        bench.report("memory against the data", (full.megabytes - empty.megabytes) * 10**6 / size, most=1.5)


def numpy(bench: Bench) -> None:
    count = bench.size(25 * 10**6)
    (to_bytes,), (to_array,), (inwards,), (outwards,) = bench.steps(probe(data.through_numpy, count))
    # numpy asks the system for huge pages, and so fills an array several times faster than Python fills bytes.
    for way, seconds, kind, copying in (("from", inwards, "bytes", to_bytes), ("to", outwards, "an array", to_array)):
        print(f"{count:,} f32 {way} numpy: {1000 * seconds:.1f} ms; a copy into {kind}: {1000 * copying:.1f} ms")
        bench.report("time against a copy", seconds / copying, most=2)
