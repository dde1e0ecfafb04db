"""Measure opweave beside mlir-opt, xDSL and jaxlib. Each figure is a ratio from one run; exits 1 if one misses its bound."""

from __future__ import annotations

import argparse
import sys
import tempfile
from pathlib import Path

from . import api, binary, editing, generating, ir_tools, passes, text
from .chart import bar_chart
from .harness import OPS, Bench

_PARTS = {
    part.__name__: part
    for part in (
        *(text.files, text.linalg, text.weights, text.jax, text.scaling, text.startup),
        *(binary.bytecode, binary.memory, binary.numpy),
        *(api.editing, api.patterns, api.growth),
        passes.passes,
        generating.generating,
        editing.keystroke,
        ir_tools.ir_tools,
    )
}


def main() -> int:
    parser = argparse.ArgumentParser("python -m tools.bench", description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(_PARTS), help=", ".join(_PARTS))
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--scale", type=float, default=1, help="multiplies the sizes, where a part has any; bounds are for 1"
    )
    parser.add_argument("--chart", type=Path, metavar="SVG", help="draw the times of `files`")
    options = parser.parse_args()
    if not set(options.parts) <= set(_PARTS):
        parser.error(f"choose from {', '.join(_PARTS)}")
    if options.runs < 1 or options.scale <= 0:
        parser.error("--runs and --scale must be positive")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), options.runs, options.seed, options.scale)
        for part in options.parts:
            _PARTS[part](bench)
    if options.chart and bench.bars:
        title = f"CPU seconds to parse, verify and print {bench.size(OPS):,} ops"
        options.chart.write_text(bar_chart(title, bench.bars), encoding="utf-8")
    return int(bench.missed)


if __name__ == "__main__":
    sys.exit(main())
