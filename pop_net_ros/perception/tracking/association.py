"""Which detection continues which track."""

import numpy as np
from scipy.optimize import linear_sum_assignment

from pop_net_ros.core.people import TrackState
from pop_net_ros.perception.tracking.detection import Detection
from pop_net_ros.perception.tracking.track_filter import TrackFilter

# A cost is twice a negative log likelihood. These were chosen on synthetic sequences.
_POSE_SLACK = 0.08  # metres: a trunk's centre also moves when the pose changes
_SIZE_NOISE = 0.05  # the share by which one person's measured size varies
_STRANGER_COST = 24.0  # above this, a detection is somebody new
_TENTATIVE_COST = 4.0  # gives an established track the first claim


def associate(filters: list[TrackFilter], detections: list[Detection]) -> dict[TrackFilter, Detection]:
    """The likeliest pairs, by place and by size. A track or a detection with no likely partner is left out."""
    if not filters or not detections:
        return {}
    errors = np.array([detection.error for detection in detections])
    costs = _place_costs(filters, detections, errors) + _size_costs(filters, detections, errors)
    for row, known in enumerate(filters):
        if known.track.state == TrackState.TENTATIVE:
            costs[row] += _TENTATIVE_COST
    # A pair that costs more than a stranger is no pair, and must not pull others apart.
    savings = np.maximum(_STRANGER_COST - costs, 0)
    rows, columns = linear_sum_assignment(savings, maximize=True)
    return {
        filters[row]: detections[column] for row, column in zip(rows, columns, strict=True) if savings[row, column] > 0
    }


def _place_costs(filters: list[TrackFilter], detections: list[Detection], errors: np.ndarray) -> np.ndarray:
    """(tracks, detections): the squared Mahalanobis distance, and a charge for being vague."""
    expected = np.array([known.motion.position for known in filters])
    found = np.array([detection.centre for detection in detections])
    offsets = found - expected[:, None]  # (tracks, detections, 3)

    track_covariances = np.array([known.motion.position_covariance for known in filters])
    detection_covariances = (errors**2 + _POSE_SLACK**2)[:, None, None] * np.eye(3)
    covariances = track_covariances[:, None] + detection_covariances  # (tracks, detections, 3, 3)

    whitened = np.linalg.solve(covariances, offsets[..., None])[..., 0]
    distances = (offsets * whitened).sum(axis=-1)
    vagueness = np.log(np.linalg.det(covariances) / _POSE_SLACK**6)
    return distances + vagueness


def _size_costs(filters: list[TrackFilter], detections: list[Detection], errors: np.ndarray) -> np.ndarray:
    """(tracks, detections): the squared difference in size, in standard deviations."""
    expected = np.array([known.log_size for known in filters])
    found = np.array([detection.log_size for detection in detections])
    return ((found - expected[:, None]) / (_SIZE_NOISE + errors)) ** 2
