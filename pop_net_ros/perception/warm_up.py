"""Loads the compiled steps that run only on demand, so that a live camera does not wait for them later."""

import numpy as np

from pop_net_ros.core.people import Observation
from pop_net_ros.perception.analysis.posture import Posture
from pop_net_ros.perception.masks import find_masks
from pop_net_ros.perception.planes import refit
from pop_net_ros.perception.sight import Sight
from pop_net_ros.perception.tracking.track_filter import anybody, newcomer
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.frames import Frame
from pop_net_ros.sensors.pinhole import Pinhole


def warm_up_analysis() -> None:
    """Run the floor's fit, the posture and the masks once."""
    camera = Camera(width=8, height=8, fx=1, fy=1, cx=4, cy=4)
    depth = np.ones((camera.height, camera.width), np.uint16)
    track = newcomer(anybody(), 1)
    refit(np.zeros(3), 1.0, depth, Pinhole(camera.width, camera.height, 1.0, 4.0, 4.0))
    Posture().analyse(track, Sight(camera), 0.0)
    find_masks(Frame("", 0, depth, camera), Observation([track], 1.0, ""))
