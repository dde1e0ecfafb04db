"""The end of a `_parse`: checks that the syntax gave everything, and makes the op, type or attribute."""

from __future__ import annotations

from typing import Any

from .. import code
from ..code import literal
from ..loading.tree import Text, is_set
from ..model.definitions import Field
from ..model.expressions import compile_expression
from ..model.kinds import AS_IS
from ..problems import SpecError
from ..syntax.tree import Dictionary, Node, Show, Slot, walk
from ..syntax.views import View
from .parser_scope import ParserScope, initial_value
from .steps import Assign, Do, Return, Step, when


def _spread(field: Field, value: str) -> str:
    """As part of a list display."""
    if field.depth > 1:
        return f"*rt.flatten({value})"
    return f"*{value}" if field.depth else f"*rt.as_list({value})" if field.optional else value


def _list(items: list[str]) -> str:
    return items[0][1:] if len(items) == 1 and items[0][0] == "*" else code.list_of(items)


class Finisher:
    def __init__(self, scope: ParserScope, syntax: list[Node], is_reference: str | None) -> None:
        self.scope = scope
        self.definition = scope.definition
        self.origin = self.definition.node.get("syntax", self.definition.entry.name)
        self.is_reference = is_reference
        self.assumed = {
            f: text for node in walk(syntax) if isinstance(node, Dictionary) for f, text in node.assume.items()
        }
        self.shown = {node.slot for node in walk(syntax) if isinstance(node, Show)}

    def steps(self) -> list[Step]:
        return self.op() if self.definition.is_op else self.data()

    def value(self, field: Field) -> str:
        slot, scope = Slot(field, "value"), self.scope
        if slot not in scope.bound:
            raise SpecError(self.origin, f"the syntax leaves out the {field.role} '{field.name}'; add ${field.name}")
        if slot not in scope.certain and initial_value(View.whole(slot)) is None:
            raise SpecError(
                self.origin, f"'{field.name}' is in a part that may be absent; make it optional, or move it"
            )
        return scope.held(slot)

    def data(self) -> list[Step]:
        definition, arguments, steps = self.definition, [], list[Step]()
        for field in definition.of_role("parameter"):
            is_trailing = is_set(definition.node, "typed") and field is definition.fields[-1]
            arguments.append(f"{field.py}={'p.attribute_type()' if is_trailing else self.value(field)}")
        if "identified_by" in definition.node:
            arguments.append("context=p.context")
            name = self.value(definition.require(definition.node["identified_by"]))
            steps += [when(self.is_reference, Return(f"p.self_reference(cls, {name})"))] if self.is_reference else []
        return [*steps, Return(f"cls({', '.join(arguments)})")]

    def values_and_types(self, fields: list[Field], origin: Any) -> tuple[str, str]:
        values, types = [], []
        for field in fields:
            value, found = self.value(field), self.scope.type_code(field)
            if found is None or field.arity == "1":
                types.append(self.scope.exact_types(field, origin))
            elif field.depth == 1 and found == field.kind.fixed:
                types.append(f"*[{found}] * len({value})")
            elif found.startswith(f"p.typed({value},"):
                types.append(f"*{found}")
            else:
                flat = field.depth > 1
                types.append(
                    f"*p.typed(rt.flatten({value}), rt.flat({found}))" if flat else f"*p.typed({value}, {found})"
                )
            values.append(_spread(field, value))
        return _list(values), _list(types)

    def sizes(self, fields: list[tuple[Field, str]]) -> str:
        def size(field: Field, value: str) -> str:
            if field.depth:
                return f"len(rt.flatten({value}))" if field.depth > 1 else f"len({value})"
            return f"int({code.operand(value)} is not None)" if field.optional else "1"

        return code.tuple_of([size(field, value) for field, value in fields])

    def assumption(self, field: Field, text: Text) -> tuple[str, str, str]:
        """The condition under which an attribute is assumed, its key and its value."""
        scope, key = self.scope, literal(field.key)
        value = f"{scope.namespace.converter(field.kind)}.wrap({compile_expression(text, scope)})"
        found = scope.locals.fresh(f"assumed_{field.py}")
        return f"{key} not in ({scope.dictionary} or ()) and ({found} := {value}) is not None", key, found

    def result_types(self, field: Field) -> str:
        found = self.scope.exact_types(field, self.origin)
        # A `set` or a hook may have given one type in place of a list.
        is_list = (
            not field.depth
            or Slot(field, "type") in self.shown
            or found != self.scope.variables.get(Slot(field, "type"))
        )
        return found if is_list else f"rt.as_list({found})"

    def attributes(self) -> tuple[list[Step], str]:
        scope, always, sometimes = self.scope, [], list[tuple[str, str, str]]()
        for field in self.definition.of_role("attribute"):
            slot, key, kind = Slot(field, "value"), literal(field.key), field.kind
            converter = scope.namespace.converter(kind)
            if field.owner is not None and slot not in scope.bound:
                always.append(f"{key}: {converter}.wrap(map(len, {self.value(field.owner)}))")
            elif slot in scope.bound or (
                not (scope.dictionary or scope.properties) and not field.optional and field.default is None
            ):
                value = self.value(field)
                wrapped = value if kind.converter == AS_IS and slot in self.shown else f"{converter}.wrap({value})"
                if kind.form == "unit":
                    sometimes.append((value, key, "rt.unit"))
                elif field.optional or (field.default is not None and value in scope.preset):
                    sometimes.append((f"{value} is not None", key, wrapped))
                else:
                    always.append(f"{key}: {wrapped}")
        sometimes += [self.assumption(field, text) for field, text in self.assumed.items()]
        if not sometimes:
            return [], f"{{{', '.join(always)}}}"
        name = scope.locals.fresh("attributes")
        steps: list[Step] = [Assign(name, f"{{{', '.join(always)}}}", "dict[str, Any]")]
        return steps + [when(test, Assign(f"{name}[{key}]", value)) for test, key, value in sometimes], name

    def op(self) -> list[Step]:
        definition, scope = self.definition, self.scope
        operands, results = definition.of_role("operand"), definition.of_role("result")
        values, types = self.values_and_types(operands, self.origin)
        result_types = [(field, self.result_types(field)) for field in results]
        steps, attributes = self.attributes()
        arguments = ["cls", values, types, _list([_spread(*pair) for pair in result_types]), attributes]
        if scope.properties:
            arguments.append(
                f"{scope.properties} | ({scope.dictionary} or {{}})" if scope.dictionary else scope.properties
            )
        elif scope.dictionary:
            arguments.append(scope.dictionary)
        for role in ("region", "successor"):
            if fields := definition.of_role(role):
                arguments.append(f"{role}s={_list([_spread(field, self.value(field)) for field in fields])}")
        for keyword, pairs in (("segments", [(f, self.value(f)) for f in operands]), ("result_segments", result_types)):
            if pairs and definition.is_segmented(pairs[0][0].role):
                arguments.append(f"{keyword}={self.sizes(pairs)}")
            elif len(shared := [pair for pair in pairs if pair[0].arity != "1"]) > 1:
                steps.append(Do(f"p.require_equal{self.sizes(shared)}"))
        return [*steps, Return(f"p.finish({', '.join(arguments)})")]
