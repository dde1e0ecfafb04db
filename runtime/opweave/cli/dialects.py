"""Finding generated packages and passes for a command."""

from __future__ import annotations

import importlib
import os
import re
import sys
from collections.abc import Callable, Sequence
from functools import cache
from types import ModuleType
from typing import Any

from ..support.errors import Error
from ..support.hints import did_you_mean

ENTRY_POINTS = "opweave.dialects"
_YAML = (".yaml", ".yml")
_MISSING = "there is no such file or folder"


def shipped_releases() -> list[int]:
    folders = [name for path in importlib.import_module("opweave_dialects").__path__ for name in os.listdir(path)]
    return sorted({int(name.removeprefix("mlir")) for name in folders if name.startswith("mlir")})


def _import_file(path: str) -> ModuleType:
    """A package or module at the top level. It goes by its own name if that is free, and else by one of its own."""
    from importlib.util import find_spec, module_from_spec, spec_from_file_location

    start = os.path.join(path, "__init__.py") if os.path.isdir(path) else path
    for module in list(sys.modules.values()):
        if isinstance(module, ModuleType) and vars(module).get("__file__") == start:
            return module
    name = re.sub(r"\W", "_", os.path.basename(path).removesuffix(".py"))
    while name in sys.modules or ((found := find_spec(name)) is not None and found.origin not in (start, None)):
        name += "_"
    spec = spec_from_file_location(name, start)
    if spec is None or spec.loader is None or not os.path.isfile(start):
        raise ImportError("it is no Python package or module")
    module = sys.modules[name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _import(name: str) -> ModuleType:
    """Takes the path of a package or module, or its dotted name as seen from the current folder."""
    if not os.path.exists(name):
        if os.sep in name:
            raise ImportError(_MISSING)
        sys.path.insert(0, folder := os.getcwd())
        try:
            return importlib.import_module(name)
        except ModuleNotFoundError as error:
            is_file = name.endswith(".py") and name.startswith(error.name or "")
            raise ImportError(_MISSING) if is_file else error from None
        finally:
            sys.path.remove(folder)
    top, inner = os.path.abspath(name), list[str]()
    while os.path.exists(os.path.join(os.path.dirname(top), "__init__.py")):
        top, last = os.path.split(top)
        inner.insert(0, last.removesuffix(".py"))
    return importlib.import_module(".".join([_import_file(top).__name__, *inner]))


def _is_spec(name: str) -> bool:
    """A folder is one of specs unless it is a package."""
    if os.path.isdir(name):
        return not os.path.exists(os.path.join(name, "__init__.py")) and any(
            entry.endswith(_YAML) for entry in os.listdir(name)
        )
    return name.endswith(_YAML)


def load_dialects(names: Sequence[str]) -> list[ModuleType]:
    """Each is generated code, a spec, or a folder of specs. The specs make one package, which is not written."""
    modules = [load_dialect(name) for name in names if not _is_spec(name)]
    if specs := [name for name in names if _is_spec(name)]:
        modules.append(importlib.import_module("opweave_gen.testing.loading").load_specs(specs))
    return modules


def load_dialect(name: str) -> ModuleType:
    if _is_spec(name):
        return load_dialects([name])[0]
    try:
        return _import(name)
    except (ImportError, TypeError, ValueError) as error:
        raise Error(f"cannot import the dialect {name} ({error})") from None


def hook_module(name: str, dialects: Sequence[ModuleType]) -> ModuleType | None:
    from importlib.util import find_spec

    paths = [f"{module.__package__}.{name}" for module in dialects if module.__package__ and name.isidentifier()]
    return next((importlib.import_module(path) for path in paths if find_spec(path) is not None), None)


def load_pass(name: str, dialects: Sequence[ModuleType]) -> Callable[[Any], object]:
    """A hook file of one of these dialects comes first, since only that surely knows their classes."""
    place, colon, function = name.rpartition(":")
    if not colon or not place.strip("."):
        raise Error(f"--pass takes MODULE:FUNCTION or FILE.py:FUNCTION, not {name!r}")
    # As when it is run, a file finds the modules beside it.
    sys.path += [os.path.dirname(os.path.abspath(place)), os.getcwd()]
    try:
        module = hook_module(place, dialects) or _import(place)
    except ImportError as error:
        raise Error(f"cannot import the pass {name} ({error})") from None
    found: Callable[[Any], object] | None = getattr(module, function, None)
    if not callable(found):
        raise Error(f"{place} has no function {function!r}{did_you_mean(function, dir(module))}")
    return found


@cache
def _entry_points() -> dict[str, Any]:
    from importlib.metadata import entry_points

    return {point.name: point for point in entry_points(group=ENTRY_POINTS)}


def installed_dialect(name: str) -> ModuleType | None:
    """It takes long to list them, so this is asked only for a dialect that is not known otherwise."""
    if name not in _entry_points():
        return None
    try:
        module: ModuleType = _entry_points()[name].load()
    except ImportError as error:
        raise Error(f"cannot import the installed dialect {name} ({error})") from None
    return module
