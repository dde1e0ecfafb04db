"""The flags of `opweave opt` do what those of `mlir-opt` do."""

import subprocess
import sys

import pytest

PROGRAM = """\
#map = affine_map<(d0) -> (d0 + 1)>
func.func private @unused()
func.func @f(%x: i32 loc("x"("k.c":1:2)), %m: memref<4xf32, #map>) -> i32 {
  %a = arith.constant dense<[1, 2, 3]> : tensor<3xi8> loc("table")
  %b = arith.constant dense<1> : tensor<9xi8> loc("table")
  %c = arith.addi %x, %x : i32 loc(fused["a b", "k.c":2:2])
  %d = arith.addi %x, %x : i32 loc(callsite("1st" at "k.c":3:3))
  %e:2 = "a.b"(%c, %d) {s = sparse<[0, 1, 2], [1, 2, 3]> : tensor<4xi8>, t = dense<["a", "b", "c"]> : tensor<3x!a.s>,
    u = [dense<[1.0, 2.0]> : vector<2xf32>, #map]} : (i32, i32) -> (i32, i32) loc("pair")
  cf.br ^next(%e#1 : i32)
^next(%y: i32 loc("y")):
  return %y : i32
}
"""
RESOURCE = """\
"a.b"() {r = dense_resource<r> : tensor<3xi8>, d = distinct[0]<1>, a = array<i8: 1, 2, 3>} : () -> ()
{-# dialect_resources: {builtin: {r: "0x01000000010203"}} #-}
"""
OP = '"a.b"() : () -> ()'
PARTS = {
    "plain": f"{OP}\n// -----\n{OP}\n\n// -----\n\n  {OP}\n",
    "empty": f"\n// -----\n// -----\n{OP}\n// -----\n",
    "invalid": f"{OP}\n// -----\nwrong\n// -----\n{OP}\n// -----\nwrong\n",
    "within lines": f"{OP} // ----- {OP} // -----{OP}\n",
    "near misses": f"{OP}\n// ----\n{OP}\n//-----\n{OP}\n// -----\n{OP}",
    "modules": "module {}\n// -----\nmodule @a {}\n",
}
EXPECTING = {
    "met": "%a = arith.addf %b, %b : f32 // expected-error {{}}\n",
    "unmet": "// expected-error {{never}}\n",
    "unexpected": "wrong\n",
    "classes": "wrong // expected-error-re {{{{[[:alpha:]]+[[:space:]]'[^[:digit:]]+'}}}}\n",
    "other classes": "wrong // expected-error-re {{{{[[:digit:]]+}}}}\n",
}


def require_same(release, flags, text):
    theirs, ours = (
        subprocess.run([*tool, "--allow-unregistered-dialect", *flags], input=text, capture_output=True, text=True)
        for tool in ([f"mlir-opt-{release}"], [sys.executable, "-m", "opweave", "opt", f"--release={release}"])
    )
    assert (ours.returncode, ours.stdout) == (theirs.returncode, theirs.stdout), ours.stderr + theirs.stderr


COMMON = [
    "--mlir-print-local-scope",
    "--mlir-print-local-scope --mlir-print-debuginfo",
    "--mlir-print-local-scope --mlir-print-op-generic",
    "--mlir-elide-elementsattrs-if-larger=2",
    "--mlir-elide-elementsattrs-if-larger 0",
    "--mlir-elide-elementsattrs-if-larger=3",
    "--mlir-print-op-generic=true --mlir-print-debuginfo=0",
    "--mlir-print-op-generic=False",
    "--mlir-print-op-generic=maybe",
    "--cse --symbol-dce",
]
ONLY_22 = [
    "--mlir-use-nameloc-as-prefix",
    "--mlir-use-nameloc-as-prefix --mlir-print-op-generic",
    "--mlir-elide-elementsattrs-if-larger=-1",
    "--verify-roundtrip",
    "--cse --mlir-print-debuginfo",
    "--split-input-file=false",
]


@pytest.mark.parametrize(("release", "flags"), [(15, f) for f in COMMON] + [(22, f) for f in COMMON + ONLY_22])
def test_printing(release, flags):
    require_same(release, flags.split(), PROGRAM)


@pytest.mark.parametrize("flag", ["mlir-print-local-scope", "mlir-elide-elementsattrs-if-larger=1", "verify-roundtrip"])
def test_resources(flag):
    require_same(22, [f"--{flag}"], RESOURCE)


@pytest.mark.parametrize(
    "text",
    ["", OP, f"{OP}\n{OP}", "module {}", "func.func private @f(memref<1xi8, affine_map<(d) -> (d + 1)>>)"]
    + ["%a = arith.constant 1 : i32", "func.func @f() {\n  return\n}"],
)
@pytest.mark.parametrize("more", ["--verify-roundtrip", "--mlir-print-debuginfo", "--symbol-dce"])
def test_no_implicit_module(text, more):
    require_same(22, ["--no-implicit-module", more], text)


@pytest.mark.parametrize("release", [15, 22])
@pytest.mark.parametrize("text", PARTS.values(), ids=PARTS)
def test_split_parts(release, text):
    require_same(release, ["--split-input-file", "--mlir-print-debuginfo"], text)


@pytest.mark.parametrize("marker", ["// CUT", "// -----", "// ==", ""])
def test_another_marker(marker):
    text = f"{OP}\n// CUT\n{OP}\n// -----\n{OP}\n// CU T\n{OP}\n// ==\n{OP}"
    require_same(22, [f"--split-input-file={marker}", "--mlir-print-debuginfo"], text)


@pytest.mark.parametrize("flag", ["--verify-diagnostics", "--verify-diagnostics=only-expected"])
@pytest.mark.parametrize("text", EXPECTING.values(), ids=EXPECTING)
def test_expected_errors(flag, text):
    require_same(22, [flag], text)
