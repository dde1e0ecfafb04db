"""Finds the structure of a text from its tokens alone, so that it may be half typed or of an unknown dialect."""

from __future__ import annotations

import re
from collections.abc import Container
from dataclasses import dataclass, field

from opweave import Context, Operation
from opweave.support.strings import STRING_PATTERN as STRING
from opweave.support.strings import unquote

from .binding import Binder, Span
from .structure import Op, Region, Structure

SUFFIX = r"(?:\d+|[A-Za-z$._-][\w$.-]*+)"
WORD = r"[A-Za-z_][\w$.]*+"

_COMMENT = re.compile(rf"({STRING})|//.*")
_TOKEN = re.compile(rf"\{{-#|#-\}}|->|::|[%^#!]{SUFFIX}|@?(?:{WORD}|{STRING})|\d\w*|\S", re.ASCII)
_RESULT = re.compile(rf"(%{SUFFIX})(?: *: *(\d{{1,9}}))?", re.ASCII)
_RESULTS = rf"%{SUFFIX}(?: *: *\d+)?(?:\s*,\s*%{SUFFIX}(?: *: *\d+)?)*+"
# What may start an op: its results, and its name in custom or generic form.
_HEAD = re.compile(rf"\s*(?:({_RESULTS})\s*=(?!=)\s*)?({WORD}|{STRING}(?=\s*\()|)", re.ASCII)
_ENTRY = re.compile(rf"\s*(?:({WORD})|{STRING})\s*([=,}}])", re.ASCII)
_LABEL_END = re.compile(r"\s*(?:\((?:[^()]|\((?:[^()]|\((?:[^()]|\([^()]*+\))*+\))*+\))*+\)\s*)?:(?!:)")
_NEXT = re.compile(r"\s*(\S?)")
# After these an op goes on in the next line, if that is indented.
_CONTINUING = {",", ":", "=", "->", "(", "[", "<"}


def op_class(context: Context, name: str, default_dialect: str) -> type[Operation] | None:
    prefixes = () if "." in name else (default_dialect, *context.release.implicit_dialects)
    return next(filter(None, map(context.op_class, (name, *(f"{prefix}.{name}" for prefix in prefixes)))), None)


def without_comments(text: str) -> str:
    return _COMMENT.sub(lambda match: match[1] or " " * len(match[0]), text) if "//" in text else text


def scan(text: str, start: int, context: Context, arguments: Container[int] | None) -> Structure:
    """`text` lies at the offset `start`. If it parses, `arguments` has the offsets in it of the regions' arguments."""
    return _Scanner(text, start, context, arguments).scan()


@dataclass
class _Level:
    """A region that is being read."""

    region: Region
    op: Op | None = None
    open_dictionaries: int = 0
    # The new names in the op's text. They are arguments if a region follows, and else uses.
    new_values: list[tuple[str, Span]] = field(default_factory=list)


