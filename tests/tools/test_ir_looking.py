"""`opweave ir stats`, `extract` and `graph`, and how all read a log."""

import json
import re
import shutil
import subprocess

import pytest

from opweave import Context, Error
from opweave_dialects import mlir22
from opweave_tools.ir.extract import keep_only
from opweave_tools.ir.graph import dot
from opweave_tools.ir.history import History, at_stage
from opweave_tools.ir.logs import stages_of
from opweave_tools.ir.reading import Input, Reader
from opweave_tools.ir.stats import measure, summary, table
from opweave_tools.ir.symbols import find_symbol, symbols_in

WEIGHTS = f"dense<{list(range(200))}>"
PROGRAM = f"""
module attributes {{job.home = @device}} {{
  job.device private @device
  job.table private @table = dense<"0x{bytes(range(200)).hex()}"> : tensor<100xi16>
  memref.global "private" constant @weights : memref<200xi32> = {WEIGHTS}
  memref.global "private" constant @blob : memref<2xi8> = dense_resource<blob>
  func.func private @leaf() {{
    %0 = memref.get_global @weights : memref<200xi32>
    %1 = memref.get_global @blob : memref<2xi8>
    %2 = job.read @table : i16
    %3 = arith.constant dense<1.0> : tensor<1000xf64>
    return
  }}
  func.func @main() {{
    call @leaf() : () -> ()
    call @main() : () -> ()
    return
  }}
  func.func @other() {{ return }}
  module @inner {{
    func.func @other() {{ return }}
    func.func @alone() {{ return }}
  }}
}}
{{-# dialect_resources: {{builtin: {{blob: "0x010000000708"}}}} #-}}
"""
LOG = """\
a warning from before the first dump
// -----// IR Dump Before CSE (cse) //----- //
func.func @f(%arg0: i32) -> i32 {
  %0 = arith.addi %arg0, %arg0 : i32
  %1 = arith.addi %arg0, %arg0 : i32
  %2 = call @g(%1) : (i32) -> i32
  return %2 : i32
}

// -----// IR Dump After CSE (cse) //----- //
func.func @f(%arg0: i32) -> i32 {
  %0 = arith.addi %arg0, %arg0 : i32
  %1 = call @g(%0) : (i32) -> i32
  return %1 : i32
}

in.mlir:3:1: remark: it's a { diagnostic
// -----// IR Dump After Déjà (vu) //----- //
#map = affine_map<(d0) -> (d0)>
module attributes {job.map = #map} {
  func.func private @g(i32) -> i32
  func.func @f(%arg0: i32) -> i32 {
    %0 = arith.addi %arg0, %arg0 : i32
    %1 = call @g(%0) : (i32) -> i32
    return %1 : i32
  }
}


// -----// IR Dump After Break Failed (break) //----- //
"func.func"() <{function_type = (i32) -> i32, sym_name = "f"}> ({
^bb0(%arg0: i32):
  %0 = "arith.addi"(%arg0, %arg0) : (i32, i32) -> i32
  %1 = "func.call"(%0) <{callee = @g}> : (i32) -> i32
  "func.return"() : () -> ()
}) : () -> ()

module {
}
"""


def read(text):
    return Reader().parse(Input("test", text))


def test_stats_count_ops_and_the_stored_bytes_of_constants(opweave):
    data = json.loads(opweave("ir", "stats", "--json", input=PROGRAM).stdout)
    assert data["constant_bytes"] == {"memref.global": 802, "job.table": 200, "arith.constant": 8}
    assert (data["total_ops"], data["total_constant_bytes"], data["ops"]["func.call"]) == (22, 1010, 2)


def test_a_name_cannot_add_a_row_to_the_table():
    rows = list(table(summary(*measure(read(r'"job.a\0Ab\1B\FF"() : () -> ()'), Reader().context()))))
    assert rows[2] == "  1         job.a\\0Ab\\1B\\FF\n" and len(rows) == 4


def test_bytecode_and_strict(opweave, tmp_path):
    (tmp_path / "a.mlirbc").write_bytes(Context(mlir22).parse("func.func private @f()").to_bytecode())
    assert "func.func" in opweave("ir", "stats", "a.mlirbc").stdout
    assert "error" in opweave("ir", "stats", "--strict", input="job.task", status=1).stderr


def test_own_dialect(opweave, write_spec):
    opweave("generate", write_spec("ops: {op: {syntax: ''}}"), "-o", "own")
    assert "t.op" in opweave("ir", "stats", "--strict", "--dialect", "own", input="t.op").stdout


def test_stats_of_a_log(opweave):
    assert opweave("ir", "stats", input="\ufeff" + LOG.replace("\n", "\r\n")).stdout == (
        "stage 1: Before CSE (cse), on func.func @f: 5 ops, first shown\n"
        "stage 2: After CSE (cse), on func.func @f: 4 ops (-1)\n"
        "      -1  arith.addi\n"
        "2 stages changed no count\n"
    )
    stages = json.loads(opweave("ir", "stats", "--json", input=LOG).stdout)["stages"]
    assert [stage["change"] and stage["change"]["ops"] for stage in stages] == [None, {"arith.addi": -1}, {}, {}]
    assert stages[2]["title"] == "After Déjà (vu)"


