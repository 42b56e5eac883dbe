"""BVH motion files: metres, y up, and facing +z at rest."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.spatial.transform import Rotation

from pop_net_ros.core.errors import RecordingError
from pop_net_ros.core.files import replacing
from pop_net_ros.core.people import TrackState
from pop_net_ros.core.skeleton import BONES, JOINT_COUNT, JOINT_NAMES, Joint
from pop_net_ros.io.writers.output import Output
from pop_net_ros.perception.tracking.rotations import LEAVING, NO_FRAMES, REST, bone_frames
from pop_net_ros.sensors.frames import Result

# These take points to BVH's axes.
_FROM_OPTICAL = np.diag([1.0, -1, -1])  # from x right, y down, z forward
_FROM_ROS = np.array([[0.0, 1, 0], [0, 0, 1], [1, 0, 0]])  # from x forward, y left, z up
_RELAXATIONS = 30  # passes over the bones, after which their lengths have settled
_TIP = 0.03  # metres from a last joint to its end site


class _Node(NamedTuple):
    """A joint of the file's hierarchy."""

    name: str
    parent: int  # among the nodes; -1 for the root
    offset: np.ndarray  # (3,) metres from the parent, at rest
    bone: int  # the joint whose bone frame it turns with


class _Motion:
    """One person's poses, from the frame that first shows them to the last."""

    def __init__(self) -> None:
        self._numbers = array("d")
        self._next_frame: int | None = None
        self.confirmed = False

    def add(self, frame: int, pose: np.ndarray) -> None:
        """Take in a pose (21, 3). Through any frames that lacked the person, they keep their last one."""
        if self._next_frame is not None:
            self._numbers.extend(self._numbers[-pose.size :] * (frame - self._next_frame))
        self._numbers.extend(pose.ravel())
        self._next_frame = frame + 1

    @property
    def poses(self) -> np.ndarray:
        """(frames, 21, 3) metres, along BVH's axes."""
        return np.frombuffer(self._numbers).reshape(-1, JOINT_COUNT, 3)


class BvhOutput(Output):
    """A file for each person, named `FILE_<id>.bvh` where there are several."""

    suffix = ".bvh"

    def write(self, results: Iterable[Result], fps: float) -> list[Path]:
        motions = _gather(results)
        if not motions:
            raise RecordingError(f"nobody was found, so there is no motion to write to {self.path}")
        confirmed = [identity for identity, motion in motions.items() if motion.confirmed]
        identities = sorted(confirmed or motions)  # without tracking, nobody is confirmed
        paths = [self.path.with_stem(f"{self.path.stem}_{identity}") for identity in identities]
        if len(paths) == 1:
            paths = [self.path]
        with ExitStack() as stack:  # no file is replaced until all are whole
            for identity, path in zip(identities, paths, strict=True):
                with stack.enter_context(replacing(path)).open("w") as file:
                    for line in _lines(motions[identity].poses, fps, self.pin_pelvis):
                        print(line, file=file)
        return paths


def _gather(results: Iterable[Result]) -> dict[int, _Motion]:
    motions: dict[int, _Motion] = defaultdict(_Motion)
    for index, result in enumerate(results):
        is_optical = result.observation and result.observation.frame_id == result.frame.frame_id
        to_bvh = _FROM_OPTICAL if is_optical else _FROM_ROS
        for track in result.people:
            motions[track.id].add(index, track.positions @ to_bvh.T)
            if track.state == TrackState.TRACKED:
                motions[track.id].confirmed = True
    return motions


