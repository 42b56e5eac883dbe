"""What scoring keeps of a frame: the people, and not the image."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from pop_net_ros.core.people import Track
from pop_net_ros.core.skeleton import MAX_SKIN_DEPTH
from pop_net_ros.sensors.frames import Frame, LabelledPerson, Result


@dataclass(frozen=True)
class Sample:
    """Predictions and truths, both in the optical frame."""

    predictions: Sequence[Track]
    truths: Sequence[LabelledPerson] | None = None
    count: int | None = None
    stamp: float = 0.0
    seconds: float = float("nan")

    @classmethod
    def of(cls, result: Result) -> "Sample":
        """A result, with its labels' pixels and occlusions filled in from the frame."""
        frame, predictions = result.frame, result.people
        if result.observation and result.observation.frame_id != frame.frame_id:
            to_camera = result.observation.from_camera.inverse()
            predictions = [replace(track, positions=to_camera.apply(track.positions)) for track in predictions]
        label = frame.label
        truths = None if label is None or label.people is None else [_completed(truth, frame) for truth in label.people]
        return cls(predictions, truths, label.count if label else None, frame.stamp, result.seconds)

    @property
    def in_3d(self) -> bool:
        """Whether everybody in the frame is labelled, with positions."""
        return self.truths is not None and all(np.isfinite(truth.positions).any() for truth in self.truths)


def _completed(truth: LabelledPerson, frame: Frame) -> LabelledPerson:
    known = np.isfinite(truth.positions).all(axis=1)
    projected = np.where(known[:, None], frame.camera.project(np.nan_to_num(truth.positions)), np.nan)
    pixels, occluded = np.where(np.isfinite(truth.pixels), truth.pixels, projected), truth.occluded
    if frame.depth is not None:
        cells = np.rint(np.nan_to_num(pixels)).astype(int)
        u, v = cells.clip(0, (frame.camera.width - 1, frame.camera.height - 1)).T
        surface = frame.depth[v, u] / 1000
        covered = (surface > 0) & (truth.positions[:, 2] - surface > MAX_SKIN_DEPTH)
        occluded = occluded | covered | (cells[:, 0] != u) | (cells[:, 1] != v)
    return replace(truth, pixels=pixels, occluded=occluded)


def mean(values: np.ndarray | Sequence[float]) -> float | None:
    """The mean, or None of nothing: a score that was not measured is never a number."""
    return float(np.mean(values)) if np.size(values) else None
