"""Rules that cannot be golden cases: `mlir-opt` crashes on the input or damages it, or they concern growth or edits."""

import pytest

from opweave import AffineMapAttr, Context, Error, Operation, UnregisteredOp, VectorType, cse, f32
from opweave_dialects import mlir15, mlir22
from opweave_dialects.mlir22 import affine_scopes, arith, llvm, vector

GAPPED = "memref<4x4xf32, affine_map<(d0, d1) -> (d0 * 8 + d1)>>"
EMPTY_GROUP = f"%0 = memref.collapse_shape %a [[0, 1], []] : {GAPPED} into memref<16x1xf32>"
EMPTY_ARG_ATTRS = '"llvm.func"() ({}) {arg_attrs = [{}], function_type = !llvm.func<void (i32)>, sym_name = "f"}'


def function(argument, body):
    return f"func.func @f(%a: {argument}) {{\n{body}\nreturn\n}}"


def tagged_blocks(count):
    lines = (
        f"%{n} = llvm.blockaddress <function = @f, tag = <id = {n}>> : !llvm.ptr\nllvm.blocktag <id = {n}>\n"
        for n in range(count)
    )
    return f"llvm.func @f() {{\n{''.join(lines)}llvm.return\n}}"


@pytest.mark.parametrize(
    "release, argument, body, message",
    [
        (mlir22, "!llvm.ptr", "%0 = acc.copyin varPtr(%a : !llvm.ptr) -> !llvm.ptr", "needs varType"),
        (mlir22, "!llvm.ptr", "acc.copyout accPtr(%a : !llvm.ptr) to varPtr(%a : !llvm.ptr)", "needs varType"),
        (mlir22, GAPPED, EMPTY_GROUP, "empty group"),
        (mlir15, GAPPED, EMPTY_GROUP, "empty group"),
    ],
)
def test_what_crashes_mlir_opt_is_refused(release, argument, body, message):
    with pytest.raises(Error, match=message):
        Context(release).parse(function(argument, body))


@pytest.mark.parametrize("release", [mlir15, mlir22])
def test_a_list_of_empty_argument_attributes_counts_as_none(release):
    [function] = Context(release).parse(EMPTY_ARG_ATTRS + " : () -> ()").body.entry
    assert function.arg_attrs is None and str(function) == "llvm.func @f(i32)"


@pytest.mark.parametrize(
    "release, text",
    [
        (mlir22, 'gpu.module @m {\n"gpu.func"() ({gpu.return}) {function_type = () -> (), sym_name = "k"} : () -> ()}'),
    ],
)
def test_what_mlir_opt_damages_is_kept(release, text):
    module = Context(release).parse(text)
    assert Context(release).parse(module.to_text()).to_text(generic=True) == module.to_text(generic=True)


@pytest.mark.parametrize("flag", ["i64", "i128"])
def test_a_wide_negative_case_keeps_its_sign(context, flag):
    text = function(flag, f"cf.switch %a : {flag}, [default: ^next, -1: ^next]\n^next:")
    assert "-1: ^bb1" in context.parse(text).to_text()


def test_block_addresses_share_one_walk_of_their_function(context, monkeypatch):
    walked, walk = [], Operation.walk
    monkeypatch.setattr(Operation, "walk", lambda op, *kind: walked.append(op) or walk(op, *kind))
    context.parse(tagged_blocks(200))
    assert len(walked) < 10


def test_block_addresses_see_edits(context):
    module = context.parse(tagged_blocks(2))
    first, second = module.walk(llvm.BlockTagOp)
    first.tag, second.tag = second.tag, first.tag
    module.verify()
    second.erase()
    with pytest.raises(Error, match="refers to a tag"):
        module.verify()


def test_a_chip_number_that_overflows_is_refused(context):
    with pytest.raises(Error, match="needs a chip"):
        context.parse(f'gpu.module @m [#nvvm.target<chip = "sm_{"9" * 5000}">] {{}}')


@pytest.mark.parametrize("release", [mlir15, mlir22])
def test_a_constant_of_thousands_of_digits_is_named_after_them(release):
    digits = "9" * 5000
    assert f"%c{digits}_i20000 = " in Context(release).parse(f"%0 = arith.constant {digits} : i20000").to_text()


@pytest.mark.parametrize("marks, left", [("", 1), ("{has_side_effect = false}", 1), ("{has_side_effect = true}", 3)])
def test_a_custom_call_has_side_effects_only_if_it_says_so(context, marks, left):
    calls = "".join(f"%{n} = stablehlo.custom_call @f() {marks} : () -> tensor<f32>\n" for n in range(3))
    module = context.parse(calls + '"a.use"(%0, %1) : (tensor<f32>, tensor<f32>) -> ()')
    cse(module)
    assert module.to_text().count("custom_call") == left


LONG = "100000000000"
SPLAT = f"dense<0> : tensor<{LONG}xindex>"
GEP = f'"llvm.getelementptr"(%a) {{structIndices = dense<0> : tensor<{LONG}xi32>}} : (!llvm.ptr<i8>) -> !llvm.ptr<i8>'


