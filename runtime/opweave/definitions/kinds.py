"""Conversions between attributes and the plain Python values that fields give and take."""

from __future__ import annotations

import enum
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import takewhile
from operator import attrgetter
from types import SimpleNamespace
from typing import Any, TypeGuard, TypeVar

from ..builtin.affine import AffineMapAttr
from ..builtin.attributes import (
    ArrayAttr,
    BoolAttr,
    DenseArrayAttr,
    DictionaryAttr,
    FloatAttr,
    IntegerAttr,
    StringAttr,
    SymbolRefAttr,
    TypeAttr,
    fit_integer,
    unit,
)
from ..builtin.buffers import as_buffer
from ..builtin.elements import DenseElementsAttr, ElementsAttr
from ..builtin.types import FloatType, IntegerType, RankedTensorType, ShapedType, f64, i32, i64
from ..ir.builder import current_builder
from ..ir.edits import symbol_name
from ..ir.operation import Operation
from ..support import arguments
from ..support.errors import Error, WrongArgument
from ..support.evaluation import EVALUATION_ERRORS, why_unworkable
from ..support.floats import ExactFloat
from ..support.interned import Attribute, Interned, Predicate, Type
from ..support.limits import PARAMETER_BITS
from ..support.questions import NoAnswer
from .enums import Enum, Flags, spelling_of

T = TypeVar("T")
PredicateT = TypeVar("PredicateT", bound=Predicate)
_value = attrgetter("value")


def as_attribute(value: Any, type: Type | None = None) -> Attribute:
    """The attribute that a Python value stands for. Numbers get `type`, or else 64 bits."""
    if isinstance(value, Attribute):
        return value
    if isinstance(type, ShapedType):
        is_many = isinstance(value, Sequence) or hasattr(value, "__array__")
        return DenseElementsAttr(value if is_many and not isinstance(value, str) else [value], type)
    if hasattr(value, "__array__") and (buffer := as_buffer(value)) is not None:
        return DenseElementsAttr(buffer.source) if buffer.shape else as_attribute(buffer.flat()[0], type)
    if isinstance(value, bool) and type is None:
        return BoolAttr(value)
    if isinstance(value, float) or (isinstance(value, int) and isinstance(type, FloatType)):
        return FloatAttr(value, type or f64)
    if isinstance(value, int):
        return IntegerAttr(value, type or i64)
    if isinstance(value, str):
        return StringAttr(value)
    if isinstance(value, Type):
        return TypeAttr(value)
    if isinstance(value, Mapping):
        return DictionaryAttr({name: as_attribute(item) for name, item in value.items()})
    if isinstance(value, Sequence):
        return ArrayAttr([as_attribute(item) for item in value])
    raise Error(f"{arguments.shown(value)} is no attribute, and cannot stand for one")


def _path_to(symbol: Any) -> Any:
    """For an op, as it is seen from where ops are being built."""
    if not isinstance(symbol, Operation):
        return [symbol] if isinstance(symbol, str) else symbol
    builder = current_builder()
    around = set(builder.block.parent._ancestry()) if builder and builder.block.parent else ()
    inside = takewhile(lambda op: op is symbol or (op.parent and op not in around), symbol._ancestry())
    return [symbol_name(op) for op in inside][::-1]


class Kind:
    """`wrap` takes a plain value or an attribute; `unwrap` takes an attribute that is of this kind."""

    __slots__ = ("make", "unwrap")

    def __init__(self, make: Callable[[Any], Attribute | None], unwrap: Callable[[Any], Any] = _value) -> None:
        self.make = make
        self.unwrap = unwrap

    def wrap(self, value: Any) -> Any:
        return value if value is None or isinstance(value, Attribute) else self.make(value)

    def read(self, attribute: Attribute | None) -> Any:
        return None if attribute is None else self.unwrap(attribute)

    def normal(self, value: Any) -> Any:
        """The plain value that an attribute of this kind would give back."""
        if value is None or (self is STRING and type(value) is str and value.isascii()):
            return value
        if self is AS_IS and isinstance(value, Attribute):
            return value
        try:
            return self.read(self.wrap(value))
        except EVALUATION_ERRORS as error:
            reason = why_unworkable(error)
        raise WrongArgument(f"{arguments.shown(value)} does not fit this parameter ({reason})")


AS_IS = Kind(as_attribute, lambda attribute: attribute)
UNIT = Kind(
    lambda present: unit if present is True or arguments.truth(present, "flag") else None, lambda attribute: True
)
BOOL = Kind(BoolAttr)
STRING = Kind(StringAttr)
SYMBOL = Kind(lambda name: SymbolRefAttr(_path_to(name)[-1] if isinstance(name, Operation) else name))
SYMBOL_PATH = Kind(lambda path: SymbolRefAttr(*_path_to(path)), AS_IS.unwrap)
PERMUTATION = Kind(AffineMapAttr.permutation, AS_IS.unwrap)
TYPE = Kind(TypeAttr)
# The sizes of groups, in releases that keep them as elements.
SIZE_ELEMENTS = Kind(
    lambda sizes: DenseElementsAttr(listed := list(sizes), RankedTensorType([len(listed)], i32)),
    lambda attribute: tuple(attribute.values),
)


def integer_kind(type: Type) -> Kind:
    return Kind(lambda value: IntegerAttr(value, type))


def float_kind(type: Type) -> Kind:
    return Kind(lambda value: FloatAttr(value, type))


def dense_array_kind(element_type: Type) -> Kind:
    if isinstance(element_type, FloatType):
        return Kind(lambda values: DenseArrayAttr(values, element_type))
    recent = lru_cache(maxsize=64)(lambda values: DenseArrayAttr(values, element_type))
    return Kind(lambda values: recent(arguments.sizes(values, "values")))


