"""Imports the dialect `tt` from the TableGen files of the installed `triton`, and generates `tt_dialect`."""

import subprocess
import sys
from importlib.metadata import distribution


def opweave(*arguments: str) -> None:
    if status := subprocess.run([sys.executable, "-m", "opweave", *arguments]).returncode:
        sys.exit(status)


def main(arguments: list[str]) -> None:
    if len(arguments) != 1:
        sys.exit("usage: import_tt.py MLIR_INCLUDE, the folder that holds mlir/IR/OpBase.td")
    include = distribution("triton").locate_file("triton/include")
    ops = f"{include}/triton/Dialect/Triton/IR/TritonOps.td"
    opweave("import-td", ops, "-I", str(include), "-I", arguments[0], "--include", "tt_overlay.yaml", "-o", "tt.yaml")
    opweave("generate", "tt.yaml", "-o", "tt_dialect")


if __name__ == "__main__":
    main(sys.argv[1:])
