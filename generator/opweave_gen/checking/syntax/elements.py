"""From a spec's `syntax` to its tree."""

from __future__ import annotations

import re
from typing import Any

from opweave.support.hints import did_you_mean
from opweave.text.parsing.lexer import tokenize

from ...loading.schema import ELEMENT_KEYS
from ...loading.tree import Text, is_set, listed, located
from ...loading.violations import op_violations
from ...model.fields import TYPED_ROLES, Field
from ...model.slots import Slot, View
from ...naming import escaped, is_name, snake_case
from ...problems import Code
from ..fields import Declarations, Declared
from ..lookup import require
from ..substitution import bind, substitute
from . import shorthand
from .drafts import (
    AnyOrder,
    Assignment,
    Branch,
    Choice,
    Dictionary,
    Each,
    Fragment,
    HookCall,
    Let,
    Node,
    Properties,
    Recursive,
    Require,
    Show,
    ShowAll,
    Words,
    inlined,
    slots_in,
    walk,
)
from .spellings import SPELLINGS

_PATH = r"[A-Za-z]\w*(?:\.[A-Za-z]\w*)*"
_PIECE = re.compile(rf"\$\$|\$\{{({_PATH})\}}|\$({_PATH})|( ?attributes)? ?\{{\.\.\.\}}", re.ASCII)
_is_token = re.compile(
    r'[A-Za-z_][\w$.]*(<.*>)?|\d+|[-,:=()\[\]{}<>?+*|/;&~$]|->|\.\.\.|"[ !#-\[\]-~]*"', re.ASCII
).fullmatch
_MOST_FRAGMENTS = 500


def read_syntax(declarations: Declarations, declared: Declared) -> list[Node] | None:
    """None for an op that has only the generic form."""
    syntax = declared.node.get("syntax", None if declared.is_op else shorthand.default_syntax(declared))
    if syntax is None:
        return None
    # How many lists deep a temporary lies shows only where it is used, so some syntaxes are read twice.
    reader = _Reader(declarations, declared, {})
    nodes = reader.read(syntax)
    return _Reader(declarations, declared, reader.depths).read(syntax) if reader.depths else nodes


def words(text: str, origin: Any) -> Words:
    tokens = tokenize(text)
    if "//" in text or re.search(r"[^ -~\n]", text):
        raise Code.SYNTAX.at(origin, f"the literal {text!r} cannot be read back; use printable ASCII, without '//'")
    for token in tokens:
        if not _is_token(token) or token == "$":
            hint = "a field is written $name" if token[0] in "%$" else "use words, numbers and punctuation"
            raise Code.SYNTAX.at(origin, f"{token!r} cannot be a literal; {hint}")
    return Words(origin, text, tokens)


