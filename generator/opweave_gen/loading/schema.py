"""The shape of a spec. Every scalar is text, which the later stages convert."""

from __future__ import annotations

from functools import cache, reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any, Literal, Required

from pydantic import (
    ConfigDict,
    Discriminator,
    Field,
    StringConstraints,
    Tag,
    TypeAdapter,
    WithJsonSchema,
)
from typing_extensions import TypeAliasType, TypedDict

FORMAT_VERSION = "1"
EFFECTS = ("read", "write", "allocate", "free")

KEYS: set[str] = set()
_SHAPES = {"text": "text", "list": "a list", "map": "a mapping"}


def _shape(node: Any) -> str:
    return "<map>" if isinstance(node, dict) else "<list>" if isinstance(node, list) else "<text>"


def _either(**by_shape: Any) -> Any:
    message = "expected " + " or ".join(_SHAPES[shape] for shape in by_shape)
    choices = tuple(Annotated[choice, Tag(f"<{shape}>")] for shape, choice in by_shape.items())
    union = reduce(or_, choices)
    return Annotated[union, Discriminator(_shape, custom_error_type="shape", custom_error_message=message)]


def _record(title: str, keys: dict[str, Any]) -> Any:
    KEYS.update(keys)
    make: Any = TypedDict
    record = make(title, keys, total=False)
    record.__pydantic_config__ = ConfigDict(extra="forbid")
    return record


def _key(shape: Any, description: str) -> Any:
    """The description is shown by the JSON Schema, the editor's hover and docs/spec-keys.md."""
    return Annotated[shape, Field(description=description)]


def _needed(shape: Any, description: str) -> Any:
    return Required[_key(shape, description)]


def _list(item: Any) -> Any:
    return list[item]


def _by_name(item: Any) -> Any:
    return dict[str, item]


def _choice(*texts: str) -> Any:
    # An editor reads `1` as a number.
    return Annotated[Literal[texts], WithJsonSchema({"enum": [*texts, *(int(t) for t in texts if t.isdigit())]})]


def _fields(options: Any) -> Any:
    return _either(list=_list(_Text), map=_by_name(_either(text=_Text, map=options)))


_Text: Any = Annotated[str, WithJsonSchema({"type": ["string", "number", "boolean"]})]
_Flag: Any = Annotated[Literal["true", "false"], WithJsonSchema({"type": "boolean"})]
_Number: Any = Annotated[str, StringConstraints(pattern=r"^[0-9]{1,9}$"), WithJsonSchema({"type": "integer"})]
_Texts = _either(text=_Text, list=_list(_Text))
_DOCS = {
    "summary": _key(_Text, "One line that says what it is."),
    "description": _key(_Text, "A longer text, which follows the summary."),
}
_UNFINISHED = {"unfinished": _key(_Texts, "What the importer could not translate.")}
_TAKES = {"takes": _key(_list(_Text), "The names that stand for the arguments of each use.")}
_WITH = {"with": _key(_list(Any), "The arguments for the names in the `takes` of the family or fragment.")}
_LISTS = {"lists": _key(_Number, "How many lists deep its items lie: 2 for a list of lists.")}

if TYPE_CHECKING:
    Constraint: Any
    Syntax: Any
else:
    Constraint = TypeAliasType("Constraint", "_Constraint")
    Syntax = TypeAliasType("Syntax", "_Syntax")

