"""Users' recordings as training data: empty rooms, and labelled people."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
from numpy.random import Generator
from scipy.spatial import KDTree

from pop_net_ros.core.errors import TrainingError
from pop_net_ros.core.modes import Mode
from pop_net_ros.core.skeleton import Joint
from pop_net_ros.core.transform import Transform
from pop_net_ros.io.choice import Choice
from pop_net_ros.io.folders import FrameFolder, write_frame_folder
from pop_net_ros.io.recording import open_recordings
from pop_net_ros.lab.synthesis.photography import develop
from pop_net_ros.lab.synthesis.stock import ROOM_SHARE
from pop_net_ros.lab.synthesis.textures import crop
from pop_net_ros.lab.training.augmentation import Layer, composed, recoloured, reframed
from pop_net_ros.lab.training.recipe import Recipe
from pop_net_ros.models.teaching.examples import Example
from pop_net_ros.sensors.canonical import canonical_view, picture_view
from pop_net_ros.sensors.frames import Frame, Label
from pop_net_ros.sensors.pinhole import Pinhole

_FRAMES_PER_ROOM = 40
_CELL_SHARE = 0.5  # an unlabelled room is where the model will work, so it gets more of the scenes
_ROOM_PICTURE = 480  # pixels on the shorter side, at most
_STRETCH = (0.7, 1.7)  # PoP-Net's depth augmentation
_MOST_PEOPLE = {False: 2, True: 4}  # in a composite: PoP-Net's for depth, and MuCo's for colour
_BODY_RADIUS = 0.22  # metres around the labelled joints, where there is no mask


class RecordedData:
    """Rooms are held in memory. People's frames are read as they are drawn, so a dataset may be of any size."""

    def __init__(self, folders: Sequence[FrameFolder], recipe: Recipe) -> None:
        self._color = recipe.network.takes_color
        self._focal = recipe.focal
        self.rooms: list[np.ndarray] = []
        self.room_share = ROOM_SHARE
        self.summaries: list[str] = []  # a line for the user about each folder
        self._people: list[tuple[FrameFolder, int]] = []  # frames, each as a folder and an index
        for folder in folders:
            self._add_folder(folder)
        if not (self.rooms or self._people):
            stream = "colour" if self._color else "depth"
            raise TrainingError(f"--data holds no {stream} frames that are unlabelled, empty or labelled in 3D")

    @property
    def has_people(self) -> bool:
        """Whether there is anything to `sample`."""
        return bool(self._people)

    def sample(self, rng: Generator, view: Pinhole) -> Example:
        """One to a few recorded people, turned, scaled and truncated, often in another room."""
        first = self._layer(rng)
        view = view._replace(focal=view.focal * first.view.focal / self._focal)
        extra = rng.integers(_MOST_PEOPLE[self._color]) if first.mask is not None else 0
        others = [layer for layer in (self._layer(rng) for _ in range(extra)) if layer.mask is not None]
        layers = [self._placed(rng, layer, view) for layer in (first, *others)]
        background = None
        if first.mask is not None and self.rooms and rng.random() < 0.5:
            room = self.rooms[rng.integers(len(self.rooms))]
            background = crop(rng, room, (view.width, view.height), least=0.5, smooth=self._color)
        example = composed(layers, background)
        if self._color:
            example.image[:] = develop(rng, rng, example.image / np.float32(255))
        return example

    def _add_folder(self, folder: FrameFolder) -> None:
        labels = folder.labels()
        usable = folder.having("color" if self._color else "depth")
        unlabelled = not any(labels)
        empty = [index for index in usable if unlabelled or _shows_nobody(labels[index])]
        people = [(folder, index) for index in usable if _in_3d(labels[index])]
        self._people += people
        if empty:
            # Every room counts the same, however many frames it has.
            chosen = [empty[place] for place in np.linspace(0, len(empty) - 1, _FRAMES_PER_ROOM, dtype=int)]
            images = {index: self._room(folder[index]) for index in set(chosen)}
            self.rooms += [images[index] for index in chosen]
            if unlabelled:
                self.room_share = _CELL_SHARE
        summary = f"{folder.path.name}: {len(people)} frames of people, {len(empty)} of an empty room"
        if unlabelled:
            summary += " (it has no labels, so it must show nobody)"
        self.summaries.append(summary)

    def _placed(self, rng: Generator, layer: Layer, view: Pinhole) -> Layer:
        centre = rng.uniform((0.05, 0.3), (0.95, 0.8)) * (view.width, view.height)
        roll = rng.normal(0, 0.12)
        stretch = 1.0 if self._color else rng.uniform(*_STRETCH)
        layer = reframed(layer, view, centre=centre, roll=roll, stretch=stretch, mirror=rng.random() < 0.5)
        return recoloured(rng, layer) if self._color and layer.mask is not None and rng.random() < 0.5 else layer

    def _layer(self, rng: Generator) -> Layer:
        folder, index = self._people[rng.integers(len(self._people))]
        frame = folder[index]
        people = (frame.label and frame.label.people) or ()
        joints = np.array([person.positions for person in people])
        hidden = np.array([person.occluded for person in people])
        # Datasets each have a torso of their own. Ours is midway between the pelvis and the neck.
        torso = joints[:, [Joint.PELVIS, Joint.NECK]].mean(axis=1)
        joints[:, Joint.TORSO] = np.where(np.isnan(torso), joints[:, Joint.TORSO], torso)
        if self._color:
            assert frame.color
            view = picture_view(frame.color.camera, self._focal)
            joints = Transform.of(frame.color.from_depth).apply(joints)
            mask = view.warp(frame.mask().view(np.uint8)).view(bool) if frame.mask and frame.has_picture else None
            return Layer(view.pinhole, view.warp_picture(frame.color.load()), mask, joints, hidden)
        assert frame.depth is not None
        view = canonical_view(frame.camera, self._focal)
        depth = view.warp(frame.depth)
        mask = view.warp(frame.mask().view(np.uint8)).view(bool) if frame.mask else _near(joints, depth, view.pinhole)
        return Layer(view.pinhole, depth, mask, joints, np.zeros_like(hidden))  # depth itself tells what is hidden

    def _room(self, frame: Frame) -> np.ndarray:
        if frame.color and self._color:
            scale = min(1.0, _ROOM_PICTURE / min(frame.color.camera.width, frame.color.camera.height))
            return cv2.resize(frame.color.load(), None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        assert frame.depth is not None
        return canonical_view(frame.camera, self._focal).warp(frame.depth)


@contextmanager
def open_data(paths: Sequence[Path], recipe: Recipe, scratch: Path) -> Iterator[RecordedData | None]:
    """Frame folders and bags. A bag cannot be read at random, so it is unpacked under `scratch` for the run."""
    if not paths:
        yield None
        return
    choice = Choice(mode=Mode.RGB if recipe.network.takes_color else Mode.DEPTH)
    folders = []
    scratch.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".unpacked", dir=scratch) as unpacked:
        for number, recording in enumerate(found for path in paths for found in open_recordings(path, choice)):
            if not isinstance(recording, FrameFolder):
                copy = Path(unpacked, str(number), recording.path.name)
                write_frame_folder(copy, recording, timed=False)
                recording = FrameFolder(copy)
            folders.append(recording)
        yield RecordedData(folders, recipe)


def _shows_nobody(label: Label | None) -> bool:
    return label is not None and label.count == 0


def _in_3d(label: Label | None) -> bool:
    return bool(label and label.people and all((person.positions[:, 2] > 0).any() for person in label.people))


def _near(joints: np.ndarray, depth: np.ndarray, view: Pinhole) -> np.ndarray:
    """The readings close to a labelled joint, or to the middle between two that are near each other."""
    middles = (joints[:, :, None] + joints[:, None]) / 2
    spans = np.linalg.norm(joints[:, :, None] - joints[:, None], axis=-1)
    points = middles[spans < 0.55]
    v, u = np.nonzero(np.abs(depth / 1000 - points[:, 2].mean()) < np.ptp(points[:, 2]) + _BODY_RADIUS)
    cloud = view.back_project(np.column_stack([u, v]), depth[v, u] / 1000)
    distances, _ = KDTree(points).query(cloud, distance_upper_bound=_BODY_RADIUS)
    mask = np.zeros(depth.shape, bool)
    mask[v, u] = np.isfinite(distances)
    return mask
