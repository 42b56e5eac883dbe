"""Which detection continues which track, from one frame to the next."""

import numpy as np
from scipy.optimize import linear_sum_assignment

from pop_net_ros.core.people import TrackState
from pop_net_ros.perception.tracking.detection import Detection
from pop_net_ros.perception.tracking.track_filter import TrackFilter

# A cost is twice a negative log likelihood. These were chosen on synthetic sequences.
_STRANGER_COST = 24.0  # above this, a detection is somebody new
_TENTATIVE_COST = 4.0  # gives an established track the first claim
_MOST_LIKENESS = 1.0  # looking alike does not make up for being far away
_LEAST_LIKENESS = -3.0  # one frame can be far off
_BEYOND_REACH = _STRANGER_COST + 2 * _MOST_LIKENESS


def associate(filters: list[TrackFilter], detections: list[Detection]) -> dict[TrackFilter, Detection]:
    """The likeliest pairs, by place and by traits. A track or a detection with no likely partner is left out."""
    if not filters or not detections:
        return {}
    costs = np.array([[_cost(known, detection) for detection in detections] for known in filters])
    # A pair that costs more than a stranger is no pair, and must not pull others apart.
    savings = np.maximum(_STRANGER_COST - costs, 0)
    rows, columns = linear_sum_assignment(savings, maximize=True)
    return {
        filters[row]: detections[column] for row, column in zip(rows, columns, strict=True) if savings[row, column] > 0
    }


def _cost(known: TrackFilter, detection: Detection) -> float:
    cost = known.place_cost(detection)
    if cost > _BEYOND_REACH:
        return cost
    if known.track.state == TrackState.TENTATIVE:
        cost += _TENTATIVE_COST
    likeness = known.identity.traits.likeness(detection.traits)
    return cost - 2 * min(max(likeness, _LEAST_LIKENESS), _MOST_LIKENESS)
