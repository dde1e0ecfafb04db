"""The `opweave` command. `opt` starts without the generator, which would take longer than a small file does."""

import sys


def main() -> None:
    if sys.argv[1:2] == ["opt"]:
        from .cli.opt import run_and_exit

        run_and_exit(sys.argv[2:])
    from importlib import import_module

    import_module("opweave_gen.cli").main(prog_name="opweave")


if __name__ == "__main__":
    main()
