"""What the doctor's checks give."""

from enum import Enum
from typing import NamedTuple


class Verdict(Enum):
    """Each value is the word that the doctor prints."""

    OK = "ok"
    NOTE = "note"  # worth knowing, but perhaps as the user wants it
    FAIL = "FAIL"


class Finding(NamedTuple):
    """One line of the doctor's report."""

    verdict: Verdict
    text: str
