"""Turns the steps of a fragment into a function of the module."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection

from ...model import syntax
from ...model.expressions import Context, Expr, Variable
from ...model.fields import Field, FieldType, FieldValue
from ...naming import Names, snake_case
from ...trees import Node, rewrite, walk
from ..plans import Function, Parameter
from ..steps import Steps
from ..terms import (
    Accessor,
    FieldName,
    Local,
    Own,
    Place,
    Stored,
    StoredAttribute,
    ThisClass,
)

# A call would be no shorter than a fragment of so many elements.
_MOST_INLINED = 3
# These exist only in a method.
_OF_METHODS = (syntax.Dictionary, syntax.Properties, syntax.ShowAll, syntax.Recursive)
# What a function cannot reach, and so takes as an argument.
_PASSED = (Place, Stored, StoredAttribute, ThisClass)


def runs_of(fragment: syntax.Fragment) -> list[tuple[bool, syntax.Elements]]:
    """Its elements in runs, each with whether it becomes a function. A keyword at the start stays with the caller."""
    runs: list[list[syntax.Element]] = [[]]
    for position, element in enumerate(fragment.body):
        stays = any(isinstance(node, _OF_METHODS) for node in walk(element))
        if stays or (not position and isinstance(element, syntax.Words)):
            runs += [[element], []]
        else:
            runs[-1].append(element)
    sizes = [sum(isinstance(node, syntax.Element) for node in walk(run)) for run in runs]
    is_alias = [len(run) == 1 and isinstance(run[0], syntax.Fragment) for run in runs]
    return [
        (n % 2 == 0 and sizes[n] > _MOST_INLINED and not is_alias[n], tuple(run)) for n, run in enumerate(runs) if run
    ]


def _mentions(elements: syntax.Elements) -> Counter[Field]:
    nodes = walk(elements)
    bound = [slot.field for node in nodes for slot in syntax.bound_by(node)]
    return Counter(bound + [node.field for node in nodes if isinstance(node, FieldValue | FieldType)])


def private_temporaries(run: syntax.Elements, whole: syntax.Elements) -> set[Field]:
    """Those that nothing outside the run mentions."""
    own = {node.temporary for node in walk(run) if isinstance(node, syntax.Let)}
    return own.difference(_mentions(whole) - _mentions(run)) if own else own


def outlined(
    name: str, fragment: syntax.Fragment, body: Steps, inputs: Collection[Local], taken: Collection[str]
) -> tuple[Function, tuple[Expr, ...]]:
    """The function, with the fragment's own names for its locals, and the arguments of its call."""
    nodes = walk(body)
    places = dict.fromkeys(node for node in nodes if isinstance(node, _PASSED) or node == Context("self"))
    names = Names({*taken, *(node.name for node in nodes if isinstance(node, Variable))})
    renamed: dict[Node, Local] = {}
    for place in places:
        wish = _own_name(place, fragment)
        renamed[place] = (place if isinstance(place, Local) else Local("")).changed(name=names.fresh(wish), stem=wish)
    labels: dict[Node, Node] = {
        node: FieldName(_own_name(Own(node.name), fragment)) for node in nodes if isinstance(node, FieldName)
    }
    given = [place for place in places if isinstance(place, Expr) and (place in inputs or not isinstance(place, Local))]
    parameters = tuple(Parameter(renamed[place].name, renamed[place].hint) for place in given)
    return Function(name, parameters, rewrite(body, lambda node: renamed.get(node) or labels.get(node))), tuple(given)


def _own_name(place: Node, fragment: syntax.Fragment) -> str:
    if isinstance(place, StoredAttribute):
        return f"{_own_name(Own(snake_case(place.key)), fragment)}_stored"
    if not isinstance(place, Place):
        return f"{place.role}s" if isinstance(place, Stored) else "holder"
    stem = place.stem if isinstance(place, Local) and place.stem else place.name
    for taken, field in fragment.arguments:
        if isinstance(field, Field) and (stem + "_").startswith(field.identifier.rstrip("_") + "_"):
            rest = stem.removeprefix(field.identifier.rstrip("_"))
            if rest.replace("_item", "").strip("_") in ("", "type", "types"):
                stem = snake_case(taken) + rest.rstrip("_")
                break
    return (stem.rstrip("_") or "item") + "_field" * isinstance(place, Accessor)
