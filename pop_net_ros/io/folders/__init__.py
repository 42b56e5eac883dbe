"""Frame folders: an image file for each frame, beside a calibration and, optionally, labels."""

from pop_net_ros.io.folders.finding import find_frame_folders, holds_depth_frames
from pop_net_ros.io.folders.reader import FrameFolder
from pop_net_ros.io.folders.writer import write_frame_folder

__all__ = ["FrameFolder", "find_frame_folders", "holds_depth_frames", "write_frame_folder"]
