"""A dialect as IRDL, which mlir-opt loads with no build."""

from __future__ import annotations

import re

from ..model.dialect import Definition
from ..model.fields import Field
from ..naming import Names, snake_case
from ..rendering import render
from ..trees import Node
from .translation import ANY, FILE_MARKER, Predicate, Translation, all_rules

_TYPES = {"Integer": "integer", "Index": "index", "Complex": "complex", "Function": "function", "Tuple": "tuple"}
_TYPES |= {"Vector": "vector", "RankedTensor": "tensor", "UnrankedTensor": "unranked_tensor", "None": "none"}
_TYPES |= {"MemRef": "memref", "UnrankedMemRef": "unranked_memref"}
_ATTRIBUTES = {"Integer": "integer", "Float": "float", "String": "string", "Array": "array", "Unit": "unit"}
_ATTRIBUTES |= {"Dictionary": "dictionary", "SymbolRef": "symbol_ref", "DenseArray": "dense_array"}
_ATTRIBUTES |= {"AffineMap": "affine_map", "Type": "type"}
_FLOATS = "f16 bf16 tf32 f32 f64 f80 f128 f8E5M2 f8E4M3 f8E4M3FN f8E5M2FNUZ f8E4M3FNUZ f8E4M3B11FNUZ f8E3M4"
_FLOATS += " f8E8M0FNU f6E2M3FN f6E3M2FN f4E2M1FN"
_CLASSES = {f"{name}Type": Predicate("base", f"!builtin.{base}") for name, base in _TYPES.items()}
_CLASSES |= {f"{name}Attr": Predicate("base", f"#builtin.{base}") for name, base in _ATTRIBUTES.items()}
_CLASSES["FloatType"] = Predicate("or", parts=tuple(Predicate("scalar", name) for name in _FLOATS.split()))
_CLASSES["BoolAttr"] = Predicate("or", parts=(Predicate("scalar", "true"), Predicate("scalar", "false")))
_CLASSES["TensorType"] = Predicate("or", parts=(_CLASSES["RankedTensorType"], _CLASSES["UnrankedTensorType"]))
_KNOWN = {"and", "or", "scalar", "defined", *_CLASSES}
_PLAIN = {"int": "IntegerAttr", "dimension": "IntegerAttr", "float": "FloatAttr", "bool": "BoolAttr"}
_PLAIN |= {"string": "StringAttr"}


def _legal(name: str) -> str:
    return re.sub(r"[^a-z0-9]+", "_", name.lower()).strip("_") or "unnamed"


class Variable(Node):
    """All that one variable is applied to must be equal, so only fields of one type share one."""

    predicate: Predicate
    parts: tuple[int, ...]


class Member(Node):
    field: Field
    name: str
    # For a region, those of its arguments, if they are stated.
    variables: tuple[int, ...] | None


class Body:
    """The constraints of one op, type or attribute."""

    def __init__(self, translation: Translation, definition: Definition) -> None:
        self.translation, self.definition = translation, definition
        self.variables: list[Variable] = []
        self._of_field: dict[Field, int] = {}
        self._names = Names()
        self._note_gaps()
        found = (self._member(field) for field in definition.structure.fields if field.role != "argument")
        self.members = [member for member in found if member]

    def _note_gaps(self) -> None:
        definition, structure, lacks = self.definition, self.definition.structure, self.translation.lacks
        self.translation.start(definition)
        self.translation.lacks_rules(all_rules(definition))
        if definition.syntax and (definition.is_op or structure.fields):
            lacks("its syntax" if definition.is_op else "its syntax (write all its parameters in order, as attributes)")
        if structure.segmented or any(not field.discardable for field in structure.of_role("attribute")):
            lacks("properties (write in `{...}` what the generic form has in `<{...}>`)")
        for role in ("operand", "result"):
            if role not in structure.segmented and len(structure.pattern(role).replace("1", "")) > 1:
                lacks(f"{role}s in groups of equal size (write their sizes in `{role}SegmentSizes`)")
        for trait in definition.traits:
            lacks(f"the trait {trait.ref.name}")
        for field, formula in structure.equals.items():
            lacks(f"the type of {field.name}, `{formula.text}`")
        if definition.parents:
            lacks("its parents")
        if definition.effects is not None:
            lacks("its effects")

    def _member(self, field: Field) -> Member | None:
        name = self._names.fresh(_legal(snake_case(field.name)))
        if field.role == "region" and not field.depth:
            return Member(field, name, self._arguments(field))
        is_required = field.arity == "1" and field.default is None and field.kind.form != "unit"
        if field.role in ("operand", "result", "parameter") or (field.role == "attribute" and is_required):
            return Member(field, name, (self._variable(field),))
        self.translation.lacks(f"the {'optional ' * (field.role == 'attribute')}{field.role} {field.name}")
        return None

    def _arguments(self, region: Field) -> tuple[int, ...] | None:
        arguments = self.definition.structure.arguments_of(region)
        if region.terminator or region.blocks not in ("", "1"):
            self.translation.lacks(f"the rules for the blocks of {region.name}")
        if region.has_block and region.declares_arguments and all(item.arity == "1" for item in arguments):
            return tuple(map(self._variable, arguments))
        if region.declares_arguments:
            self.translation.lacks(f"the arguments of {region.name}")
        return None

    def _variable(self, field: Field) -> int:
        peers = self.definition.structure.peers(field)
        if field.role == "attribute":
            if peers:
                self.translation.lacks(f"the type of {field.name}")
            return self._add(self._predicate(field))
        group = [field, *(peer for peer in peers if peer.role != "attribute")]
        if field not in self._of_field:
            parts = tuple(dict.fromkeys(part for part in map(self._predicate, group) if part != ANY))
            whole = Predicate("and", parts=parts) if len(parts) > 1 else parts[0] if parts else ANY
            self._of_field |= dict.fromkeys(group, self._add(whole))
        if field.depth and field.role != "parameter" and not peers and not field.kind.fixed:
            self.translation.lacks(f"values of different types in {field.name}")
        return self._of_field[field]

    def _predicate(self, field: Field) -> Predicate:
        kind = field.kind
        if field.role == "parameter" and (field.arity != "1" or kind.sort == "plain"):
            self.translation.lacks(f"part of the constraint on {field.name}, {kind.summary}")
            return _CLASSES[_PLAIN[kind.form]] if field.arity == "1" and kind.form in _PLAIN else ANY
        return self.translation.predicate(field, _KNOWN)

    def _add(self, predicate: Predicate) -> int:
        predicate = _CLASSES[predicate.text] if predicate.sort == "class" else predicate
        self.variables.append(Variable(predicate, tuple(map(self._add, predicate.parts))))
        return len(self.variables) - 1


def irdl_file(translation: Translation) -> str:
    dialect, taken = translation.dialect, Names()
    # Ops, types and attributes are symbols of one table.
    names = {
        item.ref: taken.fresh(_legal(item.full_name.removeprefix(f"{dialect.name}.")))
        for item in (*dialect.ops, *dialect.types, *dialect.attributes)
    }
    bodies = [Body(translation, item) for item in dialect.definitions]
    for item in dialect.definitions:
        translation.title = item.title
        if f"{dialect.name}.{names[item.ref]}" != item.full_name:
            translation.lacks(f"its name, which IRDL does not allow; it is {names[item.ref]} here")
    return render("export/irdl.mlir.j2", file_marker=FILE_MARKER, translation=translation, bodies=bodies, names=names)
