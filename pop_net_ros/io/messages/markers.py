"""Skeletons, ids, velocities and activities for RViz."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from pop_net_ros.core.activity import Activity
from pop_net_ros.core.people import Observation, Track, TrackState
from pop_net_ros.core.skeleton import BONES, Joint
from pop_net_ros.io.drawing import colour_of
from pop_net_ros.io.messages.types import MessageTypes, point, vector

# visualization_msgs/Marker's own constants.
_ARROW = 0
_LINE_LIST = 5
_SPHERE_LIST = 7
_TEXT = 9
_DELETE_ALL = 3

# Each shape reads its scale in its own way. All are in metres.
_BONE_SCALE = (0.025, 0.0, 0.0)  # the line's width
_JOINT_SCALE = (0.055, 0.055, 0.055)  # the sphere's diameters
_TEXT_SCALE = (0.0, 0.0, 0.18)  # a capital's height
_ARROW_SCALE = (0.025, 0.06, 0.08)  # the shaft's diameter, the head's, and the head's length

_LIFETIME_NS = 500_000_000  # so that markers vanish with a dead camera too
_COASTING_OPACITY = 0.4
_ID_HEIGHT = 1.5  # above the top of the head, in lengths of the bone that ends there
_WALKING = 0.15  # metres a second: a slower velocity is mostly noise, and gets no arrow


def marker_message(types: MessageTypes, header: Any, observation: Observation) -> Any:
    """A MarkerArray that replaces the one before it."""
    markers = [types["visualization_msgs/Marker"](header=header, action=_DELETE_ALL)]
    for track in observation.people:
        markers += _markers(types, header, track)
    return types["visualization_msgs/MarkerArray"](markers=markers)


def _markers(types: MessageTypes, header: Any, track: Track) -> Iterator[Any]:
    opacity = _COASTING_OPACITY if track.state == TrackState.COASTING else 1.0
    colour = marker_colour(types, track.id, opacity)
    lifetime = types["builtin_interfaces/Duration"](sec=0, nanosec=_LIFETIME_NS)

    def marker(namespace: str, shape: int, scale: tuple[float, ...], **fields: Any) -> Any:
        return types["visualization_msgs/Marker"](
            header=header,
            ns=namespace,
            id=track.id,
            type=shape,
            scale=vector(types, scale),
            color=colour,
            lifetime=lifetime,
            **fields,
        )

    joints = [point(types, position) for position in track.positions.tolist()]
    yield marker("bones", _LINE_LIST, _BONE_SCALE, points=[joints[end] for bone in BONES for end in bone])
    yield marker("joints", _SPHERE_LIST, _JOINT_SCALE, points=joints)

    activity = Activity.of(track.findings)
    head_top = track.positions[Joint.HEAD_TOP]
    above_head = head_top + _ID_HEIGHT * (head_top - track.positions[Joint.HEAD])
    text_pose = types["geometry_msgs/Pose"](position=point(types, above_head.tolist()))
    yield marker("ids", _TEXT, _TEXT_SCALE, text=f"{track.id} {activity.caption()}".strip(), pose=text_pose)

    if ray := activity.ray:
        end = ray.get("floor_point") or np.add(ray["origin"], ray["direction"]).tolist()
        yield marker("pointing", _ARROW, _ARROW_SCALE, points=[point(types, ray["origin"]), point(types, end)])

    if np.linalg.norm(track.velocity) > _WALKING:
        a_second_ahead = point(types, (track.positions[Joint.PELVIS] + track.velocity).tolist())
        yield marker("velocities", _ARROW, _ARROW_SCALE, points=[joints[Joint.PELVIS], a_second_ahead])


def marker_colour(types: MessageTypes, identity: int, opacity: float = 1.0) -> Any:
    """An id's colour as a std_msgs/ColorRGBA."""
    red, green, blue = colour_of(identity)
    return types["std_msgs/ColorRGBA"](r=red / 255, g=green / 255, b=blue / 255, a=opacity)
