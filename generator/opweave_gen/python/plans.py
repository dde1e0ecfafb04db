"""The plans of functions, classes and modules. Each has a macro of its name in templates/python."""

from __future__ import annotations

from ..model.expressions import Expr
from ..model.fields import Role
from ..model.kinds import Enum
from ..trees import Node
from .steps import Steps
from .terms import ANY, Hint, Import


class Parameter(Node):
    name: str
    hint: Hint = ANY
    default: Expr | None = None


class Member(Node):
    """Of a class. Two that have one key define the same name."""

    @property
    def key(self) -> tuple[str, str]:
        return type(self).__name__, getattr(self, "name", "")


class Method(Member):
    name: str
    body: Steps


class OpParser(Method):
    pass


class DataParser(Method):
    pass


class OpPrinter(Method):
    pass


class DataPrinter(Method):
    pass


class Verifier(Method):
    """Its name is that of a stage."""


class Namer(Method):
    """Its name is "result" or "argument"."""


class PropertyTransfer(Method):
    pass


class Decoder(Method):
    pass


class Encoder(Method):
    pass


class Aliaser(Method):
    pass


class DerivedValue(Method):
    """Without a body it is a member of an interface, which each class that implements that has to give."""

    hint: Hint = ANY
    doc: str = ""


class PromisedMethod(Method):
    """Without a body it is that of an interface."""

    parameters: tuple[Parameter, ...]
    gives: Hint
    doc: str = ""


class OpenMembers(Member):
    """Those of an interface that each class which implements it has to give."""

    names: Expr


class SymbolKeys(Member):
    keys: Expr


class Folder(Method):
    pass


class PatternLister(Method):
    pass


class EffectLister(Method):
    pass


class ArgumentSplitter(Method):
    """Its name is that of a region."""


class Constructor(Method):
    positional: tuple[Parameter, ...]
    named: tuple[Parameter, ...]


class OpConstructor(Constructor):
    pass


class DataConstructor(Constructor):
    pass


class Inferrer(Method):
    parameters: tuple[Parameter, ...]


class Declaration(Member):
    """A typed name that programs read."""

    name: str
    hint: Hint


class ParameterField(Declaration):
    pass


class PositionalField(Declaration):
    role: Role
    position: int
    groups: str = ""


class ArgumentField(Declaration):
    region: str
    position: int


class AttributeField(Declaration):
    holding: Expr
    ir_key: str
    optional: bool
    default: Expr | None
    discardable: bool
    native: bool


class HookedMember(Member):
    name: str
    hook: Expr
    is_constructor: bool


class Traits(Member):
    names: tuple[str, ...]


class Layout(Member):
    name: str
    pattern: str
    segmented: bool


class ShownKeys(Member):
    keys: Expr


class DefaultDialect(Member):
    dialect: str


class Terminators(Member):
    name: str
    by_region: tuple[tuple[int, str], ...]


class SymbolParameters(Member):
    names: Expr


class Codes(Member):
    codes: tuple[int, ...]


class LaterLayouts(Member):
    layouts: tuple[tuple[tuple[str, str], ...], ...]


class HasOpenEnd(Member):
    pass


class MayMisread(Member):
    pass


class IdentifiedBy(Member):
    parameter: str


class Part(Node):
    """What stands at the top level of a module."""

    name: str


class Class(Part):
    doc: str
    members: tuple[Member, ...]
    interfaces: tuple[Expr, ...]


class InterfaceClass(Class):
    implementers: str


class OpClass(Class):
    """That of a family has no `full_name`. Without a `base` it derives from the runtime's class."""

    full_name: str = ""
    base: str = ""


class DataClass(Class):
    full_name: str
    is_type: bool
    is_shaped: bool
    parameters: Expr


class EnumClass(Part):
    """Each case has its Python name, its word and its number."""

    doc: str
    enum: Enum
    cases: tuple[tuple[str, str, int], ...]


class Predicate(Part):
    """A `guarded` one is false where its condition cannot be worked out."""

    wanted: str
    condition: Expr
    guarded: bool
    # It reads nothing of its subject that a test of its class has not ensured.
    is_typed: bool = False
    # The class of all that it accepts, for a type checker.
    ensures: Hint | None = None


class Function(Part):
    parameters: tuple[Parameter, ...]
    body: Steps
    doc: str = ""
    gives: Hint = ANY


class Constant(Part):
    pass


class ClassTest(Constant):
    """A predicate that only asks for one of these classes."""

    wanted: str
    classes: tuple[Expr, ...]


class ConverterConstant(Constant):
    converter: Expr


class HoldingConstant(Constant):
    converter: Expr
    test: Expr


class Registration(Part):
    """`annotations` have a place, a name and a function."""

    imports: tuple[tuple[str, Import], ...]
    classes: tuple[tuple[str, Expr], ...]
    annotations: tuple[tuple[str, tuple[tuple[str, str, str], ...]], ...]
    constants: Expr | None
    switches: tuple[str, ...]
    release: tuple[Expr, ...] | None


class Header(Part):
    origin: str
    doc: str
    interface: int
    # The sorts of the hints and of the constants that the module uses.
    sorts: frozenset[str]
    imports: tuple[Import, ...]
    public: tuple[Expr, ...]
