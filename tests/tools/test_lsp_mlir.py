"""`opweave lsp` on MLIR files."""

import re
import textwrap
from pathlib import Path

import pytest
from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException
from pygls.uris import to_fs_path

from opweave import Context, Error
from opweave_tools.lsp.dialects import Dialects
from opweave_tools.lsp.document import Document
from opweave_tools.lsp.mlir.checking import diagnostics
from tests.tools.lsp_editor import editor_in, shared_editor

ERROR, WARNING = lsp.DiagnosticSeverity.Error, lsp.DiagnosticSeverity.Warning


@pytest.fixture
def editor(pytestconfig, tmp_path_factory):
    return shared_editor(pytestconfig, tmp_path_factory)


def function(body):
    return f"func.func @f(%a: i32, %x: f32, %m: memref<4xf32>) {{\n  {body}\n  return\n}}\n"


def test_errors_come_and_go(editor):
    [error] = editor.type(function("%b = arith.addi %a, %nothing : i32"))
    assert (error.severity, error.message, editor.marked(error.range)) == (ERROR, "%nothing is not defined", "%nothing")
    [error] = editor.type(function("%b = arith.addi %x, %x : f32"))
    assert (error.severity, editor.marked(error.range)) == (ERROR, "arith.addi")
    assert editor.close() == []
    assert editor.type(function("%b = job.unknown %a to <here> : i32")) == []


def test_the_others_of_an_error_are_shown(monkeypatch):
    def refuse(context, source, **options):
        error = source.place_at(Error("first"), 0)
        error.others = [source.place_at(Error("second"), 5)]
        raise error

    monkeypatch.setattr(Context, "_parse", refuse)
    found = diagnostics(Document("file:///a.mlir", "a.b\n c.d"), Dialects((), None))
    assert [(item.message, str(item.range)) for item in found] == [("first", "0:0-0:3"), ("second", "1:1-1:4")]


def test_a_misspelt_op_is_a_warning_with_a_fix(editor):
    [warning] = editor.type(function("%b = arith.mulli %a, %a : i32"))
    assert warning.severity == WARNING
    assert editor.fixed(warning) == [function("%b = arith.muli %a, %a : i32")]
    editor.type(function("%other = arith.muli %a, %a : i32"))
    assert editor.fixed(warning) == []


def test_each_part_of_a_file_stands_alone(editor):
    found = editor.type(function("a.b %one") + "// ----- next\n" + function("a.b %two, %‸a"))
    assert [editor.marked(error.range) for error in found] == ["%one", "%two"]
    assert editor.definition().range.start.line == 5


WIDE = '\ufeff// é\u2028\f😀\r\n%a = a.b : i32\r\n\ra.c {s = "é😀"} %‸a, %nothing\n'


def check_positions(editor):
    [error] = editor.type(WIDE)
    assert editor.marked(error.range) == "%nothing"
    assert editor.rename("b") == WIDE.replace("‸", "").replace("%a", "%b")
    editor.type("\ufeff%‸a = a.b : i32 a.c")
    assert editor.marked(editor.definition().range) == "%a"


def test_positions_count_utf16(editor):
    check_positions(editor)


def test_positions_count_what_was_negotiated(tmp_path):
    with editor_in(tmp_path, encoding="utf-8") as editor:
        check_positions(editor)


@pytest.mark.parametrize(
    "body, shown",
    [
        ("a.b %‸m", "%m : memref<4xf32>"),
        ("%‸c = arith.cmpi eq, %a, %a : i32", "%c : i1"),
        ("%p:2 = arith.addui_extended %a, %a : i32, i1\n a.b %‸p#1", "%p#1 : i1"),
        ("%‸p:2 = arith.addui_extended %a, %a : i32, i1", "%p : i32, i1"),
        ("%s, %‸o = arith.addui_extended %a, %a : i32, i1", "%o : i1"),
        ("affine.for %i = 0 to 4 {\n a.b %‸i\n }", "%i : index"),
        ('cf.br ^b(%x : f32)\n^b(%‸y: f32 loc("y")):', "%y : f32"),
        ("%‸c = arith.cmpi eq, %a, %a : i32\n %d = ) (", "%c : i1"),
        ("%u = a.b %a to 4\n a.c %‸u", "%u = a.b %a to 4"),
    ],
)
def test_hover_on_a_value(editor, body, shown):
    editor.type(function(body))
    assert editor.hover() == f"```mlir\n{shown}\n```"


