"""Finds frame folders, and the calibration in each."""

import os
import re
from pathlib import Path

from pop_net_ros.core.errors import RecordingError
from pop_net_ros.io.folders.layouts import CALIBRATION, read_layout

# Open3D writes `camera_intrinsic.json` or `intrinsic.json`, the Kinect SDK `calibration.json`, and ROS `ost.yaml`.
_CALIBRATION_NAME = re.compile(r"(?!\.)(.*(camera|calib|intrinsic).*|ost)\.(ya?ml|json|xml|ini)", re.IGNORECASE)


def find_frame_folders(root: Path) -> list[Path]:
    """A frame folder itself, or else every one under it. A folder of images with no calibration counts, last of all."""
    if _is_whole(root):
        return [root]
    folders = (Path(folder) for folder, _, _ in os.walk(root))
    if whole := sorted(folder for folder in folders if _is_whole(folder)):
        return whole
    return [root] if read_layout(root).frames else []


def holds_depth_frames(folder: Path) -> bool:
    """Whether a folder has depth images."""
    return any(frame.depth for frame in read_layout(folder).frames)


def find_calibration(folder: Path) -> Path:
    """A frame folder's calibration file.

    Raises:
        RecordingError: If it has none, or several and no `camera_info.yaml`.
    """
    if (folder / CALIBRATION).exists():
        return folder / CALIBRATION
    files = _calibration_files(folder)
    if not files:
        raise RecordingError(f"{folder}: has no {CALIBRATION}; add one, or name a calibration with --camera-info")
    if len(files) > 1:
        listed = ", ".join(file.name for file in files)
        raise RecordingError(f"{folder}: has several calibrations; pick the depth's with --camera-info: {listed}")
    return files[0]


def _calibration_files(folder: Path) -> list[Path]:
    return sorted(file for file in folder.iterdir() if _CALIBRATION_NAME.fullmatch(file.name))


def _is_whole(folder: Path) -> bool:
    if (folder / CALIBRATION).exists() or any(folder.glob("*.depth.png")):
        return True
    return bool(_calibration_files(folder)) and bool(read_layout(folder).frames)
