"""Data flow, control flow and calls as Graphviz DOT."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count

from opweave import Block, Operation, UnknownType, UnregisteredOp, Value, symbol_uses

from .display import clipped, counted, printable
from .symbols import ancestors, children, is_table, symbol_name, symbols_in

_WIDEST, _MOST_OPS = 60, 12
_STYLE = """\
graph [fontname="Helvetica", fontsize=11, color=gray60, labeljust=l, ranksep=0.3, bgcolor=white]
node [fontname="Helvetica", fontsize=10, shape=box, style="filled,rounded", fillcolor="#e8eef7", height=0.3]
edge [fontname="Helvetica", fontsize=9, arrowsize=0.7]"""


def _label(*lines: str, end: str = "\\n") -> str:
    """In a quoted string DOT acts on backslashes and on HTML's entities."""
    escapes = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})
    return 'label="' + "".join(clipped(printable(line), _WIDEST).translate(escapes) + end for line in lines) + '"'


def _title(op: Operation) -> str:
    name = symbol_name(op) or getattr(op.attributes.get("callee"), "leaf", None)
    return op.name if name is None else f"{op.name} @{name}"


def _types(*values: Value) -> list[str]:
    return [str(value.type) for value in values if not isinstance(value.type, UnknownType)]


def _blocks(op: Operation) -> list[Block]:
    return [block for region in op.regions for block in region.blocks]


class _Graph:
    def __init__(self) -> None:
        # Nodes go by number, so that text from the IR stands only in labels.
        self.nodes: dict[Operation | Block | Value, str] = {}
        self.clusters = count()

    def node(self, item: Operation | Block | Value, *attributes: str) -> str:
        return f"{self.nodes.setdefault(item, f'n{len(self.nodes)}')} [{', '.join(attributes)}]"

    def cluster(self, title: str, lines: Iterator[str]) -> list[str]:
        return [f"subgraph cluster{next(self.clusters)} {{", _label(title), *lines, "}"]

    def data(self, root: Operation) -> Iterator[str]:
        yield from self.data_nodes(root)
        for op in root.walk():
            for position, value in enumerate(op.operands if op in self.nodes else ()):
                if (source := self.nodes.get(value.defining_op or value)) is not None:
                    label = f" [{_label(f' {position}')}]" if len(op.operands) > 1 else ""
                    yield f"{source} -> {self.nodes[op]}{label}"

    def data_nodes(self, op: Operation) -> Iterator[str]:
        def inside() -> Iterator[str]:
            for block in _blocks(op):
                for value in block.arguments:
                    name = f"argument {value.index}" if value.name is None else f"%{value.name}"
                    yield self.node(value, _label(name, *_types(value)), 'fillcolor="#fdf1d6"')
                for inner in block:
                    yield from self.data_nodes(inner)

        if op.operands or op.results or not _blocks(op):
            yield self.node(op, _label(_title(op), *_types(*op.results)))
        if _blocks(op):
            yield from inside() if op.parent is None else self.cluster(_title(op), inside())
        if op in self.nodes:
            # What the regions give back becomes the op's results.
            for last in (block.last_op for block in _blocks(op)):
                if last is not None and last in self.nodes and not last.successors:
                    yield f"{self.nodes[last]} -> {self.nodes[op]} [style=dashed]"

    def control(self, op: Operation) -> Iterator[str]:
        if not is_table(op):
            yield from self.cluster(_title(op), self.blocks(op))
            return
        for inner in filter(_blocks, children(op)):
            yield from self.control(inner)

    def blocks(self, op: Operation) -> Iterator[str]:
        for region in op.regions:
            for number, block in enumerate(region.blocks):
                names = [_title(inner) for inner in block]
                if len(names) > _MOST_OPS:
                    names[_MOST_OPS - 2 : -1] = [f"... {counted(len(names) - _MOST_OPS + 1, 'op')}"]
                yield self.node(block, _label(f"^bb{number}", *names, end="\\l"))
        for block in _blocks(op):
            for position, successor in enumerate(block.successors):
                label = f" [{_label(f' {position}')}]" if len(block.successors) > 1 else ""
                yield f"{self.nodes[block]} -> {self.nodes[successor]}{label}"
            for inner in filter(_blocks, block):
                yield from self.control(inner)
                for entry in (region.entry for region in inner.regions if region.blocks):
                    if entry in self.nodes:
                        yield f"{self.nodes[block]} -> {self.nodes[entry]} [style=dashed]"

    def calls(self, root: Operation) -> Iterator[str]:
        *_, module = ancestors(root)
        symbols = symbols_in(module)
        # For each symbol, those that it refers to, and whether it may call them.
        edges: dict[Operation, dict[Operation, bool]] = {symbol: {} for symbol in symbols}
        # Code may also be in an op without a name, such as an initializer.
        edges |= {op: {} for op in children(module) if _blocks(op) and not is_table(op)}
        for symbol in symbols:
            for user in symbol_uses(symbol):
                if (caller := next((outer for outer in ancestors(user) if outer in edges), None)) is not None:
                    is_call = hasattr(user, "call_target") or isinstance(user, UnregisteredOp)
                    edges[caller][symbol] = edges[caller].get(symbol, False) or is_call
        reached = [symbol for symbol in edges if root in ancestors(symbol)]
        for symbol in reached:
            if symbol not in self.nodes:
                yield self.node(symbol, _label(*_title(symbol).split(" ", 1)[::-1]))
                reached += edges[symbol]
        for caller in dict.fromkeys(reached):
            for callee, is_call in edges[caller].items():
                yield f"{self.nodes[caller]} -> {self.nodes[callee]}{'' if is_call else ' [style=dashed]'}"


def dot(root: Operation, kind: str) -> str:
    graph = _Graph()
    lines = {"data": graph.data, "control": graph.control, "calls": graph.calls}[kind](root)
    return "\n".join(["digraph {", _STYLE, *lines, "}\n"])
