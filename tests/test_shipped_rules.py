"""Rules that cannot be golden cases: `mlir-opt` crashes on the input or damages it, or they concern growth or edits."""

import pytest

from opweave import Context, Error, Operation
from opweave_dialects import mlir15, mlir22
from opweave_dialects.mlir22 import llvm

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
