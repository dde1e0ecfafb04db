"""Candidate types, attributes and plain values for fields."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from opweave import Attribute, Context, Error, Type
from opweave.support.evaluation import EVALUATION_ERRORS

from ..model.dialect import Definition
from ..model.fields import Field
from ..model.kinds import Kind

FAILURES = (Error, *EVALUATION_ERRORS)

_SCALARS = "i32 f32 i1 i64 index f16 i8 i16 f64 bf16 ui32 si32 ui8 f8E4M3FN complex<f32>".split()
_SHAPES = [*(f"vector<{size}x{{}}>" for size in (4, 2, 8, 16, 1, 3, 32, "2x2", "[4]", "[16]", "[4]x[4]"))]
_SHAPES += [
    f"{kind}<{sizes}{{}}>"
    for kind in ("memref", "tensor")
    for sizes in ("4x", "", "4x4x", "?x", "*x", "2x2x2x", "1x2x2x2x")
]
_TYPES = [*_SCALARS, *(shape.format(scalar) for scalar in _SCALARS for shape in _SHAPES)]
_TYPES += ["() -> ()", "(i32) -> i32", "none", "tuple<i32>", "memref<4xf32, 3>", "i128", "i4"]
_ATTRIBUTES = ["1 : i32", "1.0 : f32", "1 : i64", "1 : index", '"a"', "true", "@a", "[]", "{}", "unit", 'loc("a")']
_ATTRIBUTES += [
    "dense<1> : tensor<4xi32>",
    "dense<1> : vector<1xi32>",
    "dense<1> : tensor<2xi64>",
    "dense<1> : tensor<2xindex>",
]
_ATTRIBUTES += [
    "dense<1.0> : tensor<4xf32>",
    "affine_map<(d0) -> (d0)>",
    "affine_set<(d0) : (d0 >= 0)>",
    "distinct[0]<>",
]
_ATTRIBUTES += ["array<i32: 1>", "i32", "1.0 : f64"]
_PLAIN: dict[str, list[Any]] = {
    **dict.fromkeys(("int", "dimension"), [1, 2, 4, 0, 3, 8, 16, 32, 5, 7, 6, 64]),
    **dict.fromkeys(("string", "symbol", "symbol_path"), ["a", "b"]),
    "bool": [True, False],
    "unit": [True],
    "float": [1.0, 0.5],
    "shape": [(4,), (2, 2), (None,)],
    "raw": [],
}
_INSTANCES = 12


class Subject(NamedTuple):
    """An op, type or attribute with its class, and what `ProbingPlanner` added for it."""

    definition: Definition
    cls: Any
    probes: dict[Field, tuple[Any, Any]]
    expected: Any


class Pools:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.types: list[Type] = list(self.parsed(_TYPES))
        self.attributes: list[Attribute] = list(self.parsed(_ATTRIBUTES, "parse_attribute"))
        self.known: dict[Any, list[Any]] = {}

    def parsed(self, texts: Any, method: str = "parse_type") -> Iterator[Any]:
        for text in texts:
            with suppress(Error):
                yield getattr(self.context, method)(text)

    def grow(self, subjects: list[Subject]) -> None:
        """Adds instances of dialect types and attributes, in rounds, since they hold each other."""
        for turn in range(3):
            rng = Random(turn)
            for subject in subjects:
                pool: list[Any] = self.types if subject.definition.ref.section == "types" else self.attributes
                optional = optional_fields(subject)
                made = (
                    self.instance(subject, set(optional[: rng.choice([0, len(optional)])]), rng)
                    for _ in range(_INSTANCES)
                )
                pool += [item for item in dict.fromkeys(made) if item is not None and item not in pool]
            self.known.clear()

    def instance(self, subject: Subject, present: set[Field], rng: Random) -> Any:
        try:
            wanted = [
                f for f in subject.definition.structure.fields if f in present or f not in optional_fields(subject)
            ]
            values = {field.identifier: self.value(subject, field, rng) for field in wanted}
            if subject.cls._identified_by in values:
                values |= {"context": self.context, subject.cls._identified_by: f"s{rng.getrandbits(32)}"}
            return subject.cls(**values)
        except FAILURES:
            return None

    def value(self, subject: Subject, field: Field, rng: Random, depth: int | None = None) -> Any:
        depth = field.depth if depth is None else depth
        if depth:
            return [self.value(subject, field, rng, depth - 1) for _ in range(rng.choice([1, 2]))]
        return pick(self.candidates(subject, field), rng)

    def candidates(self, subject: Subject, field: Field) -> list[Any]:
        converter, accepts = key = subject.probes[field]
        if (key, field.kind.form) not in self.known:
            self.known[key, field.kind.form] = found = []
            for item in self.plain_values(field.kind):
                with suppress(*FAILURES):
                    found += [item] if accepts(converter.wrap(item) if field.kind.sort == "attribute" else item) else []
        return self.known[key, field.kind.form]

    def plain_values(self, kind: Kind) -> list[Any]:
        if kind.enum is not None:
            return [number for _, number in reversed(kind.enum.cases)]
        if kind.item is not None:
            items = self.plain_values(kind.item)
            return [(item,) * length for length in (1, 2, 3, 4) for item in items] + [()]
        if kind.form == "type":
            return [*self.parsed(kind.examples), *self.types]
        return (
            [*self.parsed(kind.examples, "parse_attribute"), *self.attributes]
            if kind.form == "attribute"
            else _PLAIN[kind.form]
        )


def pick(candidates: list[Any], rng: Random) -> Any:
    """Mostly one of the first, which are the plainest, so that the fields of an op tend to fit each other."""
    return (
        candidates[int(len(candidates) * rng.random() ** 5)]
        if len(candidates) > 12
        else rng.choice(candidates[:2] + candidates)
    )


def optional_fields(subject: Subject) -> list[Field]:
    def is_optional(field: Field) -> bool:
        if field.role == "region":
            return not field.has_block
        return field.arity != "1" or field.default is not None

    return [
        field
        for field in subject.definition.structure.fields
        if is_optional(field) and not (field.role == "attribute" and field.owner)
    ]
