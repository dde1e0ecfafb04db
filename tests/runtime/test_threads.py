"""Separate IR in separate threads works, and so does reading the same IR. Interrupts leave nothing behind."""

import gc
import itertools
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import opweave as ir
from opweave_dialects import mlir22
from opweave_dialects.mlir22 import arith


def settings():
    return gc.isenabled(), sys.getrecursionlimit()


@pytest.fixture
def together():
    """Runs a function of a number in four threads, which take turns as often as they can."""
    interval, before, barrier = sys.getswitchinterval(), settings(), threading.Barrier(4)
    sys.setswitchinterval(1e-6)
    with ThreadPoolExecutor(4) as pool:
        yield lambda work: list(pool.map(lambda number: (barrier.wait(), work(number))[1], range(4)))
    sys.setswitchinterval(interval)
    assert settings() == before


def function(n):
    type = f"vector<1x{n + 50}xf32>"
    return f"""func.func @f{n}(%a: {type}) {{
      %c = arith.cmpf oeq, %a, %a : {type}
      %k = arith.constant {n} : i32
      %d = arith.select %c, %a, %a : vector<1x{n + 50}xi1>, {type}
      return
    }}"""


def test_threads_get_the_same_types(together):
    made = together(lambda _: [ir.VectorType([7, n], ir.i1) for n in range(1, 1000)])
    assert all(types == made[0] for types in made)


def test_each_thread_parses_its_own(together):
    texts = together(lambda _: [ir.Context(mlir22).parse(function(n)).to_text() for n in range(25)])
    assert texts == [[ir.Context(mlir22).parse(function(n)).to_text() for n in range(25)]] * 4


def test_one_module_is_read_in_all_ways_at_once(together, context):
    module = context.parse("".join(map(function, range(10))))
    ways = [
        module.to_text,
        lambda: module.to_text(generic=True, debuginfo=True),
        lambda: [str(op) for op in module.lookup("f3").walk()] + [module.to_bytecode()],
        lambda: [[op.is_before(op.block.last_op) for op in f.body.entry] for f in module.body.entry],
    ]
    assert together(lambda n: [ways[n]() for _ in range(8)]) == [[way()] * 8 for way in ways]


def test_many_threads_loop_over_one_block(together, context):
    block = context.parse(function(0)).lookup("f0").body.entry
    assert together(lambda _: {len(list(block)) for _ in range(500)}) == [{4}] * 4


def test_each_thread_builds_and_rewrites_its_own(together):
    def count_down(op: arith.ConstantOp):
        return arith.ConstantOp(op.value.value - 1, ir.i32) if op.value.value else None

    def work(number):
        module = mlir22.builtin.ModuleOp()
        with ir.Builder(module.body):
            for _ in range(20 + number):
                arith.ConstantOp(5, ir.i32)
        ir.apply_patterns(module, [count_down])
        return [op.value.value for op in module.body.entry]

    assert together(work) == [[0] * (20 + number) for number in range(4)]


def test_an_interrupt_anywhere_leaves_the_process_as_it_was(context):
    def interrupt(frame, event, argument):
        # Python looks for signals at about these events.
        if event in ("call", "c_return") and "bulk" in frame.f_code.co_filename and next(count) == moment:
            raise KeyboardInterrupt

    before = settings()
    for moment in itertools.count():
        count = itertools.count()
        try:
            sys.setprofile(interrupt)
            context.parse("").to_text()
            break
        except KeyboardInterrupt:
            assert settings() == before, moment
        finally:
            sys.setprofile(None)
    assert moment > 10


IN_A_SMALL_STACK = """
import copy, pickle, sys, threading
from opweave import Context
from opweave_dialects import mlir22

def work():
    module = Context(mlir22, allow_unregistered=True).parse(sys.stdin.read())
    text = module.to_text(debuginfo=True)
    assert pickle.loads(pickle.dumps(module)).to_text(debuginfo=True) == text
    print(text.count("\\n"))

threading.stack_size(512 * 1024)
threading.Thread(target=work).start()
"""
CHAINS = {
    "types": ("#llvm.di_null_type", "#llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = {}>"),
    "calls": ('loc("a":1:1)', 'loc(callsite("f" at {}))'),
}


@pytest.mark.parametrize("length", [600, 20_000])
@pytest.mark.parametrize(("first", "link"), CHAINS.values(), ids=CHAINS)
def test_long_chains_of_debug_info_fit_a_small_stack(first, link, length):
    lines = [f"#a0 = {first}", *(f"#a{n + 1} = {link.format(f'#a{n}')}" for n in range(length))]
    text = "\n".join([*lines, f'"a.b"() {{x = #a{length}}} : () -> ()'])
    done = subprocess.run([sys.executable, "-c", IN_A_SMALL_STACK], input=text, capture_output=True, text=True)
    assert (done.returncode, done.stderr[-500:]) == (0, "") and int(done.stdout) > length
