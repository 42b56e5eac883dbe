"""Skeletons, ids and velocities for RViz."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from pop_net_ros.core.people import Observation, Track, TrackState
from pop_net_ros.core.skeleton import BONES, Joint
from pop_net_ros.io.drawing import colour_of
from pop_net_ros.io.messages.types import MessageTypes, from_xyz

_ARROW, _LINE_LIST, _SPHERE_LIST, _TEXT = 0, 5, 7, 9
_DELETE_ALL = 3
_LIFETIME_NS = 500_000_000  # so that markers vanish with a dead camera too
_WALKING = 0.15  # metres a second


def marker_message(types: MessageTypes, header: Any, observation: Observation) -> Any:
    """A MarkerArray that replaces the one before it."""
    markers = [types["visualization_msgs/Marker"](header=header, action=_DELETE_ALL)]
    for track in observation.people:
        markers += _markers(types, header, track)
    return types["visualization_msgs/MarkerArray"](markers=markers)


def _markers(types: MessageTypes, header: Any, track: Track) -> Iterator[Any]:
    red, green, blue = (channel / 255 for channel in colour_of(track.id))
    colour = types["std_msgs/ColorRGBA"](r=red, g=green, b=blue, a=0.4 if track.state == TrackState.COASTING else 1.0)
    lifetime = types["builtin_interfaces/Duration"](sec=0, nanosec=_LIFETIME_NS)

    def marker(namespace: str, shape: int, scale: list[float], **fields: Any) -> Any:
        return types["visualization_msgs/Marker"](
            header=header,
            ns=namespace,
            id=track.id,
            type=shape,
            scale=from_xyz(types, "Vector3", scale),
            color=colour,
            lifetime=lifetime,
            **fields,
        )

    def point(position: np.ndarray) -> Any:
        return from_xyz(types, "Point", position.tolist())

    joints = [point(position) for position in track.positions]
    yield marker("bones", _LINE_LIST, [0.025, 0.0, 0.0], points=[joints[end] for bone in BONES for end in bone])
    yield marker("joints", _SPHERE_LIST, [0.055] * 3, points=joints)
    above = point(2.5 * track.positions[Joint.HEAD_TOP] - 1.5 * track.positions[Joint.HEAD])
    yield marker("ids", _TEXT, [0.0, 0.0, 0.18], text=str(track.id), pose=types["geometry_msgs/Pose"](position=above))
    if np.linalg.norm(track.velocity) > _WALKING:
        ahead = point(track.positions[Joint.PELVIS] + track.velocity)
        yield marker("velocities", _ARROW, [0.025, 0.06, 0.08], points=[joints[Joint.PELVIS], ahead])