def array_kind(item: Kind) -> Kind:
    return Kind(
        lambda values: ArrayAttr([item.wrap(value) for value in arguments.items(values, "values")]),
        _value if item is AS_IS else lambda array: tuple(map(item.unwrap, array.value)),
    )


def enum_integer_kind(enum_class: type[Enum | Flags], type: IntegerType) -> Kind:
    mask = (1 << type.width) - 1
    attributes: dict[int, Attribute] = {}

    def make(case: Any) -> Attribute:
        case = case if case.__class__ is enum_class else _case(enum_class, case)
        return attributes.get(case) or attributes.setdefault(case, IntegerAttr(fit_integer(case, type), type))

    return Kind(make, cache(lambda attribute: enum_class(attribute.value & mask)))


def enum_attribute_kind(attribute_class: Callable[[Any], Attribute]) -> Kind:
    attributes: dict[int, Attribute] = {}

    def make(case: Any) -> Attribute:
        # Cases of different enums, and plain numbers, may be equal.
        known: Any = attributes.get(case)
        if known is None or known.value is not case:
            known = attribute_class(case)
            attributes[known.value] = known
        found: Attribute = known
        return found

    return Kind(make)


def _case(enum_class: type[Enum | Flags], item: Any) -> Any:
    """Takes a case's number or word too. What is no case stays as it is, for the verifier to refuse."""
    if isinstance(item, enum.Enum) and not isinstance(item, enum_class):
        raise arguments.wrong("value", f"a {enum_class.__name__}", item)
    if isinstance(item, str):
        if (found := spelling_of(enum_class).read(item)) is None:
            raise arguments.wrong("value", f"a case of {enum_class.__name__}", item)
        return found
    number = arguments.whole(item, "value")
    return enum_class(number) if is_case(number, enum_class) else number


# Stands in for an attribute that an op lacks.
ABSENT = SimpleNamespace(value=None)


def accepts(wanted: str) -> Callable[[PredicateT], PredicateT]:
    """Tells messages what to call the things that a test accepts."""

    def described(test: PredicateT) -> PredicateT:
        setattr(test, "wanted", wanted)
        return test

    return described


def instances_of(*classes: type, wanted: str) -> Predicate:
    return accepts(wanted)(lambda item: isinstance(item, classes))


def implements(item: object, interface: type[T]) -> TypeGuard[T]:
    """As `isinstance`. For an unregistered type or attribute there is no answer, which ends the check that asks."""
    if isinstance(item, interface if isinstance(interface, type) else arguments.require(interface, type, "interface")):
        return True
    if getattr(item, "_is_unknown", False):
        raise NoAnswer(f"it is not known whether {item} is a {interface.__name__}")
    return False


def is_typed(item: object) -> bool:
    return isinstance(item, Attribute) and "typed" in item.TRAITS


def is_flat_symbol(item: object) -> bool:
    return isinstance(item, SymbolRefAttr) and not item.nested


def is_size_elements(item: object) -> bool:
    return isinstance(item, DenseElementsAttr) and item.type.element_type is i32 and len(item) < 2**24


def is_case(item: object, enum_class: type[Enum | Flags]) -> bool:
    return isinstance(item, int) and spelling_of(enum_class).accepts(item)


def is_stored_case(item: object, enum_class: type[Enum | Flags], type: IntegerType) -> bool:
    return isinstance(item, IntegerAttr) and item.type is type and is_case(item.value % (1 << type.width), enum_class)


def fits(item: object, bits: int, signed: bool) -> bool:
    return isinstance(item, int) and (-(1 << bits - 1) <= item < 1 << bits - 1 if signed else 0 <= item < 1 << bits)


def element_of(item: object) -> Any:
    """Of a container type, or of an attribute of elements; None for all else."""
    return getattr(item.type if isinstance(item, ElementsAttr) else item, "element_type", None)


def truth(item: Any) -> bool:
    return item if item.__class__ is bool else item is not None and arguments.truth(item, "parameter")


def exact_float(number: Any) -> Any:
    return None if number is None else ExactFloat(arguments.real(number, "parameter"))


@cache
def case_of(enum_class: type[Enum | Flags]) -> Callable[[Any], Any]:
    return lambda item: item if item is None or item.__class__ is enum_class else _case(enum_class, item)


def exact_integer(number: Any) -> Any:
    number = number if number is None or number.__class__ is int else arguments.whole(number, "parameter")
    if number and number.bit_length() > PARAMETER_BITS:
        raise arguments.wrong("parameter", f"an integer of at most {PARAMETER_BITS} bits", number)
    return number


def exact_shape(sizes: Any) -> Any:
    found = None if sizes is None else arguments.sizes(sizes, "shape")
    for size in found or ():
        arguments.whole(size or 0, "shape", -(2**63), 2**63 - 1)
    return found


def one_item(item: Any) -> Any:
    """A tuple would pass the check of a parameter as a list of items."""
    if item is None or isinstance(item, Interned):
        return item
    if isinstance(item, tuple):
        raise arguments.wrong("parameter", "one item", item)
    return arguments.text(item, "parameter") if isinstance(item, str) else item


def each_item(convert: Callable[[Any], Any] | None, items: Any, depth: int) -> Any:
    """Lists within lists as tuples, with the innermost items converted."""
    if not depth:
        return (convert or one_item)(items)
    if depth == 1 and type(items) in (list, tuple):
        return tuple(map(convert or one_item, items))
    return tuple(
        [each_item(convert, item, depth - 1) for item in (() if items is None else arguments.items(items, "parameter"))]
    )


def meets(item: Any, constraint: Predicate) -> bool:
    """Remembers on the type or attribute that it does."""
    return isinstance(item, Interned) and (constraint in item._met or item._meets(constraint))
