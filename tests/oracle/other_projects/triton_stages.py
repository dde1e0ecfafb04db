"""`write KERNELS FOLDER` compiles that file's kernels. `judge FOLDER` prints, as JSON, what Triton reads in each file."""

import json
import runpy
import sys
from pathlib import Path

import triton
from triton._C.libtriton import ir, passes
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource, make_backend

TARGETS = [GPUTarget("cuda", 90, 32), GPUTarget("cuda", 100, 32), GPUTarget("hip", "gfx942", 64)]


def new_context():
    context = ir.context()
    ir.load_dialects(context)
    for target in TARGETS:
        make_backend(target).load_dialects(context)
    return context


def write(kernels, folder):
    """Stops after TTGIR, since the later stages take most of the time."""
    for kernel, types in runpy.run_path(kernels)["KERNELS"]:
        signature = dict(zip(kernel.arg_names, [*types, "constexpr"], strict=True))
        source = ASTSource(kernel, signature, {kernel.arg_names[-1]: 64})
        for target in TARGETS:
            backend, context, stages = make_backend(target), new_context(), {}
            options = backend.parse_options({})
            backend.add_stages(stages, options, triton.compiler.compiler.Language.TRITON)
            helpers = backend.get_codegen_implementation(options), backend.get_module_map()
            module = source.make_ir(target, options, *helpers, context)
            for stage in ("ttir", "ttgir"):
                module = stages[stage](module, {})
                Path(folder, f"{kernel.__name__}-{target.arch}.{stage}").write_text(str(module), encoding="utf-8")


def reading(path):
    context = new_context()
    try:
        module = ir.parse_mlir_module(str(path), context)
    except RuntimeError:
        return None
    plain, manager = module.str_nodebug(), ir.pass_manager(context)
    passes.common.add_cse(manager)
    manager.run(module, "cse")
    return {"plain": plain, "merged": module.str_nodebug()}


if __name__ == "__main__":
    if sys.argv[1] == "write":
        write(*sys.argv[2:])
    else:
        print(json.dumps({path.name: reading(path) for path in Path(sys.argv[2]).iterdir()}))
