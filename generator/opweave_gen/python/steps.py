"""The steps of parsers, printers, verifiers and constructors. Each has a macro of its name in templates/python."""

from __future__ import annotations

from typing import Literal

from ..model.expressions import Expr
from ..trees import Node
from .terms import FieldName, Hint, Local

Count = Literal["one", "list", "any"]


class Step(Node):
    """By convention a step sets its `target` or `targets`, and the steps in it are its `body`, or in `ways`."""


Steps = tuple[Step, ...]


class Way(Node):
    test: Expr
    body: Steps


class Choose(Step):
    ways: tuple[Way, ...]
    otherwise: Steps = ()


def when(test: Expr, *body: Step) -> Choose:
    return Choose((Way(test, body),))


class Keep(Step):
    """Keeps a value for later steps. `declares` is the annotation that the local gets here."""

    target: Local
    value: Expr
    declares: Hint | None = None


class Unpack(Step):
    """A target that is None is not needed."""

    targets: tuple[Local | None, ...]
    value: Expr


class Call(Step):
    """Of a hook, a trait or a fragment."""

    value: Expr


class Give(Step):
    value: Expr


class Append(Step):
    items: Local
    item: Expr


# Parsing.


class Preset(Step):
    """Without `hints` the locals may hold anything, and several share a line."""

    targets: tuple[Local, ...]
    hints: tuple[Hint, ...]


class Expect(Step):
    tokens: tuple[str, ...]


class ExpectTimes(Step):
    """The `x` after a size."""


class Unfuse(Step):
    """Parts a keyword that is spelled like a builtin type from the `<` after it."""


class ReadLocation(Step):
    argument: Expr


class ReadDictionary(Step):
    target: Local
    keyword: bool
    refuse: tuple[str, ...]
    drop_default: tuple[str, ...]
    words: tuple[tuple[str, Expr], ...]
    also: Expr | None = None
    declares: Hint | None = None


class Separator(Node):
    """`taken` consumes it if another item follows. Without that it is the `x` after a size."""

    taken: Expr | None


class Repeat(Step):
    """Without a `test` there is at least one round. Without a separator the test is made before each."""

    test: Expr | None
    body: Steps
    separator: Separator | None


class RequireItems(Step):
    items: Local
    least: int


class AnyOrder(Step):
    """`required` has the numbers and labels of ways."""

    target: Local
    ways: tuple[Way, ...]
    separator: Separator | None
    required: tuple[tuple[int, str], ...]
    # There are many ways, and the next token alone picks one.
    by_keyword: bool


class OnlyOnce(Step):
    seen: Local
    number: int
    label: str


class ReadBody(Step):
    """That of a type which may refer to itself, and then has none."""

    target: Local
    test: Expr
    name: Expr
    body: Steps


class Refuse(Step):
    test: Expr
    message: Expr


class StartAttributes(Step):
    target: Local


class StoreAttribute(Step):
    attributes: Local
    key: str
    attribute: Expr


class StoreIfGiven(Step):
    attributes: Local
    accessor: Expr
    value: Expr


class AssumeAttribute(Step):
    attributes: Local
    accessor: Expr
    key: str
    dictionary: Expr
    value: Expr


class RequireEqualSizes(Step):
    sizes: tuple[Expr, ...]


class FinishOp(Step):
    arguments: tuple[Expr, ...]


class FinishReference(Step):
    test: Expr
    name: Expr


class FinishData(Step):
    arguments: tuple[Expr, ...]
    in_context: bool


# Printing.


class Write(Step):
    output: Local
    text: Expr


class StartParts(Step):
    target: Local


class WriteEach(Step):
    targets: tuple[Local, ...]
    source: Expr
    body: Steps


class WriteBody(Step):
    name: Expr
    body: Steps


class GiveUp(Step):
    """Asks for the generic form. `about` are the fields concerned."""

    test: Expr
    reason: str
    about: tuple[FieldName, ...] = ()


# Verifying.


class Check(Step):
    failed: Expr
    message: Expr
    blamed: Expr | None = None


class Fail(Step):
    """A check that nothing passes."""

    message: Expr
    blamed: Expr | None = None


class CheckParent(Step):
    names: tuple[str, ...]


class CheckType(Step):
    value: Expr
    test: Expr
    name: str
    count: Count


class CheckEquals(Step):
    """A `count` other than "any" gives a quick test before the call."""

    value: Expr
    expected: Expr
    name: str
    count: Count


class CheckSameType(Step):
    names: str
    values: tuple[Expr, ...]
    are_single: bool


class CheckBlocks(Step):
    region: Expr
    name: str
    least: int
    most: int | None


class CheckNoArguments(Step):
    regions: Expr
    name: str


class CheckTerminator(Step):
    region: Expr
    name: str
    terminator: str


class CheckSuccessor(Step):
    block: Expr
    operands: Expr
    name: str


class CheckParameter(Step):
    value: Expr
    test: Expr
    owner: str
    name: str
    optional: bool


# Constructing.


class Infer(Step):
    targets: tuple[Local, ...]
    value: Expr


class FillIn(Step):
    """Gives a parameter its usual value, if it is at its default."""

    target: Local
    default: Expr
    value: Expr


class Unmix(Step):
    """Moves the values among an attribute's numbers to their operand."""

    targets: tuple[Local, Local]
    mark: int


class Build(Step):
    operands: Expr
    results: Expr
    attributes: Expr
    regions: Expr | None
    successors: Expr | None


class Intern(Step):
    parameters: tuple[Expr, ...]
    in_context: bool


# Bytecode.


class Transfer(Step):
    """Of some of an op's properties."""

    how: str
    arguments: tuple[str, ...]


class DecodePart(Step):
    target: Local
    item: str
    listed: str
    declares: Hint | None


class EncodePart(Step):
    value: Expr
    item: str
    listed: str
