"""Opens whatever a user names as a recording."""

from pathlib import Path

from pop_net_ros.core.errors import RecordingError
from pop_net_ros.io.bags.reader import Bag
from pop_net_ros.io.bags.storage import bag_files
from pop_net_ros.io.choice import Choice
from pop_net_ros.io.folders import FrameFolder, find_frame_folders, holds_depth_frames
from pop_net_ros.io.media.kinect import KinectRecording, is_kinect_recording
from pop_net_ros.io.media.pictures import PICTURE_SUFFIXES, Picture
from pop_net_ros.io.media.videos import VIDEO_SUFFIXES, Video
from pop_net_ros.io.source import Recording


def open_recordings(path: Path, choice: Choice | None = None, calibration: Path | None = None) -> list[Recording]:
    """Open a bag, a frame folder, every frame folder under a folder, a Kinect recording, a picture or a video.

    Args:
        path: The file or folder.
        choice: The streams and topics to read. By default, a bag gives only its depth.
        calibration: A file that takes the place of the recording's own calibration of its depth, or of its only stream.

    Raises:
        PopNetError: If `path` is none of these, or lacks what is needed to read it.
    """
    choice = choice or Choice()
    if not path.exists():
        raise RecordingError(f"{path}: no such file or folder")
    if _is_bag(path):
        return [Bag(path, choice, calibration)]
    if choice.predictions:
        raise RecordingError(f"{path}: only a bag can hold recorded predictions")
    if path.is_dir():
        if folders := find_frame_folders(path):
            return [FrameFolder(folder, calibration, choice.depth_unit) for folder in folders]
    elif path.suffix.lower() in PICTURE_SUFFIXES:
        return [Picture(path, calibration)]
    elif path.suffix.lower() in VIDEO_SUFFIXES:
        return [KinectRecording(path, choice, calibration) if is_kinect_recording(path) else Video(path, calibration)]
    raise RecordingError(
        f"{path}: neither a bag (.mcap, .db3, .bag, or a folder of them), a frame folder, a picture nor a video"
    )


def open_recording(path: Path, choice: Choice | None = None, calibration: Path | None = None) -> Recording:
    """As `open_recordings`, for a path that must hold exactly one."""
    first, *others = open_recordings(path, choice, calibration)
    if others:
        raise RecordingError(f"{path}: holds {len(others) + 1} recordings; name one, such as {first.path}")
    return first


def _is_bag(path: Path) -> bool:
    """A frame folder may hold the bag that it came from, or one that was made of it."""
    if not bag_files(path):
        return False
    return path.is_file() or (path / "metadata.yaml").exists() or not holds_depth_frames(path)
