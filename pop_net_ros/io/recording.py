"""Opens whatever a user names as a recording."""

from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

from pop_net_ros.core.errors import RecordingError
from pop_net_ros.core.modes import Mode
from pop_net_ros.io.bags.reader import Bag
from pop_net_ros.io.bags.storage import bag_files
from pop_net_ros.io.choice import Choice
from pop_net_ros.io.folders.reader import CALIBRATION, FrameFolder, find_frame_folders
from pop_net_ros.io.media.videos import PICTURES, VIDEOS, Picture, Video
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.frames import Frame


class Recording(Protocol):
    """Frames in order, read one at a time."""

    path: Path
    fps: float | None  # None where the frames are not a sequence in time
    streams: Mode
    warnings: list[str]  # what could not be read; complete once the frames have been

    def __len__(self) -> int: ...

    def __iter__(self) -> Iterator[Frame]: ...


def open_recordings(path: Path, choice: Choice | None = None, calibration: Path | None = None) -> list[Recording]:
    """A bag, a frame folder, every frame folder under a folder, or a picture or video with its `calibration`."""
    if not path.exists():
        raise RecordingError(f"{path}: no such file or folder")
    if path.is_file() and path.suffix.lower() in (*PICTURES, *VIDEOS):
        return [
            (Picture if path.suffix.lower() in PICTURES else Video)(
                path, Camera.from_yaml(calibration) if calibration else None
            )
        ]
    if calibration:
        raise RecordingError(f"{path}: --camera-info is for pictures and videos; a recording has its own calibration")
    if bag_files(path) and not any(path.glob("*.depth.png")):
        return [Bag(path, choice or Choice())]
    if choice and choice.predictions:
        raise RecordingError(f"{path}: only a bag can hold recorded predictions")
    if (path / CALIBRATION).exists() or any(path.glob("*.depth.png")):
        return [FrameFolder(path)]
    if folders := find_frame_folders(path):
        return [FrameFolder(folder) for folder in folders]
    raise RecordingError(
        f"{path}: neither a bag (.mcap, .db3, .bag, or a folder of them), a frame folder, a picture nor a video"
    )


def open_recording(path: Path, choice: Choice | None = None, calibration: Path | None = None) -> Recording:
    """Exactly one recording."""
    first, *others = open_recordings(path, choice, calibration)
    if others:
        raise RecordingError(f"{path}: holds {len(others) + 1} recordings; name one, such as {first.path}")
    return first
