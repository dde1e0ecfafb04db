"""Which locals steps set and read, and what follows from that for their first values and their names."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator

from ...model.expressions import NONE, Literal
from ...trees import Node, rewrite, walk
from ..steps import Choose, Keep, Preset, ReadDictionary, Repeat, Step, Steps
from ..terms import ANY, Hint, JoinedEach, Local

_STRUCTURE = ("target", "targets", "body", "ways", "otherwise")
_LEAST_IN_ROWS = 7
# With more first values than this, a line for each would bury the parser, so all go in rows and without annotations.
_MOST_ANNOTATED = 20


def targets_of(step: Step) -> list[Local]:
    return [target for target in getattr(step, "targets", [getattr(step, "target", None)]) if target is not None]


def own_parts(step: Step) -> list[object]:
    """What it works out itself."""
    parts = [part for name, part in vars(step).items() if name not in _STRUCTURE]
    return parts + [way.test for way in getattr(step, "ways", ())]


def bodies(step: Step) -> list[Steps]:
    found = [way.body for way in getattr(step, "ways", ())]
    return found + [getattr(step, name) for name in ("body", "otherwise") if name in vars(step)]


def all_steps(steps: Steps) -> Iterator[Step]:
    for step in steps:
        yield step
        for body in bodies(step):
            yield from all_steps(body)


def assigned_in(steps: Steps) -> list[Local]:
    return [target for step in all_steps(steps) for target in targets_of(step)]


def read_unset(steps: Steps) -> list[Local]:
    """The locals that some way reads before it has set them, in the order of the text."""
    found: dict[Local, None] = {}

    def visit(run: Steps, known: frozenset[Local]) -> frozenset[Local]:
        for step in run:
            before = known if isinstance(step, Keep) else known.union(targets_of(step))
            nodes = walk(own_parts(step))
            before = before.union(*(node.targets for node in nodes if isinstance(node, JoinedEach)))
            found.update({node: None for node in nodes if isinstance(node, Local) and node not in before})
            known = known.union(targets_of(step))
            outcomes = [visit(body, known) for body in bodies(step)]
            if isinstance(step, Choose) or (isinstance(step, Repeat) and step.test is None):
                known = frozenset.intersection(*outcomes)
        return known

    visit(steps, frozenset())
    return list(found)


def with_presets(steps: Steps, own: Collection[Local], given: Collection[Local] = ()) -> Steps:
    """Gives first values to those of `own` that need one, and declares those that are set in several places."""
    # Those of a loop have had their turn.
    own = set(own).difference(*(step.targets for step in all_steps(steps) if isinstance(step, Preset)))
    unset = [local for local in read_unset(steps) if local in own]
    firsts = {target: step for step in reversed(list(all_steps(steps))) for target in targets_of(step)}
    repeated = [local for local, count in Counter(assigned_in(steps)).items() if count > 1 and local in own]
    unset += [x for x in repeated if x not in unset and not isinstance(firsts[x], Keep | ReadDictionary)]
    declared = {*unset, *given}

    def replacement(node: Node) -> Node | None:
        if not isinstance(node, Keep | ReadDictionary) or not (node.target in own or node.target in given):
            return None if isinstance(node, Step) or hasattr(node, "body") else node
        is_needed = node.target in repeated or (node.declares is not None and not _is_truth(node))
        declares = node.target.hint if is_needed and node.target not in declared else None
        declared.add(node.target)
        return node.changed(declares=declares)

    rest = rewrite(steps, replacement)
    return (*_presets(unset), *rest)


def _presets(unset: list[Local]) -> Iterator[Preset]:
    untyped = tuple(local for local in unset if _first_hint(local) == ANY or len(unset) > _MOST_ANNOTATED)
    if len(untyped) >= _LEAST_IN_ROWS:
        yield Preset(untyped, ())
        unset = [local for local in unset if local not in untyped]
    if unset:
        yield Preset(tuple(unset), tuple(map(_first_hint, unset)))


def _is_truth(step: Step) -> bool:
    return isinstance(step, Keep) and isinstance(step.value, Literal) and isinstance(step.value.value, bool)


def _first_hint(local: Local) -> Hint:
    """A type checker cannot see that every text which is accepted sets it."""
    return ANY if local.initial == NONE and not local.hint.optional else local.hint


def declared_hint(steps: Steps, local: Local) -> Hint:
    for step in all_steps(steps):
        if isinstance(step, Preset) and local in step.targets:
            return _first_hint(local) if step.hints else ANY
        if isinstance(step, Keep) and step.target == local and step.declares is not None:
            return step.declares
    return ANY


def with_unread_marked(steps: Steps) -> Steps:
    """The names of locals that nothing reads start with an underscore."""
    read = {node for step in all_steps(steps) for node in walk(own_parts(step)) if isinstance(node, Local)}
    kept = {step.target for step in all_steps(steps) if isinstance(step, Keep)}
    renamed = {local: local.changed(name=f"_{local.name}") for local in kept - read}
    return rewrite(steps, renamed.get) if renamed else steps


def without_unread_literals(steps: Steps) -> Steps:
    read = {node for step in all_steps(steps) for node in walk(own_parts(step)) if isinstance(node, Local)}
    return tuple(
        s for s in steps if not (isinstance(s, Keep) and isinstance(s.value, Literal) and s.target not in read)
    )
