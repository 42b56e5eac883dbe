"""MP-3DHP: `dataset/<set>/depth_maps/*.npy` and `labels/<set>/labels*.json`."""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from pop_net_ros.core.skeleton import MP3DHP_JOINTS
from pop_net_ros.io.datasets.common import Part, labelled_person, stamp_of
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.frames import Frame, Label
from pop_net_ros.sensors.images import to_millimetres

_CAMERA = Camera(480, 512, 504.119, 504.043, 231.742, 320.626)  # as published
_BACKGROUND_LIST = "labels_bg.json"  # not labels: it lists the empty rooms in `bg_maps/`


def find(source: Path) -> list[Part]:
    """The sets under the dataset's root, or the one set that `source` is. Its empty rooms are a set of their own."""
    parts = []
    for maps in sorted([*source.glob("dataset/*/depth_maps"), *source.resolve().glob("depth_maps")]):
        folder = maps.parent
        root = folder.parent.parent
        for labels in sorted((root / "labels" / folder.name).glob("labels*.json")):
            name = folder.name + labels.stem.removeprefix("labels")
            if labels.name != _BACKGROUND_LIST:
                parts.append(Part(name, partial(_frames, maps, labels)))
            elif rooms := sorted(folder.glob("bg_maps/*.npy")):
                parts.append(Part(name, partial(_empty_frames, rooms)))
    return parts


def _frames(maps: Path, labels: Path) -> Iterator[Frame]:
    entries = json.loads(labels.read_bytes())
    entries.pop("intrinsics", None)
    for index, (name, people) in enumerate(entries.items()):
        file = maps / Path(name).name
        label = Label.of([labelled_person(MP3DHP_JOINTS, entry["3d_joints"], entry["2d_joints"]) for entry in people])
        segments = maps.with_name("seg_maps") / file.name
        mask = partial(_read_mask, segments) if segments.exists() else None
        yield Frame(name, stamp_of(index), _read_depth(file), _CAMERA, label, mask=mask)


def _empty_frames(files: list[Path]) -> Iterator[Frame]:
    for index, file in enumerate(files):
        yield Frame(file.name, stamp_of(index), _read_depth(file), _CAMERA, Label.of([]))


def _read_depth(file: Path) -> np.ndarray:
    depth = to_millimetres(np.load(file))
    _CAMERA.check_fits(depth)
    return depth


def _read_mask(file: Path) -> np.ndarray:
    return np.asarray(np.load(file) > 0)
