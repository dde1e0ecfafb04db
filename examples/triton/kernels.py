"""Five Triton kernels. `python kernels.py FOLDER` writes the TTIR of each, and needs no GPU."""

import sys
from pathlib import Path

import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource

TARGET = GPUTarget("cuda", 90, 32)


@triton.jit
def blend(old, new, weight, count, BLOCK: tl.constexpr):
    """Masked loads and stores, with a hint for the cache and a conversion."""
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    inside = at < count
    a = tl.load(old + at, inside, other=0.0)
    b = tl.load(new + at, inside, eviction_policy="evict_first").to(tl.float32)
    tl.store(old + at, tl.clamp(a + weight * (b - a), -1.0, 1.0), inside)


@triton.jit
def standardize(rows, peaks, WIDTH: tl.constexpr):
    """Reductions, of which one has two results."""
    row = rows + tl.program_id(0) * WIDTH + tl.arange(0, WIDTH)
    x = tl.load(row)
    centred = x - tl.sum(x) / WIDTH
    tl.store(row, centred * tl.rsqrt(tl.sum(centred * centred) / WIDTH + 1e-5))
    tl.store(peaks + tl.program_id(0), tl.argmax(x, 0))


@triton.jit
def gram(samples, out, height, width, TILE: tl.constexpr):
    """A loop of matrix products, over tiles that a tensor descriptor fetches."""
    tiles = tl.make_tensor_descriptor(samples, [height, width], [width, 1], [TILE, TILE])
    top, left = tl.program_id(0) * TILE, tl.program_id(1) * TILE
    total = tl.zeros((TILE, TILE), tl.float32)
    for k in range(0, width, TILE):
        total = tl.dot(tiles.load([top, k]), tiles.load([left, k]).T, total)
    steps = tl.arange(0, TILE)
    tl.store(out + (top + steps[:, None]) * height + left + steps[None, :], total)


@triton.jit
def compact(values, kept, cursor, lock, BLOCK: tl.constexpr):
    """A scan, atomics and a loop that waits."""
    x = tl.load(values + tl.program_id(0) * BLOCK + tl.arange(0, BLOCK))
    wanted = (x > 0).to(tl.int32)
    while tl.atomic_cas(lock, 0, 1) == 1:
        pass
    start = tl.atomic_add(cursor, tl.sum(wanted))
    tl.atomic_xchg(lock, 0)
    tl.store(kept + start + tl.cumsum(wanted) - 1, x, x > 0)


@triton.jit(noinline=True)
def scramble(state):
    return (state ^ (state >> 15)) * 48271


@triton.jit
def dither(pixels, seed, count, BLOCK: tl.constexpr):
    """An early return, a call, inline assembly and printing."""
    first = tl.program_id(0) * BLOCK
    if first >= count:
        return
    at = first + tl.arange(0, BLOCK)
    noise = tl.inline_asm_elementwise("brev.b32 $0, $1;", "=r,r", [at + scramble(seed)], tl.int32, True, 1)
    tl.device_print("noise", noise)
    tl.store(pixels + at, tl.load(pixels + at) + (noise & 1).to(tl.int8))


# Each with the types of its arguments, the last of which is a constant.
KERNELS = [
    (blend, ["*fp32", "*fp16", "fp32", "i32"]),
    (standardize, ["*fp32", "*i32"]),
    (gram, ["*fp16", "*fp32", "i32", "i32"]),
    (compact, ["*fp32", "*fp32", "*i32", "*i32"]),
    (dither, ["*i8", "i32", "i32"]),
]


def main(arguments: list[str]) -> None:
    if len(arguments) != 1:
        sys.exit("usage: kernels.py FOLDER")
    folder = Path(arguments[0])
    folder.mkdir(exist_ok=True)
    for kernel, types in KERNELS:
        signature = dict(zip(kernel.arg_names, [*types, "constexpr"], strict=True))
        compiled = triton.compile(ASTSource(kernel, signature, {kernel.arg_names[-1]: 64}), target=TARGET)
        (folder / f"{kernel.__name__}.mlir").write_text(compiled.asm["ttir"], encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
