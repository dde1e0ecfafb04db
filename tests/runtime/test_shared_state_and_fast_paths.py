"""What is shared, put off or cut short for speed behaves like the rest."""

import random

import pytest

from opweave import Block, Builder, Context, Error, FloatAttr, f32, i32
from opweave_dialects import mlir22
from opweave_dialects.mlir22 import arith

SUMS = """func.func @f(%a: i32) {
  %0 = arith.addi %a, %a : i32
  %1 = arith.addi %a, %a : i32
  return
}"""
DIGITS = random.Random(0).randbytes(200_000).hex().upper()
WEIGHTS = f'dense<"0x{DIGITS}"> : tensor<200000xi8>'


def parse(text):
    return Context(mlir22, allow_unregistered=True).parse(text)


def built_sums():
    with Builder(block := Block([i32])):
        return [arith.AddIOp(block.arguments[0], block.arguments[0]) for _ in range(2)]


@pytest.mark.parametrize(
    "sums",
    [
        lambda: parse(SUMS).walk(arith.AddIOp),
        lambda: Context(mlir22).parse_bytecode(parse(SUMS).to_bytecode()).walk(arith.AddIOp),
        built_sums,
    ],
    ids=["text", "bytecode", "constructor"],
)
@pytest.mark.parametrize(
    "change",
    [
        lambda op: setattr(op, "overflow_flags", "nsw"),
        lambda op: op.attributes.update(note=1),
        lambda op: op.attributes.pop("overflowFlags"),
    ],
    ids=["field", "add", "remove"],
)
def test_changing_attributes_leaves_those_of_other_ops(sums, change):
    first, second = sums()
    change(first)
    assert first.attributes != second.attributes
    for op in (second, *sums()):
        assert {key: str(value) for key, value in op.attributes.items()} == {"overflowFlags": "#arith.overflow<none>"}


def test_long_data_prints_wherever_it_stands(opweave):
    text = f"""#loc = loc(unknown)
module {{
  "user.op"() {{a = [{WEIGHTS}], b = dense_resource<blob> : tensor<200000xi8>}} : () -> () loc(#loc1)
}} loc(#loc)
#loc1 = loc(fused<{WEIGHTS}>[#loc])

{{-#
  dialect_resources: {{
    builtin: {{
      blob: "0x04000000{DIGITS}"
    }}
  }}
#-}}
"""
    module = parse(text)
    printed = module.to_text(debuginfo=True)
    assert printed.count(DIGITS) == 3 and "\0" not in printed
    assert sorted(printed.splitlines()) == sorted(text.splitlines())
    assert opweave("opt", "--allow-unregistered-dialect", "--mlir-print-debuginfo", input=text).stdout == printed + "\n"
    [op] = module.body.operations
    assert all(WEIGHTS in str(part) for part in (op, module.body, op.attributes["a"]))


def test_a_long_string_ends_on_its_line():
    with pytest.raises(Error, match="does not end on its line") as caught:
        parse(f'\n"user.op"() {{a = "0x{DIGITS[:2000]}\n"}} : () -> ()')
    assert caught.value.line == 2


def test_a_long_string_may_hold_a_quote():
    [op] = parse(f'"user.op"() {{a = "0x{DIGITS[:2000]}\\"", b = "c"}} : () -> ()').body.operations
    assert op.attributes["a"].value == f'0x{DIGITS[:2000]}"'


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (130.625, "1.306250e+02"),
        (-0.125, "-1.250000e-01"),
        (999999.0, "9.999990e+05"),
        (2**-10, "9.765625E-4"),
        (100000.5, "100000.5"),
    ],
)
def test_short_fractions(value, text):
    assert str(FloatAttr(value, f32)) == f"{text} : f32"
