"""Finds a camera's topics among a bag's."""

import re
from collections.abc import Iterable, Mapping
from os.path import commonpath
from typing import NamedTuple

from pop_net_ros.core.errors import RecordingError
from pop_net_ros.core.modes import Mode
from pop_net_ros.io.bags.storage import Topic
from pop_net_ros.io.choice import Choice

PEOPLE, MARKERS = "pop_net_ros/msg/Person3DArray", "visualization_msgs/msg/MarkerArray"
_IMAGES = ("sensor_msgs/msg/Image", "sensor_msgs/msg/CompressedImage")
_TRANSPORT = re.compile(r"/(compressedDepth|compressed)$")
# The streams of the Kinect, Orbbec, RealSense and OpenNI drivers, best first.
_DEPTH_STREAMS = ("depth", "aligned_depth_to_color", "depth_to_rgb", "depth_registered")
_COLOR_STREAMS = ("rgb", "color", "rgb_to_depth")


class Stream(NamedTuple):
    """An image topic and its calibration's."""

    image: str
    info: str


class Topics(NamedTuple):
    """The topics to read."""

    depth: Stream | None
    color: Stream | None
    labels: str | None
    predictions: str | None

    @property
    def primary(self) -> Stream:
        """The stream with one image for each frame."""
        stream = self.depth or self.color
        assert stream
        return stream


def choose_topics(topics: Mapping[str, Topic], choice: Choice) -> Topics:
    """Pick topics, or say what there is to pick from."""
    images = [name for name, topic in topics.items() if topic.type in _IMAGES]
    depth = _named(topics, choice.depth_topic, _IMAGES, "--depth-topic")
    color = _named(topics, choice.color_topic, _IMAGES, "--color-topic")
    if choice.mode != Mode.RGB or not color:
        depth = depth or _only_camera(images, _DEPTH_STREAMS, "--depth-topic")
    if depth is None and len(unusual := [name for name in images if "depth" in name.replace("rgb_to_depth", "")]) == 1:
        depth = unusual[0]
    if not color and (choice.mode != Mode.DEPTH or depth is None):
        beside = [name for name in images if depth is None or _camera(name) == _camera(depth)]
        color = _only_camera(beside, _COLOR_STREAMS, "--color-topic")
        color = color or (images[0] if len(images) == 1 and not depth else None)  # a webcam's has any name
    if color and choice.mode == Mode.RGB:
        depth = None
    if (primary := depth or color) is None:
        raise RecordingError(
            f"found no camera; name one with --depth-topic or --color-topic. Images: {', '.join(images) or 'none'}"
        )
    labels = _named(topics, choice.labels or "", (PEOPLE, MARKERS), "--labels")
    predictions = _named(topics, choice.predictions, (PEOPLE,), "--predictions")
    # A node's own `people` would only agree with itself, so that is a label on request alone.
    usual = [
        name
        for name, topic in topics.items()
        if (topic.type == PEOPLE and not name.endswith("/people") and name != predictions)
        or (topic.type == MARKERS and name.endswith("body_tracking_data"))
    ]
    if choice.labels == "" and usual:
        labels = _closest(usual, primary, "label topic", "--labels")
    return Topics(_stream(topics, depth), _stream(topics, color), labels, predictions)


def _named(topics: Mapping[str, Topic], name: str, types: tuple[str, ...], option: str) -> str | None:
    if not name:
        return None
    fitting = [known for known, topic in topics.items() if topic.type in types]
    for known in fitting:
        if known.strip("/") == name.strip("/"):
            return known
    raise RecordingError(
        f"{option} {name}: the bag has no such topic of the right type; it has: {', '.join(fitting) or 'none'}"
    )


def _parts(image: str) -> list[str]:
    return ["", "", *_TRANSPORT.sub("", image).split("/")]


def _camera(image: str) -> str:
    return "/".join(_parts(image)[:-2])


def _only_camera(images: Iterable[str], streams: tuple[str, ...], option: str) -> str | None:
    """The best image topic of the one camera that has such a stream: its own view first, and raw first."""
    fitting = (name for name in images if _parts(name)[-2] in streams)
    best: dict[str, str] = {}
    for name in sorted(fitting, key=lambda name: (streams.index(_parts(name)[-2]), "rect" in name, len(name))):
        best.setdefault(_camera(name), name)
    if len(best) > 1:
        raise RecordingError(f"the bag has several cameras; pick one with {option}: {', '.join(sorted(best.values()))}")
    return next(iter(best.values()), None)


def _closest(names: list[str], to: str, what: str, option: str) -> str:
    """The name that shares the most of its namespace with another."""
    shared = {name: len(commonpath([f"/{name}", f"/{to}"])) for name in names}
    best, *ties = (name for name in names if shared[name] == max(shared.values()))
    if ties:
        raise RecordingError(f"more than one {what} fits {to}; pick one with {option}: {', '.join([best, *ties])}")
    return best


def _stream(topics: Mapping[str, Topic], image: str | None) -> Stream | None:
    if image is None:
        return None
    folder = _TRANSPORT.sub("", image).rpartition("/")[0]
    info = f"{folder}/camera_info" if "/" in image else "camera_info"
    if info not in topics:  # another stream's calibration would give wrong positions
        raise RecordingError(f"the bag has images on {image}, but no calibration on {info}; record that too")
    return Stream(image, info)