_COMBINATION = {
    "is": _key(Constraint, "A constraint that it meets."),
    "of": _key(Constraint, "A constraint that its elements meet."),
    "not": _key(Constraint, "A constraint that it does not meet."),
    "where": _key(_Text, "An expression that holds of `self`."),
    "implied": _key(_Text, "The type that parser and constructor assume for a field whose type is not written."),
    "any_of": _key(_list(Constraint), "Constraints of which it meets at least one."),
    "all_of": _key(_list(Constraint), "Constraints that it all meets."),
}
_Constraint = _either(text=_Text, map=_record("Combination", _COMBINATION | _UNFINISHED | _DOCS))
_CHECK = {
    "check": _key(_Text, "An expression that must hold."),
    "error": _key(_Text, "The message if it does not. `${expression}` shows a value."),
    "hook": _key(_Text, "A Python function that does the check, in place of an expression."),
    "at": _key(_Text, "An expression that gives another op to blame."),
    "when": _key(_Texts, "The check runs only if this holds."),
}
_Checks = _list(_record("Check", _CHECK))
_VERIFY = {"verify": _key(_Checks, "Checks, in order. Those of an op run before the ops in its regions are verified.")}
_VERIFY_REGIONS = {"verify_regions": _key(_Checks, "Checks that run after the ops in its regions are verified.")}
_VERIFY_SYMBOLS = {"verify_symbols": _key(_Checks, "Checks that run after the symbol table around it is verified.")}
_NAME_CASE = {
    "when": _key(_Texts, "The first case for which this holds is used."),
    "name": _needed(_Text, "The name in this case. `${expression}` puts a value in it."),
}
_Name = _either(text=_Text, list=_list(_record("NameCase", _NAME_CASE)))
_OPTIONAL = {"optional": _key(_Flag, "It may be absent.")}
_VARIADIC = {"variadic": _key(_Flag, "There may be any number of them.")}

_WHEN = {"when": _key(_Texts, "When the part is printed: an expression, or fields of which one must be present.")}
_ELSE = {"else": _key(Syntax, "What stands there when the `optional` or `then` part does not.")}
_STARTS = {"starts": _key(_Texts, "Up to three tokens by which the parser knows the part. A list gives alternatives.")}
_SEPARATOR = {"separator": _key(_Text, "The text between the parts of `any_order`, or the rounds of `each`.")}
_OPTIONAL_PART = {
    "optional": _key(Syntax, "A part that is read if the input starts like it. With `let`, `true` lets that be absent.")
}
ELEMENT_KEYS: dict[str, dict[str, Any]] = {
    "optional": _OPTIONAL_PART | _WHEN | _ELSE | _STARTS,
    "one_of": {"one_of": _key(_list(Syntax), "Alternatives. The first that fits is taken, or else the last.")},
    "if": {
        "if": _key(_Text, "An expression of earlier fields, which chooses between `then` and `else`."),
        "then": _key(Syntax, "What stands there when the `if` holds."),
        **_ELSE,
    },
    "any_order": {
        "any_order": _key(_list(Syntax), "Optional parts that are read in any order, and printed in this one."),
        **_SEPARATOR,
    },
    "struct": {"struct": _key(_Texts, "Fields that are written as `a = $a, b = $b` in any order, or `all`.")},
    "clauses": {
        "clauses": _key(_choice("in-order", "any-order"), "`keyword(%a: i32)` for each operand that has a `keyword`.")
    },
    "each": {
        "each": _key(Syntax, "A part that is repeated. Each list in it gives one item to each round."),
        **_SEPARATOR,
        "min": _key(_Number, "The least number of rounds of `each`."),
        **_STARTS,
    },
    "attributes": {
        "attributes": _key(
            _choice("plain", "with-keyword", "properties"),
            "The attributes that the syntax does not show: as `{...}`, `attributes {...}` or `<{...}>`.",
        ),
        "keep": _key(_Texts, "Attributes that the dictionary prints even if they are at their default, or shown."),
        "refuse": _key(_Texts, "Attributes that are an error in the dictionary."),
        "also": _key(_Text, "An expression that gives further entries of the dictionary, by name."),
        "assume": _key(_by_name(_Text), "For an attribute that the dictionary lacks, the expression of its value."),
        "drop_default": _key(_Texts, "Attributes that the dictionary leaves out when they are at their default."),
        "hide": _key(_Texts, "Attributes that the dictionary never prints."),
        "words": _key(_Texts, "Enums that the dictionary writes as their bare words."),
    },
    "recursive": {
        "recursive": _key(Syntax, "The body of a type with `identified_by`. It is absent where that refers to itself."),
        **_STARTS,
    },
    "use": {"use": _key(_Text, "A fragment to insert here."), **_WITH},
    "require": {
        "require": _key(
            _Text, "Unless this holds, the parser refuses the input and the printer uses the generic form."
        ),
        "error": _key(_Text, "The parser's message if the `require` does not hold."),
    },
    "let": {
        "let": _key(_Text, "The name of a temporary, which the syntax can show in place of fields."),
        "type": _key(Constraint, "The kind of the temporary."),
        "value": _key(_Text, "The expression by which the printer works out the temporary."),
        **_VARIADIC,
        **_OPTIONAL_PART,
        **_LISTS,
    },
    "set": {
        "set": _key(_by_name(_Text), "For a field or a `field.type`, the expression by which the parser works it out."),
        "check": _key(_Flag, "`false` spares the printer its check that the `set` gives back what the op has."),
    },
    "hook": {
        "hook": _key(_Text, "The name of a pair of Python functions that parse and print this part."),
        "binds": _key(_Texts, "The fields, temporaries and types that the hook reads and prints."),
        "reads": _key(_Texts, "Those from earlier parts that the hook needs."),
        **_STARTS,
    },
    "syntax": {
        "syntax": _key(Syntax, "A part of `one_of` or `any_order` that has further keys."),
        **_WHEN,
        **_STARTS,
        "required": _key(_Flag, "This part of `any_order` must be there."),
    },
}
_Element = _record("Element", {key: shape for keys in ELEMENT_KEYS.values() for key, shape in keys.items()})
_Syntax = _either(text=_Text, list=_list(Syntax), map=_Element)

