"""The papers' augmentations of recorded frames. Each keeps the labels on their pixels."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.random import Generator

from pop_net_ros.core.skeleton import MIRRORED
from pop_net_ros.models.teaching.examples import Example
from pop_net_ros.sensors.pinhole import Pinhole

_BODY_DEPTH = 0.4  # metres: a joint further than this behind the surface is behind something else


@dataclass(frozen=True)
class Layer:
    """A recorded image, of millimetres or of RGB, and its people."""

    view: Pinhole
    image: np.ndarray
    mask: np.ndarray | None  # True on the people
    joints: np.ndarray  # (people, 21, 3) metres in the view's frame; NaN where not labelled
    hidden: np.ndarray  # (people, 21)

    @property
    def is_color(self) -> bool:
        """Whether the image is RGB."""
        return self.image.ndim == 3


def reframed(layer: Layer, view: Pinhole, *, centre: np.ndarray, roll: float, stretch: float, mirror: bool) -> Layer:
    """The layer in another view, with its first person at the pixel `centre`. The view's edge truncates.

    `stretch` is PoP-Net's depth augmentation: the camera moves along its axis until every depth is that many times
    as great. The move to `centre` is a shear, which the maps do not see.
    """
    cos, sin = np.cos(roll), np.sin(roll)
    motion = np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, stretch]]) * (-1 if mirror else 1, 1, 1)
    middle = np.nanmean(layer.joints[0], axis=0)
    motion[:2, 2] = (view.ray(*centre) * stretch - motion @ middle / middle[2])[:2]
    warp = (view.matrix @ motion @ np.linalg.inv(layer.view.matrix))[:2] / stretch

    def warped(image: np.ndarray) -> np.ndarray:
        interpolation = cv2.INTER_LINEAR if image.ndim == 3 else cv2.INTER_NEAREST
        return cv2.warpAffine(image, warp, (view.width, view.height), flags=interpolation)

    image = warped(layer.image)
    sides = MIRRORED if mirror else slice(None)
    return Layer(
        view,
        image if layer.is_color else np.rint(image * stretch).clip(0, 65535).astype(np.uint16),
        None if layer.mask is None else warped(layer.mask.view(np.uint8)).view(bool),
        layer.joints[:, sides] @ motion.T,
        layer.hidden[:, sides],
    )


def recoloured(rng: Generator, layer: Layer) -> Layer:
    """MuCo's change of appearance: another hue and brightness for the people, with their shading kept."""
    assert layer.mask is not None
    mixing = np.exp(rng.normal(0, 0.25)) * (np.eye(3) + rng.normal(0, 0.12, (3, 3)))
    return replace(layer, image=np.where(layer.mask[..., None], cv2.transform(layer.image, mixing), layer.image))


def composed(layers: Sequence[Layer], background: np.ndarray | None = None) -> Example:
    """The layers' people by the z-buffer rule, over a background or else over the first layer's own."""
    first = layers[0]
    image = (first.image if background is None else background).copy()
    owner = _paste(layers, image)
    joints = np.concatenate([layer.joints for layer in layers])
    hidden = np.concatenate([layer.hidden for layer in layers])
    own_layer = np.repeat(np.arange(len(layers)), [len(layer.joints) for layer in layers])[:, None]

    (u, v), inside = first.view.locate(joints)
    covered = (owner[v, u] >= 0) & (owner[v, u] != own_layer)
    shown = inside & ~hidden & ~covered
    skin = np.full(inside.shape, np.nan)
    if not first.is_color:
        behind_surface = np.where(image[v, u], joints[..., 2] - image[v, u] / 1000, np.nan)
        shown &= ~(behind_surface > _BODY_DEPTH)
        skin = np.where(behind_surface > 0, behind_surface, np.nan)
    far_to_near = np.argsort(-np.nanmean(joints[..., 2], axis=1))
    return Example(first.view, image, joints[far_to_near], shown[far_to_near], skin[far_to_near])


def _paste(layers: Sequence[Layer], image: np.ndarray) -> np.ndarray:
    """Paste the layers' masked people into the image. Returns the layer that each pixel came from, or -1."""
    nearest = np.full(image.shape[:2], np.inf)
    owner = np.full(image.shape[:2], -1)
    for index, layer in enumerate(layers):
        if layer.mask is None:
            continue
        # A picture has no depth, so its people are flat, as in MuCo-3DHP.
        depth = np.nanmean(layer.joints[..., 2]) if layer.is_color else np.where(layer.image, layer.image, np.inf)
        won = layer.mask & (depth < nearest)
        image[won] = layer.image[won]
        owner[won] = index
        nearest = np.where(won, depth, nearest)
    return owner
