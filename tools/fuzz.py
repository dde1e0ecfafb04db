"""Fuzz one of our parsers with atheris: python -m tools.fuzz ir|kept|doubled|bytecode|spec|json [libFuzzer options].

Nothing but a clear refusal may come out, and nothing may hang. A finding is saved under build/fuzz/.
"""

from __future__ import annotations

import json
import random
import re
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import atheris

with atheris.instrument_imports(include=["opweave", "opweave_gen"]):
    from opweave import Context, Error
    from opweave.bytecode import reader, writer  # noqa: F401  (they would be loaded too late to be instrumented)
    from opweave.cli.opt import split_parts
    from opweave.text.parsing import keeping  # noqa: F401
    from opweave_gen.packages import checked_packages, package_files
    from opweave_gen.problems import Refused
    from opweave_gen.tablegen.importer import Options, import_dialect
    from opweave_gen.tablegen.records import parse_records, read_records

from opweave_dialects import mlir15, mlir22

from .headers import include_folder
from .short_way import doubled, outcome

_ROOT = Path(__file__).resolve().parent.parent
_WORK = _ROOT / "build" / "fuzz"
_LONGEST_SEED = 3000
_PARTS_OF_IR = rb"[%@#!^]?[\w.]+(?:<[^<>]*>)?|\{[^{}]*\}|\[[^][]*\]|\([^()]*\)"


def fuzz_ir(data: bytes) -> None:
    for release in (mlir22, mlir15):
        with suppress(Error):
            module = Context(release, allow_unregistered=True).parse(data.decode("utf-8", "surrogateescape"))
            module.to_text(generic=True, debuginfo=True)
            text = module.to_text(assume_verified=True)
            try:
                Context(release, allow_unregistered=True).parse(text)
            except Error as error:
                raise AssertionError(f"we cannot read what we print:\n{error}") from None


def fuzz_kept(data: bytes) -> None:
    context = Context(mlir22, keep_unknown_syntax=True)
    with suppress(Error), warnings.catch_warnings(record=True, action="always") as misfits:
        text = context.parse(data.decode("utf-8", "surrogateescape")).to_text()
        try:
            # A known op that was kept may fit its syntax once it is printed, and then show faults that it had.
            Context(mlir22, keep_unknown_syntax=True).parse(text, verified=not misfits)
        except Error as error:
            raise AssertionError(f"we cannot read what we print:\n{error}") from None


def fuzz_doubled(data: bytes) -> None:
    text, keeps = doubled(data.decode("utf-8", "surrogateescape")), len(data) % 2 == 1
    if outcome(text, mlir22, True, keeps)[0] != outcome(text, mlir22, False, keeps)[0]:
        raise AssertionError("the short way for repeated lines gives something else")


def fuzz_bytecode(data: bytes) -> None:
    with suppress(Error):
        module = Context(mlir22, allow_unregistered=True).parse_bytecode(data)
        module.to_text(generic=True, debuginfo=True)
        module.to_text(assume_verified=True)
        written = module.to_bytecode()
        try:
            Context(mlir22, allow_unregistered=True).parse_bytecode(written)
        except Error as error:
            raise AssertionError(f"we cannot read what we write:\n{error}") from None


def fuzz_spec(data: bytes) -> None:
    (_WORK / "t.yaml").write_bytes(data)
    with suppress(Refused, Error):
        packages, models = checked_packages([_WORK / "t.yaml"])
        for name, text in (item for at in packages for item in package_files(packages[at], models[at]).items()):
            compile(text, name, "exec")


def fuzz_json(data: bytes) -> None:
    with suppress(Refused, Error):
        import_dialect(parse_records(data), Options(_WORK / "imported.yaml", 22))


def _ir_seeds() -> Iterator[bytes]:
    for path in sorted(_ROOT.glob("tests/golden/ir/*/*")):
        if not path.name.endswith(".errors.txt"):
            parts = split_parts(path.read_text(encoding="utf-8", errors="surrogateescape"))
            yield from (text.encode("utf-8", "surrogateescape") for _, text in parts if len(text) < _LONGEST_SEED)


