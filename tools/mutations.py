"""Small random changes to MLIR text."""

from __future__ import annotations

import re
from collections.abc import Callable
from random import Random

_SCALAR = r"(?:(?<=x)|(?<![\w%@#!.$]))(?:[su]?i\d+|b?f\d\d|index)\b"
_SCALARS = ["i1", "i8", "i16", "i32", "i64", "si32", "ui32", "f16", "bf16", "f32", "f64", "index"]
_OTHER_TYPES = ["vector<4xi32>", "vector<2xf32>", "vector<[4]xf32>", "memref<4xf32>", "tensor<?xi32>", "!llvm.ptr"]
_SHAPED = r"\b(?:vector|memref|tensor)<[^<>]*>"
_VALUE = r"%[\w$.]+(?:#\d+)?"
_ENTRY = r"[\w.]+ = (?:[^,{}<>\[\]\n]|<[^<>\n]*>|\[[^\[\]\n]*\])+"

Mutation = Callable[[str, Random], str]


def _one(text: str, rng: Random, pattern: str, replace: Callable[[str], str]) -> str:
    matches = list(re.finditer(pattern, text))
    if not matches:
        return text
    match = rng.choice(matches)
    return text[: match.start()] + replace(match[0]) + text[match.end() :]


def _everywhere(text: str, rng: Random, pattern: str, replace: Callable[[str], str]) -> str:
    """Changing a type in all places keeps uses and definitions in step, so that the verifier is reached."""
    chosen = rng.choice(re.findall(pattern, text) or [""])
    new = replace(chosen)
    return re.sub(pattern, lambda match: new if match[0] == chosen else match[0], text)


def _reshaped(type_text: str, rng: Random) -> str:
    choices = [
        _one(type_text, rng, r"(?<=[<x])(?:\d+|\?)x", lambda _: rng.choice(["", "1x", "2x", "3x", "8x", "?x", "[4]x"])),
        type_text.replace("<", "<2x", 1),
        _one(type_text, rng, _SCALAR, lambda _: rng.choice(_SCALARS)),
        rng.choice(_SCALARS + _OTHER_TYPES),
    ]
    return rng.choice(choices)


def another_type(text: str, rng: Random) -> str:
    change = rng.choice([_one, _everywhere, _everywhere])
    return change(text, rng, _SCALAR, lambda _: rng.choice(_SCALARS * 2 + _OTHER_TYPES))


def another_shape(text: str, rng: Random) -> str:
    return rng.choice([_one, _everywhere, _everywhere])(text, rng, _SHAPED, lambda old: _reshaped(old, rng))


def another_number(text: str, rng: Random) -> str:
    def near(old: str) -> str:
        return str(rng.choice([0, 1, 2, 3, -1, 64, int(old) + 1, int(old) - 1, 2 * int(old)]))

    return _one(text, rng, r"(?<![\w%#^.$-])\d{1,18}(?![\w.])", near)


def another_value(text: str, rng: Random) -> str:
    return _one(text, rng, _VALUE + r"(?! =)", lambda _: rng.choice(re.findall(_VALUE, text)))


def dropped_attribute(text: str, rng: Random) -> str:
    return _one(text, rng, rf"(?<={{){_ENTRY}(?:, |(?=}}))|, {_ENTRY}(?=[,}}])", lambda _: "")


def dropped_operand(text: str, rng: Random) -> str:
    """In generic form its type goes with it."""

    def drop(line: str) -> str:
        shorter = re.sub(rf"(?:, )?{_VALUE}\)", ")", line, count=1)
        return re.sub(r"(?:, |(?<=\())(?:[^,()<>]|<[^<>]*>)+(\) -> [^:]*)$", r"\1", shorter)

    if '"(%' in text:
        return _one(text, rng, r'"\(%.*', drop)
    return _one(text, rng, rf", {_VALUE}|{_VALUE}, ", lambda _: "")


def dropped_op(text: str, rng: Random) -> str:
    """One without results, such as a terminator."""
    return _one(text, rng, r'(?m)^ *"?[a-z][^{}\n]*\n', lambda _: "")


MUTATIONS: list[Mutation] = [another_type, another_shape, another_number, another_value]
MUTATIONS += [dropped_attribute, dropped_operand, dropped_op]


def mutant(text: str, rng: Random) -> str:
    """The text itself if no change applies."""
    for mutation in rng.sample(MUTATIONS, len(MUTATIONS)):
        if (changed := mutation(text, rng)) != text:
            return changed
    return text
