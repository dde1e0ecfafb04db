"""A model from JAX, and its text parsed and printed by opweave or jaxlib. Both verify in each step."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

_TOKENS, _WIDTH, _HEADS = 128, 256, 8


def write_transformer(layers: int, path: str) -> Iterator[None]:
    os.environ["JAX_PLATFORMS"] = "cpu"
    import jax
    from jax import numpy as jnp

    def loss(weights: Any, x: Any) -> Any:
        for *projections, mix, up, down in weights:
            q, k, v = ((jax.nn.standardize(x) @ w).reshape(_TOKENS, _HEADS, -1) for w in projections)
            scores = jax.nn.softmax(jnp.einsum("qhd,khd->hqk", q, k))
            x += jnp.einsum("hqk,khd->qhd", scores, v).reshape(x.shape) @ mix
            x += jax.nn.gelu(jax.nn.standardize(x) @ up) @ down
        return jnp.mean(x * x)

    def floats(*shape: int) -> Any:
        return jax.eval_shape(lambda: jnp.zeros(shape, jnp.float32))

    layer = [floats(_WIDTH, _WIDTH)] * 4 + [floats(_WIDTH, 4 * _WIDTH), floats(4 * _WIDTH, _WIDTH)]
    lowered = jax.jit(jax.grad(loss)).lower([layer] * layers, floats(_TOKENS, _WIDTH))
    Path(path).write_text(lowered.as_text(), encoding="utf-8")
    yield


def with_opweave(path: str, output: str) -> Iterator[None]:
    from opweave import Context
    from opweave_dialects.mlir22 import chlo, func, stablehlo

    context, text = Context(chlo, func, stablehlo), Path(path).read_text(encoding="utf-8")
    yield
    module = context.parse(text)
    yield
    printed = module.to_text()
    yield
    Path(output).write_text(printed.rstrip(), encoding="utf-8")


def with_jaxlib(path: str, output: str) -> Iterator[None]:
    from jax._src.interpreters.mlir import make_ir_context
    from jaxlib.mlir import ir

    context, text = make_ir_context(), Path(path).read_text(encoding="utf-8")
    context.enable_multithreading(False)
    yield
    module = ir.Module.parse(text, context=context)
    yield
    printed = str(module)
    yield
    Path(output).write_text(printed.rstrip(), encoding="utf-8")
