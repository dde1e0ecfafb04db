"""Checks that the NVIDIA chips which a module is meant for can run its ops."""

from __future__ import annotations

import re
from typing import Any

from opweave import Error, Operation

_OLDEST_VERSION = 20


def _version(chip: str) -> int:
    """The number in a name such as sm_90a; 0 if it has none that fits in 32 signed bits."""
    digits = re.match(r"...0*([0-9]{1,10})(?![0-9])", chip)
    return int(digits[1]) if digits and int(digits[1]) < 2**31 else 0


def _runs_on(op: Operation, version: int, chip: str) -> bool:
    """An op states the oldest version that it needs, or the only ones whose `a` variants have it."""
    if (exact := getattr(op, "exact_sms", None)) is not None:
        return chip.endswith("a") and version in exact
    return version >= getattr(op, "minimum_sm", 0)


def check_chips(module: Any) -> None:
    for target in module.targets:
        if getattr(target, "NAME", "") != "nvvm.target" or not target.verify_target:
            continue
        version = _version(target.chip)
        if version < _OLDEST_VERSION:
            raise Error(f"needs a chip of sm_{_OLDEST_VERSION} or later, not '{target.chip}'")
        for op in module.walk():
            if not _runs_on(op, version, target.chip):
                raise op.error(f"cannot run on {target.chip}")