def test_hover_on_an_op(editor):
    editor.type(function("%c = arith.cm‸pi eq, %a"))
    assert editor.hover() == "Compare two integers.\n\n```text\narith.cmpi PREDICATE, %lhs, %rhs {...} : TYPE\n```"


@pytest.mark.parametrize(
    "text, file, key",
    [
        ("cf.cond‸_br", "cf.yaml", "cond_br"),
        ('"cf.b‸r"()', "cf_ops.yaml", "br"),
        ("func.func @f() {\n ret‸urn", "func_ops.yaml", "return"),
        ("!t = !gpu.async.to‸ken", "gpu_data.yaml", "async.token"),
    ],
)
def test_definition_in_a_shipped_spec(editor, text, file, key):
    editor.type(text)
    found = editor.definition()
    path = Path(to_fs_path(found.uri))
    assert (path.name, editor.marked(found.range, path.read_text(encoding="utf-8"))) == (file, key)


# `«...»` marks the definition, and `‹...›` the uses.
NAMES = {
    "a value in two functions": """
        func.func @f(«%a»: i32) -> i32 {
          // %a
          a.b "%a", ‹%a›, %ab
          %ab = arith.addi ‹%a›, ‹%a› : i32
          return ‹%a› : i32
        }
        func.func @g(%a: i32) -> i32 {
          return %a : i32
        }
        """,
    "a result whose name is also inside its op": """
        func.func @f(%c: i1, %a: i32) -> i32 {
          «%r»:2 = scf.if %c -> (i32, i32) {
            %r = arith.addi %a, %a : i32
            scf.yield %r, %r : i32, i32
          } else {
            scf.yield %a, %a : i32, i32
          }
          return ‹%r›#1 : i32
        }
        """,
    "the argument of a loop": """
        func.func @f(%n: index) {
          scf.for «%i» = %n to %n step %n {
            a.b ‹%i›
          }
          %i = arith.addi %n, %n : index
          return
        }
        """,
    "a value that is used before its line": """
        func.func @f() -> i32 {
          cf.br ^b
        ^a:
          return ‹%v› : i32
        ^b:
          «%v» = arith.constant 1 : i32
          cf.br ^a
        }
        """,
    "the argument of an unknown op": """
        job.task @t(«%a»: i32) attributes {job.hot} {
          job.emit [‹%a›]
        }
        job.task @u(%a: i32) {
          job.emit [%a]
        }
        """,
    "a block": """
        func.func @f(%c: i1) {
          cf.cond_br %c, ‹^b›(%c : i1),
            ‹^b›(%c : i1)
        «^b»(%d: i1):
          a.b {
          ^b:
            cf.br ^b
          }
          cf.br ‹^b›(%d : i1)
        }
        """,
    "a symbol in a table": """
        a.b {to = @m::‹@f›, other = @f}
        module @m {
          func.func «@f»() {
            call ‹@"f"›() : () -> ()
            return
          }
        }
        func.func private @f()
        """,
    "a symbol of an unknown op": """
        job.task @t() {
          job.push ‹@q›
        }
        job.queue «@q» : i32
        """,
    "an alias": """
        «#map» = affine_map<(d0) -> (d0)>
        !t = memref<4xf32, ‹#map›>
        a.b {x = ‹#map›, y = #map.z<1>} : !t
        """,
    "a type alias": """
        «!t» = i32
        func.func private @f(‹!t›) -> tuple<‹!t›>
        """,
    "after a missing closing brace": """
        func.func @f(%n: index) {
          scf.for %i = %n to %n step %n {
            a.b %i
          scf.for «%i» = %n to %n step %n {
            a.b ‹%i›
          }
        }
        """,
    "after a missing opening brace": """
        func.func @f(«%n»: index) {
          scf.for %i = ‹%n› to
            a.b ‹%n›
          }
          a.b ‹%n›
        }
        """,
    "after half an op": """
        func.func @f(%a: i32) {
          %b = arith.addi %a,
          «%c» = arith.muli %b, (
          return ‹%c›
        }
        """,
}


