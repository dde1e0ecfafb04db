"""Compiles a TableGen dialect into a plugin of mlir-opt."""

import subprocess
from pathlib import Path

LLVM = Path("/usr/lib/llvm-22")
FLAGS = ["-std=c++17", "-fPIC", "-w", f"-I{LLVM}/include"]
GENERATORS = [
    f"{what}-{part}" for what in ("dialect", "enum", "typedef", "attrdef", "op") for part in ("decls", "defs")
]


def output(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stderr[:3000]
    return done.stdout


def tblgen(generator, path, *flags):
    return output("mlir-tblgen-22", "-I", LLVM / "include", f"--gen-{generator}", path, *flags)


def mlir_opt_with(path, folder, *compiler_arguments):
    """The command of an mlir-opt that has the dialect. The arguments name its C++ file."""
    for generator in GENERATORS:
        tblgen(generator, path, "-o", folder / f"{generator}.inc")
    flags = [*FLAGS, "-shared", f"-I{folder}"]
    libraries = [f"-L{LLVM}/lib", "-lMLIR", "-lLLVM", "-Wl,--no-undefined"]
    output("g++", *flags, *compiler_arguments, "-o", folder / "plugin.so", *libraries)
    return ["mlir-opt-22", f"--load-dialect-plugin={folder / 'plugin.so'}", "--allow-unregistered-dialect"]
