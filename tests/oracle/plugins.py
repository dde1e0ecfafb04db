"""Compiles a TableGen dialect into a plugin of mlir-opt."""

import subprocess
from pathlib import Path

LLVM = Path("/usr/lib/llvm-22")
GENERATORS = [
    f"{what}-{part}" for what in ("dialect", "enum", "typedef", "attrdef", "op") for part in ("decls", "defs")
]


def output(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stderr[:3000]
    return done.stdout


def tblgen(generator, path, *flags):
    return output("mlir-tblgen-22", "-I", LLVM / "include", f"--gen-{generator}", path, *flags)


def mlir_opt_with(path, namespace, dialect_class, folder):
    """The command of an mlir-opt that has the dialect."""
    for generator in GENERATORS:
        tblgen(generator, path, "-o", folder / f"{generator}.inc")
    flags = ["-std=c++17", "-shared", "-fPIC", "-w", f"-I{folder}", f"-I{LLVM}/include"]
    names = [f"-DNAMESPACE={namespace}", f"-DDIALECT={dialect_class}"]
    libraries = [f"-L{LLVM}/lib", "-lMLIR", "-lLLVM", "-Wl,--no-undefined"]
    output("g++", *flags, *names, Path(__file__).with_name("plugin.cpp"), "-o", folder / "plugin.so", *libraries)
    return ["mlir-opt-22", f"--load-dialect-plugin={folder / 'plugin.so'}", "--allow-unregistered-dialect"]
