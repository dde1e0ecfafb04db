"""What other compilers write comes back as the same program, by the verdict of their own tools."""

import json
import os
import shutil
import subprocess
import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import pytest

from opweave import Context, Error, KeptOp, cse, rename_symbol
from opweave_dialects import mlir22

HERE = Path(__file__).resolve().parent
INPUTS = HERE / "other_projects"
GENERIC, DEBUG, BYTECODE = "--mlir-print-op-generic", "--mlir-print-debuginfo", "--emit-bytecode"
FORMS = {"custom": [], "generic": [GENERIC], "debug": [DEBUG], "bytecode": [BYTECODE]}
# Tools on a later LLVM have ops that do not fit our release.
pytestmark = pytest.mark.filterwarnings("ignore:.*is kept as")


def run(tool, *arguments, input=b"", cwd=None):
    path = shutil.which(tool, path=f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    if path is None:
        pytest.skip(f"{tool} is not installed")
    environment = os.environ | {"JAX_PLATFORMS": "cpu"}
    done = subprocess.run([path, *map(str, arguments)], input=input, capture_output=True, cwd=cwd, env=environment)
    assert done.returncode == 0, done.stderr.decode(errors="replace")[:2000]
    return done.stdout


def python(package, *arguments, input=b""):
    """In a process of its own, as each package brings its own LLVM."""
    if find_spec(package) is None:
        pytest.skip(f"{package} is not installed")
    return run(sys.executable, *arguments, input=input)


def opened(data, keep=True):
    context = Context(mlir22, allow_unregistered=True, keep_unknown_syntax=keep)
    return context.parse_bytecode(data) if data.startswith(b"ML\xefR") else context.parse(data.decode())


def written(module, form):
    if form == "bytecode":
        return module.to_bytecode()
    return module.to_text(generic=form == "generic", debuginfo=form == "debug").encode()


def meaning(tool, data, *flags):
    return run(tool, GENERIC, "--mlir-print-local-scope", *flags, input=data).decode().splitlines()


def assert_comes_back(tool, program, form, keep=True):
    """As it is, and after our cse. The tool's own cse then merges what only it knows to be equal."""
    data = run(tool, *FORMS[form], input=program)
    module, flags = opened(data, keep), [DEBUG] * (form == "debug")
    assert meaning(tool, written(module, form), *flags) == meaning(tool, data, *flags)
    if cse(module):
        assert meaning(tool, written(module, form), "--cse", "--cse") == meaning(tool, data, "--cse", "--cse")


@pytest.fixture(scope="module")
def fortran(tmp_path_factory):
    # flang leaves .mod files where it runs.
    folder = tmp_path_factory.mktemp("fortran")

    @cache
    def compiled(model, level):
        flags = [f"-f{model}", f"-emit-{level}", "-mmlir", DEBUG]
        return run("flang-22", "-fc1", *flags, INPUTS / f"{model}.f90", "-o", "-", cwd=folder)

    return compiled


@pytest.mark.parametrize("form", ["custom", "generic", "debug"])
@pytest.mark.parametrize("level", ["hlfir", "fir"])
@pytest.mark.parametrize("model", ["openacc", "openmp"])
def test_flang(fortran, model, level, form):
    assert_comes_back("fir-opt-22", fortran(model, level), form)


@pytest.mark.parametrize("model", ["openacc", "openmp"])
def test_flangs_generic_form_needs_only_unregistered_dialects(fortran, model):
    assert_comes_back("fir-opt-22", fortran(model, "hlfir"), "generic", keep=False)


def test_triton(tmp_path):
    script, kernels = INPUTS / "triton_stages.py", HERE.parents[1] / "examples" / "triton" / "kernels.py"
    python("triton", script, "write", kernels, tmp_path)
    names = sorted(path.name for path in tmp_path.iterdir())
    assert {Path(name).suffix for name in names} == {".ttir", ".ttgir"}
    for name in names:
        module = opened((tmp_path / name).read_bytes())
        assert any(module.walk(KeptOp))
        for form in ("custom", "debug"):
            (tmp_path / f"{form}-{name}").write_bytes(written(module, form))
        cse(module)
        (tmp_path / f"cse-{name}").write_bytes(written(module, "custom"))
    read = json.loads(python("triton", script, "judge", tmp_path))
    assert not [name for name, reading in read.items() if reading is None]
    for name in names:
        assert read[f"custom-{name}"] == read[f"debug-{name}"] == read[name], name
        assert read[f"cse-{name}"]["merged"] == read[name]["merged"], name


TORCH_STAGES = {
    "torch": [],
    "decomposed": ["--torch-decompose-complex-ops", "--canonicalize"],
    "mixed": ["--torch-decompose-complex-ops", "--convert-torch-to-tmtensor", "--convert-torch-to-linalg"],
    "linalg": [
        "--torch-decompose-complex-ops",
        "--canonicalize",
        "--torch-backend-to-linalg-on-tensors-backend-pipeline",
    ],
}


@cache
def torch_stage(stage):
    return run("torch-mlir-opt", INPUTS / "torch.mlir", DEBUG, *TORCH_STAGES[stage])


@pytest.mark.parametrize("form", ["custom", "generic"])
@pytest.mark.parametrize("stage", TORCH_STAGES)
def test_torch_mlir(stage, form):
    assert_comes_back("torch-mlir-opt", torch_stage(stage), form)


@cache
def iree_stage(stage):
    target = ["--iree-hal-target-device=local", "--iree-hal-local-target-device-backends=llvm-cpu"]
    flags = [*target, "--iree-llvmcpu-target-cpu=generic", f"--compile-to={stage}", DEBUG]
    return run("iree-compile", INPUTS / "iree.mlir", *flags)


@pytest.mark.parametrize("form", ["custom", "generic"])
@pytest.mark.parametrize("stage", ["input", "flow", "stream", "executable-targets", "vm"])
def test_iree(stage, form):
    assert_comes_back("iree-opt", iree_stage(stage), form)


def test_locations_of_iree():
    assert_comes_back("iree-opt", iree_stage("stream"), "debug")


@pytest.mark.parametrize("form", ["custom", "generic"])
def test_a_renamed_device_of_iree(form):
    """The module's own attributes refer to it too."""
    data = run("iree-opt", *FORMS[form], input=iree_stage("flow"))
    module = opened(data)
    rename_symbol(module.lookup("__device_0"), "cpu")
    assert meaning("iree-opt", written(module, form)) == meaning("iree-opt", data.replace(b"__device_0", b"cpu"))


def test_an_op_that_takes_other_types_in_a_later_llvm():
    program = b"""llvm.func @describe(%base: !llvm.ptr<1>, %stride: i16, %count: i32) -> !llvm.ptr<7> {
      %0 = "rocdl.make.buffer.rsrc"(%base, %stride, %count, %count) : (!llvm.ptr<1>, i16, i32, i32) -> !llvm.ptr<7>
      llvm.return %0 : !llvm.ptr<7>
    }"""
    assert_comes_back("iree-opt", program, "custom")
    # In generic form it is well formed, and so is held to the rules of our release.
    with pytest.raises(Error, match="needs 'num_records'"):
        opened(program)


@pytest.mark.parametrize("tool", ["iree-opt", "torch-mlir-opt"])
def test_bytecode_of_a_later_llvm(tool):
    program = (INPUTS / "upstream.mlir").read_bytes()
    module = opened(run(tool, BYTECODE, input=program))
    assert meaning(tool, written(module, "custom")) == meaning(tool, program)


@pytest.fixture(scope="module")
def mask():
    return json.loads(python("jax", INPUTS / "jax_mask.py"))


def test_a_causal_mask_of_jax_needs_no_option(mask):
    context = Context(mlir22)
    pairs = [(mask[key], context.parse(mask[key])) for key in ("lowered", "exported")]
    pairs.append((mask["lowered"], context.parse_bytecode(bytes.fromhex(mask["bytecode"]))))
    groups = []
    for text, module in pairs:
        [bits] = [op.value for op in module.walk(mlir22.stablehlo.ConstantOp) if len(op.value) == 256]
        assert list(bits.values) == [column <= row for row in range(16) for column in range(16)]
        groups += [text, module.to_text(), module.to_text(generic=True), list(module.to_bytecode())]
    answers = json.loads(python("jax", HERE / "jax_judge.py", input=json.dumps(groups).encode()))["answers"]
    for number, answer in enumerate(answers):
        assert answer.get("generic") == answers[number - number % 4]["generic"], number


def test_a_portable_artifact_is_refused_with_the_way_out(mask):
    with pytest.raises(Error, match=r"portable artifact of .*StableHLO.*mlir_module\(\)"):
        opened(bytes.fromhex(mask["artifact"]))


GPU_MODULE = b"gpu.module @kernels {\n  gpu.func @idle() kernel {\n    gpu.return\n  }\n}"


@pytest.mark.parametrize("form", ["custom", "generic", "debug"])
def test_text_of_mlir_19(form):
    assert_comes_back("mlir-opt-19", (INPUTS / "upstream.mlir").read_bytes(), form)


def test_an_op_that_only_mlir_19_has():
    with pytest.raises(Error, match="gpu.module_end") as caught:
        opened(run("mlir-opt-19", GENERIC, input=GPU_MODULE), keep=False)
    assert "--release 15" not in caught.value.message
    assert_comes_back("mlir-opt-19", GPU_MODULE, "generic")


def test_bytecode_of_mlir_19_that_fits_our_release():
    program = b"%x = arith.constant 1.0 : f32\n%y = arith.addf %x, %x fastmath<fast> : f32"
    module = opened(run("mlir-opt-19", BYTECODE, input=program), keep=False)
    assert meaning("mlir-opt-19", written(module, "custom")) == meaning("mlir-opt-19", program)


@pytest.mark.parametrize("program", [(INPUTS / "upstream.mlir").read_bytes(), GPU_MODULE], ids=["func", "gpu"])
def test_bytecode_of_mlir_19_that_does_not_fit_names_its_producer(program):
    with pytest.raises(Error, match="written by .MLIR19") as caught:
        opened(run("mlir-opt-19", BYTECODE, input=program), keep=False)
    assert "damaged" not in caught.value.message


def assert_survives_a_reader_without_its_dialect(context, text):
    module = context.parse(text)
    for flags, parse in ([], lambda data: context.parse(data.decode())), ([BYTECODE], context.parse_bytecode):
        back = run("mlir-opt-22", "--allow-unregistered-dialect", *flags, input=module.to_bytecode())
        assert str(parse(back)) == str(module)


def test_bytecode_of_vcix_through_mlir_opt():
    text = """func.func @send(%v: vector<[4]xf32>) {
      %0 = "vcix.v.iv"(%v) <{imm = 5 : i32, opcode = 3 : i32}> : (vector<[4]xf32>) -> vector<[4]xf32>
      return
    }"""
    assert_survives_a_reader_without_its_dialect(Context(mlir22), text)


def test_bytecode_of_a_users_dialect_through_mlir_opt(dialect):
    own = dialect("""
        ops:
          window:
            operands: {starts: {type: index, variadic: true}, ends: {type: index, variadic: true}}
            attributes: {step: I64Attr, label: StringAttr}
    """)
    text = """%0 = arith.constant 1 : index
      "t.window"(%0, %0, %0) <{label = "a", step = 2, operandSegmentSizes = array<i32: 1, 2>}> {extra}
        : (index, index, index) -> ()"""
    assert_survives_a_reader_without_its_dialect(Context(mlir22, own), text)
