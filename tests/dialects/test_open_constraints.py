"""Where MLIR asks for an interface, a type or attribute of another dialect will do."""

import pytest

from opweave import Context, Error, f32
from opweave_dialects import mlir22
from opweave_dialects.mlir22 import stablehlo, tosa

# Each has a place for an attribute (ATTR) or a type (TYPE).
PLACES = [
    "scf.forall (%i) in (4) {} {mapping = [ATTR]}",
    "gpu.module @m [ATTR] {}",
    "gpu.module @m <ATTR> {}",
    'gpu.binary @b <ATTR> [#gpu.object<#nvvm.target, "">]',
    'gpu.binary @b [#gpu.object<ATTR, "">]',
    "%0 = ub.poison <ATTR> : i32",
    'module attributes {dlti.target_system_spec = #dlti.target_system_spec<"cpu" = ATTR>} {}',
    "func.func private @f(tensor<4xf32> {bufferization.buffer_layout = ATTR})",
    "func.func private @f(!ptr.ptr<ATTR>)",
    '%0 = "a.b"() : () -> vector<8xf32>\n'
    '%1 = "xegpu.convert_layout"(%0) <{input_layout = ATTR, target_layout = ATTR}> : (vector<8xf32>) -> vector<8xf32>',
    '%0 = "a.b"() : () -> TYPE\n%1 = bufferization.to_buffer %0 : TYPE to TYPE',
    '%0 = "a.b"() : () -> TYPE\n%1 = bufferization.to_tensor %0 : TYPE to tensor<4xf32>',
    '%0 = "a.b"() : () -> TYPE\n%1 = transform.get_parent_op %0 : (TYPE) -> TYPE',
    '%0 = "a.b"() : () -> TYPE\n%1 = transform.get_defining_op %0 : (TYPE) -> !transform.any_op',
    "%0 = transform.param.constant 1 -> TYPE",
    '%0 = "a.b"() : () -> !transform.any_op\n'
    "%1:2 = transform.structured.tile_using_forall %0 num_threads [2] (mapping = [ATTR])"
    " : (!transform.any_op) -> (!transform.any_op, !transform.any_op)",
]


@pytest.mark.parametrize("text", PLACES)
def test_an_unregistered_one_is_accepted(context, text):
    printed = context.parse(text.replace("ATTR", "#x.a<1>").replace("TYPE", "!x.t<1>")).to_text()
    assert ("#x.a<1>" if "ATTR" in text else "!x.t<1>") in printed
    assert context.parse(printed).to_text() == printed


@pytest.mark.parametrize("text", PLACES)
def test_a_known_one_without_the_interface_is_refused(context, text):
    with pytest.raises(Error):
        context.parse(text.replace("ATTR", "unit").replace("TYPE", "f32"))


def test_a_generated_attribute_implements_the_interface(dialect):
    t = dialect("imports: [scf]\nattributes: {core: {implements: scf.DeviceMappingInterface}}")
    assert "[#t.core]" in Context(mlir22, t).parse(PLACES[0].replace("ATTR", "#t.core")).to_text()


def test_a_huge_shape_is_not_spelled_out(context):
    n = 2**31 - 1
    text = f"""
        %0 = "a.b"() : () -> tensor<1xf32>
        %1 = tosa.const_shape {{values = dense<1> : tensor<{n}xindex>}} : () -> !tosa.shape<{n}>"""
    with pytest.raises(Error):
        [_, tensor, shape] = context.parse(text).walk()
        tosa.ReshapeOp(tensor.results[0], shape.results[0])


@pytest.mark.parametrize("wrong", [None, 1, "a", f32, int, stablehlo.NegOp, stablehlo.SelectOp, stablehlo.ReturnOp])
def test_further_constructors_check_their_arguments(context, wrong):
    [_, source] = context.parse('%0:2 = "a.b"() : () -> (tensor<4xf32>, tensor<f32>)').walk()
    with pytest.raises(Error):
        stablehlo.ReduceOp.applying(wrong, *source.results, [0])
    with pytest.raises(Error):
        tosa.VariableOp.of_type("v", wrong)
