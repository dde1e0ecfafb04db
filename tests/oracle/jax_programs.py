"""Prints, as JSON, the text that JAX emits for each of some programs, without and with locations."""

import json

import jax
import jax.numpy as jnp
from jax import export, lax
from jax.sharding import AxisType, NamedSharding, PartitionSpec


def floats(*shape):
    return jax.ShapeDtypeStruct(shape, jnp.float32)


def integers(*shape):
    return jax.ShapeDtypeStruct(shape, jnp.int32)


def attention(queries, keys, values):
    """examples/attention.mlir is its text."""
    return jax.nn.relu(jax.nn.softmax(queries @ keys.T / 4) @ values)


def control_flow(x, n):
    x = lax.fori_loop(0, n, lambda i, y: y * i, x)
    x = lax.cond(x.sum() > 0, jnp.sin, jnp.cos, x)
    x = lax.switch(n, [jnp.exp, jnp.tanh, jnp.negative], x)
    return lax.scan(lambda total, y: (total + y, total), 0.0, lax.optimization_barrier(x))


def image_loss(kernel, images):
    features = lax.conv_general_dilated(images, kernel, (2, 1), "SAME", rhs_dilation=(1, 2), feature_group_count=2)
    pooled = lax.reduce_window(features, -jnp.inf, lax.max, (1, 1, 2, 2), (1, 1, 2, 2), "VALID")
    return jax.nn.gelu(pooled).var()


def indexing(table, rows):
    picked = jax.vmap(lambda row, at: row[at])(table[:3], rows)
    changed = table.at[rows].add(1.0).at[1:5:2, ::-1].max(0.0)
    block = lax.dynamic_slice(changed, (rows[0], 1), (2, 2))
    return picked, lax.dynamic_update_slice(table, block, (rows[1], 0)), jnp.pad(table, 1), jnp.concatenate([rows] * 2)


def ordering(x):
    return jnp.argsort(x), jnp.argmax(x), lax.top_k(x, 2), jnp.cumsum(x), jnp.clip(x, 0, 1), jnp.median(x)


def random_numbers(seed):
    key, other = jax.random.split(jax.random.key(seed))
    bits = jax.random.bits(jax.random.key(seed, impl="rbg"), (4,))
    return jax.random.normal(key, (3, 2)), jax.random.gamma(other, 2.0), jax.random.permutation(key, 5), bits


def linear_algebra(a):
    factors = jnp.linalg.cholesky(a), jnp.linalg.qr(a), jnp.linalg.svd(a), jnp.linalg.eigh(a)
    exact = jnp.einsum("ij,kj->ik", a, a, precision="highest"), jnp.dot(a, a, precision="BF16_BF16_F32_X3")
    return factors, exact, jnp.linalg.solve(a, a), jnp.fft.irfft(jnp.fft.rfft2(a))


def special_functions(x):
    rounded = lax.reduce_precision(x, 5, 2).astype(jnp.float8_e4m3fn)
    functions = lax.erf, lax.lgamma, lax.digamma, jnp.arcsinh, jnp.square, jnp.isfinite, jnp.sign
    return [f(x) for f in functions], rounded, jnp.nextafter(x, 2), lax.complex(x, x).conj(), x.view(jnp.uint8)


@jax.jit
def calls(x):
    return lax.composite(lambda y: y * 2, "my.double")(jax.checkpoint(jnp.sin)(x))


def printing(x):
    jax.debug.print("{}", x, ordered=True)
    return jax.pure_callback(abs, x, x)


def sharded():
    """They need eight devices."""
    mesh = jax.make_mesh((2, 4), ("x", "y"), (AxisType.Auto,) * 2)
    rows, blocks = PartitionSpec("x"), PartitionSpec("x", "y")

    def constrained(a):
        loose = NamedSharding(mesh, PartitionSpec(PartitionSpec.UNCONSTRAINED, ("y", "x")))
        return jnp.linalg.cholesky(lax.with_sharding_constraint(a, loose).reshape(4, 4, 4))

    @jax.shard_map(mesh=mesh, in_specs=blocks, out_specs=(rows, blocks))
    def by_hand(a):
        jax.debug.print("{}", lax.axis_index("x"))
        swapped = lax.all_to_all(lax.ppermute(a, "x", [(0, 1), (1, 0)]), "y", 0, 1, tiled=True)
        return lax.psum(a, "y"), lax.psum_scatter(lax.all_gather(swapped, "x", tiled=True), "x", tiled=True)

    yield "constraints", jax.jit(constrained, in_shardings=NamedSharding(mesh, blocks)).lower(floats(8, 8))
    yield "shard_map", jax.jit(by_hand).lower(floats(8, 8))
    partly = jax.shard_map(jnp.sin, mesh=mesh, in_specs=rows, out_specs=rows, axis_names={"x"})
    yield "partly manual", jax.jit(jax.grad(lambda a: partly(a).sum())).lower(floats(8, 8))

    explicit = jax.make_mesh((2, 4), ("x", "y"), (AxisType.Explicit,) * 2)
    operand = jax.ShapeDtypeStruct((8, 8), jnp.float32, sharding=NamedSharding(explicit, blocks))
    with jax.set_mesh(explicit):
        partial_sums = PartitionSpec("x", None, unreduced={"y"})
        product = jax.jit(lambda a: jnp.dot(a, jax.reshard(a, PartitionSpec("y")), out_sharding=partial_sums))
        yield "unreduced", product.lower(operand)


def lowered():
    yield "attention", jax.jit(attention).lower(floats(8, 16), floats(32, 16), floats(32, 4))
    yield "control flow", jax.jit(control_flow).lower(floats(5), integers())
    yield "gradient", jax.jit(jax.value_and_grad(image_loss, (0, 1))).lower(floats(6, 2, 3, 3), floats(2, 4, 9, 8))
    yield "indexing", jax.jit(indexing).lower(floats(6, 4), integers(3))
    yield "ordering", jax.jit(ordering).lower(floats(7))
    yield "random numbers", jax.jit(random_numbers).lower(integers())
    yield "linear algebra", jax.jit(linear_algebra).lower(floats(4, 4))
    yield "special functions", jax.jit(special_functions).lower(floats(3))
    yield "calls", calls.lower(floats(3))
    yield "printing", jax.jit(printing).lower(floats(3))
    yield from sharded()
    groups = floats(9, 4), floats(3, 4, 6), integers(3)
    yield "ragged product", jax.jit(lax.ragged_dot).trace(*groups).lower(lowering_platforms=("tpu",))


if __name__ == "__main__":
    texts = {name: [program.as_text(), program.as_text(debug_info=True)] for name, program in lowered()}
    [batch] = export.symbolic_shape("batch")
    any_batch = export.export(jax.jit(attention))(floats(batch, 16), floats(32, 16), floats(32, 4))
    print(json.dumps(texts | {"symbolic shapes": [any_batch.mlir_module()]}))
