"""Corners of the text format, with the answers of `mlir-opt`."""

import pytest

from opweave import Context, DenseElementsAttr, Error
from opweave.text.printing.printer import Printer
from opweave_dialects import mlir15


def test_properties_win_over_the_dictionary(context):
    text = '%0 = "arith.constant"() <{value = 1 : i32}> {value = 2 : i32} : () -> i32'
    assert "arith.constant 1 : i32" in context.parse(text).to_text()


@pytest.mark.parametrize("type", ["i1", "ui1", "si1"])
def test_elements_of_one_bit_are_true_or_false(context, type):
    assert str(context.parse_attribute(f"dense<[true, 0]> : tensor<2x{type}>")).startswith("dense<[true, false]>")


@pytest.mark.parametrize("text", ["-1.0 : f8E8M0FNU", "strided<[-9223372036854775808]>", "-0 : i32", "128 : si8"])
def test_a_number_that_would_change_is_refused(context, text):
    with pytest.raises(Error):
        context.parse_attribute(text)


def test_an_alias_may_stand_for_the_type_of_a_call(context):
    text = "!f = (i1) -> i1\nfunc.func @f(%a: i1) -> i1 {\n%b = call @f(%a) : !f\nreturn %b : i1\n}"
    assert "call @f(%arg0) : (i1) -> i1" in context.parse(text).to_text()


def test_an_operand_that_only_the_ops_own_region_defines_is_refused(context):
    text = '"a.b"(%c) : (index) -> ()\nscf.for %i = %c to %c step %c {\n%c = arith.constant 2 : index\n}'
    with pytest.raises(Error, match="defined only inside it"):
        context.parse(text)


def test_each_flag_may_be_quoted(context):
    assert str(context.parse_attribute('#arith.overflow<"nsw", nuw>')) == "#arith.overflow<nsw, nuw>"


def test_a_bracketed_array_drops_signedness_and_has_few_types():
    assert str(Context(mlir15).parse_attribute("[:si32 7]").element_type) == "i32"
    for text in ("[:i1 true]", "[:f16 1.0]", "[:i7 1]"):
        with pytest.raises(Error, match="the items of an array are"):
            Context(mlir15).parse_attribute(text)


def test_numbers_cannot_be_elements_of_a_type_that_holds_strings(context):
    with pytest.raises(Error, match="are strings"):
        DenseElementsAttr([1, 2], context.parse_type("vector<2x!llvm.ptr>"))


def test_a_wide_float_is_hexadecimal_only_where_decimal_would_lose_bits(context):
    assert str(context.parse_attribute("0x1 : f128")) == "0x1 : f128"
    assert str(context.parse_attribute("0.1 : f128")) == "0.100000000000000005551115123125782702 : f128"


def test_an_alignment_is_printed_unsigned():
    text = 'func.func @f(%p: !spv.ptr<f32, Function>) {\n%0 = spv.Load "Function" %p ["Aligned", -1] : f32\nreturn\n}'
    assert '["Aligned", 4294967295]' in Context(mlir15).parse(text).to_text()


def test_an_implicit_terminator_keeps_the_place_of_the_text(context):
    module = context.parse('%c = arith.constant true\nscf.if %c {\n} loc("x")', "f.mlir")
    assert [str(op.location) for op in module.walk() if op.name == "scf.yield"] == ['loc("f.mlir":2:1)']


def test_only_a_written_location_is_explicit(context):
    plain, marked = context.parse('%0 = arith.constant 0\n%1 = arith.constant 1 loc("here")').regions[0].entry
    assert plain.explicit_location is None and plain.location.line == 1
    assert marked.explicit_location is marked.location and str(marked.location) == 'loc("here")'


@pytest.mark.parametrize(
    "suffix, expected", [("", 'loc("<input>":2:40)'), (' loc("here")', 'loc("here")'), (" loc(#a)", 'loc("late")')]
)
def test_a_wrapped_op_shares_its_location(context, suffix, expected):
    text = f"""func.func @f() {{ %0 = spirv.Constant 1 : i32
%1 = spirv.SpecConstantOperation wraps "spirv.IAdd"(%0, %0) : (i32, i32) -> i32{suffix}
return }}
#a = loc("late")"""
    _, wrapper, _ = context.parse(text).lookup("f").body.entry
    assert [str(op.location) for op in wrapper.walk()] == [expected] * 3


def test_a_hook_may_print_the_types_of_any_iterable(context):
    module = context.parse("%a = arith.constant 1 : i32\n%b = arith.constant 1.0 : f32")
    printer = Printer(context.release, generic=False, debuginfo=False, use_aliases=False)
    assert printer.types(result for op in module.walk() for result in op.results) == "i32, f32"


@pytest.mark.parametrize(
    "wish, name",
    [("{} count", "%_7B7D_count"), ("é", "%_C3A9"), ("(", "%_28"), (" a", "%_a"), ("1a", "%_1a"), ("-", "%-")],
)
def test_a_name_never_starts_with_a_code(context, wish, name):
    assert f"{name} = smt.declare_fun" in context.parse(f'%0 = smt.declare_fun "{wish}" : !smt.int').to_text()