_USUAL = {"usual": _key(_Text, "An expression: what the constructor takes when this argument is left out.")}
_VALUE = {
    "type": _key(Constraint, "The constraint on its type."),
    "equals": _key(_Text, "An expression that gives its type. That is inferred, and checked."),
    "implied": _key(_Text, "An expression that gives its type. That is inferred, but another is valid too."),
    **_OPTIONAL,
    **_VARIADIC,
    **_DOCS,
}
_OPERAND = _VALUE | {
    "groups": _key(_Text, "Makes it a list of lists, whose sizes are in the attribute of this name."),
    "keyword": _key(_Text, "Its keyword in a `clauses` element."),
}
_RESULT = _VALUE | {
    "name": _key(_Name, "The name that it is printed with, or a list of cases."),
    "name_each": _key(_Flag, "Gives that name to every value of a variadic field, and not only to the first."),
    **_USUAL,
}
_COUNT = {"count": _key(_Text, "An expression: how many values an optional or variadic field has.")}
_REGION = {
    "blocks": _key(_choice("1", "0..1", "1.."), "How many blocks it has. Default: any number."),
    "filled": _key(_Flag, "`{}` in custom form gives it one empty block."),
    **_VARIADIC,
    "arguments": _key(_fields(_record("RegionArgument", _RESULT | _COUNT)), "Those of its entry block, by name."),
    "implicit_terminator": _key(_Text, "The full name of the op that ends its block, which the text may leave out."),
    "print_terminator": _key(_Text, "`true`, or an expression that holds, prints that terminator all the same."),
    "shadows": _key(_Text, "A variadic operand, by the names of whose values its arguments go in custom form."),
    **_USUAL,
    **_DOCS,
    "usual_terminator": _key(_Text, "The full name of an op with which the constructor ends its entry block."),
}
_SUCCESSOR = {"operands": _key(_Text, "The operand whose values go to the block's arguments."), **_VARIADIC, **_DOCS}
_HELD = {
    "type": _key(Constraint, "Its kind: what it holds."),
    **_OPTIONAL,
    "default": _key(_Text, "Its value when it is left out: a plain value, or the text of an attribute."),
    "implied": _key(_Text, "An expression: the type with which `.untyped` reads it, and that a plain number gets."),
    **_DOCS,
}
_ATTRIBUTE = _HELD | {
    **_USUAL,
    "mixes": _key(_Text, "For a list of integers: the variadic operand that holds its dynamic items."),
    "mark": _key(_Text, "With `mixes`, the number that stands for a value. Default: the lowest of 64 bits."),
    "key": _key(_Text, "Its name in the IR, if that is not the field's name."),
    "discardable": _key(_Flag, "Keeps it out of the properties `<{...}>` of the generic form."),
    "native": _key(_Flag, "MLIR keeps it as a C++ value, and not as an attribute."),
    "encoded": _key(_choice("required", "optional", "apart", "varint", "boolean", "string"), "Its form in bytecode."),
}
_SHARED = {
    "class": _key(_Text, "Its name in Python. Default: its name in CamelCase, and then `Op`, `Type` or `Attr`."),
    "syntax": _key(Syntax, "The text that follows its name."),
    **_VERIFY,
    "traits": _key(_Texts, "The names of its traits."),
    "derived": _key(_by_name(_Text), "Read-only properties, each with its expression."),
    **_DOCS,
    "waive": _key(_by_name(_Text), "Checks of ambiguity that its syntax may break, each with the reason."),
    **_UNFINISHED,
    "methods": _key(_by_name(_Text), "Further methods, each with its hook."),
    "constructors": _key(_by_name(_Text), "Further class methods, each with its hook."),
    "implements": _key(
        _either(text=_Text, list=_list(_Text), map=_by_name(_by_name(_Text))),
        "Its interfaces. A mapping also gives expressions for their members.",
    ),
}
_EFFECTS = {verb: _key(_Texts, f"What it may {verb}: `anywhere`, or expressions that give values.") for verb in EFFECTS}
_Effects = _record("Effects", _EFFECTS | {"when": _key(_Texts, "It has these effects only if this holds.")})
_REFERRING = {
    "refers_to": _key(_Texts, "The ops that its symbol may name. `FIELD_op` gives that op, and a check demands one."),
    "error": _key(_Text, "The message of that check."),
}
_FIELDS = {
    "operands": _key(_fields(_record("Operand", _OPERAND)), "The values that it takes, by name and in order."),
    "results": _key(_fields(_record("Result", _RESULT)), "The values that it gives, by name and in order."),
    "attributes": _key(_fields(_record("AttributeField", _ATTRIBUTE | _REFERRING)), "Its attributes, by name."),
    "regions": _key(
        _either(list=_list(_Text), map=_by_name(_record("Region", _REGION))), "Its regions, by name and in order."
    ),
    "successors": _key(
        _either(list=_list(_Text), map=_by_name(_record("Successor", _SUCCESSOR))),
        "The blocks that it may branch to, by name and in order.",
    ),
}
_SEGMENTS = "How several optional or variadic {} share their list. Default: `attribute`."
_FOLD = {
    "when": _key(_Text, "A condition, in which each operand stands for its constant number."),
    "compute": _key(_Text, "The result's number, from those of the operands, for each element. None is no fold."),
    "value": _key(_Text, "A value, an attribute or a number, or a list with one for each result."),
    "hook": _key(_Text, "A Python function of the op that gives the same as `value`, or None."),
}
_Fold = _record("Fold", _FOLD)
_OP = _SHARED | {
    "like": _key(_Texts, "The families whose keys it gets."),
    **_WITH,
    **_FIELDS,
    "same_type": _key(_list(_Texts), "Fields that have one type, or a list of such lists."),
    "parent": _key(_Texts, "The full names of the ops that may hold it."),
    "effects": _key(_either(text=_choice("unknown"), map=_Effects, list=_list(_Effects)), "What it does to memory."),
    "draft_syntax": _key(Syntax, "A syntax that the importer could not finish. It has no effect."),
    "default_dialect": _key(_Text, "The dialect whose ops drop their prefix in its regions."),
    "operand_segments": _key(_choice("attribute", "equal"), _SEGMENTS.format("operands")),
    "result_segments": _key(_choice("attribute", "equal"), _SEGMENTS.format("results")),
    **_VERIFY_REGIONS,
    **_VERIFY_SYMBOLS,
    "bytecode": _key(_list(_by_name(_Text)), "For each later release, the properties whose form in bytecode differs."),
    "fold": _key(
        _either(map=_Fold, list=_list(_Fold)), "What can replace its results. The first case that applies counts."
    ),
    "patterns": _key(_Texts, "Hooks that `canonicalize` applies to it as patterns."),
}
_PART = {
    "as": _needed(_Text, "Its form in bytecode, such as `varint` or `list of type`."),
    "value": _needed(_Text, "The expression that is written."),
}
_Part = _either(text=_Text, map=_record("EncodedPart", _PART))
_ENCODING = {
    "code": _needed(_Number, "The number that is written first. No other type, or no other attribute, has it."),
    "when": _key(_Texts, "The writer uses this encoding only if this holds."),
    "parts": _key(_by_name(_Part), "What follows the code, in order: a parameter with its form, or any other value."),
    "set": _key(_by_name(_Text), "For each other parameter, how the reader works it out from the parts."),
}
_Encoding = _record("Encoding", _ENCODING)
_PARAMETERS = {
    "parameters": _key(
        _fields(_record("Parameter", _HELD | _VARIADIC | _LISTS)), "What it holds, by name and in order."
    )
}
_DATA = _SHARED | {
    **_PARAMETERS,
    "alias": _key(_Name, "It is printed as an alias of this name. A list gives cases."),
    "opaque": _key(_Flag, "Keeps its text as it is, in one parameter `body`."),
    "bytecode": _key(_either(map=_Encoding, list=_list(_Encoding)), "Its encodings in bytecode. Default: its text."),
}
_TYPE_ONLY = {"identified_by": _key(_Text, "A string parameter that names it in its `Context`, so it may hold itself.")}
_ATTRIBUTE_ONLY = {
    "enum": _key(_Text, "The enum of its one parameter, `value`."),
    "typed": _key(_Flag, "It has a last parameter, `type`, which is written after it as ` : type`."),
}
_ENUM = {
    "cases": _needed(_either(list=_list(_Text), map=_by_name(_Text)), "Its words, numbered from 0 or with numbers."),
    "stored_as": _key(_Text, "The integer type of the attribute that holds it, such as `i64`."),
    "separator": _key(_Text, "The text between flags. Default: a vertical bar."),
    "flags": _key(_Flag, "Its cases are bits, and may be combined."),
    "prefer_groups": _key(_Flag, "Prints a case that has several bits in place of those."),
    "quote_combinations": _key(_Flag, "Puts quotes around several flags, and around none."),
    **_DOCS,
}
_ANNOTATION = {
    "placed": _needed(_list(_choice("op", "argument", "result")), "Where this rule holds."),
    "type": _HELD["type"],
    **_DOCS,
}
_Rule = _record("Annotation", _ANNOTATION | _VERIFY | _VERIFY_SYMBOLS)

