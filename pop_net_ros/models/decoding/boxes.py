"""Finds people as the published PoP-Net does: non-maximum suppression on its anchors' boxes."""

import cv2
import numpy as np
from scipy.special import expit

from pop_net_ros.core.skeleton import JOINT_COUNT
from pop_net_ros.models import maps
from pop_net_ros.models.decoding.global_poses import GlobalPoses
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.maps import ANCHORS, POSE_STRIDE, cell_centre
from pop_net_ros.sensors.pinhole import Pinhole

_SAME_BOX = 0.5  # intersection over union
_SPREAD = 0.15  # metres; this network states no errors


def find_boxes(pose_map: np.ndarray, view: Pinhole, settings: Settings) -> GlobalPoses:
    """The pose of each box that survives."""
    anchors = pose_map.reshape(*pose_map.shape[:2], len(ANCHORS), maps.ANCHOR_FIELDS)
    rows, columns, kinds = np.nonzero(expit(anchors[..., maps.PRESENCE]) >= settings.min_confidence)
    fields, origins = (
        anchors[rows, columns, kinds].astype(float),
        cell_centre(np.column_stack([columns, rows]), POSE_STRIDE),
    )
    confidence, sizes = expit(fields[:, maps.PRESENCE]), ANCHORS[kinds] * np.exp(fields[:, 3:5].clip(-4, 4))
    boxes = np.hstack([origins + POSE_STRIDE * fields[:, 1:3] - sizes / 2, sizes])
    kept = np.array(cv2.dnn.NMSBoxes(boxes.tolist(), confidence.tolist(), 0, _SAME_BOX), int)
    joints = fields[kept, maps.ANCHOR_JOINTS :].reshape(-1, JOINT_COUNT, 4)
    positions = view.back_project(origins[kept, None] + maps.ANCHOR_UNIT * joints[..., :2], joints[..., 2].clip(0.1))
    return GlobalPoses(confidence[kept], positions, np.full(joints.shape[:2], _SPREAD), expit(-joints[..., 3]))
