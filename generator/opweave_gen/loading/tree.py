"""YAML as dictionaries, lists and text, each of which knows its line."""

from __future__ import annotations

import io
import re
from typing import Any, Self

import yaml

from ..inputs import read_input
from ..problems import Code, Document, Report, Where

_DEEPEST = 60
_TOO_DEEP = f"a spec nests at most {_DEEPEST} deep"
_PROSE = ("error", "summary", "description", "syntax", "default", "name", "check", "where")
_QUOTES = "put this in quotes"


class Text(str):
    where: Where

    @classmethod
    def at(cls, text: str, origin: Any) -> Self:
        made = cls(text)
        made.where = origin if isinstance(origin, Where) else origin.where
        return made


class Map(dict[Any, Any]):
    where: Where


class Seq(list[Any]):
    where: Where


def located(item: Any, origin: Any) -> Any:
    """Plain data as a tree that points at `origin`. Parts that have a place keep it."""
    if hasattr(item, "where"):
        return item
    if isinstance(item, str):
        return Text.at(item, origin)
    made: Map | Seq
    if isinstance(item, dict):
        made = Map({located(key, origin): located(value, origin) for key, value in item.items()})
    else:
        made = Seq([located(part, origin) for part in item])
    made.where = origin if isinstance(origin, Where) else origin.where
    return made


def is_set(node: Any, key: str) -> bool:
    return isinstance(node, dict) and node.get(key) == "true"


def listed(node: Any) -> list[Any]:
    """For keys that take one item or a list."""
    return [] if node is None else node if isinstance(node, list) else [node]


def read_text(document: Document) -> str:
    try:
        return io.TextIOWrapper(io.BytesIO(read_input(document.path)), "utf-8-sig").read()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Code.FILE.at(Where(document, line), "this file is not encoded as UTF-8; save it as UTF-8") from None
    except OSError as error:
        raise Code.FILE.at(Where(document, 1), f"cannot read this file: {error.strerror}") from None


def read_tree(document: Document, report: Report) -> Any:
    text = read_text(document)
    try:
        return _TreeBuilder(document, report).build(text)
    except yaml.MarkedYAMLError as error:
        line = (error.problem_mark.line if error.problem_mark else 0) + 1
        if re.match(r" *\t", "".join(text.split("\n")[line - 1 : line])):
            message = "this line is indented with a tab; YAML takes only spaces"
        elif "\xa0" in "".join(text.split("\n")[max(0, line - 2) : line]):
            message = "there is a no-break space on this line or the one before; type a plain space"
        elif "nesting" in str(error.problem):
            message = _TOO_DEEP
        else:
            message = f"this is not YAML ({error.problem}); if it is text with ': ', '{{', '[' or '%', {_QUOTES}"
        raise Code.YAML.at(Where(document, line), message) from None
    except yaml.YAMLError:
        raise Code.YAML.at(Where(document, 1), "this file holds control characters; save it as UTF-8 text") from None


def _is_cut(lines: list[str], event: Any, earlier: list[Any]) -> bool:
    """As `operand #0` is. People start a comment with a space, and there it counts as one."""
    if (
        not earlier
        or not isinstance(earlier[-1], str)
        or earlier[-1] not in _PROSE
        or event.end_mark.line >= len(lines)
    ):
        return False
    return re.match(r"[ \t]+#[^\s#]", lines[event.end_mark.line][event.end_mark.column :]) is not None


class _TreeBuilder:
    def __init__(self, document: Document, report: Report) -> None:
        self.document = document
        self.report = report

    def build(self, text: str) -> Any:
        open_nodes: list[tuple[Where, list[Any]]] = [(Where(self.document, 1), [])]
        lines = text.split("\n")
        event: Any
        for event in yaml.parse(text, Loader=yaml.CBaseLoader):
            where = Where(self.document, event.start_mark.line + 1)
            if getattr(event, "anchor", None) is not None:
                raise Code.YAML.at(
                    where, f"YAML anchors and aliases are not read; use a family or fragment, or {_QUOTES}"
                )
            if getattr(event, "tag", None) is not None:
                self.report.add(Code.YAML.at(where, f"YAML reads {event.tag} as a tag; {_QUOTES}"))
            elif isinstance(event, yaml.ScalarEvent) and not event.value and not event.style:
                message = f"a value is missing; if it starts with '#', or has a comma inside {{...}}, {_QUOTES}"
                self.report.add(Code.YAML.at(where, message))
            elif isinstance(event, yaml.ScalarEvent) and not event.style and _is_cut(lines, event, open_nodes[-1][1]):
                self.report.add(Code.YAML.at(where, f"YAML ends this text at ' #', which starts a comment; {_QUOTES}"))
            if isinstance(event, yaml.ScalarEvent):
                open_nodes[-1][1].append(Text.at(event.value, where))
            elif isinstance(event, yaml.CollectionStartEvent):
                open_nodes.append((where, []))
                if len(open_nodes) > _DEEPEST:
                    raise Code.YAML.at(where, _TOO_DEEP)
            elif isinstance(event, yaml.CollectionEndEvent):
                start, items = open_nodes.pop()
                node = self.mapping(items) if isinstance(event, yaml.MappingEndEvent) else Seq(items)
                node.where = start
                open_nodes[-1][1].append(node)
        start, roots = open_nodes[0]
        if len(roots) != 1 or not isinstance(roots[0], Map):
            raise Code.YAML.at(start, "a spec is one YAML mapping, with keys such as `dialect` and `ops`")
        return roots[0]

    def mapping(self, items: list[Any]) -> Map:
        found, lines = Map(), dict[str, int]()
        for key, value in zip(items[::2], items[1::2]):
            if not isinstance(key, Text):
                raise Code.YAML.at(key, f"YAML reads this as a key that is no text; {_QUOTES}")
            if key in found:
                self.report.add(Code.YAML.at(key, f"the key '{key}' is repeated from line {lines[key]}; remove one"))
            else:
                found[key], lines[key] = value, key.where.line
        return found
