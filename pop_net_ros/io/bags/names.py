"""What a topic's name tells that its messages cannot: which camera it is of, and depth from infrared."""

import re

_TRANSPORT = re.compile(r"/(compressedDepth|compressed)$")
_VIEWER_STREAM = re.compile(r"(/device_\d+)/sensor_\d+/.*")  # as RealSense Viewer names them
_COLOR_WORDS = {"rgb", "color", "colour"}
_ALIGNED_WORDS = {"aligned", "registered", "to"}
_SIDE_WORDS = ("left", "right")
# Images that have the encodings of depth, and hold something else.
_NOT_DEPTH = re.compile(r"ir|infra\d|infrared|intensity|amplitude|confidence|disparity|thermal|labels?|segmentation")
# The words that drivers tell one camera's streams apart with.
_STREAM_WORDS = {
    *_COLOR_WORDS,
    *_ALIGNED_WORDS,
    *("depth", "stereo", "image", "raw", "rect", "gray", "mono", "sd", "qhd", "hd"),
}


def without_transport(topic: str) -> str:
    """The name of the raw image that a compressed one stands for."""
    return _TRANSPORT.sub("", topic)


def folder_of(topic: str) -> str:
    """The namespace of a stream, such as "/camera/depth". It is empty at the top."""
    return without_transport(topic).rpartition("/")[0]


def usual_info_topics(image: str) -> list[str]:
    """Where drivers put an image's own camera_info, the most usual first."""
    folder = folder_of(image)
    raw = without_transport(image)
    in_viewer = folder.removesuffix("/image") + "/info/camera_info"
    return [f"{folder}/camera_info", f"{raw}/camera_info", f"{raw}_camera_info", in_viewer]


def camera_of(topic: str, *, either_eye: bool = False) -> tuple[str, ...]:
    """The words that name a topic's camera, which all of its streams share.

    Args:
        topic: An image's or a camera_info's.
        either_eye: Take a closing "left" or "right" for an eye of one stereo camera.
    """
    if viewer := _VIEWER_STREAM.fullmatch(topic):
        return (viewer[1],)
    place = folder_of(topic) or topic.removesuffix("camera_info")
    words = [word for word in _words(place) if word not in _STREAM_WORDS]
    if either_eye and words and words[-1] in _SIDE_WORDS:
        words.pop()
    return tuple(words)


def says_depth(topic: str) -> bool:
    """Whether a name has the word "depth"."""
    return "depth" in _words(topic)


def says_color(topic: str) -> bool:
    """Whether a name has a word for colour."""
    return not _COLOR_WORDS.isdisjoint(_words(topic))


def says_aligned(topic: str) -> bool:
    """Whether a stream was redrawn in another one's view."""
    return not _ALIGNED_WORDS.isdisjoint(_words(topic))


def says_rectified(topic: str) -> bool:
    """Whether a stream's lens distortion was removed, so that camera_info's P describes it."""
    return not {"rect", "rectified"}.isdisjoint(_words(topic))


def says_not_depth(topic: str) -> bool:
    """Whether a 16-bit or float image is named as something else. The last telling word decides."""
    for word in reversed(_words(topic)):
        if word == "depth":
            return False
        if _NOT_DEPTH.fullmatch(word):
            return True
    return False


def says_drawing(topic: str) -> bool:
    """Whether an 8-bit image is named as a preview of depth, or as our own overlay."""
    *_, folder, name = ["", *without_transport(topic).lower().split("/")]
    return name == "overlay" or folder == "depth" or name.startswith("depth")


def eye_of(topic: str) -> int:
    """0 for a name with no side, 1 for left and 2 for right. Stereo depth is in the left eye's view."""
    words = _words(topic)
    if "right" in words:
        return 2
    return 1 if "left" in words else 0


def _words(topic: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", without_transport(topic).lower())
