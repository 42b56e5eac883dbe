"""Picks one camera's streams, and the topics that go with them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from os.path import commonpath

from pop_net_ros.core.errors import RecordingError
from pop_net_ros.core.modes import Mode
from pop_net_ros.io.bags import names
from pop_net_ros.io.bags.storage import Storage, absolute
from pop_net_ros.io.bags.survey import IMAGE_TYPES, Content, ImageTopic
from pop_net_ros.io.choice import Choice

_PEOPLE = "pop_net_ros/msg/Person3DArray"
_MARKERS = "visualization_msgs/msg/MarkerArray"
_TF = "tf2_msgs/msg/TFMessage"


@dataclass(frozen=True)
class Topics:
    """The topics to read."""

    depth: ImageTopic | None
    color: ImageTopic | None
    labels: str | None = None
    predictions: str | None = None
    tf: tuple[str, ...] = ()
    color_fault: str = ""  # why there is no `color`, though it was wanted and the bag has some

    @property
    def primary(self) -> ImageTopic:
        """The stream with one image for each frame."""
        stream = self.depth or self.color
        assert stream
        return stream

    @property
    def streams(self) -> list[ImageTopic]:
        """The image topics, depth first."""
        return [stream for stream in (self.depth, self.color) if stream]


def choose_topics(storage: Storage, images: Sequence[ImageTopic], choice: Choice, *, calibrated: bool) -> Topics:
    """Pick topics.

    Args:
        storage: The bag.
        images: Its image topics.
        choice: What the user picked.
        calibrated: Whether the user gave a calibration, so that the first stream needs no camera_info.

    Raises:
        RecordingError: If there is no camera, more than one, or no calibration. It says what there is to pick from.
    """
    streams = _choose_streams(storage, images, choice, calibrated)
    primary = streams.primary.name
    predictions = _named(storage, choice.predictions, (_PEOPLE,), "--predictions")
    labels = _named(storage, choice.labels or "", (_PEOPLE, _MARKERS), "--labels")
    if choice.labels == "":
        labels = _usual_labels(storage, primary, predictions)
    # A robot that shares a bag with others keeps its tf in its own namespace.
    tf = [name for name in storage.of_type(_TF) if name.endswith(("/tf", "/tf_static")) and _is_above(name, primary)]
    return replace(streams, labels=labels, predictions=predictions, tf=tuple(tf))


def _choose_streams(storage: Storage, images: Sequence[ImageTopic], choice: Choice, calibrated: bool) -> Topics:
    by_name: dict[str | None, ImageTopic] = {image.name: image for image in images}
    depth = by_name.get(_named(storage, choice.depth_topic, IMAGE_TYPES, "--depth-topic"))
    color = by_name.get(_named(storage, choice.color_topic, IMAGE_TYPES, "--color-topic"))
    if depth and depth.content in (Content.COLOR, Content.GREY):
        raise RecordingError(f"--depth-topic {depth.name}: holds 8-bit pictures, not depth")
    depths = [image for image in images if image.content == Content.DEPTH and image != color]
    colors = [image for image in images if image.content == Content.COLOR]
    greys = [image for image in images if image.content == Content.GREY]

    color_alone = choice.mode == Mode.RGB and bool(color or colors)
    if color_alone or not (depth or depths):
        candidates = _beside(depth, colors, images) if depth else colors or greys
        color = color or _only_camera(candidates, "--color-topic", calibrated)
        if color is None:
            raise RecordingError(f"found no camera; name one with --depth-topic or --color-topic. {_listed(images)}")
        return Topics(None, _usable(color, calibrated))

    depth = depth or _only_camera(depths, "--depth-topic", calibrated)
    assert depth
    _usable(depth, calibrated)
    if choice.mode == Mode.DEPTH and not color:
        return Topics(depth, None)
    try:
        color = color or _color_for(depth, images)
        # A calibration that the user gave serves the colour too, where that is in the same view.
        return Topics(depth, color and _usable(color, calibrated and share_a_view(depth, color)))
    except RecordingError as error:
        if choice.mode != Mode.AUTO or choice.color_topic:
            raise
        return Topics(depth, None, color_fault=str(error))


def share_a_view(depth: ImageTopic, color: ImageTopic) -> bool:
    """Whether one calibration describes both streams."""
    return depth.size == color.size and (depth.frame_id == color.frame_id or names.says_aligned(depth.name))


def _color_for(depth: ImageTopic, images: Sequence[ImageTopic]) -> ImageTopic | None:
    """The best colour stream of a depth camera. Raises RecordingError where the bag has colour, but not that."""
    colors = [image for image in images if image.content == Content.COLOR]
    if own := _beside(depth, colors, images):
        return min(own, key=_preference)
    if colors:
        raise RecordingError(f"{colors[0].name} seems to be another camera's; if it is not, name it with --color-topic")
    for image in images:
        if image.fault and names.says_color(image.name):
            raise RecordingError(f"{image.name}: {image.fault}")
    return None


def _beside(depth: ImageTopic, colors: Sequence[ImageTopic], images: Sequence[ImageTopic]) -> list[ImageTopic]:
    """The colour streams that belong to a depth camera, by their names or else by their frame."""
    camera = names.camera_of(depth.name)
    by_name = [
        color
        for color in colors
        if camera in (names.camera_of(color.name), names.camera_of(color.name, either_eye=True))
    ]
    depth_cameras = {names.camera_of(image.name) for image in images if image.content == Content.DEPTH}
    if by_name or len(depth_cameras) > 1:
        return by_name
    return [color for color in colors if depth.frame_id and color.frame_id == depth.frame_id]


def _only_camera(images: Sequence[ImageTopic], option: str, calibrated: bool) -> ImageTopic | None:
    """The best of some streams. Raises RecordingError if they are of several cameras."""
    usable = [image for image in images if calibrated or image.info] or images
    best: dict[tuple[str, ...], ImageTopic] = {}
    for image in sorted(usable, key=_preference):
        best.setdefault(names.camera_of(image.name, either_eye=image.content != Content.DEPTH), image)
    if len(best) > 1:
        listed = ", ".join(sorted(image.name for image in best.values()))
        raise RecordingError(f"the bag has several cameras; pick one with {option}: {listed}")
    return next(iter(best.values()), None)


def _preference(image: ImageTopic) -> tuple[int, ...]:
    """The least is the best: calibrated, named for what it holds, and as near as can be to what the sensor saw."""
    is_named = names.says_depth(image.name) if image.content == Content.DEPTH else names.says_color(image.name)
    return (
        image.info is None,
        not is_named,
        names.eye_of(image.name),
        names.says_aligned(image.name),
        names.says_rectified(image.name),
        image.compressed,
        len(image.name),
    )


def _usable(image: ImageTopic, calibrated: bool) -> ImageTopic:
    if image.fault:
        raise RecordingError(f"{image.name}: {image.fault}")
    if not (calibrated or image.info):
        raise RecordingError(
            f"the bag has images on {image.name}, but no calibration on {names.usual_info_topics(image.name)[0]}; "
            "record that too, or give one with --camera-info"
        )
    return image


def _listed(images: Sequence[ImageTopic]) -> str:
    described = [f"{image.name} ({image.fault or image.content.value})" for image in images]
    return f"Images: {', '.join(described) or 'none'}"


def _named(storage: Storage, name: str, types: Sequence[str], option: str) -> str | None:
    """The topic that the user named, if they named one. Raises RecordingError if the bag lacks it."""
    if not name:
        return None
    fitting = storage.of_type(*types)
    if absolute(name) not in fitting:
        raise RecordingError(
            f"{option} {name}: the bag has no such topic of the right type; it has: {', '.join(fitting) or 'none'}"
        )
    return absolute(name)


def _usual_labels(storage: Storage, image: str, predictions: str | None) -> str | None:
    """The label topic that shares the most of its namespace with an image topic."""
    # A node's own `people` would only agree with itself, so that is a label on request alone.
    candidates = [name for name in storage.of_type(_PEOPLE) if not name.endswith("/people") and name != predictions]
    candidates += [name for name in storage.of_type(_MARKERS) if name.endswith("body_tracking_data")]
    shared = {name: len(commonpath([name, image])) for name in candidates}
    closest = [name for name in candidates if shared[name] == max(shared.values())]
    if len(closest) > 1:
        raise RecordingError(f"more than one label topic fits {image}; pick one with --labels: {', '.join(closest)}")
    return closest[0] if closest else None


def _is_above(topic: str, image: str) -> bool:
    """Whether a topic is in an image's namespace, or in one around that."""
    return image.startswith(names.folder_of(topic) + "/")
