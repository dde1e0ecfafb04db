"""Types, attributes and generic ops of unknown dialects, with `allow_unregistered`."""

import pickle

import numpy as np
import pytest

import opweave as ir
from opweave import Context, Error, fresh_symbol_name, rename_symbol, symbol_uses
from opweave_dialects import mlir15, mlir22

MAPS = """
#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#cpu = #x.target<"cpu", #map>
!number = f32
"x.op"() {a = #map1, layout = #x.enc<#map>, on = #x.device<[#cpu], "#cpu">, t = !x.box<4x!number>} : () -> ()
"""
TRANSPOSE = "affine_map<(d0, d1) -> (d1, d0)>"
WAYS = {
    "text": lambda module, context: context.parse(module.to_text()),
    "generic": lambda module, context: context.parse(module.to_text(generic=True)),
    "bytecode": lambda module, context: context.parse_bytecode(module.to_bytecode()),
    "clone": lambda module, context: context.parse(module.clone().to_text()),
    "pickle": lambda module, context: context.parse(pickle.loads(pickle.dumps(module)).to_text()),
}


@pytest.mark.parametrize("way", WAYS)
def test_aliases_in_unknown_text_keep_their_meaning(context, way):
    [op] = WAYS[way](context.parse(MAPS), context).body.entry
    assert op.attributes["layout"].body == f"enc<{TRANSPOSE}>"
    assert op.attributes["on"].body == f'device<[#x.target<"cpu", {TRANSPOSE}>], "#cpu">'
    assert op.attributes["t"].value.body == "box<4xf32>"


def test_they_do_in_mlir_15():
    context = Context(mlir15, allow_unregistered=True)
    [op] = context.parse(context.parse(MAPS).to_text()).body.entry
    assert op.attributes["on"].body == f'device<[#x.target<"cpu", {TRANSPOSE}>], "#cpu">'


def test_two_files_may_give_an_alias_different_meanings(context):
    first, second = (context.parse(f'#a = {n} : i8\n"x.op"() {{v = #x.v<#a>}} : () -> ()') for n in (1, 2))
    first.body.entry.append(second.body.entry.first_op)
    again = context.parse(first.to_text())
    assert [op.attributes["v"].body for op in again.body.entry] == ["v<1 : i8>", "v<2 : i8>"]
    assert again.to_text() == first.to_text()


@pytest.mark.parametrize("way", WAYS)
def test_resources_and_distinct_attributes_in_unknown_text_are_kept(context, way):
    text = """
    "x.op"() {a = distinct[7]<>, b = #x.id<distinct[3]<>, distinct[7]<>>, w = #x.w<dense_resource<blob> : tensor<1xi8>>} : () -> ()
    {-# dialect_resources: {builtin: {blob: "0x0100000005"}} #-}
    """
    printed = WAYS[way](context.parse(text), context).to_text()
    assert "a = distinct[0]<>, b = #x.id<distinct[1]<>, distinct[0]<>>" in printed
    assert 'blob: "0x0100000005"' in printed


GLOBALS = """
"x.global"() <{init = #x.ref<@init>, sym_name = "w"}> : () -> ()
func.func private @init(tensor<2xf32, #x.by<@init>>)
"x.func"() <{sym_name = "main"}> ({
  "x.load"() {from = @w, then = @init} : () -> ()
}) : () -> ()
"""


def test_a_name_among_the_properties_is_a_symbol(context):
    module = context.parse(GLOBALS)
    assert module.lookup("w").name == "x.global"
    assert fresh_symbol_name(module, "w") == "w_0"
    with pytest.raises(Error, match="@w a second time"):
        context.parse(GLOBALS + "func.func private @w()")
    module.lookup("w").properties = {"sym_name": "v"}
    assert module.lookup("w") is None and module.lookup("v").name == "x.global"