class _Scanner:
    def __init__(self, text: str, start: int, context: Context, arguments: Container[int] | None) -> None:
        self.text = without_comments(text)
        self.start = start
        self.context = context
        self.arguments = arguments
        self.levels = [_Level(Region(start, None, "builtin"))]
        self.binder = Binder(self.levels[0].region)
        self.tokens = list(_TOKEN.finditer(self.text))
        # While braces do not match, indentation says which one is missing.
        self.unclosed = sum((token[0] == "{") - (token[0] == "}") for token in self.tokens)
        # The last two tokens, and where the last one ends.
        self.earlier, self.previous, self.end = "", "", 0
        self.indent = 0
        self.label_end = 0

    def scan(self) -> Structure:
        head_end = 0
        for token in self.tokens:
            word, (start, end) = token[0], token.span()
            newline = self.text.rfind("\n", self.end, start)
            if is_first := newline >= 0 or not self.end:
                self.indent = start - newline - 1
            if start >= head_end:
                may_start = is_first or self.previous in ("{", "}") or self.end == self.label_end
                if start >= self.label_end and (may_start or (word[0] == "%" and self.previous != ",")):
                    head_end = self.start_op(start, may_start)
                if start >= head_end:
                    self.read(word, start, end, is_first)
            self.earlier, self.previous, self.end = self.previous, word, end
        while len(self.levels) > 1:
            self.close_region(len(self.text))
        self.end_op()
        return self.binder.finish()

    def span(self, start: int, end: int) -> Span:
        return self.start + start, self.start + end

    def following(self, offset: int) -> str:
        found = _NEXT.match(self.text, offset)
        return found[1] if found else ""

    def is_continued(self) -> bool:
        op = self.levels[-1].op
        return self.previous in _CONTINUING and op is not None and self.indent > op.indent

    def start_op(self, start: int, may_start: bool) -> int:
        """If an op starts here, the offset after its name."""
        head = _HEAD.match(self.text, start)
        if head is None or not (head[1] or head[2]):
            return 0
        is_generic, level = head[2].startswith('"'), self.levels[-1]
        name = head[2].strip('"')
        cls = op_class(self.context, name, level.region.default_dialect)
        is_qualified, is_free = is_generic or "." in name, may_start and not self.is_continued()
        if head[1]:
            is_op = is_qualified or (is_free and self.following(head.end()) != "%") or (may_start and cls is not None)
        elif self.following(head.end()) in ("=", ","):
            is_op = False
        else:
            is_sure = is_qualified and cls is not None and self.previous != "{"
            is_op = is_sure or (is_free and not level.open_dictionaries and (is_qualified or cls is not None))
        if not is_op:
            return 0
        self.mend_missing_brace(self.indent)
        self.end_op()
        level = self.levels[-1]
        level.op = Op(name, cls, self.start + head.start(2), self.start + start, self.indent, level.region)
        level.region.ops.append(level.op)
        results = _RESULT.finditer(self.text, start, max(start, head.end(1)))
        self.binder.start_op(level.op, [(m[1], self.span(*m.span(1)), int(m[2] or 1)) for m in results])
        return head.end()

    def end_op(self) -> None:
        level = self.levels[-1]
        for name, span in level.new_values:
            self.binder.use_value(name, span)
        if level.op is not None:
            level.op.end = self.start + self.end
            self.binder.end_op(level.op)
        level.op, level.open_dictionaries, level.new_values = None, 0, []

    def read(self, word: str, start: int, end: int, is_first: bool) -> None:
        level, span = self.levels[-1], self.span(start, end)
        if word == "{":
            self.open_brace(end)
        elif word == "}":
            self.close_brace(start, is_first)
        elif word == "{-#":
            self.end_op()
        elif len(word) < 2 or word == "#-}":
            pass
        elif word[0] == "%":
            self.read_value(word, start, end)
        elif word[0] == "^":
            self.read_block(word, start, end, is_first)
        elif word[0] == "@":
            name = unquote(word[1:]) if word[1] == '"' and "\\" in word else word[1:].strip('"')
            self.binder.note_symbol(f"@{name}", span, level.region, level.op, self.previous)
        elif word[0] == '"' and (self.earlier, self.previous) == ("sym_name", "=") and level.op is not None:
            self.binder.state_symbol(f"@{word[1:-1]}", span, level.op)
        elif word[0] in "#!" and "." not in word and not word[1].isdigit() and self.text[end : end + 1] != "<":
            is_definition = self.following(end) == "=" and (is_first or len(self.levels) == 1)
            if is_definition:
                self.end_op()
            self.binder.note_label(word, span, self.levels[0].region, is_definition)

    def read_value(self, word: str, start: int, end: int) -> None:
        level, span, after = self.levels[-1], self.span(start, end), self.following(end)
        if start < self.label_end:
            self.binder.define_argument(word, span, level.region)
        elif level.op is None:
            self.binder.use_value(word, span)
        elif self.arguments is not None and start in self.arguments:
            self.binder.define_argument(word, span, level.op)
        elif self.arguments is None and after == ":" and level.op.has_trait("function"):
            self.binder.define_argument(word, span, level.op)
        elif self.arguments is not None or self.binder.is_visible(word):
            self.binder.use_value(word, span)
        elif after == "=":
            self.binder.define_argument(word, span, level.op)
        else:
            level.new_values.append((word, span))

    def read_block(self, word: str, start: int, end: int, is_first: bool) -> None:
        label = _LABEL_END.match(self.text, end)
        if label and (is_first or self.previous == "{"):
            is_label = self.previous not in ("[", "(", "to", "unwind")
        else:
            # In the middle of a line, it may also be a successor that the op's types follow.
            head = label and _HEAD.match(self.text, label.end())
            is_label = bool(head and (head[1] or self.class_of(head[2].strip('"'))))
        if label and is_label:
            self.end_op()
            self.label_end = label.end()
        self.binder.note_label(word, self.span(start, end), self.levels[-1].region, is_label)

    def class_of(self, name: str) -> type[Operation] | None:
        return op_class(self.context, name, self.levels[-1].region.default_dialect)

    def open_brace(self, end: int) -> None:
        level, entry = self.levels[-1], _ENTRY.match(self.text, end)
        op = level.op
        default = (op and op.cls and op.cls._default_dialect) or ""
        is_lone_op = entry and entry[2] == "}" and entry[1] and op_class(self.context, entry[1], default)
        if op is None or (entry and not is_lone_op) or (level.open_dictionaries and self.previous == "="):
            level.open_dictionaries += 1
            return
        for name, span in level.new_values:
            if self.binder.is_visible(name):
                self.binder.use_value(name, span)
            else:
                self.binder.define_argument(name, span, op)
        level.new_values = []
        op.regions.append(Region(self.start + end, op, default if op.cls else level.region.default_dialect))
        self.levels.append(_Level(op.regions[-1]))
        self.binder.open_region()

    def close_brace(self, start: int, is_first: bool) -> None:
        if self.levels[-1].open_dictionaries:
            self.levels[-1].open_dictionaries -= 1
            return
        if is_first:
            self.mend_missing_brace(self.indent + 1)
        holder = self.levels[-1].region.holder
        if holder is not None and self.unclosed < 0 and is_first and self.indent > holder.indent:
            self.unclosed += 1
        elif holder is not None:
            self.close_region(start)

    def mend_missing_brace(self, indent: int) -> None:
        while self.unclosed > 0 and (region := self.levels[-1].region).holder is not None:
            if not (region.ops and indent <= region.holder.indent < region.ops[0].indent):
                break
            self.unclosed -= 1
            self.close_region(self.end)

    def close_region(self, end: int) -> None:
        self.end_op()
        self.levels.pop().region.end = self.start + end
        self.binder.close_region()