class _Reader:
    def __init__(self, declarations: Declarations, declared: Declared, depths: dict[str, int]) -> None:
        self.constraints = declarations.constraints
        self.declared = declared
        self.structure = declared.structure
        self.depths = depths
        # With the number of `each` around their declarations.
        self.temporaries: dict[str, tuple[Field, int]] = {}
        self.nesting = 0
        self.open_fragments: list[Any] = []
        self.fragment_uses = 0

    def read(self, node: Any) -> list[Node]:
        if isinstance(node, str):
            return self.string(node)
        if isinstance(node, list):
            return [made for item in node for made in self.read(item)]
        element = "let" if "let" in node else next((key for key in ELEMENT_KEYS if key in node), None)
        if element is None:
            raise Code.SYNTAX.at(node, f"a syntax element has one of the keys {', '.join(ELEMENT_KEYS)}")
        if element == "syntax":
            raise Code.SYNTAX.at(node, "`syntax` with `when` is a part of `one_of` or `any_order`; use `optional` here")
        for key in node.keys() - ELEMENT_KEYS[element].keys():
            raise Code.SYNTAX.at(node, f"`{element}` takes {', '.join(ELEMENT_KEYS[element])}; not `{key}`")
        readers = {
            "optional": self.read_optional,
            "one_of": self.read_one_of,
            "if": self.read_if,
            "any_order": self.read_any_order,
            "struct": self.read_struct,
            "clauses": self.read_clauses,
            "each": self.read_each,
            "attributes": self.read_attributes,
            "recursive": self.read_recursive,
            "use": self.read_use,
            "require": self.read_require,
            "let": self.read_let,
            "set": self.read_set,
            "hook": self.read_hook,
        }
        return readers[element](node)

    def string(self, text: Any) -> list[Node]:
        nodes: list[Node] = []
        plain, end = "", 0
        for match in _PIECE.finditer(text):
            plain, end = plain + text[end : match.start()], match.end()
            if match[0] == "$$":
                plain += "$"
                continue
            nodes += [words(plain, text)] if plain else []
            plain = ""
            if path := match[1] or match[2]:
                nodes.append(self.shown(Text.at(path, text)))
            else:
                nodes.append(self.dictionary(text, bool(match[3])))
        plain += text[end:]
        return nodes + ([words(plain, text)] if plain else [])

    def find(self, name: str) -> Field | None:
        return self.temporaries[name][0] if name in self.temporaries else self.structure.find(name)

    def slot(self, path: Text, is_bound: bool = True) -> Slot:
        name, dot, part = path.partition(".")
        if (field := self.find(name)) is None:
            known = [*self.temporaries, *(item.name for item in self.structure.fields)]
            raise Code.UNKNOWN_NAME.at(path, f"there is no field '{name}'{did_you_mean(name, known)}")
        if dot and (part != "type" or field.role not in TYPED_ROLES):
            raise Code.SYNTAX.at(
                path, f"there is no '{path}'; only operands, results and region arguments have a `.type`"
            )
        if field.role == "result" and not dot:
            raise Code.SYNTAX.at(path, f"a result has only a type here; write {name}.type")
        if field.role == "temporary" and is_bound and (depth := self.nesting - self.temporaries[name][1]) > field.depth:
            self.depths[name] = max(depth, self.depths.get(name, 0))
        return Slot(field, "type" if dot else "value")

    def shown(self, path: Text) -> Node:
        name, *suffixes = path.split(".")
        is_type = suffixes[:1] == ["type"]
        spelling = ".".join(suffixes[is_type:])
        if spelling and spelling not in SPELLINGS:
            hint = did_you_mean(spelling, ["type", *SPELLINGS]) or "; write ${name} where a '.' follows"
            raise Code.SYNTAX.at(path, f"there is no spelling '.{spelling}'{hint}")
        if name in ("operands", "results") and self.declared.is_op and self.find(name) is None:
            return self.all_shown(path, "operand" if name == "operands" else "result", is_type, spelling)
        return Show(path, self.slot(Text.at(name + ".type" * is_type, path)), spelling)

    def all_shown(self, path: Text, role: Any, is_type: bool, spelling: str) -> Node:
        fields = self.structure.of_role(role)
        if spelling not in ("", "wrapped" if is_type else "") or (role == "result" and not is_type) or self.nesting:
            raise Code.SYNTAX.at(path, "write $operands, $operands.type or $results.type, outside `each`")
        if len(fields) == 1 and fields[0].depth == 1:
            return Show(path, Slot(fields[0], "type" if is_type else "value"), spelling)
        ambiguous = len(self.structure.pattern(role).replace("1", "")) > 1 and role in self.structure.segmented
        if (ambiguous or any(item.depth > 1 for item in fields)) and (role == "result" or not is_type):
            raise Code.SYNTAX.at(
                path, f"${path} cannot be divided among several optional or variadic fields; show each"
            )
        return ShowAll(path, role, "type" if is_type else "value", fields, spelling)

    def dictionary(self, origin: Any, keyword: bool) -> Dictionary:
        if not self.declared.is_op or self.nesting:
            raise Code.SYNTAX.at(origin, "only an op has {...}, and not inside `each`")
        return Dictionary(origin, keyword)

    def starts(self, node: Any) -> list[list[str]] | None:
        if not isinstance(node, dict) or "starts" not in node:
            return None
        found = [text.split() for text in listed(node["starts"])]
        if not found or not all(0 < len(tokens) <= 3 for tokens in found):
            raise Code.SYNTAX.at(node["starts"], "`starts` gives one to three tokens, with spaces between them")
        return found

    def branch(self, syntax: Any, options: Any, needs_condition: bool = True) -> Branch:
        branch = Branch(syntax, self.read(syntax), starts=self.starts(options), required=is_set(options, "required"))
        when, slots = options.get("when"), slots_in(branch.body)
        if isinstance(when, list):
            branch.any_of = [self.find(name) or self.declared.require(name) for name in when]
        elif when is not None and (field := self.find(when)) is not None:
            branch.anchor = field
            is_flag = field.kind.form in ("unit", "bool") or (field.role == "result" and field.optional)
            branch.sets_anchor = is_flag and all(slot.field is not field for slot in slots)
            if branch.sets_anchor:
                self.slot(Text.at(when + ".type" * (field.role == "result"), when))
        elif when is not None:
            branch.when = when
        elif needs_condition and not branch.required:
            inner = [node.temporary for node in walk(branch.body) if isinstance(node, Let)]
            branch.anchor = next((slot.field for slot in slots if slot.field not in inner), None)
            if branch.anchor is None:
                raise Code.SYNTAX.at(syntax, "this part shows no field, so nothing says when to print it; add `when`")
        anchor = branch.anchor
        if (
            anchor
            and not self.nesting
            and View.whole(Slot(anchor, "value")).is_always_present
            and anchor.name not in self.depths
        ):
            raise Code.SYNTAX.at(when or syntax, f"'{anchor.name}' is never absent; make it optional, or add `when`")
        for node in inlined(branch.body):
            if isinstance(node, Show) and node.slot.field is anchor:
                node.anchored = True
            elif isinstance(node, Each):
                node.anchor = anchor
        return branch

    def part(self, node: Any, needs_condition: bool = True) -> Branch:
        if isinstance(node, dict) and "syntax" in node:
            return self.branch(node["syntax"], node, needs_condition)
        return self.branch(node, {}, needs_condition)

    def read_optional(self, node: Any) -> list[Node]:
        first = self.branch(node["optional"], node)
        return [Choice(node, [first, Branch(node, self.read(node.get("else", [])))])]

    def read_one_of(self, node: Any) -> list[Node]:
        parts = node["one_of"]
        if len(parts) < 2:
            raise Code.SYNTAX.at(node, "`one_of` takes two or more parts")
        return [Choice(node, [self.part(part, n < len(parts)) for n, part in enumerate(parts, 1)])]

    def read_if(self, node: Any) -> list[Node]:
        field = self.find(node["if"])
        first = Branch(node, self.read(node.get("then", [])), anchor=field, when=None if field else node["if"])
        return [Choice(node, [first, Branch(node, self.read(node.get("else", [])))], by_fields=True)]

    def read_any_order(self, node: Any) -> list[Node]:
        separator = self.separator(node, "")
        branches = [self.part(part) for part in node["any_order"]]
        return [AnyOrder(node, branches, separator if separator.text else None)] if branches else []

    def separator(self, node: Any, default: str) -> Words:
        separator = words(node.get("separator", default), node)
        if len(separator.tokens) > 1:
            raise Code.SYNTAX.at(node, "a separator is one token, with any spaces")
        return separator

    def read_struct(self, node: Any) -> list[Node]:
        return self.read(shorthand.struct(self.declared, node["struct"]))

    def read_clauses(self, node: Any) -> list[Node]:
        return self.read(shorthand.clauses(self.declared, node["clauses"]))

    def read_each(self, node: Any) -> list[Node]:
        self.nesting += 1
        each = Each(
            node, self.read(node["each"]), self.starts(node), self.separator(node, ", "), int(node.get("min", 0))
        )
        self.nesting -= 1
        if not each.lists():
            raise Code.SYNTAX.at(node, "`each` shows no list, so nothing says how often to print it; add one")
        return [each]

    def read_attributes(self, node: Any) -> list[Node]:
        made = self.dictionary(node, node["attributes"] == "with-keyword")
        if node["attributes"] == "properties":
            return [Properties(node, self.keys(node.get("drop_default")))]
        made.assume = {
            self.declared.require(name, "attribute"): value for name, value in node.get("assume", {}).items()
        }
        made.also = node.get("also")
        for name in listed(node.get("words")):
            worded = self.declared.require(name, "attribute")
            if worded.kind.enum is None or made.keyword:
                raise Code.SYNTAX.at(name, "`words` is for enums in a plain {...}; remove this one")
            made.words.append(worded)
        for option in ("keep", "hide", "refuse", "drop_default"):
            setattr(made, option, self.keys(node.get(option)))
        return [made]

    def keys(self, names: Any) -> list[str]:
        return [field.key if (field := self.structure.find(name)) else str(name) for name in listed(names)]

    def read_recursive(self, node: Any) -> list[Node]:
        if "identified_by" not in self.declared.node:
            raise Code.SYNTAX.at(node, "`recursive` is for a type with `identified_by`; add that")
        name = self.declared.require(self.declared.node["identified_by"])
        return [Recursive(node, self.read(node["recursive"]), self.starts(node), name)]

    def read_use(self, node: Any) -> list[Node]:
        name = node["use"]
        fragment = require(self.constraints.spec, name, "fragments", "fragment")
        self.fragment_uses += 1
        if fragment.identity in self.open_fragments or self.fragment_uses > _MOST_FRAGMENTS:
            raise Code.LIMIT.at(name, f"the fragment {name} uses itself, or too many others; remove this")
        bindings = bind(name, fragment.node, node.get("with", []))
        for own in shorthand.temporaries_in(fragment.node["syntax"]):
            taken = [*self.temporaries, *(item.name for item in self.structure.fields), *bindings.values()]
            if own in taken and own not in bindings:
                bindings[own] = Text.at(escaped(own, taken), own)
        syntax = substitute(fragment.node["syntax"], bindings)
        if not all(isinstance(argument, str) for argument in bindings.values()):
            for error in op_violations({"syntax": syntax}):
                raise error
        self.open_fragments.append(fragment.identity)
        body = self.read(syntax)
        self.open_fragments.pop()
        arguments = {str(key): self.find(text) or str(text) for key, text in bindings.items() if isinstance(text, str)}
        return [Fragment(node, str(fragment.name), arguments, body)]

    def read_require(self, node: Any) -> list[Node]:
        return [Require(node, node["require"], node.get("error") or located(f"expected that {node['require']}", node))]

    def read_let(self, node: Any) -> list[Node]:
        name = node["let"]
        if "type" not in node or "value" not in node:
            raise Code.SYNTAX.at(node, "a temporary has a `type`, and a `value` from which it is printed")
        if not is_name(name) or self.find(name) is not None:
            raise Code.SYNTAX.at(name, f"'{name}' is taken, or is no name; choose another")
        kind, depth = self.constraints.kind(node["type"]), int(node.get("lists", is_set(node, "variadic")))
        depth = max(min(depth, 4), self.depths.get(name, 0))
        field = Field(str(name), snake_case(name), "temporary", kind, is_set(node, "optional"), depth)
        self.temporaries[name] = field, self.nesting
        return [Let(node, field, node["value"])]

    def read_set(self, node: Any) -> list[Node]:
        checked = node.get("check") != "false"
        return [Assignment(name, self.slot(name), value, checked) for name, value in node["set"].items()]

    def read_hook(self, node: Any) -> list[Node]:
        binds = [self.slot(path) for path in listed(node.get("binds"))]
        reads = [self.slot(path, is_bound=False) for path in listed(node.get("reads"))]
        return [HookCall(node, node["hook"], binds, reads, self.starts(node))]
