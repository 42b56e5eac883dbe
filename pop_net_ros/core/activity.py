"""What the built-in analysers say about a person, read from a track's findings."""

from collections.abc import Mapping
from typing import Any, NamedTuple

# The findings' names.
POSTURE, FALLEN, GESTURES, POINTING = "posture", "fallen", "gestures", "pointing"
# The postures, and the gestures besides pointing.
STANDING, SITTING, CROUCHING, LYING = "standing", "sitting", "crouching", "lying"
HAND_RAISED, WAVING = "hand_raised", "waving"


class Activity(NamedTuple):
    """Each field is empty or False where nothing is known."""

    posture: str
    fallen: bool
    gestures: list[str]
    ray: dict[str, list[float]]  # `origin`, `direction` and perhaps `floor_point`, while they point

    @classmethod
    def of(cls, findings: Mapping[str, Any]) -> "Activity":
        """From `Track.findings`."""
        gestures = findings.get(GESTURES, [])
        ray = findings.get(POINTING, {}) if POINTING in gestures else {}
        return cls(findings.get(POSTURE, ""), findings.get(FALLEN, False), gestures, ray)

    def caption(self) -> str:
        """The words to show beside the person. Standing is too usual to need one."""
        posture = "FALLEN" if self.fallen else self.posture
        return " ".join(word for word in (posture, *self.gestures) if word not in ("", STANDING))
