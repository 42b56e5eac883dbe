"""pop_net_ros/ActivityArray."""

from typing import Any

from pop_net_ros.core.activity import Activity
from pop_net_ros.core.people import Observation, Track
from pop_net_ros.io.messages.types import MessageTypes, point, vector

_NOWHERE = [0.0, 0.0, 0.0]


def activities_message(types: MessageTypes, header: Any, observation: Observation) -> Any:
    """Everybody's posture, fall and gestures."""
    people = [_activity(types, track) for track in observation.people]
    return types["pop_net_ros/ActivityArray"](header=header, people=people)


def _activity(types: MessageTypes, track: Track) -> Any:
    activity = Activity.of(track.findings)
    floor_point = activity.ray.get("floor_point")
    return types["pop_net_ros/Activity"](
        id=track.id,
        posture=activity.posture,
        fallen=activity.fallen,
        gestures=activity.gestures,
        pointing_origin=point(types, activity.ray.get("origin", _NOWHERE)),
        pointing_direction=vector(types, activity.ray.get("direction", _NOWHERE)),
        pointed_at=[point(types, floor_point)] if floor_point else [],
    )