def test_diff_of_a_log_blames_each_pass_for_its_own_change(opweave):
    lines = opweave("ir", "diff", "-U0", input=LOG, status=1).stdout.splitlines()
    assert [line for line in lines if line[0] != "@"] == [
        "=== stage 2: After CSE (cse), on func.func @f",
        "-  %0 = arith.addi %arg0, %arg0 : i32",
        "=== stage 4: After Break Failed (break), on func.func @f",
        '-  "func.return"(%1) : (i32) -> ()',
        '+  "func.return"() : () -> ()',
    ]


def test_a_stage_that_is_cut_off_is_reported_with_its_line_and_the_rest_is_shown(opweave):
    done = opweave("ir", "diff", input=LOG[: LOG.index('  %1 = "func.call"') + 20], status=2)
    assert "<stdin>:34:" in done.stderr and "stage 4 is left out" in done.stderr and "stage 2" in done.stdout


def test_a_stage_stands_in_all_that_the_log_has_shown():
    reader, log = Reader(), Input("log", LOG)
    early = reader.parse(at_stage(reader, log, 2), verified=True)
    assert list(symbols_in(early).values()) == ["f", "g"]
    with pytest.raises(Error, match="func.return"):
        reader.parse(at_stage(reader, log), verified=True)
    with pytest.raises(Error, match="no stage 5"):
        at_stage(reader, log, 5)


def test_of_two_modules_without_a_name_the_one_with_the_same_symbols_is_meant():
    def module(name, count):
        return "module { func.func @" + name + "() {" + ' "job.work"() : () -> ()' * count + " return } }"

    dumps = [f"module {{ {module('a', 9)} {module('b', 0)} }}", module("b", 9)]
    log = "".join(f"// -----// IR Dump After Pass //----- //\n{text}\n\n" for text in dumps)
    changes = History(Reader()).follow(stages_of(Input("log", log)))
    assert [change.before and [*symbols_in(change.before).values()] for change in changes] == [None, ["b"]]


@pytest.mark.parametrize(
    "names, left",
    [
        (["main"], "device table weights blob leaf main"),
        (["@other"], "device other"),
        (["@inner::@other"], "device inner other"),
        (["alone", "other"], "device other inner alone"),
        (["inner", "alone"], "device inner other alone"),
    ],
)
def test_extract_keeps_what_is_used(names, left):
    keep_only(module := read(PROGRAM), names)
    module.verify()
    assert list(symbols_in(read(module.to_text())).values()) == left.split()


def test_extract_drops_weights_and_refuses_an_unknown_name(opweave):
    assert opweave("ir", "extract", "-", "leaf", input=PROGRAM).stdout.count('"0x') == 3
    text = opweave("ir", "extract", "-", "leaf", "--drop-weights", input=PROGRAM).stdout
    assert '"0x' not in text and "{-#" not in text and text.count("__elided__") == 2 and "dense<1.0" in text
    assert "did you mean 'main'" in opweave("ir", "extract", "-", "mian", input=PROGRAM, status=1).stderr


def edges(text):
    labels = dict(re.findall(r'^(n\d+) \[label="([^\\]*)', text, re.MULTILINE))
    return [(labels[a], labels[b], "dashed" in rest) for a, b, rest in re.findall(r"(n\d+) -> (n\d+)(.*)", text)]


def test_graphs_have_the_edges_of_the_ir():
    module = read("""func.func @f(%c: i1) -> i1 {
      %r = scf.if %c -> i1 { scf.yield %c : i1 } else { scf.yield %c : i1 }
      cf.br ^next
    ^next: return %r : i1 }""")
    twice = [("scf.yield", "scf.if", True), ("%c", "scf.yield", False)] * 2
    assert sorted(edges(dot(module, "data"))) == sorted(
        [("%c", "scf.if", False), ("scf.if", "func.return", False), *twice]
    )
    assert edges(dot(module, "control")) == [("^bb0", "^bb1", False), *[("^bb0", "^bb0", True)] * 2]
    calls = edges(dot(find_symbol(symbols_in(read(PROGRAM)), "main"), "calls"))
    assert calls[:2] == [("@main", "@leaf", False), ("@main", "@main", False)] and ("@leaf", "@blob", True) in calls


@pytest.mark.skipif(not shutil.which("dot"), reason="Graphviz is not installed")
@pytest.mark.parametrize("kind", ["data", "control", "calls"])
def test_text_from_the_ir_stays_text_in_a_graph(opweave, kind):
    graph = opweave("ir", "graph", "--kind", kind, input=r'func.func @"é\"]; x -> y <b>&lt;\\N\0A"() { return }').stdout
    drawn = subprocess.run(["dot", "-Tjson"], input=graph, capture_output=True, encoding="utf-8", check=True).stdout
    texts = [step.get("text", "") for item in json.loads(drawn)["objects"] for step in item.get("_ldraw_", ())]
    assert any(text.endswith(r'@é"]; x -> y <b>&lt;\N\0A') for text in texts) and "edges" not in json.loads(drawn)


def test_deep_regions(opweave):
    text = '"job.nest"() ({\n' * 990 + "}) : () -> ()\n" * 990
    assert opweave("ir", "graph", input=text).stdout.count("subgraph") == 989