_MEMBER = {
    "type": _needed(_Text, "Its type in Python, such as `int` or `list[Type]`."),
    "value": _key(_Text, "The expression for the definitions that give none."),
    **_DOCS,
}
_METHOD = {
    "takes": _key(_by_name(_Text), "Its parameters, each with its type."),
    "type": _key(_Text, "The type of what it gives. Default: `None`."),
}
_INTERFACE = {
    "of": _key(_choice("ops", "types", "attributes"), "What may implement it. Default: `ops`."),
    "members": _key(_by_name(_either(text=_Text, map=_record("Member", _MEMBER))), "Each with its type."),
    "methods": _key(_by_name(_record("Method", _METHOD | _DOCS)), "Each implementer names a hook for them."),
    **_DOCS,
}
_FRAGMENT = _TAKES | {
    "syntax": _needed(Syntax, "What a `use` of it inserts."),
    "directive": _key(_Texts, "The names in TableGen's `custom<...>` for which the importer uses it."),
    **_DOCS,
}
_FUNCTION = {
    "takes": _key(_either(list=_list(_Text), map=_by_name(_Text)), "Its parameters: a list, or each with its type."),
    "value": _needed(_Text, "The expression that it gives."),
    **_DOCS,
}
# An overlay changes these key by key, and replaces other definitions whole.
AMENDABLE: dict[str, tuple[str, dict[str, Any]]] = {
    "types": ("Type", _DATA | _TYPE_ONLY),
    "attributes": ("Attribute", _DATA | _ATTRIBUTE_ONLY),
    "ops": ("Op", _OP),
    "families": ("Family", _OP | _TAKES),
    "traits": ("Trait", _VERIFY | _VERIFY_REGIONS | _DOCS),
}
SECTIONS: dict[str, Any] = {
    "enums": _record("Enum", _ENUM),
    "constraints": Constraint,
    **{section: _record(title, keys) for section, (title, keys) in AMENDABLE.items()},
    "interfaces": _record("Interface", _INTERFACE),
    "fragments": _record("Fragment", _FRAGMENT),
    "functions": _record("Function", _FUNCTION),
    "annotations": _either(map=_Rule, list=_list(_Rule)),
}
_CONTENTS = {
    "enums": "Sets of words, by name.",
    "constraints": "Conditions on types or attributes, by name.",
    "types": "The dialect's types, by their names in the IR.",
    "attributes": "The dialect's attributes, by their names in the IR.",
    "ops": "The dialect's ops, by their names in the IR.",
    "families": "Parts of ops, by name. An op that is `like` one gets its keys.",
    "traits": "Marks that `has_trait` finds, by name, each with its checks.",
    "interfaces": "Classes with typed members that ops, types or attributes implement, by name.",
    "fragments": "Parts of a syntax that `use` inserts, by name.",
    "functions": "Expressions that others can call, by name.",
    "annotations": "Rules for the attributes that the dialect puts on any op, or on arguments and results.",
}


