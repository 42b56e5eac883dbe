"""BVH motion files: metres, y up, and facing +z at rest."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.spatial.transform import Rotation

from pop_net_ros.core.errors import RecordingError
from pop_net_ros.core.files import replacing
from pop_net_ros.core.people import TrackState
from pop_net_ros.core.skeleton import BONES, JOINT_COUNT, JOINT_NAMES, PARENTS, Joint
from pop_net_ros.perception.tracking.rotations import LEAVING, NO_FRAMES, REST, bone_frames
from pop_net_ros.sensors.frames import Result

_FROM_OPTICAL = np.diag([1.0, -1, -1])
_FROM_ROS = np.array([[0.0, 1, 0], [0, 0, 1], [1, 0, 0]])  # x forward, y left, z up
_RELAXATIONS = 30
_TIP = 0.03  # metres from a last joint to its end site


class _Node(NamedTuple):
    name: str
    parent: int  # among the nodes
    offset: np.ndarray
    bone: int  # whose frame it turns with


def write_bvh(path: Path, results: Iterable[Result], fps: float, *, pin_pelvis: bool = False) -> None:
    """A file for each person, from the frame that first shows them to the last."""
    poses: dict[int, dict[int, np.ndarray]] = defaultdict(dict)
    confirmed = set()
    for index, result in enumerate(results):
        for track in result.people:
            optical = result.observation and result.observation.frame_id == result.frame.frame_id
            poses[track.id][index] = track.positions @ (_FROM_OPTICAL if optical else _FROM_ROS).T
            confirmed |= {track.id} if track.state == TrackState.TRACKED else set()
    if not poses:
        raise RecordingError(f"nobody was found, so there is no motion to write to {path}")
    people = sorted(confirmed or poses)  # without tracking, nobody is confirmed
    for identity in people:
        seen = poses[identity]
        held = np.searchsorted(list(seen), np.arange(min(seen), max(seen) + 1), side="right") - 1
        with replacing(path.with_stem(f"{path.stem}_{identity}") if len(people) > 1 else path) as scratch:
            scratch.write_text("\n".join(_lines(np.array(list(seen.values()))[held], fps, pin_pelvis)) + "\n")


def _lines(poses: np.ndarray, fps: float, pin_pelvis: bool) -> Iterator[str]:
    lengths = np.median(np.linalg.norm(poses - poses[:, PARENTS], axis=-1), axis=0)
    poses, nodes, frames = _with_lengths(poses, lengths), _nodes(lengths), [NO_FRAMES]
    for pose in poses:
        frames.append(bone_frames(pose, frames[-1], 1 / fps))
    turns = np.array(frames[1:])[:, [node.bone for node in nodes]] @ _FROM_ROS.T
    turns[:, 1:] = turns[:, [node.parent for node in nodes[1:]]].swapaxes(-1, -2) @ turns[:, 1:]
    angles = Rotation.from_matrix(turns.reshape(-1, 3, 3)).as_euler("YXZ", degrees=True).reshape(len(poses), -1)
    places = poses[:, Joint.PELVIS] * (not pin_pelvis)
    yield "HIERARCHY"
    yield from _hierarchy(nodes, 0, "")
    yield from ("MOTION", f"Frames: {len(poses)}", f"Frame Time: {1 / fps:.8f}")
    for row in np.hstack([places, np.unwrap(angles, period=360, axis=0)]):
        yield " ".join(f"{value:.4f}" for value in row)


def _with_lengths(poses: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """The nearest poses whose bones keep one length. Both ends of a bone give way, so that no error piles up."""
    poses = poses.copy()
    for parent, child in BONES * _RELAXATIONS:
        bone = poses[:, child] - poses[:, parent]
        excess = bone * (1 - lengths[child] / (np.linalg.norm(bone, axis=1, keepdims=True) + 1e-9)) / 2
        poses[:, parent] += excess
        poses[:, child] -= excess
    return poses


def _nodes(lengths: np.ndarray) -> list[_Node]:
    """The joints, depth first. A shoulder or a hip swings apart from the spine, so each hangs on a `_base` node."""
    nodes, places = [_Node(JOINT_NAMES[0], -1, np.zeros(3), LEAVING[0])], [0]
    for joint in range(1, JOINT_COUNT):
        parent = places[PARENTS[joint]]
        if LEAVING[PARENTS[joint]] != joint:
            nodes.append(_Node(f"{JOINT_NAMES[joint]}_base", parent, np.zeros(3), joint))
            parent = len(nodes) - 1
        nodes.append(_Node(JOINT_NAMES[joint], parent, _FROM_ROS @ REST[joint] * lengths[joint], LEAVING[joint]))
        places.append(len(nodes) - 1)
    return nodes


def _hierarchy(nodes: list[_Node], index: int, indent: str) -> Iterator[str]:
    node, inner = nodes[index], f"{indent}  "
    channels = "3" if index else "6 Xposition Yposition Zposition"
    yield from (f"{indent}{'JOINT' if index else 'ROOT'} {node.name}", f"{indent}{{", _offset(inner, node.offset))
    yield f"{inner}CHANNELS {channels} Yrotation Xrotation Zrotation"
    children = [child for child, other in enumerate(nodes) if other.parent == index]
    for child in children:
        yield from _hierarchy(nodes, child, inner)
    if not children:
        tip = _offset(f"{inner}  ", _FROM_ROS @ REST[node.bone] * _TIP)
        yield from (f"{inner}End Site", f"{inner}{{", tip, f"{inner}}}")
    yield f"{indent}}}"


def _offset(indent: str, vector: np.ndarray) -> str:
    return f"{indent}OFFSET {' '.join(f'{value + 0:.5f}' for value in vector)}"
