"""`opweave ir reduce`: what it finds, and how it treats files and processes."""

import os
import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest

from opweave import Context
from opweave_dialects import mlir22
from opweave_tools.ir.reading import Input, Reader
from opweave_tools.ir.reduce import Reducer
from opweave_tools.ir.trial import Trial

PROGRAM = """
memref.global "private" @data : memref<4xf32>
func.func private @helper(%x: f32 {job.mark}, %n: index, %c: i1) -> f32 {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %data = memref.get_global @data : memref<4xf32>
  cf.cond_br %c, ^done(%x : f32), ^work
^work:
  %sum = scf.for %i = %zero to %n step %one iter_args(%s = %x) -> f32 {
    %item = memref.load %data[%i] : memref<4xf32>
    %root = math.sqrt %item : f32
    %next = arith.addf %s, %root : f32
    scf.yield %next : f32
  }
  cf.br ^done(%sum : f32)
^done(%result: f32):
  return %result : f32
}
func.func @main(%x: f32, %n: index, %c: i1) -> f32 {
  %0 = call @helper(%x, %n, %c) : (f32, index, i1) -> f32
  return %0 : f32
}
"""


def reduced(text, passes):
    reader = Reader()

    def checked(candidate):
        reader.parse(Input("candidate", candidate), verified=True)
        return passes(candidate)

    reducer = Reducer(reader, SimpleNamespace(passes=checked, status=1), lambda *progress: None)
    reducer.run(reader.parse(Input("test", text)))
    return reducer.best


def names(text):
    return [op.name for op in Reader().parse(Input("result", text)).walk()][1:]


def test_it_leaves_the_op_with_arguments_for_its_operands():
    assert reduced(PROGRAM, lambda text: "math.sqrt" in text) == (
        "module {\n  func.func @helper(%arg0: f32) {\n    %0 = math.sqrt %arg0 : f32\n    return\n  }\n}\n"
    )


def test_a_callee_shrinks_while_its_call_stays():
    assert names(reduced(PROGRAM, lambda text: "call @" in text)) == [
        "func.func",
        "func.func",
        "func.call",
        "func.return",
    ]


def test_an_op_stays_alive_if_the_test_needs_that():
    def is_alive(text):
        module = Context(mlir22).parse(text)
        pending = [op for op in module.walk() if op.name == "func.return"]
        for op in pending:
            pending += [value.defining_op for value in op.operands if value.defining_op]
        return any(op.name == "math.sqrt" for op in pending)

    text = """func.func @f(%x: f32) -> i64 {
      %0 = math.sqrt %x : f32
      %1 = arith.negf %0 : f32
      %2 = arith.fptosi %1 : f32 to i64
      return %2 : i64 }"""
    assert names(reduced(text, is_alive)) == ["func.func", "math.sqrt", "func.return"]


def test_values_of_unknown_types_and_their_symbols_are_not_mixed_up():
    text = """job.global private @g
    job.global private @unused
    job.task @t {
      %a = job.load @g
      %b = job.convert %a
      %c = job.spare %a
      job.bug %b
      job.end
    }"""
    assert names(reduced(text, lambda text: "job.bug" in text)) == [
        *("job.global", "job.task", "job.load", "job.convert", "job.bug", "job.end")
    ]


def test_locations_stay_if_the_test_needs_them():
    text = 'func.func private @f() loc("needle")\nfunc.func private @g()'
    assert names(reduced(text, lambda text: "needle" in text)) == ["func.func"]


@pytest.fixture
def source(tmp_path):
    (path := tmp_path / "in.mlir").write_text(PROGRAM)
    yield path
    assert path.read_text() == PROGRAM


def test_the_command_gets_a_path_that_no_shell_reads(opweave, source, tmp_path):
    (folder := tmp_path / "a b;$(touch made)'é").mkdir()
    environment = os.environ | {"TMPDIR": str(folder)}
    done = opweave("ir", "reduce", source, "--test", "grep -q math.sqrt", "-o", "out.mlir", env=environment)
    assert names((tmp_path / "out.mlir").read_text()) == ["func.func", "math.sqrt", "func.return"]
    assert "(drop ops)" in done.stderr and not (tmp_path / "made").exists() and not list(folder.iterdir())


@pytest.mark.parametrize("link", [None, os.symlink, os.link])
def test_the_input_is_refused_as_output(opweave, source, tmp_path, link):
    if link:
        link(source, tmp_path / "link")
    done = opweave("ir", "reduce", source, "--test", "true", "-o", "link" if link else "./in.mlir", status=1)
    assert "is the input" in done.stderr


def test_a_test_that_fails_at_once_is_explained(opweave, source, tmp_path):
    done = opweave("ir", "reduce", source, "--test", 'echo oops; test ! -s "$1"', "-o", "out.mlir", status=1)
    assert "its status was 1\noops" in done.stderr and not (tmp_path / "out.mlir").exists()


@pytest.mark.parametrize("ending, passes", [("wait", False), ("true", True)])
def test_no_process_outlives_its_run(tmp_path, ending, passes):
    os.mkfifo(fifo := tmp_path / "fifo")
    pipe = os.open(fifo, os.O_RDONLY | os.O_NONBLOCK)
    trial = Trial(f'exec 3> "$(dirname "$1")/fifo"; sleep 600 & {ending}', 60 if passes else 0.3, tmp_path)
    assert trial.passes("") is passes and trial.timeouts == (not passes)
    os.set_blocking(pipe, True)
    # This returns once no process has the other end.
    assert os.read(pipe, 1) == b""
    os.close(pipe)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_leaves_the_best_so_far(source, tmp_path, number):
    test = f'grep -q math.sqrt "$1" && {{ grep -q scf.for "$1" || {{ kill -{int(number)} $PPID; sleep 600; }}; }}'
    command = [sys.executable, "-m", "opweave", "ir", "reduce", source, "--test", test, "-o", tmp_path / "out.mlir"]
    # A job in the background would inherit that interrupts are ignored.
    options = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL), "capture_output": True, "text": True}
    done = subprocess.run(command, **options)
    assert done.returncode == 130 and "interrupted" in done.stderr and "Traceback" not in done.stderr
    left = names((tmp_path / "out.mlir").read_text())
    assert "math.sqrt" in left and len(left) < len(names(PROGRAM))
