"""Makes one set of people from those that depth found and those that colour found."""

import numpy as np
from scipy.optimize import linear_sum_assignment

from pop_net_ros.core.modes import Mode
from pop_net_ros.core.people import Person
from pop_net_ros.core.skeleton import MIRRORED, Joint
from pop_net_ros.core.transform import Transform
from pop_net_ros.models.decoding.poses import Poses, within_10_cm
from pop_net_ros.models.decoding.proportions import keep_proportions
from pop_net_ros.perception.stage import Stage
from pop_net_ros.perception.state import FrameState, ModelPass
from pop_net_ros.sensors.camera import Camera

# These were chosen on synthetic scenes.
_SAME_PERSON = 0.35  # metres across the line of sight, as the median over two poses' joints
_SAME_RANGE = 0.5  # metres between two torsos along the line of sight, besides colour's stated error
_SAME_POSE = 0.25  # metres, as the mean over the joints that both streams saw
_SAME_PLACE = 0.15  # metres: a joint that colour puts nearer than this to depth's guess stays
_COLOR_LIMB_ERROR = 0.28  # metres: of a joint from colour, once depth has given the range
_COLOR_DOUBT = 0.3  # of the way from the threshold to certainty: what somebody needs whom only colour finds
_NEAREST = 0.1  # metres; keeps a division by a joint's depth finite


class Merging(Stage):
    """From each model's poses to the frame's people, in the optical frame of `Frame.camera`."""

    name = "merging"

    def run(self, state: FrameState) -> None:
        state.people = _people_of(self._poses(state), state.frame.camera)
        depth_pass = state.passes.get(Mode.DEPTH)
        if depth_pass and depth_pass.faint_poses:
            state.faint_people = _people_of(depth_pass.faint_poses, state.frame.camera)

    @staticmethod
    def _poses(state: FrameState) -> Poses:
        color_pass = state.passes.get(Mode.RGB)
        if color_pass is None or state.frame.color is None:
            return state.passes[Mode.DEPTH].poses
        color_to_depth = Transform.of(state.frame.color.from_depth).inverse()
        by_color = color_pass.poses._replace(positions=color_to_depth.apply(color_pass.poses.positions))
        if Mode.DEPTH not in state.passes:
            return by_color
        by_depth = state.passes[Mode.DEPTH].poses
        return merge(by_depth, by_color, _joints_in_holes(color_pass), state.settings.min_confidence)


def _people_of(poses: Poses, camera: Camera) -> list[Person]:
    pixels = camera.project(poses.positions)
    return [
        Person(
            positions=poses.positions[row],
            pixels=pixels[row],
            confidence=float(poses.confidence[row]),
            joint_confidences=poses.joint_confidences[row],
            errors=poses.errors[row],
            measured=poses.measured[row],
        )
        for row in range(len(pixels))
    ]


def _joints_in_holes(color_pass: ModelPass) -> np.ndarray:
    """(people, 21) True for each of colour's joints at whose pixel depth has no reading."""
    in_view = color_pass.poses.positions @ color_pass.view.to_camera.T
    (columns, rows), _ = color_pass.view.pinhole.locate(in_view)
    return color_pass.depth[rows, columns] == 0


def merge(by_depth: Poses, by_color: Poses, in_holes: np.ndarray, min_confidence: float) -> Poses:
    """Add to depth's poses the people that it lost, and the joints that colour sees where it has no reading.

    Args:
        by_depth: In the depth camera's frame. Its arrays are changed in place.
        by_color: In the same frame.
        in_holes: (colour's people, 21) True where depth has no reading at a joint's pixel.
        min_confidence: The threshold that both have passed. Somebody whom only colour finds needs more.

    Returns:
        Everybody, most confident first.
    """
    if not len(by_color.confidence):
        return by_depth
    distances = _distances(by_depth, by_color)
    rows, columns = linear_sum_assignment(distances.clip(0, _SAME_PERSON))
    for row, column in zip(rows, columns, strict=True):
        if distances[row, column] < _SAME_PERSON:
            _move_lost_joints(_select(by_depth, row), _select(by_color, column), in_holes[column])

    is_sure = by_color.confidence >= min_confidence + _COLOR_DOUBT * (1 - min_confidence)
    is_new = (distances >= _SAME_PERSON).all(axis=0)
    everybody = _joined(by_depth, _select(by_color, is_sure & is_new))
    everybody = everybody._replace(joint_confidences=within_10_cm(everybody.errors))
    return _select(everybody, np.argsort(-everybody.confidence))


def _select(poses: Poses, rows: int | np.ndarray) -> Poses:
    """Some rows of every field. A single row is a view, through which the original can be changed."""
    return Poses._make(values[rows] for values in poses)


def _joined(first: Poses, second: Poses) -> Poses:
    return Poses._make(np.concatenate(values) for values in zip(first, second, strict=True))


def _torso_range(positions: np.ndarray) -> np.ndarray:
    """Metres along the optical axis, for poses (..., 21, 3)."""
    return positions[..., Joint.TORSO, 2]


def _at_range_of(others: np.ndarray, positions: np.ndarray) -> np.ndarray:
    """Poses (..., 21, 3) scaled about the camera to the others' range, which leaves their pixels where they are."""
    scale = _torso_range(others) / _torso_range(positions)
    return positions * scale[..., None, None]


def _distances(by_depth: Poses, by_color: Poses) -> np.ndarray:
    """(depth's people, colour's people) in metres, whichever way round colour has left and right."""
    depth_poses = by_depth.positions[:, None]
    color_poses = by_color.positions[None]
    scaled = _at_range_of(depth_poses, color_poses)
    across = np.minimum(_across(depth_poses, scaled), _across(depth_poses, scaled[:, :, MIRRORED]))
    along = np.abs(_torso_range(depth_poses) - _torso_range(color_poses))
    same_range = along < _SAME_RANGE + 2 * by_color.errors[:, Joint.TORSO]
    # Colour that has taken the range of a wall behind somebody still shows the same pose in the same place.
    return np.where(same_range, across, 2 * across)


def _across(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """The median distance in x and y between the joints of poses (..., 21, 3)."""
    return np.median(np.linalg.norm((first - second)[..., :2], axis=-1), axis=-1)


def _move_lost_joints(by_depth: Poses, by_color: Poses, in_holes: np.ndarray) -> None:
    """Move one person's joints that depth only inferred toward where colour saw them."""
    positions = by_depth.positions
    errors = by_depth.errors
    seen = _at_range_of(positions, by_color.positions)
    seen_by_both = by_depth.measured & by_color.measured
    if not seen_by_both.any() or np.linalg.norm((seen - positions)[seen_by_both], axis=1).mean() > _SAME_POSE:
        return

    # Colour knows a joint's pixel and not its depth, so each slides along its ray to the depth that was inferred.
    seen *= positions[:, 2:] / seen[:, 2:].clip(_NEAREST)
    offsets = seen - positions
    only_in_color = by_color.measured & ~by_depth.measured & in_holes
    elsewhere = np.linalg.norm(offsets, axis=1) > _SAME_PLACE
    # Colour places a joint only roughly, so it helps only where depth's guess is rougher still.
    lost = only_in_color & elsewhere & (errors > _COLOR_LIMB_ERROR)
    if not lost.any():
        return
    color_weight = errors[lost] ** 2 / (errors[lost] ** 2 + _COLOR_LIMB_ERROR**2)
    positions[lost] += color_weight[:, None] * offsets[lost]
    errors[lost] = _COLOR_LIMB_ERROR
    by_depth.measured[lost] = True
    keep_proportions(positions[None], errors[None])