@pytest.mark.parametrize(
    "release, argument, op",
    [
        (mlir22, f"vector<{LONG}xf32>", f"%0 = vector.to_elements %a : vector<{LONG}xf32>"),
        (mlir22, f"vector<{LONG}xf32>", f'%0 = "vector.to_elements"(%a) : (vector<{LONG}xf32>) -> f32'),
        (
            mlir22,
            "i1",
            f'builtin.module {{ "tosa.variable"() <{{sym_name = "v", type = f32, var_shape = {SPLAT}}}> : () -> () }}',
        ),
        (mlir15, "!llvm.ptr<i8>", GEP),
    ],
)
def test_no_list_is_as_long_as_a_huge_number_in_the_input(release, argument, op):
    with pytest.raises(Error, match=r"^<input>:2:.* at most 1048576 "):
        Context(release).parse(function(argument, op))


def test_a_huge_vector_cannot_be_taken_apart_by_a_program():
    with pytest.raises(Error, match="at most 1048576 results"):
        vector.ToElementsOp(UnregisteredOp("a.b", result_types=[VectorType([int(LONG)], f32)]))


def test_a_huge_splat_of_sizes_is_not_spelled_out(context):
    text = f'%0 = "shape.const_shape"() <{{shape = {SPLAT}}}> : () -> !shape.shape'
    assert text in context.parse(text).to_text()


def test_a_transpose_in_mlir_15_keeps_the_order_of_its_terms():
    [source] = Context(mlir15).parse("%0 = memref.alloc() : memref<4x1xf32>").body.operations
    view = mlir15.memref.TransposeOp(source, AffineMapAttr.permutation([1, 0]))
    assert str(view.result.type) == "memref<1x4xf32, affine_map<(d0, d1) -> (d1 + d0)>>"


@pytest.mark.parametrize("release, mask", [(mlir15, "[]"), (mlir22, "array<i32>")])
def test_an_empty_shuffle_mask_gives_the_generic_form(release, mask):
    lanes = "vector<2xi32>"
    op = f'%0 = "llvm.shufflevector"(%a, %a) {{mask = {mask}}} : ({lanes}, {lanes}) -> {lanes}'
    assert '"llvm.shufflevector"' in Context(release).parse(function(lanes, op)).to_text()


def test_an_op_in_a_function_prints_an_operand_that_is_in_no_block(context):
    module = context.parse(function("f32", "%0 = arith.negf %a : f32"))
    op = module.lookup("f").body.operations[0]
    op.set_operand(0, UnregisteredOp("a.b", result_types=[f32]))
    assert "%<outside>" in str(op)


@pytest.mark.parametrize("release", [mlir15, mlir22])
def test_a_transpose_takes_a_plain_order(release):
    [source] = Context(release).parse("%0 = memref.alloc() : memref<2x3xf32>").body.operations
    view = release.memref.TransposeOp(source, [1, 0])
    assert view.permutation is AffineMapAttr.permutation([1, 0]) and view.result.type.shape == (3, 2)
    with pytest.raises(Error):
        release.memref.TransposeOp(source, [1, 1])


@pytest.mark.parametrize(
    "dictionary, shown", [("", "emitc.func @f"), ('{sym_visibility = "nested"}', "func nested @f")]
)
def test_a_discardable_attribute_is_not_taken_from_the_properties(context, dictionary, shown):
    properties = '<{sym_visibility = "private", function_type = () -> (), sym_name = "f"}>'
    assert shown in context.parse(f'"emitc.func"() {properties} ({{ emitc.return }}) {dictionary} : () -> ()').to_text()


def loads_over_a_chain(link, subscript, count):
    """In a loop, where each link is a symbol or a dimension only because the one before it is."""
    lines = ["%v0 = arith.constant 0 : index"]
    for n in range(1, count + 1):
        lines.append(f"%v{n} = {link.format(f'%v{n - 1}')}")
        lines.append(f"%x{n} = affine.load %a[{subscript.format(f'%v{n}')}] : memref<8xf32>")
    return function("memref<8xf32>", "\n".join(["affine.for %i = 0 to 8 {", *lines, "}"]))


@pytest.mark.parametrize(
    "link, subscript",
    [
        ("arith.addi {0}, {0} : index", "symbol({})"),
        ("arith.addi {0}, {0} : index", "{}"),
        ("affine.apply affine_map<(a, b) -> (a + b)>({}, %i)", "{}"),
    ],
)
def test_affine_loads_share_one_walk_of_a_chain(context, monkeypatch, link, subscript):
    steps, holds = [], affine_scopes._holds

    def counted(value, needs, topic):
        return holds(value, lambda current: steps.append(current) or needs(current), topic)

    monkeypatch.setattr(affine_scopes, "_holds", counted)
    context.parse(loads_over_a_chain(link, subscript, 300))
    assert 300 <= len(steps) < 3 * 300


def test_affine_loads_see_edits(context):
    module = context.parse(loads_over_a_chain("arith.addi {0}, {0} : index", "symbol({})", 3))
    first, *_ = module.walk(arith.AddIOp)
    first.set_operand(0, first.block.arguments[0])
    with pytest.raises(Error, match="valid dimensions and symbols"):
        module.verify()
    first.set_operand(0, first.rhs)
    module.verify()


def test_the_later_of_two_equal_tags_is_blamed_after_an_edit(context):
    module = context.parse(tagged_blocks(2))
    first, second = module.walk(llvm.BlockTagOp)
    first.tag = second.tag
    next(iter(module.walk(llvm.BlockAddressOp))).erase()
    with pytest.raises(Error, match="<input>:5:.*repeats a tag"):
        module.verify()
