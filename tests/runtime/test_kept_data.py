"""Data comes through mapping, arrays, bytecode and pickles as it was."""

import pickle

import ml_dtypes
import numpy as np
import pytest

import opweave as ir
from opweave_dialects import mlir22


def with_blob(type, digits):
    blob = f'{{-# dialect_resources: {{ builtin: {{ w: "0x02000000{digits}" }} }} #-}}'
    return f"module attributes {{x.a = dense_resource<w> : {type}}} {{}}\n{blob}"


def swap(old, new):
    return lambda item: new if item is old else None


def test_a_mapped_resource_keeps_its_numbers(context):
    module = context.parse(with_blob("tensor<4xf16>", "003C004000420044"))
    ir.map_nested(module, swap(ir.f16, ir.bf16))
    again = context.parse(module.to_text()).attributes["x.a"]
    assert (again.values, str(again.type)) == ([1, 2, 3, 4], "tensor<4xbf16>")


def test_a_program_cannot_give_a_blob_a_type_of_another_size(context):
    module = context.parse(with_blob("tensor<4xf16>", "003C004000420044"))
    longer = swap(module.attributes["x.a"].type, context.parse_type("tensor<5xf16>"))
    with pytest.raises(ir.Error, match="has 8 bytes, but tensor<5xf16> takes 10"):
        ir.map_nested(module, longer)


def test_a_blob_that_is_read_with_the_wrong_size_has_no_values(context):
    module = context.parse(with_blob("tensor<4xf16>", "003C00400042"))
    with pytest.raises(ir.Error, match="does not hold the elements"):
        ir.map_nested(context.parse_bytecode(module.to_bytecode()), swap(ir.f16, ir.f32))


@pytest.mark.parametrize(
    "text, mapped",
    [
        ("sparse<[[1]], [5]> : tensor<2xi64>", "sparse<1, 5> : tensor<2xi8>"),
        ("memref<2xi64, 300>", "memref<2xi8, 300>"),
    ],
)
def test_the_storage_of_indices_and_memory_spaces_is_not_mapped(context, text, mapped):
    new = ir.map_nested(context.parse_attribute(text), swap(ir.i64, ir.i8))
    assert context.parse_attribute(str(new)) is new
    assert str(new) == mapped


@pytest.mark.parametrize(
    "text, items",
    [
        (f"dense<[1, {2**100 + 1}]> : tensor<2xi128>", [1, 2**100 + 1]),
        (f"dense<[1, {2**63 + 1}]> : tensor<2xi65>", [1, 2**63 + 1]),
        ("dense<[0, -1]> : tensor<2xsi1>", [0, -1]),
        ("dense<[1, -2]> : tensor<2xi2>", [1, -2]),
        ("dense<[1.5, 2.0]> : tensor<2xf128>", [1.5, 2.0]),
    ],
)
def test_an_array_has_the_exact_numbers(context, text, items):
    array = np.asarray(context.parse_attribute(text))
    assert array.dtype != bool and [int(item) if type(items[0]) is int else item for item in array] == items


def test_no_array_is_made_by_rounding(context):
    with pytest.raises(ir.Error, match="exactly"):
        np.asarray(context.parse_attribute("dense<0x3FFF0000000000000000000000000001> : tensor<1xf128>"))


def test_equal_narrow_arrays_give_one_attribute():
    plain, extended = (np.frombuffer(data, ml_dtypes.int4) for data in (b"\x0f\x01", b"\xff\x01"))
    assert ir.DenseElementsAttr(plain) is ir.DenseElementsAttr(extended)


@pytest.mark.parametrize(
    "attributes",
    [
        "x.a = distinct[0]<1>, x.b = distinct[1]<[distinct[0]<1>]>",
        "x.a = distinct[0]<dense_resource<w> : tensor<1xi16>>",
        "x.a = distinct[0]<distinct[1]<>>, x.b = #x.y<distinct[0]<distinct[1]<>>>, x.c = distinct[1]<>",
    ],
)
def test_bytecode_keeps_what_is_inside_a_distinct(context, attributes):
    blob = '{-# dialect_resources: { builtin: { w: "0x020000000100" } } #-}'
    module = context.parse(f"module attributes {{{attributes}}} {{}}\n{blob}")
    assert context.parse_bytecode(module.to_bytecode()).to_text() == module.to_text()


def test_an_external_blob_is_written_as_a_blob(context):
    module = context.parse('module {}\n{-# external_resources: { e: { b: "0x40000000ABCD", s: "0xyz" } } #-}')
    data = module.to_bytecode()
    assert data.index(b"\xab\xcd") % 64 == 0 and b"ABCD" not in data
    assert context.parse_bytecode(data).to_text() == module.to_text()


def test_a_pickle_holds_nothing_else_of_its_file(context):
    text = """// a secret comment
    func.func private @secret(!llvm.struct<"secret", (i8)>)
    func.func @f(%x: i32) { return } // another secret
    {-# external_resources: { e: { s: "secret" } } #-}"""
    function = context.parse(text).lookup("f")
    data = pickle.dumps(function.clone())
    assert b"secret" not in data
    again = pickle.loads(pickle.dumps(pickle.loads(data)))
    assert again.location is function.location and again.arguments[0].location is function.arguments[0].location
    assert again.error("is odd").line == 3


def test_ops_as_keys_share_one_listing_that_follows_edits(context):
    module = context.parse('"x.a"() : () -> ()\n"x.b"() : () -> ()')
    first, second = module.body.operations
    held = first.__reduce__()
    assert held[1][0] is second.__reduce__()[1][0]
    first.move_after(second)
    assert [op.name for op in pickle.loads(pickle.dumps([first, second]))] == ["x.a", "x.b"]


def test_one_name_of_a_type_has_one_body():
    text = 'func.func private @{}(!llvm.struct<"s", ({})>)'
    home, other, alike = (
        ir.Context(mlir22).parse(text.format(*own)) for own in ("f i8".split(), ("g", "f32"), ("h", "i8"))
    )
    alike.lookup("h").move_after(home.lookup("f"))
    home.verify()
    other.lookup("g").move_after(home.lookup("f"))
    with pytest.raises(ir.Error, match="that name stands for"):
        home.verify()


def test_a_fused_location_is_what_its_text_reads_as(context):
    a, b = ir.NameLoc("a"), ir.NameLoc("b")
    for location in (
        ir.FusedLoc([a, a]),
        ir.FusedLoc([a, b, a]),
        ir.FusedLoc([]),
        ir.FusedLoc([ir.FusedLoc([a, b]), b]),
    ):
        assert context.parse_attribute(str(location)) is location


def test_long_values_are_copied_until_a_loop_asks_for_them():
    dense = ir.DenseElementsAttr(np.arange(5000, dtype=np.int16))
    dense.values[0] = 7
    assert [dense.values[position] for position in range(5000)] == list(range(5000))
    assert dense.values is dense.values
    with pytest.raises(ir.Error, match="change a copy"):
        dense.values[0] = 7
