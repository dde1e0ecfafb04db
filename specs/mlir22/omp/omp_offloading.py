"""The words for map types, and the rules for what an omp.target evaluates on the host."""

from __future__ import annotations

from collections.abc import Sequence

from opweave import Error, Operation, Value
from opweave.queries import reachable

from . import omp

_MAP_WORDS = """always implicit ompx_hold close present to from delete return_param storage private literal attach
attach_always attach_none attach_auto ref_ptr ref_ptee ref_ptr_ptee is_device_ptr""".split()
_MAP_MEMBERS = {"from": "from_", "delete": "del_", "private": "priv"}

# The directives between an omp.target and its loop, without a last omp.simd.
_DISTRIBUTED = ["omp.teams", "omp.parallel", "omp.distribute", "omp.wsloop"]
_HOST_THREADS = (_DISTRIBUTED, ["omp.parallel", "omp.wsloop"])
_HOST_BOUNDS = (_DISTRIBUTED, ["omp.teams", "omp.distribute"], ["omp.teams", "omp.loop"])


def _map_flag(word: str) -> omp.ClauseMapFlags:
    return omp.ClauseMapFlags[_MAP_MEMBERS.get(word, word)]


def map_words(flags: omp.ClauseMapFlags) -> list[str]:
    words = " ".join(word for word in _MAP_WORDS if flags & _map_flag(word))
    return words.replace("to from", "tofrom").split() or ["none"]


def map_flags(words: Sequence[str]) -> omp.ClauseMapFlags:
    """Other words, such as `alloc` and `release`, stand for no flag."""
    flags = omp.ClauseMapFlags.none
    for word in _MAP_WORDS:
        if word in words or (word in ("to", "from") and "tofrom" in words):
            flags |= _map_flag(word)
    return flags


def check_directions(op: omp.TargetUpdateOp) -> None:
    to, from_ = omp.ClauseMapFlags.to, omp.ClauseMapFlags.from_
    directions: dict[Value, omp.ClauseMapFlags] = {}
    for entry in op.map_vars:
        if isinstance(info := entry.defining_op, omp.MapInfoOp):
            direction = info.map_type & (to | from_)
            if direction not in (to, from_) or directions.setdefault(info.var_ptr, direction) != direction:
                raise Error("needs each variable to be mapped either to or from the device")


def _only_construct(outer: Operation) -> Operation | None:
    """The one directive in the region of `outer`, if it runs exactly once."""
    directives = [
        op
        for region in outer.regions
        for op in region.operations
        if op.name.startswith("omp.") and not op.has_trait("terminator")
    ]
    if len(directives) != 1 or (block := directives[0].block) is None or block.region is None:
        return None
    repeats = block in reachable(block.successors, lambda other: other.successors)
    bypass = reachable([block.region.entry], lambda other: () if other is block else other.successors) - {block}
    skipped = any(not other.successors for other in bypass)
    return None if repeats or skipped else directives[0]


def _kernel(target: omp.TargetOp) -> list[Operation]:
    """The directives that make up the whole of `target`, down to an omp.loop_nest. Empty if there is none."""
    chain: list[Operation] = []
    inner = _only_construct(target)
    while inner is not None:
        chain.append(inner)
        if isinstance(inner, omp.LoopNestOp):
            return chain
        inner = _only_construct(inner)
    return []


def check_host_values(op: omp.TargetOp) -> None:
    kernel = _kernel(op)
    form = [directive.name for directive in kernel[:-1] if not isinstance(directive, omp.SimdOp)]
    for value in op.host_eval_args:
        for user in value.users:
            if isinstance(user, omp.TeamsOp):
                allowed = value in (user.num_teams_lower, user.num_teams_upper, user.thread_limit)
            elif isinstance(user, omp.ParallelOp):
                allowed = form in _HOST_THREADS and user in kernel and value is user.num_threads
            else:
                allowed = form in _HOST_BOUNDS and user is kernel[-1]
            if not allowed:
                raise Error(f"has a host_eval argument that this {user.name} cannot use")
