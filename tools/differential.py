"""Compare opweave with mlir-opt on the .mlir files in some folders, or on small random changes to them."""

from __future__ import annotations

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from opweave.cli.opt import split_parts

from .judge import Verdict, disagreement, verdicts
from .mutations import mutant

Case = tuple[str, str]


def cases_in(paths: Sequence[Path]) -> Iterator[Case]:
    for path in paths:
        for file in sorted(path.rglob("*.mlir")) if path.is_dir() else [path]:
            for line, part in split_parts(file.read_text(encoding="utf-8-sig", errors="surrogateescape")):
                if part.strip():
                    yield f"{file}:{line}", part


def mutants_of(release: int, cases: Sequence[Case], count: int, rng: Random) -> list[Case]:
    """Changes to cases on which both tools agree, in custom and in generic form."""
    sample = rng.sample(cases, min(len(cases), count))
    originals = [
        (name, text)
        for (name, source), verdict in zip(sample, verdicts(release, [text for _, text in sample]))
        if verdict is not None and disagreement(release, source, verdict) is None
        for text in (verdict.custom.text, verdict.generic)
        if text is not None
    ]
    found: dict[str, str] = {}
    for name, text in (rng.choice(originals) for _ in range(20 * count if originals else 0)):
        if len(found) < count and (changed := mutant(text + "\n", rng)) != text + "\n":
            found[changed] = name
    return [(name, text) for text, name in found.items()]


def _kind(verdict: Verdict) -> str:
    return "refused" if verdict.custom.text is None else "accepted"


def compare(release: int, cases: Sequence[Case], show: int, compare_lines: bool) -> dict[str, float]:
    """Prints the shortest example of each kind of disagreement. Gives the percentages that agree."""
    total, agreed, examples = Counter[str](), Counter[str](), dict[str, list[tuple[str, str, str]]]()
    for (name, text), verdict in zip(cases, verdicts(release, [text for _, text in cases])):
        if verdict is not None:
            problem = disagreement(release, text, verdict, compare_lines)
            total[_kind(verdict)] += 1
            agreed[_kind(verdict)] += problem is None
            if problem is not None:
                examples.setdefault(re.sub(r"\d+", "", problem)[:90], []).append((text, name, problem))
    for group in sorted(examples.values(), key=len, reverse=True)[:show]:
        text, name, problem = min(group, key=lambda example: len(example[0]))
        print(f"=== {name} ({len(group)} like it)\n{text.strip()[:1500]}\n--- {problem}\n")
    print(
        *(f"{kind} by mlir-opt: we agree on {agreed[kind]} of {total[kind]};" for kind in ("accepted", "refused")),
        end=" ",
    )
    print(f"left out: {len(cases) - total.total()}")
    return {kind: 100 * agreed[kind] / total[kind] if total[kind] else 100 for kind in ("accepted", "refused")}


def main() -> int:
    parser = argparse.ArgumentParser("python -m tools.differential", description=__doc__)
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="files are split at `// -----`")
    parser.add_argument("--release", type=int, default=22)
    parser.add_argument("--mutants", type=int, default=0, metavar="N", help="default: compare the files as they are")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", type=int, default=10, metavar="N", help="kinds of disagreement to print")
    parser.add_argument("--accepted", type=float, default=100, metavar="PERCENT", help="least agreement")
    parser.add_argument("--refused", type=float, default=100, metavar="PERCENT", help="least agreement")
    options = parser.parse_args()
    cases = list(cases_in(options.paths))
    if options.mutants:
        cases = mutants_of(options.release, cases, options.mutants, Random(options.seed))
    if not cases:
        parser.error("found no case to compare")
    shares = compare(options.release, cases, options.show, compare_lines=not options.mutants)
    return int(shares["accepted"] < options.accepted or shares["refused"] < options.refused)


if __name__ == "__main__":
    sys.exit(main())
