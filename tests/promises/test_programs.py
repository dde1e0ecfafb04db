"""Promise 1: a program that was written against a release keeps working."""

import re
import shutil

import pytest

from opweave import Error
from tests.promises.releases import CHECKOUT, opweave, python, replace_in
from tests.promises.surface import Surface, breaks

SAMPLE = {
    "docs/python-api.md": "| `Parser` method | Meaning |\n| --- | --- |\n| `peek()` | Unlike `finish()`. |\n",
    "runtime/opweave/__init__.py": """
from .core import Operation, Parser, i1
__all__ = ["Operation", "Parser", "i1"]
""",
    "runtime/opweave/core.py": """
class Cursor:
    def peek(self, ahead=0): ...
    def finish(self, op): ...
class Parser(Cursor): ...
class Operation:
    def move(self, block, position=0): ...
    def __iter__(self): ...
    @property
    def location(self): ...
    @location.setter
    def location(self, new): ...
i1 = object()
""",
    "generated/opweave_dialects/__init__.py": "",
    "generated/opweave_dialects/mlir1/__init__.py": "",
    "generated/opweave_dialects/mlir1/t.py": """
import opweave
__all__ = ["Mode", "AddOp", "SubOp", "DIALECT"]
class Mode:
    fast = 1
class _Binary(opweave.Operation):
    lhs = Operand(0)
    def __init__(self, lhs: object, rhs, *, mode=None): ...
class AddOp(_Binary):
    carry = Result(0)
class SubOp(_Binary):
    NAME = "t.sub"
DIALECT = object()
""",
}
T = "opweave_dialects.mlir1.t"
PRINTED_OTHERWISE = {
    # A traceback names the private module that defines the class.
    "opweave.errors.Error:": f"{Error.__module__}.Error:",
    # Since 0d76f63, each report of `opweave check` ends in a code.
    "did you mean 'RangeType'?\n": "did you mean 'RangeType'? [unknown-name]\n",
    "a fixed type, `same_type` or `equals`\n": "a fixed type, `same_type` or `equals` [inference]\n",
}


def test_the_python_api(released):
    old = Surface(released)
    # Base classes were followed, across modules and packages.
    assert "peek" in old.flat.members["opweave.Parser"].members
    assert {"lhs", "walk"} <= old.flat.members["opweave_dialects.mlir22.arith.AddIOp"].members.keys()
    assert breaks(old, Surface(CHECKOUT)) == []


def test_the_programs_in_the_docs(released, tmp_path):
    """The release's own test follows its pages, with the opweave of the checkout."""
    tree = shutil.copytree(released, tmp_path / "tree", ignore=shutil.ignore_patterns("generated", "golden", "specs"))
    replace_in((tree / "docs").glob("*.md"), PRINTED_OTHERWISE)
    options = ["-q", "--noconftest", "--tb=short", "--basetemp", tmp_path / "pages"]
    assert " passed" in python(CHECKOUT, "-m", "pytest", *options, "tests/test_docs.py::test_code", cwd=tree).stdout


def flags_in(help_text):
    """For each flag, whether it takes a value and whether it is required."""
    flags = {}
    for entry in re.split(r"\n  (?=-)", help_text)[1:]:
        words = re.split(r"  |\n", entry)[0].replace(", ", " ").split()
        names = [word for word in words if word.startswith("-")]
        flags |= dict.fromkeys(names, (names != words, "required]" in entry))
    return flags


def command_line(tree):
    overview = opweave(tree, "--help")
    options, commands = overview.split("\nCommands:")
    names = re.findall(r"(?m)^  (\S+)", commands)
    return {"opweave": flags_in(options)} | {name: flags_in(opweave(tree, name, "--help")) for name in names}


