"""The `opweave` command. Some parts start without the generator, which would take longer than a small file does."""

import sys
from importlib import import_module

_TOOLS = {"ir": "opweave_tools.ir.commands", "lsp": "opweave_tools.lsp.command"}


def main() -> None:
    first, *rest = sys.argv[1:] or [""]
    if first == "opt":
        from .cli.opt import run_and_exit

        run_and_exit(rest)
    elif first in _TOOLS:
        import_module(_TOOLS[first]).main(rest, prog_name=f"opweave {first}")
    else:
        import_module("opweave_gen.cli").main(prog_name="opweave")


if __name__ == "__main__":
    main()
