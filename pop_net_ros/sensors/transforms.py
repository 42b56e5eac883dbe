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
_SAME_TIME = 1e-6  # seconds; a float holds today's stamps to a quarter of this
_stamp_of = attrgetter("stamp")


class Link(NamedTuple):
    """One sample of a child frame's pose in its parent."""

    parent: str
    child: str
    stamp: float | None  # seconds, or None for a static link
    translation: tuple[float, ...]  # metres
    quaternion: tuple[float, ...]  # x, y, z, w

    @classmethod
    def static(cls, parent: str, child: str, to_parent: Transform) -> "Link":
        """The static link of a transform that takes points from the child's frame to the parent's."""
        quaternion = Rotation.from_matrix(to_parent.rotation).as_quat()
        return cls(parent, child, None, tuple(to_parent.translation.tolist()), tuple(quaternion.tolist()))


class TransformTree:
    """The last ten seconds of every link. It interpolates, and never extrapolates."""

    def __init__(self) -> None:
        self._samples: dict[str, list[Link]] = {}  # by child frame, oldest first

    def add(self, link: Link) -> None:
        """Take in a sample. One that is no pose is dropped."""
        if not np.isfinite(link.translation + link.quaternion).all() or not any(link.quaternion):
            return
        samples = self._samples.get(link.child)
        if link.stamp is None or not samples or not _continues(samples[-1], link):
            self._samples[link.child] = [link]
            return
        insort(samples, link, key=_stamp_of)
        outdated = bisect_left(samples, link.stamp - _HISTORY, key=_stamp_of)
        del samples[:outdated]

    def forget(self, child: str) -> None:
        """Drop a frame's link to its parent, if it has one."""
        self._samples.pop(child, None)

    def connects(self, target: str, source: str) -> bool:
        """Whether two frames are in one tree."""
        return self._ancestry(target)[-1] == self._ancestry(source)[-1]

    def lookup(self, target: str, source: str, stamp: float) -> Transform:
        """The transform that takes points in `source` to `target` at a stamp in seconds.

        Raises:
            TransformError: If the frames are not linked, or a link between them is not known at that time.
        """
        if not self.connects(target, source):
            raise TransformError(f"no transform links the camera's frame '{source}' to '{target}'")
        source_line = self._ancestry(source)
        target_line = self._ancestry(target)
        shared = set(source_line) & set(target_line)
        source_to_shared = self._climb(source_line, shared, stamp)
        target_to_shared = self._climb(target_line, shared, stamp)
        return target_to_shared.inverse().after(source_to_shared)

    def between(self, target: str, source: str, stamp: float) -> Transform | None:
        """As `lookup`, but None where the two are one frame."""
        return None if target == source else self.lookup(target, source, stamp)

    def _ancestry(self, frame: str) -> list[str]:
        """A frame, its parent, and so on up to the root, or up to where the links run in a circle."""
        frames = [frame]
        while frames[-1] in self._samples:
            parent = self._samples[frames[-1]][0].parent
            if parent in frames:
                break
            frames.append(parent)
        return frames

    def _climb(self, ancestry: list[str], shared: set[str], stamp: float) -> Transform:
        """The transform from the first frame of an ancestry to the first that is shared."""
        climbed = Transform()
        for frame in ancestry:
            if frame not in shared:
                climbed = self._to_parent(frame, stamp).after(climbed)
        return climbed

    def _to_parent(self, child: str, stamp: float) -> Transform:
        samples = self._samples[child]
        if samples[0].stamp is None:
            return _blend(samples[0], samples[0], 1.0)
        index = bisect_left(samples, stamp - _SAME_TIME, key=_stamp_of)
        before = samples[max(index - 1, 0)]
        after = samples[min(index, len(samples) - 1)]
        start = _stamp_of(before)
        end = _stamp_of(after)
        if abs(end - stamp) <= _SAME_TIME:
            return _blend(before, after, 1.0)
        if not 0 < end - start <= _LONGEST_GAP:
            closest = min(end - stamp, start - stamp, key=abs)
            raise TransformError(
                f"the transform from '{after.parent}' to '{child}' is not known at the image's stamp: "
                f"the closest sample is {closest:+.2f} s from it"
            )
        return _blend(before, after, (stamp - start) / (end - start))


def _continues(newest: Link, link: Link) -> bool:
    """Whether a sample belongs with those before it. One from long before the newest means that time restarted."""
    if newest.parent != link.parent or newest.stamp is None or link.stamp is None:
        return False
    return link.stamp >= newest.stamp - _LONGEST_GAP


def _blend(before: Link, after: Link, share: float) -> Transform:
    """The pose a share of the way between two samples. They are close in time, so this is as good as a slerp."""
    first = np.array(before.quaternion)
    second = np.array(after.quaternion)
    if first @ second < 0:
        first = -first  # the same rotation, on the near side of the other
    quaternion = (1 - share) * first + share * second
    translation = (1 - share) * np.array(before.translation) + share * np.array(after.translation)
    return Transform(Rotation.from_quat(quaternion).as_matrix(), translation)
