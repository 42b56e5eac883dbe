"""ITOP: `ITOP_<view>_<split>_depth_map.h5` and `..._labels.h5`, gzipped or not."""

import gzip
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from pop_net_ros.core.skeleton import MP3DHP_JOINTS, Joint
from pop_net_ros.io.datasets.common import Part, person, stamp_of
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.frames import Frame, Label
from pop_net_ros.sensors.images import to_millimetres

_CAMERA = Camera(320, 240, 285.71, 285.71, 160, 120)
_JOINTS = MP3DHP_JOINTS + np.isin(MP3DHP_JOINTS, (Joint.LEFT_WRIST, Joint.RIGHT_WRIST))  # hands, not wrists
_PATTERN = "ITOP_*_depth_map.h5*"


def find(source: Path) -> list[Part]:
    """The sets in a folder, or the one whose depth file `source` is."""
    files = [source] if source.match(_PATTERN) else sorted(source.glob(_PATTERN), reverse=True)
    unpacked_first = {file.name.partition("_depth_map")[0]: file for file in files}
    return [Part(name, partial(_frames, file.with_name(name))) for name, file in sorted(unpacked_first.items())]


def _frames(stem: Path) -> Iterator[Frame]:
    with ExitStack() as stack:
        depths, labels = (_open(stack, Path(f"{stem}_{kind}.h5")) for kind in ("depth_map", "labels"))
        valid, visible, pixels, positions = (
            labels[key][:] for key in ("is_valid", "visible_joints", "image_coordinates", "real_world_coordinates")
        )
        for index, metres in enumerate(depths["data"]):
            y_down = positions[index] * np.array([1, -1, 1])
            label = (
                Label.of([person(_JOINTS, y_down, pixels[index], occluded=visible[index] == 0)])
                if valid[index]
                else None
            )
            yield Frame(f"{index:06d}", stamp_of(index), to_millimetres(metres), _CAMERA, label)


def _open(stack: ExitStack, file: Path) -> Any:
    import h5py

    if file.exists():
        return stack.enter_context(h5py.File(file))
    # HDF5 seeks, which a gzip stream does very slowly.
    unpacked = Path(stack.enter_context(tempfile.TemporaryDirectory()), file.name)
    with gzip.open(f"{file}.gz") as source, unpacked.open("wb") as target:
        shutil.copyfileobj(source, target)
    return stack.enter_context(h5py.File(unpacked))