def _sections(shapes: dict[str, Any]) -> dict[str, Any]:
    return {section: _key(_by_name(shape), _CONTENTS[section]) for section, shape in shapes.items()}


_AMENDING = {
    "add": _key(_record("Added", _FIELDS | _PARAMETERS), "New fields. Those outside it must exist."),
    "drop": _key(_Texts, "The paths of what to remove first, such as `syntax` or `traits.pure`."),
    "done": _key(_Texts, "The entries of `unfinished` that it finishes."),
    "use_draft": _key(_Flag, "Makes `draft_syntax` the syntax."),
}
_OVERLAYS = SECTIONS | {name: _record(f"{title}Overlay", keys | _AMENDING) for name, (title, keys) in AMENDABLE.items()}
_TOP = {
    "version": _key(_Number, f"The version of the spec format: {FORMAT_VERSION}."),
    "dialect": _key(_Text, "The prefix of its ops, types and attributes."),
    "release": _key(_Number, "The MLIR release. Default: the newest that is shipped."),
    "allow_unknown_ops": _key(_Flag, "Lets generic ops that the spec lacks use this prefix."),
    **_DOCS,
    "constants": _key(_Texts, "The ops that make a constant of what a fold gives. The first that takes it is used."),
    "allow_unknown_types": _key(_Flag, "Keeps the types and attributes that the spec lacks as text."),
    "imports": _key(_Texts, "The dialects whose names it uses: shipped ones, specs beside this one, or paths."),
    "include": _key(_Texts, "Files that hold further parts of this dialect."),
    "hooks": _key(_Texts, "The Python files that hold its hooks."),
    "nested_types": _key(Constraint, "The types that `.nested` prints without a prefix. Default: all of this dialect."),
    "spelling": _key(_by_name(_Texts), "Only in `builtin`: how the release spells builtin things."),
    "overlay": _key(_record("Overlay", _sections(_OVERLAYS)), "Changes to definitions that stand in another file."),
}
_Spec = _record("Spec", _TOP | _sections(SECTIONS))


@cache
def adapter() -> TypeAdapter[Any]:
    return TypeAdapter(_Spec)


def json_schema() -> dict[str, Any]:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema"} | adapter().json_schema()
