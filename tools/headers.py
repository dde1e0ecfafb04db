"""Where the TableGen files of a release are."""

from __future__ import annotations

import subprocess
import tempfile
from pathlib import Path

_UNPACKED = Path(__file__).resolve().parent.parent / "build" / "headers"


def include_folder(release: int) -> Path:
    """Debian's packages of two releases conflict, so one that is not installed is unpacked under build/."""
    inside = Path(f"usr/lib/llvm-{release}/include")
    for root in (Path("/"), _UNPACKED):
        if (root / inside / "mlir/IR/OpBase.td").exists():
            return root / inside
    _UNPACKED.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["apt-get", "download", "-qq", f"libmlir-{release}-dev"], cwd=folder, check=True)
        subprocess.run(["dpkg", "-x", *Path(folder).glob("*.deb"), _UNPACKED], check=True)
    return _UNPACKED / inside
