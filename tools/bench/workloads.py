"""The texts that the benchmark reads. Each is made of lines, from a size and a seed."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from random import Random

Workload = Callable[[int, Random], Iterator[str]]


def scalar_code(ops: int, rng: Random) -> Iterator[str]:
    """Straight-line llvm functions of 50 ops."""
    for number in range(ops // 50):
        yield f"llvm.func @scalar{number}(%base: !llvm.ptr, %n: i64, %x: f64) -> i64 {{"
        count, total = "%n", "%x"
        for step in range(8):
            yield f"%k{step} = llvm.mlir.constant({rng.randrange(4096)} : i64) : i64"
            yield f"%n{step} = llvm.{rng.choice(['add', 'shl', 'xor', 'mul'])} {count}, %k{step} : i64"
            yield f"%p{step} = llvm.getelementptr %base[%n{step}] : (!llvm.ptr, i64) -> !llvm.ptr, f64"
            yield f"%l{step} = llvm.load %p{step} : !llvm.ptr -> f64"
            yield f"%x{step} = llvm.{rng.choice(['fadd', 'fsub', 'fmul'])} {total}, %l{step} : f64"
            yield f"llvm.store %x{step}, %p{step} : f64, !llvm.ptr"
            count, total = f"%n{step}", f"%x{step}"
        yield f"llvm.return {count} : i64\n}}"


def loop_nests(ops: int, rng: Random) -> Iterator[str]:
    """Stencils in scf, memref and arith, of 14 ops."""
    for number in range(ops // 14):
        grid = f"memref<?x{rng.randrange(8, 512)}xf32>"
        yield f"""func.func @stencil{number}(%grid: {grid}, %size: index) {{
            %one = arith.constant 1 : index
            %weight = arith.constant {rng.randrange(1, 64) / 16} : f32
            scf.for %i = %one to %size step %one {{
              scf.for %j = %one to %size step %one {{
                %above = arith.subi %i, %one : index
                %a = memref.load %grid[%above, %j] : {grid}
                %b = memref.load %grid[%i, %j] : {grid}
                %sum = arith.addf %a, %b : f32
                %new = arith.mulf %sum, %weight : f32
                memref.store %new, %grid[%i, %j] : {grid}
              }}
            }}
            return
          }}"""


def gpu_kernels(ops: int, rng: Random) -> Iterator[str]:
    """The hand-written syntax of gpu, rocdl, acc, spv and llvm in MLIR 15, in functions of 20 ops."""
    for number in range(ops // 20):
        array = f"!spv.ptr<!spv.array<{rng.randrange(1, 99)} x f32, stride=4>, StorageBuffer>"
        yield f"""func.func @host{number}(%m: memref<?xf32>, %r: vector<4xi32>, %p: !llvm.ptr<f32>, %s: {array}) {{
            %size = arith.constant {rng.randrange(1, 256)} : index
            %zero = arith.constant 0 : i32
            %ready = gpu.wait async
            %done = gpu.launch async [%ready] blocks(%a, %b, %c) in (%d = %size, %e = %size, %f = %size)
                threads(%g, %h, %i) in (%j = %size, %k = %size, %l = %size) {{
              %id = rocdl.workitem.id.x : i32
              %v = rocdl.raw.buffer.load %r, %id, %zero, %zero : f32
              %w = llvm.load %p : !llvm.ptr<f32>
              %x = llvm.fadd %v, %w : f32
              %y = spv.FMul %x, %x : f32
              rocdl.raw.buffer.store %y, %r, %id, %zero, %zero : f32
              llvm.store %y, %p : !llvm.ptr<f32>
              gpu.barrier
              gpu.terminator
            }}
            gpu.wait [%done]
            acc.parallel async(%zero: i32) copyin(%m: memref<?xf32>) {{
              %z = memref.load %m[%size] : memref<?xf32>
              memref.store %z, %m[%size] : memref<?xf32>
              acc.yield
            }}
            return
          }}"""


def many_blocks(count: int, rng: Random) -> Iterator[str]:
    yield "func.func @f(%c: i1, %v0: i32) {\ncf.br ^b0"
    for n in range(count):
        yield f"^b{n}:\n%v{n + 1} = arith.addi %v{n}, %v0 : i32\ncf.cond_br %c, ^b{n + 1}, ^b{count}"
    yield f"^b{count}:\nreturn\n}}"


def long_block(count: int, rng: Random) -> Iterator[str]:
    yield "func.func @f(%v0: i32) {"
    yield from (f"%v{n + 1} = arith.addi %v{n}, %v{n} : i32" for n in range(count))
    yield "return\n}"


def many_symbols(count: int, rng: Random) -> Iterator[str]:
    return (f"func.func @f{n}() {{\ncall @f{rng.randrange(count)}() : () -> ()\nreturn\n}}" for n in range(count))


def many_uses(count: int, rng: Random) -> Iterator[str]:
    yield "func.func @f(%v: i32) {"
    yield from (f"%v{n} = arith.muli %v, %v : i32" for n in range(count))
    yield "return\n}"


def many_types(count: int, rng: Random) -> Iterator[str]:
    return (f"%v{n} = ub.poison : tensor<{n}xf32>" for n in range(count))


def many_block_addresses(count: int, rng: Random) -> Iterator[str]:
    yield "llvm.func @f() {"
    for n in range(count):
        yield f"%a{n} = llvm.blockaddress <function = @f, tag = <id = {n}>> : !llvm.ptr"
        yield f"llvm.br ^b{n}\n^b{n}:\nllvm.blocktag <id = {n}>"
    yield "llvm.return\n}"


def dense_constant(size: int, rng: Random) -> Iterator[str]:
    """`size` is that of the text."""
    yield f'%v = arith.constant dense<"0x{rng.randbytes(size // 2).hex()}"> : tensor<{size // 2}xi8>'


def hex_weights(size: int, rng: Random) -> Iterator[str]:
    """Forty matrices of f32. `size` is that of the text."""
    rows = max(1, size // (40 * 500 * 8))
    for n in range(40):
        yield f'%w{n} = arith.constant dense<"0x{rng.randbytes(rows * 500 * 4).hex()}"> : tensor<{rows}x500xf32>'


def linalg_layers(ops: int, rng: Random) -> Iterator[str]:
    """Dense layers on tensors, in functions of 16 ops, those of implicit regions included."""
    maps = "affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>"
    for number in range(ops // 16):
        batch, inputs, outputs = (2 ** rng.randrange(2, 11) for _ in range(3))
        x, w, y = (f"tensor<{a}x{b}xf32>" for a, b in ((batch, inputs), (inputs, outputs), (batch, outputs)))
        bias = f"tensor<{outputs}xf32>"
        yield f"""func.func @layer{number}(%x: {x}, %w: {w}, %bias: {bias}) -> {y} {{
            %zero = arith.constant 0.0 : f32
            %empty = tensor.empty() : {y}
            %zeros = linalg.fill ins(%zero : f32) outs(%empty : {y}) -> {y}
            %product = linalg.matmul ins(%x, %w : {x}, {w}) outs(%zeros : {y}) -> {y}
            %active = linalg.generic {{indexing_maps = [{maps}], iterator_types = ["parallel", "parallel"]}}
                ins(%product, %bias : {y}, {bias}) outs(%empty : {y}) {{
              ^bb0(%a: f32, %b: f32, %unused: f32):
                %sum = arith.addf %a, %b : f32
                %positive = arith.maximumf %sum, %zero : f32
                %bounded = math.tanh %positive : f32
                linalg.yield %bounded : f32
            }} -> {y}
            return %active : {y}
          }}"""
