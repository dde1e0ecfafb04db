"""Interfaces, and the definitions that implement them."""

from __future__ import annotations

from typing import Any

from opweave.support.hints import did_you_mean

from ..loading.merging import field_options, implemented
from ..loading.spec import Spec
from ..loading.tree import Text
from ..model.dialect import InterfaceMethod
from ..model.values import NOTHING, ValueType
from ..naming import DATA_MEMBERS, LOCAL_CLASHES, OP_MEMBERS, escaped, is_name, snake_case
from ..problems import Code
from .enums import docs_of
from .lookup import Entry, require
from .stated_types import stated_type


def member_options(interface: Entry) -> dict[str, tuple[Text, Any]]:
    """By identifier, the name and the options of each member."""
    taken = OP_MEMBERS if interface.ref.implementers == "ops" else DATA_MEMBERS
    members = field_options(interface.node.get("members"))
    for name in (name for name in members if not is_name(name)):
        raise Code.NAME.at(name, f"'{name}' is no name for a member: use a letter, then letters, digits and '_'")
    return {escaped(snake_case(name), taken): (name, options) for name, options in members.items()}


def member_types(interface: Entry) -> dict[str, ValueType]:
    return {name: stated_type(interface.spec, node["type"]) for name, (_, node) in member_options(interface).items()}


def methods_of(interface: Entry) -> tuple[InterfaceMethod, ...]:
    found, taken = [], OP_MEMBERS if interface.ref.implementers == "ops" else DATA_MEMBERS
    for name, node in interface.node.get("methods", {}).items():
        takes = node.get("takes", {})
        for word in (word for word in (name, *takes) if not is_name(word)):
            raise Code.NAME.at(word, f"'{word}' is no name: use a letter, then letters, digits and '_'")
        if (identifier := escaped(snake_case(name), taken)) in member_options(interface):
            raise Code.NAME.at(name, f"'{name}' is a member too; rename one")
        parameters = tuple(
            (escaped(key, LOCAL_CLASHES), stated_type(interface.spec, text)) for key, text in takes.items()
        )
        gives = stated_type(interface.spec, node["type"]) if "type" in node else NOTHING
        found.append(InterfaceMethod(identifier, parameters, gives, docs_of(node)))
    return tuple(found)


def interfaces_of(spec: Spec, section: str, node: Any) -> list[tuple[Text, Entry, dict[str, Text]]]:
    """Each as the definition names it, its entry, and the expressions given for its members, by identifier."""
    found = []
    for name, given in implemented(node).items():
        interface = require(spec, name, "interfaces", "interface")
        if interface.ref.implementers != section:
            raise Code.INTERFACE.at(name, f"{name} is an interface of {interface.ref.implementers}, not of {section}")
        identifiers = {own: identifier for identifier, (own, _) in member_options(interface).items()}
        for member in (member for member in given if member not in identifiers):
            raise Code.INTERFACE.at(member, f"{name} has no member '{member}'{did_you_mean(member, identifiers)}")
        found.append((name, interface, {identifiers[member]: text for member, text in given.items()}))
    return found
