"""Works a value out once, where several steps need it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator

from ...model.expressions import Builtin, Comprehension, Conditional, Expr, Logical, Variable
from ...naming import Names, snake_case
from ...trees import Node, rewrite, walk
from ..steps import Check, Choose, Give, GiveUp, Keep, Step, Steps, Write
from ..terms import Global, Invoke, JoinedEach, Later, Local, Own, Place, Tool
from .flow import assigned_in

# They cannot fail, so they may be worked out ahead of the test that guards them.
_SEARCHES = ("lookup", "ancestor")
_CHEAP = ("show", "assumed", "as_list", "meets", "is_op", "flatten")


def with_shared_values(steps: Steps, derived: Collection[str], taken: Collection[str]) -> Steps:
    nodes = walk(steps)
    counts = Counter(node for node in nodes if _is_costly(node, derived))
    if not (repeated := {node for node, count in counts.items() if count > 1}):
        return steps
    names = Names({*taken, *(node.name for node in nodes if isinstance(node, Local | Variable))})
    return _shared(steps, repeated, names)


def _is_costly(node: Node, derived: Collection[str]) -> bool:
    if isinstance(node, Builtin):
        return node.name not in _CHEAP
    return node.name in derived if isinstance(node, Own) else isinstance(node, Invoke) and Tool() not in node.arguments


def _certain(node: object) -> Iterator[Node]:
    """The parts that are worked out whenever the whole is, the outer ones first."""
    if isinstance(node, tuple):
        for item in node:
            yield from _certain(item)
    elif isinstance(node, Expr) and not isinstance(node, Later | JoinedEach):
        yield node
        if isinstance(node, Logical | Conditional | Comprehension):
            first = node.parts[0] if isinstance(node, Logical) else getattr(node, "test", None)
            yield from _certain(node.clauses[0].source if isinstance(node, Comprehension) else first)
        elif not node.IS_LEAF:
            yield from _certain(tuple(vars(node).values()))


def _first_expression(step: Step) -> Expr | None:
    match step:
        case Choose():
            return step.ways[0].test
        case Check():
            return step.failed
        case GiveUp():
            return step.test
    return step.value if isinstance(step, Keep | Give) else step.text if isinstance(step, Write) else None


def _is_safe(node: Node) -> bool:
    return isinstance(node, Builtin) and node.name in _SEARCHES and all(part.IS_LEAF for part in node.arguments)


def _wish(node: Expr) -> str:
    if isinstance(node, Builtin):
        subject = next((part.name for part in walk(node.arguments) if isinstance(part, Place)), "")
        ending = {"lookup": "op", "type_of": "type"}.get(node.name, node.name)
        return f"{subject.rstrip('_')}_{ending}".lstrip("_")
    name = next(part.name for part in walk(node) if isinstance(part, Global | Own) or hasattr(part, "name"))
    return snake_case(name) + "_value" * isinstance(node, Invoke)


def _shared(steps: Steps, repeated: set[Node], names: Names) -> Steps:
    done: list[Step] = []
    while steps:
        step, rest = steps[0], walk(steps)
        candidates = [*_certain(_first_expression(step)), *filter(_is_safe, walk(step))]
        for node in (
            node for node in candidates if isinstance(node, Expr) and node in repeated and rest.count(node) > 1
        ):
            inputs = [part for part in walk(node) if isinstance(part, Local | Variable)]
            rounds = {target for part in rest if isinstance(part, JoinedEach) for target in part.targets}
            is_bound = any(isinstance(part, Variable) or part in rounds for part in inputs)
            if not is_bound and set(assigned_in(steps)).isdisjoint(inputs):
                local = Local(names.fresh(_wish(node)))
                steps = (Keep(local, node), *rewrite(steps, {node: local}.get))
                repeated |= {rewrite(other, {node: local}.get) for other in repeated if other != node}
                break
        else:
            if isinstance(step, Choose):
                ways = tuple(way.changed(body=_shared(way.body, repeated, names)) for way in step.ways)
                step = Choose(ways, _shared(step.otherwise, repeated, names))
            done.append(step)
            steps = steps[1:]
    return tuple(done)
