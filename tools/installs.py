"""Install opweave as users do, from a wheel and from git, and use it outside the checkout.

Arguments are the Pythons to try; the default is this one.
"""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from pathlib import Path

_ROOT = Path(__file__).resolve().parent.parent


def try_install(python: str, source: str, folder: Path) -> None:
    environment = {key: value for key, value in os.environ.items() if key not in ("PYTHONPATH", "MAKEFLAGS")}
    environment["PATH"] = f"{folder / 'venv/bin'}{os.pathsep}{environment['PATH']}"

    def run(*command: str | Path, inside: str = ".") -> None:
        subprocess.run(command, cwd=folder / inside, env=environment, stdout=subprocess.DEVNULL, check=True)

    run(python, "-m", "venv", "venv")
    run("pip", "install", "--quiet", source)
    run("opweave", "new", "fx")
    run("make", "generate", "test", "docs", inside="fx")
    run("opweave", "opt", "--dialect", "fx_dialect", "golden/ops.mlir", inside="fx")
    run("opweave", "schema")
    run("opweave", "opt", "--release", "15", "--split-input-file", _ROOT / "tests/golden/ir/mlir15/arith.mlir")
    run("python", _ROOT / "examples/gpu_kernel.py")
    run("python", _ROOT / "examples/rewrite.py", _ROOT / "examples/offsets.mlir")


def main(pythons: list[str]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run([sys.executable, "-m", "build", "--wheel", "--outdir", scratch, _ROOT], check=True)
        [wheel] = Path(scratch).glob("*.whl")
        for python in pythons or [sys.executable]:
            for source in (str(wheel), f"git+{_ROOT.as_uri()}"):
                try_install(python, source, Path(tempfile.mkdtemp(dir=scratch)))
                print(f"works with {python}: {source}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
