"""`labels.json`."""

import json
from dataclasses import dataclass, fields
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import numpy as np
from pydantic import Field, FiniteFloat, NonNegativeInt

from pop_net_ros.core.errors import PopNetError, RecordingError
from pop_net_ros.core.files import parsing, validated
from pop_net_ros.core.skeleton import JOINT_COUNT, JOINT_NAMES
from pop_net_ros.io.folders.scanning import JsonScanner, scanning
from pop_net_ros.sensors.frames import LATEST_STAMP, Label, LabelledPerson

_FARTHEST = 100  # metres; beyond it, a position must be in another unit
_LIKE_A_KEY = 0.65  # difflib's ratio, from which an unknown key is taken for a misspelt one
_TOP_KEYS = ("frames", "fps")


@dataclass(frozen=True, slots=True)
class _JointEntry:
    position: tuple[FiniteFloat, FiniteFloat, FiniteFloat] | None = None
    pixel: tuple[FiniteFloat, FiniteFloat] | None = None
    occluded: bool = False


@dataclass(frozen=True, slots=True)
class _PersonEntry:
    joints: dict[str, _JointEntry]
    id: Annotated[int, Field(ge=0, lt=2**31)] | None = None

    def check(self) -> None:
        for name, joint in self.joints.items():
            if name not in JOINT_NAMES:
                raise RecordingError(f"no joint is called '{name}'")
            if joint.position is None and joint.pixel is None:
                raise RecordingError(f"{name} has neither a position nor a pixel")
            if joint.position and joint.position[2] > _FARTHEST:
                raise RecordingError(f"{name} is at z = {joint.position[2]:g}; use metres")

    def person(self) -> LabelledPerson:
        person = LabelledPerson(np.full((JOINT_COUNT, 3), np.nan), id=self.id)
        for name, joint in self.joints.items():
            row = JOINT_NAMES.index(name)
            person.positions[row] = joint.position or np.nan
            person.pixels[row] = joint.pixel or np.nan
            person.occluded[row] = joint.occluded
        return person


@dataclass(frozen=True, slots=True)
class _FrameEntry:
    people: list[_PersonEntry] | None = None
    count: NonNegativeInt | None = None
    stamp: FiniteFloat | None = None

    def check(self) -> None:
        if self.stamp is not None and abs(self.stamp) >= LATEST_STAMP:
            raise RecordingError(f"the stamp is {self.stamp:.0f}; stamps must be in seconds")
        for person in self.people or ():
            person.check()

    def label(self) -> Label | None:
        if self.people is not None:
            return Label.of([entry.person() for entry in self.people])
        if self.count is None:
            return None
        return Label(self.count, None) if self.count else Label.of([])


@dataclass(frozen=True)
class _Rate:
    fps: Annotated[float, Field(ge=1e-3, le=1e4)] | None


class _Place(NamedTuple):
    """Where a frame's entry is in the file, in bytes, and the seconds that it states."""

    start: int
    length: int
    stamp: float | None


_KEYS: dict[type, list[str]] = {
    entry: [field.name for field in fields(entry)] for entry in (_FrameEntry, _PersonEntry, _JointEntry)
}


class LabelsFile:
    """The file is checked whole when it is opened. A frame's label is read again when it is needed.

    Args:
        path: The file. If it does not exist, no frame has a label.

    Attributes:
        fps: The frames a second that it states.
        warnings: What it holds that is not used.

    Raises:
        RecordingError: Naming the frame and the key at fault.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.fps: float | None = None
        self._places: dict[str, _Place] = {}
        self._unknown_keys: set[str] = set()
        self.warnings: list[str] = []
        if not path.exists():
            return
        with parsing(path, RecordingError), scanning(path) as scanner:
            self._read(scanner)
        if self._unknown_keys:
            some = ", ".join(f"'{key}'" for key in sorted(self._unknown_keys)[:8])
            self.warnings.append(f"{path}: has keys that mean nothing here, and are not used: {some}")

    @property
    def names(self) -> list[str]:
        """The frames that have an entry."""
        return list(self._places)

    def stamp(self, name: str) -> float | None:
        """A frame's seconds, if the file states them."""
        return self._places[name].stamp if name in self._places else None

    def label(self, name: str) -> Label | None:
        """A frame's truth, if it has any."""
        place = self._places.get(name)
        if place is None:
            return None
        with parsing(self.path, RecordingError), self.path.open("rb") as file:
            file.seek(place.start)
            return validated(json.loads(file.read(place.length)), _FrameEntry).label()

    def _read(self, scanner: JsonScanner) -> None:
        for key in scanner.keys():  # noqa: SIM118
            if key == "frames":
                self._read_frames(scanner)
            elif key == "fps":
                self.fps = validated({"fps": scanner.value()}, _Rate).fps
            else:
                self._note_unknown(key, list(_TOP_KEYS))
                scanner.value()
        scanner.finish()

    def _read_frames(self, scanner: JsonScanner) -> None:
        if scanner.peek() != "{":
            raise RecordingError('frames: must give each entry its frame\'s name, as in {"000000": {...}}')
        repeated = None
        for name in scanner.keys():  # noqa: SIM118
            start = scanner.offset
            document = scanner.value()
            try:
                self._check_frame_keys(document)
                entry = validated(document, _FrameEntry)
                entry.check()
            except PopNetError as error:
                raise RecordingError(f"frame {name}: {error}") from error
            if name in self._places:
                repeated = name
            self._places[name] = _Place(start, scanner.offset - start, entry.stamp)
        if repeated:
            self.warnings.append(f"{self.path}: names frames twice, such as '{repeated}'; the last entry counts")

    def _check_frame_keys(self, frame: Any) -> None:
        people = self._check_keys(frame, _FrameEntry).get("people")
        for person in people if isinstance(people, list) else ():
            joints = self._check_keys(person, _PersonEntry).get("joints")
            for joint in joints.values() if isinstance(joints, dict) else ():
                self._check_keys(joint, _JointEntry)

    def _check_keys(self, document: Any, entry: type) -> dict[str, Any]:
        """The document, if it is an object. What else is wrong with it is left to `validated`."""
        if not isinstance(document, dict):
            return {}
        for key in document.keys() - _KEYS[entry]:
            self._note_unknown(key, _KEYS[entry])
        return document

    def _note_unknown(self, key: str, known: list[str]) -> None:
        """Refuse a key that looks misspelt. Any other may be the user's own, and gets a warning."""
        if key in self._unknown_keys:
            return
        for meant in get_close_matches(key.lower(), known, n=1, cutoff=_LIKE_A_KEY):
            raise RecordingError(f"no key is called '{key}': did you mean '{meant}'?")
        self._unknown_keys.add(key)


def label_to_json(label: Label) -> dict[str, Any]:
    """One frame's entry in the file."""
    if label.people is None:
        return {"count": label.count}
    return {"people": [_person_to_json(person) for person in label.people]}


def _person_to_json(person: LabelledPerson) -> dict[str, Any]:
    positions = person.positions.round(4)
    pixels = person.pixels.round(2)
    joints = {}
    for row, name in enumerate(JOINT_NAMES):
        joint: dict[str, Any] = {}
        if np.isfinite(positions[row]).all():
            joint["position"] = positions[row].tolist()
        if np.isfinite(pixels[row]).all():
            joint["pixel"] = pixels[row].tolist()
        if joint and person.occluded[row]:
            joint["occluded"] = True
        if joint:
            joints[name] = joint
    return {"joints": joints} if person.id is None else {"id": person.id, "joints": joints}
