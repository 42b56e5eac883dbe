"""A tf tree that serves the node and bags alike."""

from bisect import bisect_left, insort
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from scipy.spatial.transform import Rotation

from pop_net_ros.core.errors import TransformError
from pop_net_ros.core.transform import Transform

_HISTORY = 10.0  # seconds, as in tf2
_LONGEST_GAP = 1.0  # seconds between two samples that may be interpolated
_SAME_TIME = 1e-6
_stamp_of = attrgetter("stamp")


class Link(NamedTuple):
    """One sample of a child frame's pose in its parent."""

    parent: str
    child: str
    stamp: float | None  # None for a static link
    translation: tuple[float, ...]
    quaternion: tuple[float, ...]  # x, y, z, w


class TransformTree:
    """The last ten seconds of every link. It interpolates, and never extrapolates."""

    def __init__(self) -> None:
        self._samples: dict[str, list[Link]] = {}

    def add(self, link: Link) -> None:
        """Take in a sample. One from long before the newest means that time has restarted."""
        if not (np.isfinite(link.translation + link.quaternion).all() and any(link.quaternion)):
            return
        samples = self._samples.setdefault(link.child, [])
        newest = samples[-1].stamp if samples and samples[-1].parent == link.parent else None
        if link.stamp is None or newest is None or link.stamp < newest - _LONGEST_GAP:
            samples[:] = [link]
        else:
            insort(samples, link, key=_stamp_of)
            del samples[: bisect_left(samples, link.stamp - _HISTORY, key=_stamp_of)]

    def connects(self, target: str, source: str) -> bool:
        """Whether two frames are in one tree."""
        return self._ancestry(target)[-1] == self._ancestry(source)[-1]

    def lookup(self, target: str, source: str, stamp: float) -> Transform:
        """The transform that takes points in `source` to `target` at a time."""
        if not self.connects(target, source):
            raise TransformError(f"no transform links the camera's frame '{source}' to '{target}'")
        up, down = self._ancestry(source), self._ancestry(target)
        chains = []
        for frames, others in ((up, down), (down, up)):
            chain = Transform()
            for frame in (frame for frame in frames if frame not in others):
                chain = self._at(frame, stamp).after(chain)
            chains.append(chain)
        return chains[1].inverse().after(chains[0])

    def between(self, target: str, source: str, stamp: float) -> Transform | None:
        """As `lookup`, but None where the two are one frame."""
        return None if target == source else self.lookup(target, source, stamp)

    def _ancestry(self, frame: str) -> list[str]:
        frames = [frame]
        while frames[-1] in self._samples and (parent := self._samples[frames[-1]][0].parent) not in frames:
            frames.append(parent)
        return frames

    def _at(self, child: str, stamp: float) -> Transform:
        samples = self._samples[child]
        index = 0 if samples[0].stamp is None else bisect_left(samples, stamp - _SAME_TIME, key=_stamp_of)
        before, after, share = samples[max(index - 1, 0)], samples[min(index, len(samples) - 1)], 1.0
        if after.stamp is not None and before.stamp is not None and abs(after.stamp - stamp) > _SAME_TIME:
            if not 0 < after.stamp - before.stamp <= _LONGEST_GAP:
                raise TransformError(
                    f"the transform from '{after.parent}' to '{child}' is not known at the image's stamp: "
                    f"the closest sample is {min(after.stamp - stamp, before.stamp - stamp, key=abs):+.2f} s from it"
                )
            share = (stamp - before.stamp) / (after.stamp - before.stamp)
        first, second = np.array(before.quaternion), np.array(after.quaternion)
        # Samples are close in time, so a normalised blend is as good as a slerp.
        blend = (1 - share) * first * (1 if first @ second >= 0 else -1) + share * second
        translation = (1 - share) * np.array(before.translation) + share * np.array(after.translation)
        return Transform(Rotation.from_quat(blend).as_matrix(), translation)
