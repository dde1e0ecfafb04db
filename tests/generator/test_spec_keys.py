"""Each key of a spec is described in the schema, and docs/spec-keys.md is made from that."""

from opweave_gen.loading.schema import json_schema

START = """\
# The keys of a spec

Every key, by the mapping that has it. [The spec language](spec-language.md) explains how they work together.

<!-- Made from loading/schema.py by `pytest tests/generator/test_spec_keys.py --update-goldens`. -->
"""
# With fewer keys in common, a table is easier to read whole.
LEAST_SHARED = 5


def records():
    """By title, the description of each key. Each comes after the first that refers to it."""
    schema = json_schema()
    found, waiting = {}, [schema]
    while waiting:
        node = waiting.pop(0)
        if isinstance(node, list):
            waiting[:0] = node
        elif isinstance(node, dict) and "$ref" in node:
            waiting.append(schema["$defs"].pop(node["$ref"].rpartition("/")[2], None))
        elif isinstance(node, dict) and "properties" in node:
            found[node["title"]] = {key: shape.get("description") for key, shape in node["properties"].items()}
            waiting[:0] = node["properties"].values()
        elif isinstance(node, dict):
            waiting[:0] = node.values()
    assert not schema["$defs"]
    return found


def page():
    lines, earlier = [START], {}
    for title, keys in records().items():
        lines += [f"## {title}", ""]
        within = [
            name for name, other in earlier.items() if LEAST_SHARED <= len(other) and other.items() <= keys.items()
        ]
        base = max(within, key=lambda name: len(earlier[name]), default=None)
        own = [f"| `{key}` | {text} |" for key, text in keys.items() if key not in earlier.get(base, ())]
        if base:
            lines += [f"The keys of [{base}](#{base.lower()}), and these:", ""]
        lines += ["| Key | Meaning |", "| --- | --- |", *own, ""]
        earlier[title] = keys
    return "\n".join(lines)


def test_every_key_has_a_description():
    assert not [(title, key) for title, keys in records().items() for key, text in keys.items() if not text]


def test_the_page_is_current(root, update):
    path = root / "docs" / "spec-keys.md"
    if update:
        path.write_text(page(), encoding="utf-8")
    assert path.read_text(encoding="utf-8") == page()
