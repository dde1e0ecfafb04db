"""Plans the methods that read and write an op's properties, a type or an attribute as bytecode."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

from ..model.dialect import Definition, EncodedPart, Encoding
from ..model.expressions import FALSE, TRUE, Expr, Named, Variable, builtin, compare, literal
from ..naming import Names
from ..trees import Node, walk
from . import plans
from .method_locals import Frame
from .namespace import Namespace
from .passes.assumptions import without_needless_assumptions
from .steps import Choose, DecodePart, EncodePart, FinishData, Give, Step, Steps, Transfer, when
from .terms import ANY, Convert, Local

# Old versions of the format have the sizes where an attribute of this name would be.
_OLD_SEGMENTS = {"operand": "operand_segment_sizes", "result": "result_segment_sizes"}
_AS_ATTRIBUTE = ("required", "optional", "apart")
_INTERNED = ("attribute", "type")
_SORTS_READ = {"varint": "int", "signed": "int", "boolean": "bool", "f64": "float", "string": "text"}


def property_transfer(definition: Definition) -> Iterator[plans.Method]:
    """Attributes come in the order of their names, and then the others in that of the spec."""
    structure = definition.structure
    fields = [field for field in structure.of_role("attribute") if not field.discardable]
    places = [(field.key, field.encoded, field.key) for field in fields if field.encoded in _AS_ATTRIBUTE]
    places += [(name, "old_segments", role) for role, name in _OLD_SEGMENTS.items() if role in structure.segmented]
    steps: list[Step] = []
    for how, run in groupby(sorted(places), lambda place: place[1]):
        names = [name for _, _, name in run]
        steps += [Transfer(how, tuple(names))] if how in _AS_ATTRIBUTE else [Transfer(how, (name,)) for name in names]
    steps += [Transfer("native", (field.key, field.encoded)) for field in fields if field.encoded not in _AS_ATTRIBUTE]
    if steps:
        yield plans.PropertyTransfer("transfer", tuple(steps))


def _is_taken_as_read(part: EncodedPart) -> bool:
    """A number or a text may also stand for a case of an enum, or for a truth value."""
    if part.field is None:
        return False
    wanted = part.field.value_type
    if part.item.startswith("optional") and (part.listed or not (wanted.optional or part.field.default)):
        return False
    item = wanted.parts[0] if part.listed and wanted.sort == "list" else wanted
    return item.sort == _SORTS_READ.get(part.item.removeprefix("optional_")) and (item is not wanted) == bool(
        part.listed
    )


def _decoding(namespace: Namespace, encoding: Encoding, names: Names) -> Steps:
    read: dict[Node, Local] = {Variable(part.name): Local(names.fresh(part.name)) for part in encoding.parts}

    def meaning(node: Node) -> Expr | None:
        return read.get(node) or namespace.variable(node.name, names) if isinstance(node, Variable) else None

    worked_on = set(walk([value for _, value in encoding.arguments if not isinstance(value, Variable)]))
    steps = []
    for part in encoding.parts:
        is_as_read = Variable(part.name) not in worked_on and _is_taken_as_read(part)
        declares = None if is_as_read or part.item.endswith(_INTERNED) else ANY
        steps.append(DecodePart(read[Variable(part.name)], part.item, part.listed, declares))
    arguments = tuple(Named(field.identifier, namespace.lower(value, meaning)) for field, value in encoding.arguments)
    return without_needless_assumptions((*steps, FinishData(arguments, in_context=False)))


def _written(frame: Frame, part: EncodedPart) -> Step:
    value, kind = frame.lower(part.value), part.field and part.field.kind
    if part.field and kind and part.item.endswith("attribute"):
        conversion = kind.item.conversion if part.listed and kind.item else kind.conversion
        if conversion is not None:
            wrap = Convert("wrap", frame.namespace.converter(conversion), None if part.listed else value)
            value = builtin("each_item", wrap, value, literal(1)) if part.listed else wrap
    return EncodePart(value, part.item, part.listed)


def encodings(namespace: Namespace, definition: Definition) -> Iterator[plans.Member]:
    if not definition.encodings:
        return
    yield plans.Codes(tuple(encoding.code for encoding in definition.encodings))
    *others, last = definition.encodings
    names, frame = Names({*namespace.local_clashes, "r", "code"}), Frame(namespace, definition)
    cases = [when(compare(Local("code"), "==", literal(e.code)), *_decoding(namespace, e, names)) for e in others]
    yield plans.Decoder("decode", (*cases, *_decoding(namespace, last, names)))
    frame.names.given.add("w")
    steps: list[Step] = []
    for encoding in definition.encodings:
        code = EncodePart(literal(encoding.code), "varint", "")
        body = [code, *(_written(frame, part) for part in encoding.parts), Give(TRUE)]
        steps += body if encoding.when == TRUE else [when(frame.lower(encoding.when), *body)]
        if encoding.when == TRUE:
            break
    yield plans.Encoder("encode", frame.finished(steps + [Give(FALSE)] * isinstance(steps[-1], Choose)))
