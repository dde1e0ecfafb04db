"""Install opweave as users do, from a wheel and from git, and use it outside the checkout."""

from __future__ import annotations

import argparse
import os
import re
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

_ROOT = Path(__file__).resolve().parent.parent
# Only the generator has dependencies.
_DEPENDENT_TESTS = [
    "runtime/test_arrays.py",
    "runtime/test_kept_data.py",
    "generator/test_generate.py",
    "generator/test_import_td.py",
    "generator/test_spec_errors.py",
    "generator/test_spec_slips.py",
]
_TEST_TOOLS = ["hypothesis", "mypy", "pytest"]


class Installation:
    """A new virtual environment, in a folder of its own."""

    def __init__(self, python: str, requirements: list[str], scratch: str) -> None:
        self.folder = Path(tempfile.mkdtemp(dir=scratch))
        self.environment = {key: value for key, value in os.environ.items() if key not in ("PYTHONPATH", "MAKEFLAGS")}
        self.environment["PATH"] = f"{self.folder / 'venv/bin'}{os.pathsep}{os.environ['PATH']}"
        self.run(python, "-m", "venv", "venv")
        self.run("pip", "install", "--quiet", *requirements)

    def run(self, *command: str | Path, inside: str | Path = ".", fails: bool = False) -> str:
        done = subprocess.run(
            command, cwd=self.folder / inside, env=self.environment, capture_output=True, encoding="utf-8", check=False
        )
        if bool(done.returncode) != fails:
            sys.exit(f"{' '.join(map(str, command))} ended with {done.returncode}:\n{done.stdout}{done.stderr}")
        return done.stdout


def use(installation: Installation) -> None:
    run = installation.run
    run("opweave", "schema")
    run("opweave", "opt", "--release", "15", "--split-input-file", _ROOT / "tests/golden/ir/mlir15/arith.mlir")
    run("python", _ROOT / "examples/gpu_kernel.py")
    run("python", _ROOT / "examples/rewrite.py", _ROOT / "examples/offsets.mlir")
    ship_a_dialect(installation)


def ship_a_dialect(installation: Installation) -> None:
    run = installation.run
    run("opweave", "new", "fx")
    run("pip", "install", ".", inside="fx", fails=True)
    run("make", "generate", "test", "docs", inside="fx")
    expected = run("opweave", "opt", "--dialect", "fx_dialect", "golden/ops.mlir", inside="fx")
    run("opweave", "opt", "fx/golden/ops.mlir", fails=True)
    (installation.folder / "fx/.gitignore").write_text("fx_dialect/\n", encoding="utf-8")
    run("pip", "install", ".", inside="fx")
    if (printed := run("opweave", "opt", "fx/golden/ops.mlir")) != expected:
        sys.exit(f"the installed dialect prints\n{printed}instead of\n{expected}")


def lowest_dependencies() -> list[str]:
    project = tomllib.loads((_ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    declared = project["dependencies"] + project["optional-dependencies"]["numpy"]
    if unbounded := [requirement for requirement in declared if ">=" not in requirement]:
        sys.exit(f"no lower bound for {', '.join(unbounded)}")
    return [re.sub(r">=([\w.]+).*", r"==\1", requirement) for requirement in declared]


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.installs", description=__doc__)
    parser.add_argument("pythons", nargs="*", default=[sys.executable], help="default: this one")
    parser.add_argument("--lowest", action="store_true", help="test the wheel with the oldest dependencies it allows")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run([sys.executable, "-m", "build", "--wheel", "--outdir", scratch, _ROOT], check=True)
        [wheel] = map(str, Path(scratch).glob("*.whl"))
        choices = [[wheel, *lowest_dependencies()]] if options.lowest else [[wheel], [f"git+{_ROOT.as_uri()}"]]
        for python in options.pythons:
            for requirements in choices:
                use(installation := Installation(python, requirements, scratch))
                if options.lowest:
                    installation.run("pip", "install", "--quiet", *_TEST_TOOLS, *lowest_dependencies())
                    installation.run("pytest", "-q", *_DEPENDENT_TESTS, inside=_ROOT / "tests")
                print(f"works with {python}: {' '.join(requirements)}", flush=True)


if __name__ == "__main__":
    main()
