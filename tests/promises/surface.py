"""What a program can rely on in a tree, whichever module or base class defines it.

griffe compares a shared definition once, under the path of its module, and counts private base classes. So it gets a
flat copy, in which each public class has all its members itself.
"""

import re

import griffe

# Their other members are for generated code, so only those in the release's docs are promised.
HOOK_CLASSES = ("Parser", "Printer")
# A program is given these, and makes none.
NOT_CONSTRUCTED = (*HOOK_CLASSES, "Value")
CONSTRUCTORS = ("__new__", "__init__")
# How a class stores its members, and which private module defines it.
INTERNALS = ("__slots__", "__module__")
# Parts of specs that no doc showed.
UNDOCUMENTED = ("map_notation",)


class Surface:
    def __init__(self, tree):
        self.flat = griffe.Module("api")
        # What griffe does not compare: ancestors, constants and setters.
        self.facts, self.setters, self.read_only = set(), set(), set()
        loader = griffe.GriffeLoader(search_paths=[tree / "runtime", tree / "generated"], allow_inspection=False)
        modules = [loader.load("opweave")]
        for package in loader.load("opweave_dialects").modules.values():
            if not package.is_alias:
                modules += [m for m in package.modules.values() if not m.is_alias and "DIALECT" in (m.exports or ())]
        exported = {f"{module.path}.{name}": module[str(name)] for module in modules for name in module.exports}
        self.public_names = {target(item).path: path for path, item in exported.items()}
        self.docs = (tree / "docs" / "python-api.md").read_text(encoding="utf-8")
        for path, item in exported.items():
            item = target(item)
            self.flat.members[path] = self.flat_class(path, item) if item.is_class else copy(path, item, self.flat)

    def flat_class(self, path, cls):
        flat, lineage = griffe.Class(path, parent=self.flat), [cls, *cls.mro()]
        flat.public = True
        self.facts |= {f"{path} is a {name}" for base in lineage[1:] if (name := self.public_names.get(base.path))}
        members = {name: member for base in reversed(lineage) for name, member in base.members.items()}
        for name, member in members.items():
            if self.is_promised(path, name):
                flat.members[name] = copy(name, member := target(member), flat)
                if "writable" in member.labels:
                    self.setters.add(f"{path}.{name}")
                elif "property" in member.labels:
                    self.read_only.add(f"{path}.{name}")
                if "class-attribute" in member.labels and isinstance(member.value, str):
                    self.facts.add(f"{path}.{name} is {member.value}")
        if path.removeprefix("opweave.") not in NOT_CONSTRUCTED:
            found = (base.members[name] for base in lineage for name in CONSTRUCTORS if name in base.members)
            flat.members["__init__"] = copy("__init__", next(found, griffe.Function("__init__")), flat)
        return flat

    def is_promised(self, path, name):
        if (short := path.removeprefix("opweave.")) in HOOK_CLASSES:
            table = re.search(rf"(?m)^\| `{short}` .*\n(\|.*\n)+", self.docs)[0]
            return any(re.search(rf"`{name}\b", row.split("|")[1]) for row in table.splitlines())
        if name in UNDOCUMENTED:
            return False
        return not name.startswith("_") or (name.endswith("__") and name not in (*INTERNALS, *CONSTRUCTORS))


def target(item):
    try:
        return item.final_target if item.is_alias else item
    except griffe.AliasResolutionError:
        # griffe does not see the names in `i1, i8 = ...`.
        return griffe.Attribute(item.name)


def copy(name, item, parent):
    """Without annotations, which may become more precise, and without `self`."""
    if item.is_function:
        is_bound = parent.is_class and (name == "__init__" or "staticmethod" not in item.labels)
        parameters = [
            griffe.Parameter(p.name, kind=p.kind, default=None if p.default is None else str(p.default))
            for p in list(item.parameters)[is_bound:]
        ]
        result = griffe.Function(name, parameters=griffe.Parameters(*parameters), parent=parent)
    else:
        result = griffe.Attribute(name, parent=parent)
    result.public = True
    return result


def describe(breakage):
    parameter = next((v for v in (breakage.old_value, breakage.new_value) if isinstance(v, griffe.Parameter)), None)
    return (
        f"{breakage.obj.path.removeprefix('api.')}{f'({parameter.name})' if parameter else ''}: {breakage.kind.value}"
    )


def breaks(old, new):
    found = [describe(breakage) for breakage in griffe.find_breaking_changes(old.flat, new.flat)]
    found += [f"{path}: can no longer be set" for path in sorted(old.setters & new.read_only)]
    return found + [f"no longer true: {fact}" for fact in sorted(old.facts - new.facts)]
