"""Reads a JSON list of texts, and prints what jaxlib makes of each, and the names of its ops.

Bytecode goes in as a list of its bytes, and comes out in hex.
"""

import io
import json
import re
import sys

from jax._src.interpreters.mlir import make_ir_context
from jaxlib.mlir import ir
from jaxlib.mlir.dialects import chlo, sdy, stablehlo


def answer(text):
    with make_ir_context():
        try:
            module = ir.Module.parse(bytes(text) if isinstance(text, list) else text).operation
        except ir.MLIRError as error:
            return {"line": int(re.search(r'"-":(\d+)', str(error))[1])}
        module.write_bytecode(file := io.BytesIO())
        generic = module.get_asm(print_generic_op_form=True)
        return {"custom": module.get_asm(), "generic": generic, "bytecode": file.getvalue().hex()}


if __name__ == "__main__":
    classes = [*vars(stablehlo).values(), *vars(chlo).values(), *vars(sdy).values()]
    ops = sorted({cls.OPERATION_NAME for cls in classes if hasattr(cls, "OPERATION_NAME")})
    print(json.dumps({"answers": list(map(answer, json.load(sys.stdin))), "ops": ops}))
