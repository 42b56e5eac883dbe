"""What can be seen of a scene's people, and scenes as labelled frames."""

from collections.abc import Iterable, Iterator

import numpy as np

from pop_net_ros.core.skeleton import MAX_SKIN_DEPTH, Joint
from pop_net_ros.lab.synthesis.photography import Photographer
from pop_net_ros.lab.synthesis.rendering import NOBODY
from pop_net_ros.lab.synthesis.scenes import Scene
from pop_net_ros.models.teaching.examples import MIN_SHOWN, Example
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.frames import Color, Frame, Label, LabelledPerson

_SAME_SURFACE = 0.1  # of the depth
_MIN_READINGS = 25  # pixels; with fewer, a person is not there to be found


def look_at_joints(scene: Scene) -> tuple[np.ndarray, np.ndarray]:
    """What the camera sees of every joint.

    Returns:
        (people, 21) whether it is in view with nothing but its own body over it; and (people, 21) how many metres
        it lies behind the surface.
    """
    (u, v), inside = scene.view.locate(scene.joints)
    owner = scene.canvas.owner
    surface = scene.canvas.depth[v, u]
    skin = scene.joints[..., 2] - surface
    # A joint at the tip of a limb can miss its own silhouette by a pixel.
    in_the_open = (skin < 0) | (surface == 0)
    on_own_body = owner[v, u] == np.arange(len(inside))[:, None]
    readings = np.bincount(owner[(scene.depth > 0) & (owner != NOBODY)], minlength=len(inside))
    sensed = readings[:, None] >= _MIN_READINGS
    return inside & sensed & (on_own_body | in_the_open), np.where(in_the_open, 0.02, skin)


def to_example(scene: Scene, image: np.ndarray) -> Example:
    """A scene and its depth or colour image, as a network learns from them."""
    far_to_near = np.argsort(-scene.joints[:, Joint.TORSO, 2])
    shown, skin = look_at_joints(scene)
    owners = None
    if image.ndim == 2:
        # A hole is nobody's, and neither is a reading that the sensor smeared over from something else.
        on_the_surface = np.abs(image * scene.canvas.inverse_depth / 1000 - 1) < _SAME_SURFACE
        new_index = np.append(np.argsort(far_to_near), NOBODY).astype(np.int8)  # NOBODY indexes the last
        owners = new_index.take(np.where(on_the_surface, scene.canvas.owner, NOBODY))
    return Example(scene.view, image, scene.joints[far_to_near], shown[far_to_near], skin[far_to_near], owners)


def to_frame(scene: Scene, index: int, fps: float | None, picture: np.ndarray | None = None) -> Frame:
    """In a sequence, which has an `fps`, people have ids and stay labelled while hidden; in a still they must show."""
    view = scene.view
    shown, skin = look_at_joints(scene)
    occluded = ~shown | (skin > MAX_SKIN_DEPTH)
    people = []
    for person, joints in enumerate(scene.joints):
        if fps or shown[person].sum() >= MIN_SHOWN:
            identity = person + 1 if fps else None
            people.append(LabelledPerson(joints, view.project(joints), identity, occluded[person]))
    camera = Camera(view.width, view.height, view.focal, view.focal, view.cx, view.cy)
    color = None if picture is None else Color(lambda: picture, camera)
    return Frame(f"{index:06d}", round(index * 1e9 / (fps or 1)), scene.depth, camera, Label.of(people), color)


def to_frames(scenes: Iterable[Scene], fps: float | None, *, color_seed: int | None = None) -> Iterator[Frame]:
    """Each scene's frame, with a picture if there is a seed for one. In a sequence, people keep their clothes."""
    rng = np.random.default_rng(color_seed)
    photographer = None if color_seed is None else Photographer(rng, variety=60)
    for index, scene in enumerate(scenes):
        traits = np.random.default_rng(color_seed) if fps else rng
        picture = photographer.photograph(traits, rng, scene.canvas) if photographer else None
        yield to_frame(scene, index, fps, picture)
