"""Checks and measurements that need LLVM's tools. Run each with `python -m tools.NAME`."""
