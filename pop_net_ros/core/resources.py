"""Finds the files that ship beside the code."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]


def shipped(*parts: str) -> Path:
    """A path under `config/`, `models/` or `demo/`, in a checkout or in a pip or colcon installation."""
    checkout = _PACKAGE.resolve().parent
    installations = [prefix / "share" / _PACKAGE.name for prefix in _PACKAGE.parents]
    for root in (checkout, *installations):
        if (root / "package.xml").is_file():
            return root.joinpath(*parts)
    return checkout.joinpath(*parts)