@pytest.mark.parametrize("start", ["", ") = (\n"], ids=["as it is", "broken"])
@pytest.mark.parametrize("case", NAMES)
def test_definition_references_and_rename(editor, case, start):
    text = start + textwrap.dedent(NAMES[case]).lstrip()
    plain = str.maketrans("", "", "«»‹›")
    editor.type(re.sub("‹(.)", r"\1‸", text, count=1).translate(plain))
    defined_at = editor.offset(editor.texts[editor.uri], editor.definition().range.start)
    assert defined_at == len(text.partition("«")[0].translate(plain))
    assert [editor.marked(use.range) for use in editor.references(False)] == re.findall("‹(.*?)›", text)
    assert editor.rename("fresh") == re.sub("[«‹](.).*?[»›]", r"\1fresh", text)


def test_rename_of_a_symbol_in_generic_form(editor):
    editor.type('"a.b"() {sym_name = "f"} : () -> ()\n"a.c"() {to = @‸f} : () -> ()')
    assert editor.rename("@a b") == '"a.b"() {sym_name = "a b"} : () -> ()\n"a.c"() {to = @"a b"} : () -> ()'


@pytest.mark.parametrize("name, reason", [("%x", "%x is taken, on line 1"), ("i", "line 2"), ("1a", "cannot be")])
def test_rename_refuses(editor, name, reason):
    editor.type(function("affine.for %i = 0 to 4 { a.b %‸a }"))
    with pytest.raises(JsonRpcException, match=reason):
        editor.rename(name)


def test_outline(editor):
    def tree(symbols):
        return [(symbol.name, symbol.kind.name, *tree(symbol.children or ())) for symbol in symbols]

    editor.type("""
        !t = i32
        module {
          module @m {
            memref.global @g : memref<1xf32>
            func.func @f() {
              %a = call @
            ^next:
        """)
    inner = ("@g", "Variable"), ("@f", "Function", ("^next", "Key"))
    assert tree(editor.outline()) == [("!t", "Constant"), ("@m", "Module", *inner)]


def test_completion_of_the_values_in_sight(editor):
    editor.type("""
        %outside = a.b
        func.func @f(%n: index) {
          affine.for %gone = 0 to 4 {
          }
          %k = arith.constant 1 : i8
          %own = scf.for %i = %n to %n step %n {
            %b = arith.addi %‸
            %later = a.b
        """)
    found = editor.completions()
    assert set(found) == {"%n", "%k", "%i"}
    assert (found["%k"].detail, editor.marked(found["%k"].text_edit.range)) == ("i8", "%")


@pytest.mark.parametrize(
    "body, offered, not_offered",
    [
        ("%b = arith.ad‸", "arith.addi", "math.sin"),
        ('%b = "arith.‸', "arith.addi", "arith"),
        ("‸", "return", "arith.addi"),
        ("%b = ar‸", "arith", "slt"),
        ("%b = arith.cmpi s‸", "slt", "olt"),
        ("%b = arith.addf %x, %x fastmath<‸", "nnan", "slt"),
        ("a.b {s = #gpu.address_space<‸", "workgroup", "nnan"),
        ("a.b : !llvm.‸", "!llvm.ptr", "llvm.add"),
        ("call @‸", "@f", "%a"),
        ("cf.br ^‸\n^exit:", "^exit", "@f"),
    ],
)
def test_completion(editor, body, offered, not_offered):
    editor.type(function(body))
    found = editor.completions()
    assert offered in found and not_offered not in found


def test_a_comment_has_no_completion(editor):
    editor.type(function("// %‸"))
    assert editor.completions() == {}
