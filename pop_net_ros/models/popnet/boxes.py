"""Finds people as the published PoP-Net does: non-maximum suppression on its anchors' boxes."""

import cv2
import numpy as np
from scipy.special import expit

from pop_net_ros.core.skeleton import JOINT_COUNT
from pop_net_ros.models.decoding.global_poses import GlobalPoses, typical_spread
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.maps import cell_centre
from pop_net_ros.models.popnet import layout
from pop_net_ros.sensors.pinhole import Pinhole

_SAME_BOX = 0.5  # intersection over union; the usual threshold
_MAX_LOG_SIZE = 4  # keeps a wild output's box finite
_MIN_DEPTH = 0.1  # metres; keeps a wild output's joint in front of the camera


def find_boxes(pose_map: np.ndarray, view: Pinhole, settings: Settings) -> GlobalPoses:
    """The pose of each box that survives, from a pose map (rows, columns, anchors * ANCHOR_FIELDS)."""
    by_anchor = pose_map.reshape(*pose_map.shape[:2], len(layout.ANCHORS), layout.ANCHOR_FIELDS)
    rows, columns, anchors = np.nonzero(expit(by_anchor[..., layout.PRESENCE]) >= settings.min_confidence)
    candidates = by_anchor[rows, columns, anchors].astype(float)
    confidence = expit(candidates[:, layout.PRESENCE])

    # All in pixels.
    origins = cell_centre(np.column_stack([columns, rows]), layout.POSE_STRIDE)
    centres = origins + layout.POSE_STRIDE * candidates[:, layout.BOX_CENTRE]
    sizes = layout.ANCHORS[anchors] * np.exp(candidates[:, layout.BOX_SIZE].clip(-_MAX_LOG_SIZE, _MAX_LOG_SIZE))
    boxes = np.hstack([centres - sizes / 2, sizes])
    survivors = cv2.dnn.NMSBoxes(boxes.tolist(), confidence.tolist(), score_threshold=0, nms_threshold=_SAME_BOX)
    kept = np.array(survivors, int)

    joints = candidates[kept, layout.FIRST_JOINT :].reshape(-1, JOINT_COUNT, layout.JOINT_FIELDS)
    pixels = origins[kept, None] + layout.OFFSET_UNIT * joints[..., layout.JOINT_OFFSET]
    positions = view.back_project(pixels, joints[..., layout.JOINT_DEPTH].clip(_MIN_DEPTH))
    return GlobalPoses(
        confidence=confidence[kept],
        positions=positions,
        spread=typical_spread(positions),
        shown=expit(-joints[..., layout.COVERED]),
    )
