"""What can be seen of a scene's people, and scenes as labelled frames."""

import numpy as np

from pop_net_ros.frames import Frame, Label, LabelledPerson
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.skeleton import MAX_SKIN_DEPTH
from pop_net_ros.synthesis.scenes import Scene

MIN_SHOWN = 4  # joints; with fewer, a person is not there to be found
_MIN_READINGS = 25  # pixels, likewise


def look_at_joints(scene: Scene) -> tuple[np.ndarray, np.ndarray]:
    """For every joint: whether it is in view with nothing but its own body over it, and how far behind the surface."""
    size = np.array([scene.view.width, scene.view.height])
    pixels = np.rint(scene.view.project(scene.joints))
    inside = ((pixels >= 0) & (pixels < size)).all(axis=-1)
    u, v = np.moveaxis(pixels.clip(0, size - 1).astype(int), -1, 0)
    skin = scene.joints[..., 2] - scene.surface[v, u]
    # A joint at the tip of a limb can miss its own silhouette by a pixel.
    in_the_open = (skin < 0) | (scene.surface[v, u] == 0)
    own = scene.owner[v, u] == np.arange(len(pixels))[:, None]
    sensed = np.bincount(scene.owner[scene.depth > 0] + 1, minlength=len(pixels) + 1)[1:, None] >= _MIN_READINGS
    return inside & sensed & (own | in_the_open), np.where(in_the_open, 0.02, skin)


def to_frame(scene: Scene, index: int, fps: float | None) -> Frame:
    """In a sequence, which has an `fps`, people have ids and stay labelled while hidden; in a still they must show."""
    view, (shown, skin) = scene.view, look_at_joints(scene)
    people = [
        LabelledPerson(
            joints, view.project(joints), person + 1 if fps else None, ~shown[person] | (skin[person] > MAX_SKIN_DEPTH)
        )
        for person, joints in enumerate(scene.joints)
        if fps or shown[person].sum() >= MIN_SHOWN
    ]
    camera = Camera(view.width, view.height, view.focal, view.focal, view.cx, view.cy)
    return Frame(f"{index:06d}", round(index * 1e9 / (fps or 1)), scene.depth, camera, Label.of(people))
