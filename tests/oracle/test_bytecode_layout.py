"""Bytecode has the properties of each shipped op in the order and the encoding that TableGen gives them."""

import pytest

from tests.oracle.test_effects import SHIPPED, ops_of, trait_names

# By the first call in a property's C++ reader that is not about whether it is there.
NATIVE = {"readVarInt": "varint", "readString": "string", "readBool": "boolean"}
SEGMENTED = {"AttrSizedOperandSegments": "operand", "AttrSizedResultSegments": "result"}


def declared_layout(op):
    """Attributes, which bytecode sorts by name; the other properties in their order; and what has sizes."""
    attributes, natives = {}, []
    for field, name in op.arguments("arguments"):
        field = field.child("constraint") if field.isa("OpVariable") else field
        if field.isa("Attr"):
            attributes[name] = "optional" if field.flag("isOptional") or field.text("defaultValue") else "required"
        elif field.isa("Property"):
            encoding = next(how for call, how in NATIVE.items() if call in field.text("readFromMlirBytecode"))
            natives.append((name, encoding, field.isa("OptionalProp")))
    return attributes, natives, {SEGMENTED[name] for name in trait_names(op) & set(SEGMENTED)}


def our_layout(op):
    attributes, natives = {}, []
    for field in (field for field in op.structure.of_role("attribute") if not field.discardable):
        if field.encoded in NATIVE.values():
            natives.append((field.key, field.encoded, field.optional and field.encoded != "boolean"))
        else:
            attributes[field.key] = field.encoded
    return attributes, natives, set(op.structure.segmented)


@pytest.mark.parametrize("dialect", SHIPPED)
def test_properties(dialect):
    wrong = []
    for record, op in ops_of(dialect):
        for declared, ours in zip(declared_layout(record), our_layout(op)):
            if isinstance(ours, dict):
                declared, ours = sorted(declared.items() - ours.items()), sorted(ours.items() - declared.items())
            if ours != declared:
                wrong.append(f"{op.full_name} has {ours}, and TableGen {declared}")
    assert not wrong, "\n".join(wrong)
