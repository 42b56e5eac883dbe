"""Tells the kinds of calibration file apart."""

import json
import re
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import yaml

from pop_net_ros.core.errors import SensorError
from pop_net_ros.core.files import parsing, read_text
from pop_net_ros.sensors.calibration.kinect import kinect_calibration
from pop_net_ros.sensors.calibration.matrices import matrix_calibration, open3d_calibration
from pop_net_ros.sensors.calibration.stated import Calibration, Size

_LARGEST_FILE = 4_000_000  # bytes; OpenCV's sample also saves every corner that it found
_INI_FIELDS = ("width", "height", "camera matrix", "distortion", "projection")


class _Loader(yaml.SafeLoader):
    """Reads OpenCV's tagged matrices as plain mappings."""


_Loader.add_multi_constructor("tag:yaml.org,2002:opencv-", lambda loader, _, node: loader.construct_mapping(node))


def read_calibration(path: Path, size: Size | None = None) -> Calibration:
    """A calibration file of ROS (YAML or .ini), OpenCV (YAML, XML or JSON), Open3D or the Kinect SDK.

    Args:
        path: The file. Its content tells its kind, not its name.
        size: That of the images. OpenCV's files may state none, and the Kinect's holds every mode of both cameras.

    Raises:
        SensorError: If the file cannot be read, or is of none of these kinds.
    """
    with parsing(path, SensorError):
        if path.stat().st_size > _LARGEST_FILE:
            raise SensorError("is too large to be a calibration")
        return parse_calibration(read_text(path), size)


def parse_calibration(text: str, size: Size | None) -> Calibration:
    """The text of such a file. Call it within `parsing`, which words the parsers' own errors."""
    document = _parse(text.strip("\0"))  # the Kinect SDK saves a C string, with its terminator
    if isinstance(document, dict) and "CalibrationInformation" in document:
        return kinect_calibration(document["CalibrationInformation"], size)
    if isinstance(document, dict) and "intrinsic_matrix" in document:
        return open3d_calibration(document)
    return matrix_calibration(document, size)


def _parse(text: str) -> Any:
    if re.match(r'\s*\{\s*"', text):
        return json.loads(text)
    if text.lstrip().startswith("<"):
        return _parse_xml(ElementTree.fromstring(text.lstrip()))
    if re.search(r"^\s*\[image\]", text, re.MULTILINE):
        return _parse_ini(text)
    text = re.sub(r"^%YAML:.*", "", text, flags=re.MULTILINE)  # OpenCV's first line is not valid YAML
    # `ros2 topic echo` writes one document for each message.
    return next(yaml.load_all(text, _Loader), None)


def _parse_xml(element: ElementTree.Element) -> Any:
    """OpenCV's XML, in the form that its YAML has."""
    if len(element):
        return {child.tag: _parse_xml(child) for child in element}
    text = (element.text or "").strip()
    return text.split() if element.tag == "data" else text


def _parse_ini(text: str) -> dict[str, Any]:
    """ROS's .ini, in which a line of words names the numbers on the lines after it."""
    fields: dict[str, list[str]] = {}
    numbers: list[str] = []
    for line in text.splitlines():
        line = line.partition("#")[0].strip()
        if line in _INI_FIELDS and line in fields:
            raise SensorError("holds more than one camera; keep only the one that made the images")
        if line[:1].isalpha() or line.startswith("["):
            numbers = fields.setdefault(line, [])
        else:
            numbers += line.split()
    document: dict[str, Any] = {name.replace(" ", "_"): values for name, values in fields.items()}
    for side in ("width", "height"):
        document[side] = " ".join(fields.get(side, []))
    return document
