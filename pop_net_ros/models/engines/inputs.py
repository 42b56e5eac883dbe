"""What each kind of network is fed."""

from collections.abc import Callable

import numpy as np

from pop_net_ros.sensors.encoding import encode_depth

# From a canonical image, of millimetres or of RGB, to (rows, columns, channels).
ENCODERS: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "compact": encode_depth,
    "popnet": lambda depth: depth[..., None] * np.float32(0.001),
    "color": np.ascontiguousarray,
    "orpm": np.ascontiguousarray,
}
