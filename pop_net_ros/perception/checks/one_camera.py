"""Two cameras on one topic: each frame is right by itself, but the people of one vanish in the other's frames."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from pop_net_ros.perception.checks.thumbnails import share_changed, thumbnail
from pop_net_ros.perception.stage import Stage
from pop_net_ros.perception.state import FrameState
from pop_net_ros.sensors.camera import Camera

_MOVED = 0.05  # of a reading: several times the noise of a stereo camera at 4 m
_OTHER_SCENE = 0.4  # of the samples have moved: more than a person uncovers from one frame to the next
_SAME_SCENE = 0.15
_MEMORY = 30  # frames without a change of source, after which the others are forgotten
_MOST_SOURCES = 4
_SCENE_RETURNS = 2  # one is not proof, since something may have swept past the lens


@dataclass(frozen=True, eq=False)
class _Source:
    """What tells one camera's frames from another's."""

    frame_id: str
    camera: Camera
    samples: np.ndarray | None  # a coarse grid of float32 millimetres; None for colour, which lamps make flicker

    def has_name_of(self, other: "_Source") -> bool:
        return self.frame_id == other.frame_id and self.camera == other.camera

    def change_from(self, other: "_Source") -> float:
        """The share of the samples that have moved, of those with a reading in both. It is 1 for another camera."""
        if not self.has_name_of(other):
            return 1.0
        if self.samples is None or other.samples is None:
            return 0.0
        return share_changed(self.samples, other.samples, _MOVED)


class _Stream:
    """Counts how often a stream leaves one source and comes back to it. A restart or a looping bag only leaves."""

    def __init__(self, first: _Source) -> None:
        self._last = first
        self._left: deque[_Source] = deque(maxlen=_MOST_SOURCES)
        self._steady_frames = 0
        self._returns = 0
        self.evidence = ""  # what alternates; empty while nothing does

    def add(self, source: _Source) -> None:
        if source.change_from(self._last) > _OTHER_SCENE:
            self._note_change(source)
        else:
            self._steady_frames += 1
        if self._steady_frames > _MEMORY:
            self._left.clear()
            self._returns = 0
            self.evidence = ""
        self._last = source

    def _note_change(self, source: _Source) -> None:
        self._steady_frames = 0
        if any(source.change_from(earlier) < _SAME_SCENE for earlier in self._left):
            self._returns += 1
            if source.frame_id != self._last.frame_id:
                self.evidence = f"the frames '{source.frame_id}' and '{self._last.frame_id}'"
            elif source.camera != self._last.camera:
                self.evidence = "two calibrations"
            elif self._returns >= _SCENE_RETURNS:
                self.evidence = "two scenes"
        self._left.append(self._last)


class OneCamera(Stage):
    """Doubts the frames while they alternate between frame ids, calibrations or scenes."""

    name = "one camera check"

    def __init__(self) -> None:
        self._streams: dict[bool, _Stream] = {}  # frames with depth, and frames of colour alone

    def run(self, state: FrameState) -> None:
        frame = state.frame
        samples = None if state.depth is None else thumbnail(state.depth)
        source = _Source(frame.frame_id, frame.camera, samples)
        has_depth = frame.depth is not None
        if has_depth not in self._streams:
            self._streams[has_depth] = _Stream(source)
        stream = self._streams[has_depth]
        stream.add(source)
        if stream.evidence:
            state.doubts.append(
                f"two cameras seem to share one topic: its images alternate between {stream.evidence}. "
                "Give each camera a namespace of its own"
            )
