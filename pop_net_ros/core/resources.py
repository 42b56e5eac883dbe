"""Finds the files that ship beside the code."""

from pathlib import Path


def shipped(*parts: str) -> Path:
    """A path under `config/`, `models/` or `demo/`, in a checkout or a pip or colcon installation."""
    package = Path(__file__).parents[1]
    candidates = [package.resolve().parent, *(prefix / "share" / package.name for prefix in package.parents)]
    return next((root for root in candidates if (root / "package.xml").is_file()), candidates[0]).joinpath(*parts)
