"""The part about `opweave ir`."""

from __future__ import annotations

import re

from . import workloads
from .harness import OPS, OPWEAVE, Bench, probe
from .probes import data

# `diff` exits with 1 when it finds a difference, which here is the success.
_EXPECT_1 = ("sh", "-c", '"$@"; test $? = 1', "sh")
_NEW_OP = "\n%extra = llvm.mlir.constant(7 : i16) : i16"


def ir_tools(bench: Bench) -> None:
    for workload in (workloads.scalar_code, workloads.loop_nests, workloads.long_block):
        old, new = bench.source(workload, bench.size(OPS)), bench.folder / "changed.mlir"
        # A new op in each function renumbers all values, and leaves no part of the file as it was.
        new.write_text(re.sub(r"(func @.*\{)$", rf"\1{_NEW_OP}", old.read_text(), flags=re.MULTILINE))
        first, second, stats, diff = bench.best(
            probe(data.read, old),
            probe(data.read, new),
            [OPWEAVE, "ir", "stats", old],
            [*_EXPECT_1, OPWEAVE, "ir", "diff", old, new],
        )
        print(f"{workload.__name__}: reading {first}; stats {stats}; diff {diff}")
        bench.report("stats against reading its file", stats.seconds / first.seconds, most=2)
        bench.report("diff against reading its files", diff.seconds / (first.seconds + second.seconds), most=2)
