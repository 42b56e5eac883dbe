"""A bag as a sequence of frames."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pop_net_ros.core.errors import RecordingError, SensorError, TransformError
from pop_net_ros.core.files import parsing
from pop_net_ros.core.modes import Mode
from pop_net_ros.io.bags import names, realsense_viewer
from pop_net_ros.io.bags.assembly import Assembler, Setup
from pop_net_ros.io.bags.storage import Storage
from pop_net_ros.io.bags.survey import ImageTopic, survey_images
from pop_net_ros.io.bags.topics import Topics, choose_topics, share_a_view
from pop_net_ros.io.choice import Choice
from pop_net_ros.io.messages.types import stamp_ns
from pop_net_ros.io.source import Recording, frame_rate
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.frames import Frame

_RATE_SAMPLE = 9  # images whose stamps tell the frame rate


class Bag(Recording):
    """Reads any ROS 1 or ROS 2 bag in constant memory.

    Args:
        path: The bag's folder, or one storage file.
        choice: The streams and topics to read.
        calibration: A file that takes the place of the first stream's camera_info.

    Raises:
        PopNetError: If the bag has no one camera that can be used.
    """

    def __init__(self, path: Path, choice: Choice, calibration: Path | None = None) -> None:
        super().__init__(path)
        self._storage = Storage(path, self.warnings)
        with parsing(path, RecordingError):
            images = survey_images(self._storage)
            self.topics = choose_topics(self._storage, images, choice, calibrated=calibration is not None)
        self.streams = Mode.of(depth=bool(self.topics.depth), color=bool(self.topics.color))
        first_images = self._storage.first(self.topics.primary.name, _RATE_SAMPLE)
        self.fps = frame_rate([stamp_ns(image) for image in first_images])
        self._setup = self._set_up(self.fps, choice.depth_unit, calibration)
        self._check_calibration()
        self._describe(images, calibration)

    def __len__(self) -> int:
        return self._storage.topics[self.topics.primary.name].messages

    def _frames(self) -> Iterator[Frame]:
        topics = self.topics
        wanted = [*(stream.name for stream in topics.streams), *self._setup.first_infos, *topics.tf]
        wanted += filter(None, (topics.labels, topics.predictions))
        assembler = Assembler(self._setup)
        try:
            for message in self._storage.messages(set(wanted)):
                yield from assembler.add(message)
            yield from assembler.finish()
        except TransformError as error:
            raise RecordingError(f"{self.path}: frame {assembler.count} of {topics.primary.name}: {error}") from error

    def _set_up(self, fps: float, depth_unit: float | None, calibration: Path | None) -> Setup:
        storage = self._storage
        depth = self.topics.depth
        color = self.topics.color
        given_cameras = _given_cameras(self.topics, calibration) if calibration else {}
        infos = [stream.info for stream in self.topics.streams if stream.info and stream.name not in given_cameras]
        frames_per_color = len(self) / storage.topics[color.name].messages if color else 1
        if depth and depth_unit is None:
            depth_unit = realsense_viewer.depth_unit(storage, depth.name)
        return Setup(
            topics=self.topics,
            first_infos={topic: storage.first(topic)[0] for topic in infos},
            given_cameras=given_cameras,
            interval_ns=1e9 / fps,
            color_interval_ns=1e9 / fps * frames_per_color,
            depth_unit=depth_unit,
            depth_to_color=realsense_viewer.depth_to_color(storage, depth.name, color.name)
            if depth and color
            else None,
        )

    def _check_calibration(self) -> None:
        """Refuse at once a calibration that would spoil every frame."""
        stream = self.topics.primary
        try:
            camera = self._setup.given_cameras.get(stream.name) or Camera.from_message(
                self._setup.first_infos[stream.info or ""], rectified=names.says_rectified(stream.name)
            )
            camera.check_size(stream.size)
        except SensorError as error:
            raise RecordingError(f"{self.path}: {stream.name}: {error}") from error

    def _describe(self, images: Sequence[ImageTopic], calibration: Path | None) -> None:
        """Say which streams are used and which are left."""
        for kind, stream in (("depth", self.topics.depth), ("colour", self.topics.color)):
            if stream:
                calibrated_by = calibration if stream.name in self._setup.given_cameras else stream.info
                self.notes.append(f"{self.path}: {kind} is {stream.name}, calibrated by {calibrated_by}")
        for image in images:
            if image not in self.topics.streams:
                self.notes.append(f"{self.path}: {image.name} ({image.fault or image.content.value}) is left out")
        if self.topics.color_fault:
            self.warn(f"colour is left out: {self.topics.color_fault}")


def _given_cameras(topics: Topics, calibration: Path) -> dict[str, Camera]:
    """The user's calibration, by each image topic that it serves."""
    camera = Camera.from_yaml(calibration, topics.primary.size)
    served = [topics.primary]
    depth = topics.depth
    color = topics.color
    if depth and color and color.info in (None, depth.info) and share_a_view(depth, color):
        served.append(color)
    return {stream.name: camera for stream in served}
