"""Prints, as JSON, a program with a causal mask: as text, and in hex as bytecode and as a portable artifact."""

import io
import json

import jax
import jax.numpy as jnp
import numpy as np

if __name__ == "__main__":
    masked = jax.jit(lambda x: jnp.where(np.tri(16, dtype=bool), x, 0))
    x = jax.ShapeDtypeStruct((16, 16), jnp.float32)
    lowered, exported = masked.lower(x), jax.export.export(masked)(x)
    lowered.compiler_ir().operation.write_bytecode(file := io.BytesIO())
    texts = {"lowered": lowered.as_text(), "exported": str(exported.mlir_module())}
    print(json.dumps(texts | {"bytecode": file.getvalue().hex(), "artifact": exported.mlir_module_serialized.hex()}))
