"""A tiled matrix product in the language of dsl.py. `python tiled.py` prints its IR."""

from dsl import Matrix, steps, trace

from opweave import MemRefType, f32

TILE = 8


def multiply_add(a: Matrix, b: Matrix, c: Matrix) -> None:
    for i in steps(c.size(0)):
        for k in steps(a.size(1)):
            for j in steps(c.size(1)):
                c[i, j] += a[i, k] * b[k, j]


def matmul(a: Matrix, b: Matrix, c: Matrix) -> None:
    """c += a @ b, for any sizes that fit each other."""
    for i in steps(c.size(0), TILE):
        for j in steps(c.size(1), TILE):
            for k in steps(a.size(1), TILE):
                multiply_add(a.tile(i, k, TILE), b.tile(k, j, TILE), c.tile(i, j, TILE))


if __name__ == "__main__":
    function = trace(matmul, *[MemRefType([None, None], f32)] * 3)
    function.verify()
    print(function)
