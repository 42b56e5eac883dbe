"""Which pixels of a depth image belong to whom."""

from itertools import product

import cv2
import numpy as np
from numba import njit

from pop_net_ros.core.errors import SensorError
from pop_net_ros.core.people import Observation
from pop_net_ros.core.skeleton import JOINT_COUNT, PARENTS, per_joint
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.frames import Frame
from pop_net_ros.sensors.rays import pixel_rays

NOBODY = 0
_MOST_PEOPLE = 255
# Metres from the bone that ends at each joint, within which a reading is that person's: flesh, clothes and some error.
_REACH = per_joint(
    pelvis=0,
    torso=0.29,
    neck=0.27,
    head=0.19,
    head_top=0.17,
    shoulder=0.17,
    elbow=0.15,
    wrist=0.13,
    hand=0.13,
    hip=0.22,
    knee=0.19,
    ankle=0.16,
    foot=0.14,
)
# (21, 8, 3) The corners of a cube around each joint, which holds the reach of all the bones that meet there.
_JOINT_REACH = np.array([max([_REACH[joint], *_REACH[joint == PARENTS]]) for joint in range(JOINT_COUNT)])
_CORNERS = _JOINT_REACH[:, None, None] * np.array(list(product((-1, 1), repeat=3)))
_SOLE = 0.03  # metres above the floor, below which a reading is the floor's
_NEAREST = 0.1  # metres; keeps a bone's size in pixels finite
_FRINGE = np.ones((5, 5), np.uint8)  # around a person, where a sensor mixes them with what lies behind


def find_masks(frame: Frame, observation: Observation) -> np.ndarray:
    """Give each reading of a frame's depth image to the person whose bones it lies nearest, if any are near.

    Returns:
        (rows, columns) uint8: 0 for nobody, else the person's place in `observation.people`, from 1.

    Raises:
        PopNetError: The frame has no depth image.
    """
    if frame.depth is None:
        raise SensorError("masks need a depth image")
    to_camera = observation.from_camera.inverse()
    people = observation.people[:_MOST_PEOPLE]
    poses = to_camera.apply(np.reshape([track.positions for track in people], (-1, JOINT_COUNT, 3)))
    floor = np.array([*observation.floor.normal, observation.floor.height] if observation.floor else [0, 0, 0, 1.0])
    return _assign(frame.depth, pixel_rays(frame.camera), poses, _joint_boxes(poses, frame.camera), floor)


def without_people(depth: np.ndarray, masks: np.ndarray) -> np.ndarray:
    """A depth image with no readings on the people of its masks, nor on a fringe of two pixels around them."""
    return depth * (cv2.dilate(masks, _FRINGE) == NOBODY)


def _joint_boxes(poses: np.ndarray, camera: Camera) -> np.ndarray:
    """(people, 21, 2, 2) the least and the greatest pixel of the space around each joint that its bones may claim."""
    corners = poses[:, :, None] + _CORNERS
    corners[..., 2] = corners[..., 2].clip(_NEAREST)
    pixels = camera.project(corners).clip(0, (camera.width, camera.height))
    return np.stack([pixels.min(axis=2), np.ceil(pixels.max(axis=2))], axis=2).astype(np.int64)


@njit(cache=True, fastmath=True)
def _assign(depth: np.ndarray, rays: np.ndarray, poses: np.ndarray, boxes: np.ndarray, floor: np.ndarray) -> np.ndarray:
    """The masks of poses (people, 21, 3) in the optical frame. `floor` (4,) holds the fields of a `Floor`."""
    masks = np.zeros(depth.shape, np.uint8)
    least = np.empty(depth.shape, np.float32)  # where somebody has a pixel: its squared distance, in their bone's reach
    for person, pose in enumerate(poses):
        for joint in range(1, JOINT_COUNT):
            start_x, start_y, start_z = pose[PARENTS[joint]]
            bone_x, bone_y, bone_z = pose[joint] - pose[PARENTS[joint]]
            per_length = 1 / (bone_x**2 + bone_y**2 + bone_z**2 + 1e-9)
            reach = _REACH[joint]
            nearest = 1000 * max(min(start_z, start_z + bone_z) - reach, 0.001)
            farthest = 1000 * (max(start_z, start_z + bone_z) + reach)
            left, top = np.minimum(boxes[person, joint, 0], boxes[person, PARENTS[joint], 0])
            right, bottom = np.maximum(boxes[person, joint, 1], boxes[person, PARENTS[joint], 1])
            for row in range(top, bottom):
                for column in range(left, right):
                    if not nearest <= depth[row, column] <= farthest:
                        continue
                    z = depth[row, column] / 1000
                    x = rays[row, column, 0] * z
                    y = rays[row, column, 1] * z
                    if x * floor[0] + y * floor[1] + z * floor[2] + floor[3] < _SOLE:
                        continue
                    x, y, z = x - start_x, y - start_y, z - start_z
                    along = min(max((x * bone_x + y * bone_y + z * bone_z) * per_length, 0.0), 1.0)
                    squared = (x - along * bone_x) ** 2 + (y - along * bone_y) ** 2 + (z - along * bone_z) ** 2
                    if squared < reach**2 * (least[row, column] if masks[row, column] else 1.0):
                        least[row, column] = squared / reach**2
                        masks[row, column] = person + 1
    return masks
