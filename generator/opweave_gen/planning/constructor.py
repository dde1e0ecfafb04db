"""Plans the typed constructors."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from .. import code
from ..loading.tree import Text, is_set
from ..model.definitions import TYPED_ROLES, Definition, Field
from ..model.kinds import AS_IS, Kind
from ..model.namespace import Namespace
from ..naming import Names
from .inference import InferringScope, Unavailable
from .steps import Assign, Do, Function, Return, Step


def accepted(kind: Kind) -> str:
    """The annotation of what a program may pass."""
    if kind.item is not None:
        return f"Sequence[{accepted(kind.item)}]"
    if kind.form == "shape":
        return "Sequence[int | None]"
    if kind.form == "symbol_path":
        return "rt.SymbolRefAttr | str | Sequence[str]"
    if kind.sort == "attribute" and kind.converter == AS_IS and kind.entry is None:
        plain = {"rt.Attribute": "rt.AttributeLike", "rt.IntegerAttr": "int", "rt.FloatAttr": "float"}
        plain["rt.DictionaryAttr"] = "Mapping[str, rt.AttributeLike]"
        return " | ".join(filter(None, [kind.annotation, plain.get(kind.annotation)]))
    return "rt.Type" if kind.form == "type" else kind.annotation


def _lists(annotation: str, depth: int) -> str:
    return "Sequence[" * depth + annotation + "]" * depth


class _Parameter(NamedTuple):
    # Parameters are sorted by this. Those from `_KEYWORD` on must be named.
    rank: int
    name: str
    annotation: str
    default: str = ""

    def __str__(self) -> str:
        return f"{self.name}: {self.annotation}" + (f" = {self.default}" if self.default else "")


_REQUIRED, _REQUIRED_TYPE, _LIST, _OPTIONAL_TYPE, _KEYWORD = range(5)


def _signature(first: str, parameters: list[_Parameter]) -> list[str]:
    ordered = sorted(parameters, key=lambda parameter: parameter.rank)
    named = [str(parameter) for parameter in ordered if parameter.rank >= _KEYWORD]
    return [first, *(str(p) for p in ordered if p.rank < _KEYWORD), *["*"] * bool(named), *named]


def data_constructor(namespace: Namespace, definition: Definition) -> Function:
    parameters, values = list[_Parameter](), []
    for field in definition.of_role("parameter"):
        kind, has_default = field.kind, bool(field.optional or field.default or field.depth)
        annotation = _lists(accepted(kind), field.depth) + " | None" * (has_default and not field.depth)
        follows_default = any(earlier.default for earlier in parameters)
        rank = _KEYWORD if follows_default and (not has_default or parameters[-1].rank) else _REQUIRED
        parameters.append(_Parameter(rank, field.py, annotation, ("()" if field.depth else "None") * has_default))
        value = field.py if field.default is None else f"{field.default} if {field.py} is None else {field.py}"
        normal = {"float": "rt.exact_float", "shape": "rt.frozen"}.get(kind.form)
        if kind.form == "unit" or (kind.sort == "plain" and kind.form == "bool" and not field.optional):
            normal = "rt.truth"
        elif kind.sort == "attribute" and kind.form != "float" and (kind.converter != AS_IS or kind.entry is None):
            normal = f"{namespace.converter(kind)}.normal"
        elif kind.enum is not None:
            normal = f"rt.case_of({kind.enum.code})"
        if field.depth:
            value = f"rt.each_item({normal}, {value}, {field.depth})"
        values.append(f"{normal}({value})" if normal and not field.depth else value)
    call = f"cls._intern({', '.join(values)})"
    if "identified_by" in definition.node:
        parameters.append(_Parameter(_KEYWORD, "context", "rt.Context | None", "None"))
        call = f"cls._in_context({', '.join(['context', *values])})"
    return Function("__new__", _signature("cls", parameters), "Self", [Return(call)])


class OpConstructor(InferringScope):
    def __init__(self, namespace: Namespace, definition: Definition) -> None:
        super().__init__(namespace, definition)
        self.taken = Names({"attributes", "location", *(field.py for field in definition.fields)})
        self.parameters: list[_Parameter] = []
        self.type_parameters: dict[Field, str] = {}
        # The parameters that inference reads, by their names inside it.
        self.locals = Names(namespace.local_clashes)
        self.read: dict[str, str] = {}

    def local(self, parameter: str) -> str:
        if parameter not in self.read:
            self.read[parameter] = self.locals.fresh(parameter)
        return self.read[parameter]

    def value(self, name: str, origin: Text) -> str | None:
        field = self.definition.find(name)
        if field is not None and field.role == "attribute" and field.owner is None:
            return f"cls.{field.py}.normal({self.local(field.py)})"
        if field is not None and field.role == "operand":
            return self.local(field.py)
        if field is not None or name in ("self", "parent", "operands", "results", "regions", "result_count"):
            raise Unavailable(origin, f"'{name}' is not known to the constructor")
        if name in self.definition.derived:
            raise Unavailable(origin, f"'{name}' is not known to the constructor")
        return None

    def given_type(self, field: Field) -> str | None:
        if field.role == "operand":
            return f"rt.type_of({self.local(field.py)})"
        if field.role == "attribute":
            return field.kind.scalar or f"rt.type_of(cls.{field.py}.kind.wrap({self.local(field.py)}))"
        return self.local(self.type_parameters[field]) if field in self.type_parameters else None

    def type_of(self, name: str, origin: Text) -> str | None:
        field = self.definition.find(name)
        if field is None or field.role not in TYPED_ROLES:
            return None
        if (found := self.type_code(field)) is None:
            raise Unavailable(origin, f"the type of '{name}' is not known to the constructor")
        return found

    def names(self) -> Iterable[str]:
        return [name for field in self.definition.fields for name in (field.name, field.py)]

    def has_local(self, name: str) -> bool:
        return name in self.locals or any(name == other for other in self.names())

    def add(self, rank: int, name: str, annotation: str, default: str = "") -> str:
        self.parameters.append(_Parameter(rank, name, annotation, default))
        return name

    def add_field(self, field: Field, annotation: str) -> str:
        if field.depth:
            return self.add(_LIST, field.py, _lists(annotation, field.depth), "()")
        if field.kind.form == "unit":
            return self.add(_KEYWORD, field.py, "bool", "False")
        if field.optional or field.default is not None:
            return self.add(_KEYWORD, field.py, f"{annotation} | None", "None")
        return self.add(_REQUIRED, field.py, annotation)

    def typed_constants(self, field: Field) -> list[Field]:
        """The attributes that take this result's type when they are given as plain numbers."""
        peers = self.definition.peers(field)
        return [
            other
            for other in self.definition.of_role("attribute")
            if other.kind.converter == AS_IS
            and (other in peers or other.options.get("implied") == f"{field.name}.type")
        ]

    def type_argument(self, field: Field) -> str:
        """The code for the types of a result or region argument. Adds a parameter where they cannot be inferred."""
        verified = self.inferred(field, assume=False)
        found, stem = verified or self.inferred(field), field.py.rstrip("_")
        if field.optional and verified and "equals" not in field.options:
            return f"{verified} if {self.local(self.add(_KEYWORD, field.py, 'bool', 'False'))} else None"
        if verified and (not field.depth or "equals" in field.options) and not self.typed_constants(field):
            return f"rt.as_list({verified})" if field.depth else verified
        name, is_result = self.taken.fresh(f"{stem}_type{'s' * field.depth}"), field.role == "result"
        if field.depth:
            self.add(_OPTIONAL_TYPE if is_result else _KEYWORD, name, "Sequence[rt.Type]", "()")
        elif found or field.optional:
            self.add(_OPTIONAL_TYPE if is_result else _KEYWORD, name, "rt.Type | None", "None")
        else:
            self.add(_REQUIRED_TYPE, name, "rt.Type")
        if found and not field.optional and not (field.depth and "implied" not in field.options):
            return f"{self.local(name)} or {f'rt.as_list({found})' if field.depth else code.operand(found)}"
        self.type_parameters[field] = name
        return self.local(name)

    def region(self, field: Field) -> str:
        """As part of the list of regions."""
        arguments = self.definition.arguments_of(field)
        types = code.list_of(map(self.type_argument, arguments))
        types = f"rt.present(rt.flatten({types}))" if any(item.arity != "1" for item in arguments) else types
        if field.depth:
            return f"*[{types}] * {self.local(self.add(_KEYWORD, field.py, 'int', '0'))}"
        if field.options.get("blocks") in ("1", "1.."):
            return types
        is_usual = bool(arguments or "implicit_terminator" in field.options or is_set(field.options, "filled"))
        default = is_usual and field is self.definition.of_role("region")[0]
        return f"{types} if {self.local(self.add(_KEYWORD, field.py, 'bool', str(default)))} else None"

    def attribute(self, field: Field) -> str:
        if field.owner is not None:
            return f"rt.lengths({field.owner.py})"
        return self.add_field(field, accepted(field.kind))

    def plan(self) -> list[Function]:
        definition, steps = self.definition, list[Step]()
        operands = [self.add_field(field, "rt.Value") for field in definition.of_role("operand")]
        operands = [f"rt.flatten({n})" if f.depth > 1 else n for f, n in zip(definition.of_role("operand"), operands)]
        attributes = {field: self.attribute(field) for field in definition.of_role("attribute")}
        successors = [self.add_field(field, "rt.Block") for field in definition.of_role("successor")]
        results = code.list_of(map(self.type_argument, definition.of_role("result")))
        regions = code.list_of(map(self.region, definition.of_role("region")))
        helpers = []
        if self.used_expression or "cls." in results + regions or any(k != v for k, v in self.read.items()):
            untyped = ["cls: Any", *(f"{name}: Any" for name in self.read.values())]
            helpers.append(Function("_infer", untyped, "Any", [Return(f"{results}, {regions}")], "classmethod"))
            results, regions = self.taken.fresh("result_types"), self.taken.fresh("region_arguments")
            steps.append(
                Assign(f"{results}, {regions}", f"rt.inferred({', '.join(['self', 'self._infer', *self.read])})")
            )
        for position, result in enumerate(definition.of_role("result")):
            for constant in self.typed_constants(result) if result.arity == "1" else ():
                attributes[constant] = f"rt.as_typed({constant.py}, {results}[{position}])"
        self.add(_KEYWORD, "attributes", "Mapping[str, rt.AttributeLike] | None", "None")
        self.add(_KEYWORD, "location", "rt.Location | None", "None")
        arguments = [
            "self",
            code.list_of(operands),
            results,
            code.list_of(attributes.values()),
            "attributes",
            "location",
        ]
        arguments += [regions] * bool(definition.of_role("region") or successors) + [code.list_of(successors)] * bool(
            successors
        )
        steps.append(Do(f"rt.build({', '.join(arguments)})"))
        return [Function("__init__", _signature("self", self.parameters), "None", steps), *helpers]
