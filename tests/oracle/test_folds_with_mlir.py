"""Random programs print the same numbers under `mlir-runner` before and after `inline` and `canonicalize`."""

import subprocess
from collections import defaultdict
from random import Random

import pytest

import opweave as ir

WIDTHS = {"i1": 1, "i8": 8, "i17": 17, "i32": 32, "i64": 64}
FLOATS = {"f32": "i32", "f64": "i64"}
TOTAL = "addi subi muli andi ori xori maxsi maxui minsi minui".split()
DIVISIONS = "divsi divui ceildivsi ceildivui floordivsi remsi remui".split()
ON_INDICES = "add sub mul and or xor maxs maxu mins minu".split()
ON_FLOATS = "addf subf mulf divf remf maximumf minimumf".split()
INTEGER_TESTS = "eq ne slt sle sgt sge ult ule ugt uge".split()
FLOAT_TESTS = "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true".split()


class Program:
    """It has no undefined behaviour, and prints each value that it works out."""

    def __init__(self, seed):
        self.random = Random(seed)
        self.lines, self.values = [], defaultdict(list)

    def add(self, text, type):
        self.lines.append(f"{(name := f'%v{len(self.lines)}')} = {text}")
        self.values[type].append(name)
        return name

    def constant(self, number, type):
        return self.add(f"arith.constant {number} : {type}", type)

    def value(self, type):
        pick = self.random.choice
        if self.values[type] and self.random.random() < 0.5:
            return pick(self.values[type][-4:])
        if type in FLOATS:
            known = self.constant(pick(["0.0", "-0.0", "1.0", "3.0e38", f"{self.random.gauss(0, 9):e}"]), type)
        else:
            half = 1 << WIDTHS[type] - 1
            known = self.constant(pick([0, 1, -1, -half, half - 1, self.random.randrange(-half, half)]), type)
        is_hidden = self.random.random() < 0.2
        return self.add(f"func.call @hide_{type}({known}) : ({type}) -> {type}", type) if is_hidden else known

    def step(self):
        """The text and the type of one more value."""
        pick = self.random.choice
        narrow, wide = sorted(self.random.sample(list(WIDTHS), 2), key=WIDTHS.get)
        real = pick(list(FLOATS))
        a, b, x, y = map(self.value, (wide, wide, real, real))
        match self.random.randrange(13):
            case 0 | 1:
                return f"arith.{pick(TOTAL)} {self.value(narrow)}, {self.value(narrow)} : {narrow}", narrow
            case 2:
                divisor = self.constant(pick([1, 2, 7, -3, -100]), wide)
                return f"arith.{pick(DIVISIONS)} {a}, {divisor} : {wide}", wide
            case 3:
                count = self.constant(pick([0, 1, WIDTHS[wide] - 1]), wide)
                return f"arith.{pick(['shli', 'shrsi', 'shrui'])} {a}, {count} : {wide}", wide
            case 4:
                return f"arith.cmpi {pick(INTEGER_TESTS)}, {a}, {b} : {wide}", "i1"
            case 5:
                return f"arith.cmpf {pick(FLOAT_TESTS)}, {x}, {y} : {real}", "i1"
            case 6 | 7:
                return f"arith.{pick(ON_FLOATS)} {x}, {y} : {real}", real
            case 8:
                return f"arith.{pick(['extsi', 'extui'])} {self.value(narrow)} : {narrow} to {wide}", wide
            case 9:
                to_float = f"arith.{pick(['sitofp', 'uitofp'])} {a} : {wide} to {real}", real
                return pick([to_float, (f"arith.trunci {a} : {wide} to {narrow}", narrow)])
            case 10:
                i, j = (self.add(f"index.{pick(['casts', 'castu'])} {v} : {wide} to index", "index") for v in (a, b))
                result = self.add(f"index.{pick(ON_INDICES)} {i}, {j}", "index")
                return f"arith.index_cast {result} : index to i64", "i64"
            case 11:
                arms = " else ".join(f"{{ scf.yield {v} : {real} }}" for v in (x, y))
                return f"scf.if {self.value('i1')} -> {real} {arms}", real
            case _:
                return f"func.call @choose_{wide}({self.value('i1')}, {a}, {b}) : (i1, {wide}, {wide}) -> {wide}", wide

    def show(self, value, type):
        """A float is shown by its bits, but any NaN is as good as another."""
        if type in FLOATS:
            is_nan = self.add(f"arith.cmpf uno, {value}, {value} : {type}", "i1")
            bits = self.add(f"arith.bitcast {value} : {type} to {FLOATS[type]}", "bits")
            type = FLOATS[type]
            value = self.add(f"arith.select {is_nan}, {self.constant(-1, type)}, {bits} : {type}", type)
        self.lines.append(f"vector.print {value} : {type}")

    def text(self, steps):
        for _ in range(steps):
            text, type = self.step()
            self.show(self.add(text, type), type)
        helpers = """
            func.func private @hide_T(%a: T) -> T attributes {no_inline} { return %a : T }
            func.func private @choose_T(%c: i1, %a: T, %b: T) -> T {
              cf.cond_br %c, ^end(%a : T), ^end(%b : T)
            ^end(%r: T):
              return %r : T
            }"""
        functions = [helpers.replace("T", type) for type in (*WIDTHS, *FLOATS)]
        return "\n".join([*functions, "func.func @main() {", *self.lines, "return\n}"])


def printed_by(text):
    def output(*command, input=None):
        return subprocess.check_output(command, input=input, encoding="utf-8")

    passes = "--arith-expand", "--convert-scf-to-cf", "--convert-vector-to-llvm", "--convert-to-llvm"
    library = output("llvm-config-22", "--libdir").strip() + "/libmlir_c_runner_utils.so"
    lowered = output("mlir-opt-22", *passes, "--reconcile-unrealized-casts", input=text)
    return output("mlir-runner-22", "--entry-point-result=void", f"--shared-libs={library}", input=lowered).split()


@pytest.mark.parametrize("seed", range(8))
def test_the_numbers_stay(context, seed):
    module = context.parse(text := Program(seed).text(steps=400))
    ir.inline(module)
    ir.canonicalize(module)
    before = printed_by(text)
    assert len(before) == 400 and printed_by(str(module)) == before
    assert str(module).count("arith.cmp") < text.count("arith.cmp")
