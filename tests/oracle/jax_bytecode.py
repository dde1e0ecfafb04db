"""Reads a JSON list of texts and of bytecode in hex. Prints what jaxlib writes for each, in both forms."""

import io
import json
import sys

from jax._src.interpreters.mlir import make_ir_context
from jaxlib.mlir import ir


def answer(given):
    with make_ir_context():
        module = ir.Module.parse(given["text"] if "text" in given else bytes.fromhex(given["bytecode"])).operation
        module.write_bytecode(file := io.BytesIO())
        return {"text": module.get_asm(print_generic_op_form=True), "bytecode": file.getvalue().hex()}


if __name__ == "__main__":
    print(json.dumps(list(map(answer, json.load(sys.stdin)))))
