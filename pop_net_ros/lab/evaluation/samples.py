"""What scoring takes from a frame: the people, and not the image."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from pop_net_ros.core.people import Track
from pop_net_ros.core.skeleton import MAX_SKIN_DEPTH
from pop_net_ros.sensors.frames import Frame, LabelledPerson, Result


@dataclass(frozen=True)
class Sample:
    """One frame's predictions and truths, both in the optical frame."""

    predictions: Sequence[Track]
    truths: Sequence[LabelledPerson] | None = None  # None where the frame's people are not labelled
    count: int | None = None  # how many there truly are, where that is known
    stamp: float = 0.0  # seconds

    @classmethod
    def of(cls, result: Result) -> "Sample":
        """A result, with its labels' pixels and occlusions filled in from the frame."""
        frame = result.frame
        predictions = result.people
        if result.observation and result.observation.frame_id != frame.frame_id:
            to_camera = result.observation.from_camera.inverse()
            predictions = [replace(track, positions=to_camera.apply(track.positions)) for track in predictions]
        if frame.label is None:
            return cls(predictions, stamp=frame.stamp)
        truths = None if frame.label.people is None else [_completed(truth, frame) for truth in frame.label.people]
        return cls(predictions, truths, frame.label.count, frame.stamp)

    @property
    def in_3d(self) -> bool:
        """Whether everybody in the frame is labelled, with positions."""
        return self.truths is not None and all(np.isfinite(truth.positions).any() for truth in self.truths)


def _completed(truth: LabelledPerson, frame: Frame) -> LabelledPerson:
    has_position = np.isfinite(truth.positions).all(axis=1, keepdims=True)
    projected = np.where(has_position, frame.camera.project(np.nan_to_num(truth.positions)), np.nan)
    pixels = np.where(np.isfinite(truth.pixels), truth.pixels, projected)
    occluded = truth.occluded
    if frame.depth is not None:
        occluded = occluded | _hidden(truth.positions, pixels, frame.depth)
    return replace(truth, pixels=pixels, occluded=occluded)


def _hidden(positions: np.ndarray, pixels: np.ndarray, depth: np.ndarray) -> np.ndarray:
    """Which joints (21,) are out of view, or well behind the surface that a depth image shows at their pixels."""
    rows, columns = depth.shape
    rounded = np.rint(np.nan_to_num(pixels))
    nearest = rounded.clip(0, (columns - 1, rows - 1)).astype(int)
    out_of_view = (nearest != rounded).any(axis=1)
    u, v = nearest.T
    surface = depth[v, u] / 1000
    covered = (surface > 0) & (positions[:, 2] - surface > MAX_SKIN_DEPTH)
    return np.asarray(out_of_view | covered)
