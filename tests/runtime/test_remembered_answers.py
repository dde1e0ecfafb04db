"""Whatever an op remembers, each answer after an edit is that of a fresh copy."""

import pickle
import random
import threading

import pytest

import opweave as ir
from opweave_dialects.mlir22 import arith, func

TEXT = """
func.func private @a() -> i32
func.func private @b() -> i32
func.func @main(%c: i1) -> i32 {
  %0 = call @a() : () -> i32
  cf.cond_br %c, ^left, ^right
^left:
  %1 = call @b() : () -> i32
  "x.use"() <{target = @a}> : () -> ()
  cf.br ^right
^right:
  %2 = arith.addi %0, %0 : i32
  %3 = call @a() : () -> i32
  return %2 : i32
}
"""


def outcome(question):
    try:
        return question()
    except ir.Error as error:
        return error.message


def answers(module):
    ops = list(module.walk())
    number = {op: position for position, op in enumerate(ops)}
    functions = list(module.walk(func.FuncOp))
    return [
        [[number[user] for user in ir.symbol_uses(function)] for function in functions],
        [number[module.lookup(function.sym_name)] for function in functions],
        [str(op) for op in ops if not op.regions],
        [first.dominates(second) for first in ops[3:] for second in ops[3:]],
        [pickle.loads(pickle.dumps(op)).name for op in ops[::3]],
        outcome(module.verify),
    ]


def edit(module, chance):
    functions, main = list(module.walk(func.FuncOp)), module.body.operations[-1]
    movable = [op for op in main.walk() if not op.regions and not op.has_trait("terminator")]
    op, other, function = chance.choice(movable), chance.choice(movable), chance.choice(functions[:2])
    match chance.randrange(7):
        case 0:
            ir.rename_symbol(function, f"n{chance.randrange(10**6)}")
        case 1 if isinstance(op, func.CallOp):
            op.callee = function.sym_name
        case 1 if isinstance(op, ir.UnregisteredOp):
            op.properties = ir.DictionaryAttr({"target": ir.SymbolRefAttr(function.sym_name)})
        case 2 if op is not other:
            op.move_before(other)
        case 3:
            op.clone().move_after(other)
        case 4 if len(movable) > 3 and not any(result.has_uses for result in op.results):
            op.erase()
        case 5:
            branch = main.body.blocks[0].operations[-1]
            branch.set_successor(1, chance.choice(main.body.blocks[1:]))
        case 6:
            arith.ConstantOp(chance.randrange(3), ir.i32).move_before(op)


@pytest.mark.parametrize("seed", range(8))
def test_answers_after_random_edits(context, seed):
    module, chance = context.parse(TEXT), random.Random(seed)
    for _ in range(25):
        edit(module, chance)
        assert answers(module) == answers(module.clone())


def test_an_edit_in_one_thread_revives_nothing_in_another(context):
    mine, theirs = context.parse(TEXT), context.parse(TEXT)
    assert len(ir.symbol_uses(mine.lookup("b"))) == 1
    next(mine.walk(func.CallOp)).callee = "b"
    thread = threading.Thread(target=ir.rename_symbol, args=(theirs.lookup("a"), "z"))
    thread.start()
    thread.join()
    assert len(ir.symbol_uses(mine.lookup("b"))) == 2