def test_renaming_reaches_into_unknown_text_and_regions(context):
    module = context.parse(GLOBALS)
    assert [op.name for op in symbol_uses(module.lookup("init"))] == ["x.global", "func.func", "x.load"]
    rename_symbol(module.lookup("init"), "set up")
    rename_symbol(module.lookup("w"), "weights")
    expected = GLOBALS.replace("@init", '@"set up"').replace("@w", "@weights").replace('"w"', '"weights"')
    assert module.to_text() == context.parse(expected).to_text()


def test_an_unknown_op_that_holds_a_namesake_is_its_table(context):
    module = context.parse("""
    func.func private @f()
    "x.library"() <{sym_name = "lib"}> ({
      func.func private @f()
      "x.use"() {inner = @f} : () -> ()
    }) : () -> ()
    "x.use"() {outer = @f, path = @lib::@f} : () -> ()
    """)
    rename_symbol(module.lookup(ir.SymbolRefAttr("lib", "f")), "g")
    assert "{inner = @g}" in str(module) and "{outer = @f, path = @lib::@g}" in str(module)


@pytest.mark.parametrize(
    "type", ["memref<8xf32, #x.space<fast>>", "memref<8xf32, #x.layout, 3>", "memref<2x!x.t>", "vector<2x!x.t>"]
)
def test_a_container_takes_what_is_unknown(context, type):
    assert str(context.parse_type(type)) == type


COPYIN = 'func.func @f(%a: {0}) {{\n%0 = "acc.copyin"(%a) <{{operandSegmentSizes = array<i32: 1, 0, 0, 0>, varType = f64}}> : ({0}) -> {0}\nreturn\n}}'


def test_an_unknown_type_may_have_any_interface(context):
    module = context.parse(COPYIN.format("!fir.ref<f64>"))
    assert context.parse(str(module)).to_text(generic=True) == module.to_text(generic=True)
    with pytest.raises(Error, match="needs 'var'"):
        context.parse(COPYIN.format("f64"))


def test_a_syntax_that_needs_to_know_names_the_option(context):
    with pytest.raises(Error, match="--keep-unknown-syntax"):
        context.parse(
            "func.func @f(%m: !x.ref<f32>) {\n%r = acc.copyin varPtr(%m : !x.ref<f32>) -> !x.ref<f32>\nreturn\n}"
        )


@pytest.mark.parametrize("body", ["%0 = arith.addi %a, %a : !x.t\nreturn", "return %a : !x.t"])
def test_what_can_be_known_is_still_refused(context, body):
    with pytest.raises(Error):
        context.parse(f"func.func @f(%a: !x.t) {{\n{body}\n}}")


MASK = np.tri(16, dtype=bool)
BYTES, PACKED = MASK.tobytes().hex().upper(), np.packbits(MASK, bitorder="little").tobytes().hex().upper()


@pytest.mark.parametrize(
    "op, given, printed",
    [("arith", BYTES, BYTES), ("arith", PACKED, PACKED), ("stablehlo", BYTES, BYTES), ("stablehlo", PACKED, BYTES)],
    ids=["bytes", "packed", "stablehlo bytes", "stablehlo packed"],
)
def test_bits_print_as_their_tools_read_them(op, given, printed):
    module = Context(mlir22).parse(f'%0 = {op}.constant dense<"0x{given}"> : tensor<16x16xi1>')
    assert (np.asarray(module.body.entry.first_op.value) == MASK).all()
    assert f'"0x{printed}"' in str(module) and f'"0x{printed}"' in str(pickle.loads(pickle.dumps(module.clone())))


def test_own_attributes_stay_generic_for_a_tool_that_refuses_them_in_a_dictionary(context):
    alloc = '%0 = "memref.alloc"() <{alignment = 64, operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<4xf32>\n'
    assert "memref.alloc() {alignment" in str(context.parse(alloc))
    assert '"memref.alloc"() <{alignment' in str(context.parse(alloc + '"util.return"() : () -> ()'))
