"""Calibrations, as each tool writes them. `Camera` checks them and puts them to use."""

from pop_net_ros.sensors.calibration.files import read_calibration
from pop_net_ros.sensors.calibration.stated import Calibration, Size

__all__ = ["Calibration", "Size", "read_calibration"]
