"""Everything that generated code calls. Programs use `opweave` itself; this changes with `INTERFACE`."""

# ruff: noqa: F403
from collections.abc import Callable
from functools import cache
from typing import Any

from . import *
from .attributes import unit as unit
from .checks import *
from .construction import as_typed as as_typed
from .construction import build as build
from .construction import inferred as inferred
from .dialect import *
from .enums import *
from .errors import EVALUATION_ERRORS as EVALUATION_ERRORS
from .fields import *
from .functions import *
from .kinds import *
from .layout import Layout as Layout
from .parsing.data import DataParser as DataParser
from .parsing.types import scalar_type
from .printing.text import TextPrinter as TextPrinter
from .release import Release as Release
from .strings import *
from .types import shape_text as shape_text

# Unlike `isinstance`, this tells a type checker nothing, so expressions stay untyped.
isa: Callable[[Any, Any], bool] = isinstance
scalar: Callable[[str], Any] = cache(scalar_type)
