"""Frame folders: an image file for each frame, beside a calibration and, optionally, labels."""

from pop_net_ros.io.folders.reader import FrameFolder, write_frame_folder

__all__ = ["FrameFolder", "write_frame_folder"]
