"""Where the templates and the shipped specs are."""

from __future__ import annotations

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# A wheel has them inside this package; a checkout uses its own, live.
_ROOT = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent.parent
TEMPLATES = _ROOT / "templates"
SPECS = _ROOT / "specs"
SHIPPED_PACKAGE = "opweave_dialects"


def shipped_releases() -> list[int]:
    return sorted(int(folder.name.removeprefix("mlir")) for folder in SPECS.glob("mlir*"))


def spec_files(folder: Path) -> list[Path]:
    return sorted(path for pattern in ("*.yaml", "*.yml") for path in folder.glob(pattern))
