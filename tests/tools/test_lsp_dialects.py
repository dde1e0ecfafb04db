"""`opweave lsp` with a user's dialect, and whose code it runs."""

from lsprotocol import types as lsp

from opweave_gen.generate import generate
from tests.tools.lsp_editor import editor_in

SPEC = """\
dialect: t
hooks: t_hooks.py
ops:
  use:
    summary: Use a number.
    operands: {input: SignlessInteger}
    syntax: " $input : $input.type"
    verify: [{hook: check_use}]
"""
MARK = "open('ran', 'w').close()\n"
HOOKS = f"""from typing import Any
{MARK}
def check_use(op: Any) -> None:
    print("a hook may print")
    while op.input.type.width == 2:
        pass
"""


def uses(type):
    return f"%a = a.b : {type}\nt.u‸se %a : {type}"


def write_dialect(folder):
    (folder / "t.yaml").write_text(SPEC)
    (folder / "t_hooks.py").write_text(HOOKS)


def test_opening_a_folder_runs_none_of_its_code(tmp_path):
    write_dialect(tmp_path)
    for name in ("t", "yaml", "pickle", "opweave_tools", "sitecustomize"):
        (tmp_path / f"{name}.py").write_text(MARK)
    with editor_in(tmp_path) as editor:
        assert editor.type(SPEC.replace("Signless", "Sign‸less"), "t.yaml") == []
        assert editor.definition() and editor.hover() and editor.completions()
        # The hooks are read all the same.
        [error] = editor.type(SPEC.replace("check_use", "check_us"), "t.yaml")
        assert editor.fixed(error) == [SPEC]
        [error] = editor.type(SPEC + "    derived: {x: \"open('ran', 'w')\"}\n", "t.yaml")
        editor.save("t.yaml")
        assert editor.type(uses("f32")) == []
        assert editor.hover() is None
    assert not (tmp_path / "ran").exists()


def test_a_named_spec_is_loaded_again_when_it_is_saved(tmp_path):
    write_dialect(tmp_path)
    with editor_in(tmp_path, "--dialect", "t.yaml") as editor:
        assert editor.type(uses("i32")) == [] and (tmp_path / "ran").exists()
        [error] = editor.type(uses("f32"))
        assert "'t.use'" in error.message
        found, uri = editor.definition(), editor.uri
        assert (found.uri, str(found.range)) == ((tmp_path / "t.yaml").as_uri(), "3:2-3:5")

        editor.type(SPEC.replace("SignlessInteger", "Flot"), "t.yaml")
        editor.save("t.yaml")
        [warning] = editor.client.diagnostics[uri]
        assert warning.severity == lsp.DiagnosticSeverity.Warning and "t.yaml is not loaded" in warning.message

        editor.type(SPEC.replace("SignlessInteger", "i8 | FloatType"), "t.yaml")
        editor.save("t.yaml")
        assert not editor.client.diagnostics[uri]
        assert len(editor.type(uses("i32"))) == 1


def test_a_generated_package_whose_hook_loops_until_it_is_mended(tmp_path):
    write_dialect(tmp_path)
    generate([tmp_path / "t.yaml"], tmp_path / "made")
    with editor_in(tmp_path, "--dialect", "made", "--timeout", "3") as editor:
        [error] = editor.type(uses("i2"))
        assert error.message.startswith("this file was not checked")
        [error] = editor.type(uses("f32"))
        assert "'t.use'" in error.message
        assert editor.definition().uri == (tmp_path / "t.yaml").as_uri()

        (tmp_path / "t.yaml").write_text(SPEC.replace("SignlessInteger", "f32").partition("    verify")[0])
        generate([tmp_path / "t.yaml"], tmp_path / "made")
        assert editor.type(uses("f32")) == []