def _kept_seeds() -> Iterator[bytes]:
    """Our own dialects, with every other one under a name that no spec has."""
    for number, seed in enumerate(_ir_seeds()):
        yield re.sub(rb"\b[a-l]\w+\.(?=[a-z])" if number % 2 else rb"\b[m-z]\w+\.(?=[a-z])", rb"x\g<0>", seed)


def _bytecode_seeds() -> Iterator[bytes]:
    for path in sorted(_ROOT.glob("tests/golden/ir/mlir22/*.mlir")):
        if not path.name.endswith(".invalid.mlir"):
            for _, text in split_parts(path.read_text(encoding="utf-8", errors="surrogateescape")):
                if len(text) < _LONGEST_SEED:
                    yield Context(mlir22, allow_unregistered=True).parse(text).to_bytecode()


def _spec_seeds() -> Iterator[bytes]:
    return (path.read_bytes() for path in sorted(_ROOT.glob("tests/golden/features/*.yaml")))


def _json_seeds() -> Iterator[bytes]:
    """The records of a small dialect, without the many that it does not use."""
    data = read_records(sorted(_ROOT.glob("tests/oracle/toy/*Ops.td")), [include_folder(22)]).data
    names = list(data["!instanceof"]["Op"])
    for name in names:
        names += set(re.findall(r'"def": "(\w+)"', json.dumps(data[name]))) - set(names)
    kept = {name: {key: value for key, value in data[name].items() if value and key != "!fields"} for name in names}
    classes = {key: [name for name in members if name in kept] for key, members in data["!instanceof"].items()}
    yield json.dumps(kept | {"!instanceof": {key: members for key, members in classes.items() if members}}).encode()


def _swap_parts(pattern: bytes) -> Callable[[bytes, int, int], bytes]:
    """Changing bytes seldom leaves YAML or JSON well formed, so mostly one word or value replaces another."""

    def mutate(data: bytes, size: int, seed: int) -> bytes:
        rng, parts = random.Random(seed), list(re.finditer(pattern, data))
        if not parts or rng.random() < 0.3:
            return bytes(atheris.Mutate(data, size))
        old, new = rng.choice(parts), rng.choice([rng.choice(parts)[0]] * 5 + [b"[]", b"{}", b"0", b'""', b"null"])
        return (data[: old.start()] + new + data[old.end() :])[:size]

    return mutate


_TARGETS: dict[str, tuple[Callable[[bytes], None], Callable[[], Iterator[bytes]], bytes]] = {
    "ir": (fuzz_ir, _ir_seeds, _PARTS_OF_IR),
    "kept": (fuzz_kept, _kept_seeds, _PARTS_OF_IR),
    "doubled": (fuzz_doubled, _ir_seeds, _PARTS_OF_IR),
    # One byte for another, since any change of length breaks the sections around it.
    "bytecode": (fuzz_bytecode, _bytecode_seeds, rb"(?s)."),
    "spec": (fuzz_spec, _spec_seeds, rb'\w+|"[^"\n]*"|\{[^{}\n]*\}|\[[^][\n]*\]'),
    "json": (fuzz_json, _json_seeds, rb'"(?:[^"\\]|\\.)*"(?!:)|\{[^{}]*\}|\[[^][]*\]'),
}


def main(name: str, *options: Any) -> None:
    target, seeds, parts = _TARGETS[name]
    (corpus := _WORK / name).mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds()):
        (corpus / f"seed{number}").write_bytes(seed)
    defaults = ["-seed=1", "-timeout=30", f"-artifact_prefix={_WORK}/{name}-"]
    atheris.Setup([sys.argv[0], str(corpus), *defaults, *options], target, custom_mutator=_swap_parts(parts))
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
