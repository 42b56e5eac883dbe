"""MP-3DHP: `dataset/<set>/depth_maps/*.npy` and `labels/<set>/labels*.json`."""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from pop_net_ros.core.skeleton import MP3DHP_JOINTS
from pop_net_ros.io.datasets.common import Part, person, stamp_of
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.frames import Frame, Label
from pop_net_ros.sensors.images import to_millimetres

_CAMERA = Camera(480, 512, 504.119, 504.043, 231.742, 320.626)


def find(source: Path) -> list[Part]:
    """The sets under the dataset's root, or the one set that `source` is."""
    return [
        Part(maps.parent.name + labels.stem.removeprefix("labels"), partial(_frames, maps, labels))
        for maps in sorted([*source.glob("dataset/*/depth_maps"), *source.resolve().glob("depth_maps")])
        for labels in sorted((maps.parent.parent.parent / "labels" / maps.parent.name).glob("labels*.json"))
    ]


def _frames(maps: Path, labels: Path) -> Iterator[Frame]:
    entries = json.loads(labels.read_bytes())
    entries.pop("intrinsics", None)
    for index, (name, people) in enumerate(entries.items()):
        depth = to_millimetres(np.load(maps / Path(name).name))
        _CAMERA.check_fits(depth)
        label = Label.of([person(MP3DHP_JOINTS, entry["3d_joints"], entry["2d_joints"]) for entry in people])
        segments = maps.with_name("seg_maps") / Path(name).name
        mask = partial(_mask, segments) if segments.exists() else None
        yield Frame(name, stamp_of(index), depth, _CAMERA, label, mask=mask)


def _mask(file: Path) -> np.ndarray:
    return np.asarray(np.load(file) > 0)