def command_line_breaks(old, new):
    for command, flags in old.items():
        if command not in new:
            yield f"{command} is gone"
            continue
        yield from (f"{command} {flag} is gone" for flag in flags if flag not in new[command])
        for flag, (takes_value, is_required) in new[command].items():
            took_value, was_required = flags.get(flag, (takes_value, False))
            if takes_value != took_value:
                yield f"{command} {flag} takes {'a' if takes_value else 'no'} value now"
            if is_required and not was_required:
                yield f"{command} {flag} is required now"


def test_the_command_line(released):
    old = command_line(released)
    # The help of both click and argparse was understood.
    assert old["generate"]["-o"] == (True, True) and old["opt"]["--split-input-file"] == (False, False)
    assert list(command_line_breaks(old, command_line(CHECKOUT))) == []


def test_a_changed_command_line_is_found():
    old = flags_in("Options:\n  -o DIR  Where.\n  -q, --quiet  Hush.\n  --check  Look.")
    new = flags_in("Options:\n  -o DIR  Where.\n      [required]\n  --quiet  Hush.\n  --check WHAT  Look.\n  -v  New.")
    assert list(command_line_breaks({"make": old, "show": {}}, {"make": new, "list": {}})) == [
        "make -q is gone",
        "make -o is required now",
        "make --check takes a value now",
        "show is gone",
    ]


@pytest.fixture
def breaks_of(tmp_path):
    """Compares the sample with a copy in whose texts and paths something is replaced."""

    def compare(before, after):
        assert any(before in text for text in SAMPLE.values())
        for name, text in SAMPLE.items():
            changed = tmp_path / "new" / name.replace(before, after)
            for path, content in ((tmp_path / "old" / name, text), (changed, text.replace(before, after))):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(content, encoding="utf-8")
        return breaks(Surface(tmp_path / "old"), Surface(tmp_path / "new"))

    return compare


@pytest.mark.parametrize(
    "before, after, expected",
    [
        (', "i1"]', "]", "opweave.i1: Public object was removed"),
        ("def peek", "def look", "opweave.Parser.peek: Public object was removed"),
        ("ahead=0", "ahead=1", "opweave.Parser.peek(ahead): Parameter default was changed"),
        ("position=0", "position", "opweave.Operation.move(position): Parameter is now required"),
        ("def __iter__", "def _each", "opweave.Operation.__iter__: Public object was removed"),
        ("@location.setter\n    def location", "def _locate", "opweave.Operation.location: can no longer be set"),
        ('"SubOp", ', "", f"{T}.SubOp: Public object was removed"),
        ('"DIALECT"', '"Mode"', f"{T}.AddOp: Public object was removed"),
        ("lhs = ", "left = ", f"{T}.SubOp.lhs: Public object was removed"),
        ("lhs: object, rhs", "rhs, lhs", f"{T}.AddOp.__init__(lhs): Positional parameter was moved"),
        ("mode=None", "mode=None, width", f"{T}.AddOp.__init__(width): Parameter was added as required"),
        ('NAME = "t.sub"', "def __init__(self, lhs): ...", f"{T}.SubOp.__init__(rhs): Parameter was removed"),
        ("fast = 1", "fast = 2", f"no longer true: {T}.Mode.fast is 1"),
        ("(opweave.Operation)", "", f"no longer true: {T}.AddOp is a opweave.Operation"),
    ],
)
def test_a_break_is_found(breaks_of, before, after, expected):
    assert expected in breaks_of(before, after)


@pytest.mark.parametrize(
    "before, after",
    [
        ("core", "inner"),
        ("_Binary", "Arithmetic"),
        ("class AddOp(_Binary):\n    carry = Result(0)", "class A(_Binary):\n    carry = R(0)\nclass AddOp(A): ..."),
        ("lhs: object", "lhs: int"),
        ("mode=None", "mode=None, width=8"),
        ("def __init__(self,", "def __new__(cls,"),
        ("def finish", "def complete"),
    ],
)
def test_a_private_change_or_an_addition_is_no_break(breaks_of, before, after):
    assert breaks_of(before, after) == []
