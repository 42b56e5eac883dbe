"""The node's parameters, each declared once.

The launch files read their names and types from here, so this module imports only the standard library.
"""

from collections.abc import Sequence
from dataclasses import Field, dataclass, field, fields, replace
from typing import Any

from pop_net_ros.core.errors import PopNetError
from pop_net_ros.core.modes import Mode
from pop_net_ros.core.options import DEFAULT_CONFIDENCE, Device
from pop_net_ros.core.units import COARSEST_DEPTH_UNIT


def _parameter(default: Any, text: str, *, live: bool = False, within: tuple = (), among: tuple = ()) -> Any:
    """Declare a parameter.

    Args:
        default: Its value unless it is set.
        text: What it does, for `ros2 param describe` and the manual.
        live: Whether it can change while the node runs.
        within: The least and the greatest value of a number.
        among: The values that a string may take.
    """
    return field(default=default, metadata={"text": text, "live": live, "within": within, "among": among})


@dataclass(frozen=True)
class Parameters:
    """A value for every parameter. docs/node.md lists them, and a test keeps it current."""

    autostart: bool = _parameter(True, "Configure and activate at start; false leaves that to a lifecycle manager")
    mode: str = _parameter(
        "auto", "The streams to use; auto takes the best at hand", among=tuple(mode.value for mode in Mode)
    )
    model: str = _parameter("", "A model folder or a shipped name, in place of the shipped model of its stream")
    color_model: str = _parameter("", "A colour model, where `model` is a depth one")
    device: str = _parameter("auto", "Where the network runs", among=tuple(device.value for device in Device))
    threads: int = _parameter(1, "CPU threads for the network", within=(1, 64))
    depth_transport: str = _parameter(
        "auto", "auto takes raw images where they are published", among=("auto", "raw", "compressedDepth")
    )
    color_transport: str = _parameter("auto", "Likewise for colour", among=("auto", "raw", "compressed"))
    depth_unit: float = _parameter(
        0.0,
        "The metres that a depth value of 1 stands for; 0 takes 16-bit images as millimetres and floats as metres",
        within=(0.0, COARSEST_DEPTH_UNIT),
    )
    rotation: str = _parameter(
        "auto",
        "Clockwise degrees that bring the image upright; auto asks tf",
        live=True,
        among=("auto", "0", "90", "180", "270"),
    )
    target_frame: str = _parameter(
        "", "The frame of the results, such as odom or detected_floor; empty for the optical frame"
    )
    transform_timeout: float = _parameter(
        0.1, "Seconds that an image waits for its transform", live=True, within=(0.0, 1.0)
    )
    tf_prefix: str = _parameter("auto", "Goes before body_<id>; auto is the node's namespace")
    min_confidence: float = _parameter(
        DEFAULT_CONFIDENCE, "Lower finds more people, and more ghosts", live=True, within=(0.05, 0.99)
    )
    single_shot: bool = _parameter(False, "Skip depth's second stage or refiner: quicker, and less accurate", live=True)
    coast: float = _parameter(1.0, "Seconds for which a hidden person is still reported", live=True, within=(0.0, 5.0))
    memory: float = _parameter(
        30.0, "Seconds within which somebody who comes back can get their id back", live=True, within=(0.0, 600.0)
    )
    smooth: bool = _parameter(True, "Filter the joints", live=True)
    exclusion_boxes: tuple = _parameter(
        (), "Nobody is reported whose torso is in one: least x, y, z, then greatest, for each box", live=True
    )
    exclusion_frame: str = _parameter("", "The frame of those boxes; empty for the frame of the results")
    body_tracking_enabled: bool = _parameter(False, "Publish the two topics of the Kinect's Body Tracking SDK")
    avatar: bool = _parameter(False, "Pose a URDF humanoid like the target person")
    pin_pelvis: bool = _parameter(False, "Keep the avatar where it first appeared")
    source_timeout: float = _parameter(0.6, "Seconds without a result before an ERROR", live=True, within=(0.1, 60.0))
    min_coverage: float = _parameter(
        0.3, "Warn when less of the depth image than this holds readings", live=True, within=(0.0, 1.0)
    )

    def updated(self, values: dict[str, Any]) -> "Parameters":
        """These parameters with some changed. Names that belong to rclpy are passed over.

        Raises:
            PopNetError: A value is of the wrong type, or is not allowed.
        """
        changes = {spec.name: _checked(spec, values[spec.name]) for spec in fields(self) if spec.name in values}
        return replace(self, **changes)


def allowed(spec: Field) -> str:
    """A parameter's range or choices, in words."""
    if spec.metadata["within"]:
        least, greatest = spec.metadata["within"]
        return f"{least} to {greatest}"
    return ", ".join(spec.metadata["among"])


def _checked(spec: Field, value: Any) -> Any:
    """The value in the parameter's own type."""
    kind = type(spec.default)
    if kind is tuple:
        return _boxes(value or ())
    if type(value) is int and kind in (float, str):  # YAML reads `coast: 1` and `rotation: 90` as integers
        value = kind(value)
    if type(value) is not kind:
        raise PopNetError(f"the parameter {spec.name} must be of type {kind.__name__}, not {value!r}")
    if spec.metadata["within"]:
        least, greatest = spec.metadata["within"]
        if not least <= value <= greatest:
            raise PopNetError(f"the parameter {spec.name} must be {allowed(spec)}, not {value}")
    if spec.metadata["among"] and value not in spec.metadata["among"]:
        raise PopNetError(f"the parameter {spec.name} must be one of {allowed(spec)}, not '{value}'")
    return value


def _boxes(values: Any) -> tuple[float, ...]:
    """The corners of the exclusion boxes, as a flat tuple of six floats for each."""
    error = PopNetError("the parameter exclusion_boxes takes six numbers for each box: least x, y, z, then greatest")
    if not isinstance(values, Sequence) or len(values) % 6:
        raise error
    if any(type(value) not in (int, float) for value in values):
        raise error
    for start in range(0, len(values), 6):
        least = values[start : start + 3]
        greatest = values[start + 3 : start + 6]
        if not all(low < high for low, high in zip(least, greatest, strict=True)):
            raise error
    return tuple(float(value) for value in values)
