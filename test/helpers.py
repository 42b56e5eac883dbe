import subprocess
import sys
from dataclasses import replace
from functools import cache

import numpy as np

from pop_net_ros.api import Camera, Person, TrackState
from pop_net_ros.core.resources import shipped
from pop_net_ros.lab.synthesis import rig
from pop_net_ros.lab.synthesis.bodies import make_bodies
from pop_net_ros.lab.synthesis.labelling import to_frame, to_frames
from pop_net_ros.lab.synthesis.meshes import box
from pop_net_ros.lab.synthesis.postures import walk
from pop_net_ros.lab.synthesis.scenes import Scene
from pop_net_ros.lab.synthesis.stage import FLOOR, Stage, yaw
from pop_net_ros.perception.tracking.track_filter import newcomer
from pop_net_ros.sensors.pinhole import Pinhole

DEMO = shipped("demo", "crossing")
POP_NET = [sys.executable, "-m", "pop_net_ros.cli"]
KINECT = Camera(
    640,
    576,
    503.847,
    503.738,
    321.011,
    328.478,
    (4.724737, 3.209223, 5.88e-6, 1.2382e-4, 0.170596, 5.05586, 4.77578, 0.886494),
)
VIEW = Pinhole(320, 288, 200.0, 159.5, 143.5)


def pop_net(*arguments, **options):
    return subprocess.run([*POP_NET, *map(str, arguments)], capture_output=True, text=True, timeout=600, **options)


@cache
def body():
    return make_bodies(np.random.default_rng(2), 1, held_out=True)[0]


@cache
def _figure(left_arm=None):
    (pose,) = walk(np.array([2.0]))
    if left_arm is not None:
        pose[rig.BONE["LeftArm"] : rig.BONE["LeftHand"] + 1] = rig.turn("z", left_arm)
    return body().posed(pose)


def scene_of(places, view=VIEW, left_arm=None):
    """A perfect image of people who face a level camera from (x, distance). `left_arm` is degrees above level."""
    stage = Stage(view, height=1.0, pitch=0.0)
    stage.draw(FLOOR)
    stage.draw(box([40, 8, 0.1], [0, 4, -6]))
    figures = [_figure(left_arm).moved(yaw(0), np.array([x, 0, -z])) for x, z in places]
    for owner, figure in enumerate(figures):
        stage.draw(figure.mesh, owner)
    surface, joints = stage.canvas.depth, np.reshape([figure.joints for figure in figures], (-1, 21, 3))
    return Scene(stage.canvas, np.rint(1000 * surface).astype(np.uint16), stage.to_camera(joints))


def frame_of(*places, view=VIEW, left_arm=None):
    return to_frame(scene_of(places, view, left_arm), 0, 30)


def pictured(*places, view=VIEW):
    """A frame with colour too, in plain light."""
    return next(to_frames([scene_of(places, view)], 30, color_seed=5))


def pose_at(x=0.0, z=3.0, left_arm=None):
    return _figure(left_arm).joints * (1, -1, -1) + (x, 1, z)


def person(positions, pixels=None, confidence=0.9):
    pixels = VIEW.project(positions) if pixels is None else pixels
    return Person(positions, pixels, confidence, np.full(21, confidence), np.full(21, 0.05), np.ones(21, bool))


def track(positions, identity=1, **fields):
    return replace(newcomer(person(positions, **fields), identity), state=TrackState.TRACKED)


def mean_error(found, true):
    return np.linalg.norm(found - true, axis=-1).mean()
