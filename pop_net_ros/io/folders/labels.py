"""`labels.json`."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from pydantic import Field, FiniteFloat, NonNegativeInt, PositiveFloat

from pop_net_ros.core.errors import RecordingError
from pop_net_ros.core.files import read_document
from pop_net_ros.core.skeleton import JOINT_COUNT, JOINT_NAMES
from pop_net_ros.sensors.frames import Label, LabelledPerson

_FARTHEST = 100  # metres


@dataclass(frozen=True, slots=True)
class _JointEntry:
    position: tuple[FiniteFloat, FiniteFloat, FiniteFloat] | None = None
    pixel: tuple[FiniteFloat, FiniteFloat] | None = None
    occluded: bool = False


@dataclass(frozen=True, slots=True)
class _PersonEntry:
    joints: dict[str, _JointEntry]
    id: Annotated[int, Field(ge=0, lt=2**31)] | None = None

    def person(self) -> LabelledPerson:
        positions, pixels = np.full((JOINT_COUNT, 3), np.nan), np.full((JOINT_COUNT, 2), np.nan)
        for name, joint in self.joints.items():
            positions[JOINT_NAMES.index(name)] = joint.position or np.nan
            pixels[JOINT_NAMES.index(name)] = joint.pixel or np.nan
        occluded = np.array([name in self.joints and self.joints[name].occluded for name in JOINT_NAMES])
        return LabelledPerson(positions, pixels, self.id, occluded)


@dataclass(frozen=True, slots=True)
class FrameEntry:
    """What the file says of one frame."""

    people: list[_PersonEntry] | None = None
    count: NonNegativeInt | None = None
    stamp: FiniteFloat | None = None

    def label(self) -> Label | None:
        """The frame's truth, if it has any."""
        if self.people is not None:
            return Label.of([entry.person() for entry in self.people])
        if self.count is not None:
            return Label(self.count, None if self.count else ())
        return None


@dataclass(frozen=True)
class LabelsFile:
    """The whole file."""

    frames: dict[str, FrameEntry] = field(default_factory=dict)
    fps: PositiveFloat | None = None

    @classmethod
    def read(cls, path: Path) -> "LabelsFile":
        """Read and check the file."""
        file = read_document(path, cls, RecordingError)
        for name, frame in file.frames.items():
            for person in frame.people or ():
                if unknown := sorted(person.joints.keys() - JOINT_NAMES):
                    raise RecordingError(f"{path}: frame {name}: no joint is called '{unknown[0]}'")
                for joint, entry in person.joints.items():
                    if entry.position is None and entry.pixel is None:
                        raise RecordingError(f"{path}: frame {name}: {joint} has neither a position nor a pixel")
                    if entry.position and entry.position[2] > _FARTHEST:
                        raise RecordingError(
                            f"{path}: frame {name}: {joint} is at z = {entry.position[2]:g}; use metres"
                        )
        return file


def label_to_json(label: Label) -> dict[str, Any]:
    """One frame's entry in the file."""
    if label.people is None:
        return {"count": label.count}
    return {"people": [_person_to_json(person) for person in label.people]}


def _person_to_json(person: LabelledPerson) -> dict[str, Any]:
    joints: dict[str, dict[str, Any]] = {}
    for key, rows in (("position", person.positions.round(4)), ("pixel", person.pixels.round(2))):
        for name, row in zip(JOINT_NAMES, rows, strict=True):
            if np.isfinite(row).all():
                joints.setdefault(name, {})[key] = row.tolist()
    for name in joints.keys() & np.array(JOINT_NAMES)[person.occluded].tolist():
        joints[name]["occluded"] = True
    return {"joints": joints} if person.id is None else {"id": person.id, "joints": joints}