def _lines(poses: np.ndarray, fps: float, pin_pelvis: bool) -> Iterator[str]:
    lengths = np.zeros(JOINT_COUNT)
    for parent, child in BONES:
        lengths[child] = np.median(np.linalg.norm(poses[:, child] - poses[:, parent], axis=-1))
    _impose_lengths(poses, lengths)
    nodes = _nodes(lengths)
    yield "HIERARCHY"
    yield from _hierarchy(nodes, 0, "")
    yield "MOTION"
    yield f"Frames: {len(poses)}"
    yield f"Frame Time: {1 / fps:.8f}"
    for pose, angles in zip(poses, _angles(poses, nodes, fps), strict=True):
        place = np.zeros(3) if pin_pelvis else pose[Joint.PELVIS]
        yield " ".join(f"{value:.4f}" for value in (*place, *angles))


def _impose_lengths(poses: np.ndarray, lengths: np.ndarray) -> None:
    """Move poses (frames, 21, 3) in place until each bone has its length (21,).

    Both ends of a bone give way, so that no error piles up along a limb.
    """
    for _ in range(_RELAXATIONS):
        for parent, child in BONES:
            bone = poses[:, child] - poses[:, parent]
            length = np.linalg.norm(bone, axis=1, keepdims=True) + 1e-9
            half_excess = bone * (1 - lengths[child] / length) / 2
            poses[:, parent] += half_excess
            poses[:, child] -= half_excess


def _angles(poses: np.ndarray, nodes: list[_Node], fps: float) -> Iterator[np.ndarray]:
    """For each pose, every node's Y, X and Z degrees from its parent (3 * nodes,). None jumps by a full turn."""
    bones = [node.bone for node in nodes]
    parents = [node.parent for node in nodes[1:]]
    frames = NO_FRAMES
    previous = None
    for pose in poses:
        frames = bone_frames(pose, frames, 1 / fps)
        turns = frames[bones] @ _FROM_ROS.T
        turns[1:] = turns[parents].swapaxes(-1, -2) @ turns[1:]
        angles = Rotation.from_matrix(turns).as_euler("YXZ", degrees=True).ravel()
        if previous is not None:
            angles -= 360 * np.round((angles - previous) / 360)
        previous = angles
        yield angles


def _nodes(lengths: np.ndarray) -> list[_Node]:
    """The joints, depth first. A shoulder or a hip swings apart from the spine, so each hangs on a `_base` node."""
    nodes = [_Node(JOINT_NAMES[Joint.PELVIS], -1, np.zeros(3), LEAVING[Joint.PELVIS])]
    node_of: dict[int, int] = {Joint.PELVIS: 0}
    for parent_joint, joint in BONES:
        parent = node_of[parent_joint]
        if LEAVING[parent_joint] != joint:
            nodes.append(_Node(f"{JOINT_NAMES[joint]}_base", parent, np.zeros(3), joint))
            parent = len(nodes) - 1
        nodes.append(_Node(JOINT_NAMES[joint], parent, _FROM_ROS @ REST[joint] * lengths[joint], LEAVING[joint]))
        node_of[joint] = len(nodes) - 1
    return nodes


def _hierarchy(nodes: list[_Node], index: int, indent: str) -> Iterator[str]:
    """The lines of a node and of all below it."""
    node = nodes[index]
    inner = f"{indent}  "
    is_root = node.parent < 0
    yield f"{indent}{'ROOT' if is_root else 'JOINT'} {node.name}"
    yield f"{indent}{{"
    yield f"{inner}OFFSET {_vector(node.offset)}"
    yield f"{inner}CHANNELS {'6 Xposition Yposition Zposition' if is_root else '3'} Yrotation Xrotation Zrotation"
    children = [child for child, other in enumerate(nodes) if other.parent == index]
    for child in children:
        yield from _hierarchy(nodes, child, inner)
    if not children:
        yield f"{inner}End Site"
        yield f"{inner}{{"
        yield f"{inner}  OFFSET {_vector(_FROM_ROS @ REST[node.bone] * _TIP)}"
        yield f"{inner}}}"
    yield f"{indent}}}"


def _vector(metres: np.ndarray) -> str:
    return " ".join(f"{value + 0.0:.5f}" for value in metres)  # adding zero turns -0.0 into 0.0
