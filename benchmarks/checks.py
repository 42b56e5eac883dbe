"""Counts the checks' false alarms on sound frames, and how often they catch each fault when it is put in.

Usage: python benchmarks/checks.py [--scenes N] [--model MODEL] [--seed S] [--sound-only] [FOLDER...]

Each FOLDER is searched for frame folders, which must be sound. Every frame is judged alone, as `estimate` judges it.
That is the worst case for both counts: a stream asks less often, and remembers what it has found.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np

from pop_net_ros.api import Camera, Person, PoseEstimator
from pop_net_ros.core.errors import PopNetError
from pop_net_ros.core.resources import shipped
from pop_net_ros.io.recording import open_recordings
from pop_net_ros.lab.synthesis.labelling import to_frame, to_frames
from pop_net_ros.lab.synthesis.noise import SENSORS, sense
from pop_net_ros.lab.synthesis.scenes import SceneSampler
from pop_net_ros.lab.synthesis.situations.catalogue import SITUATIONS
from pop_net_ros.sensors.frames import Frame
from pop_net_ros.sensors.pinhole import Pinhole

# The Azure Kinect's narrow mode, a Kinect v1 and a RealSense D435, each at half its size.
VIEWS = [
    Pinhole(320, 288, 252.0, 159.5, 143.5),
    Pinhole(320, 240, 285.0, 159.5, 119.5),
    Pinhole(424, 240, 215.0, 211.5, 119.5),
]
PICTURE_VIEW = Pinhole(320, 240, 280.0, 159.5, 119.5)
FEWEST_READINGS = 25  # a synthetic scene with no room around it can be blank, and is then not sound
MOST_SPOILT = 60  # frames of one group that each fault is put into
SAME_PERSON = 0.15  # as the median over the joints: metres, or the tangent of an angle where there is no depth


@dataclass(frozen=True)
class Shot:
    """One image, of depth or of colour, with its camera."""

    image: np.ndarray
    camera: Camera
    rotation: int = 0  # the clockwise turn that would undo a fault

    @property
    def is_depth(self) -> bool:
        return self.image.ndim == 2


def in_unit(millimetres: float) -> Callable[[Shot], Shot]:
    return lambda shot: replace(shot, image=np.rint(shot.image / millimetres).clip(0, 65535).astype(np.uint16))


def with_intrinsics(*, focal: float, centre: float = 1) -> Callable[[Shot], Shot]:
    def spoil(shot: Shot) -> Shot:
        old = shot.camera
        camera = replace(old, fx=focal * old.fx, fy=focal * old.fy, cx=centre * old.cx, cy=centre * old.cy)
        return replace(shot, camera=camera)

    return spoil


def turned(rotation: int) -> Callable[[Shot], Shot]:
    def spoil(shot: Shot) -> Shot:
        camera = shot.camera
        for _ in range(rotation // 90):
            camera = Camera(camera.height, camera.width, camera.fy, camera.fx, camera.cy, camera.width - 1 - camera.cx)
        return Shot(np.ascontiguousarray(np.rot90(shot.image, rotation // 90)), camera, rotation)

    return spoil


def smeared(*, across: float, down: float) -> Callable[[Shot], Shot]:
    """The sizes of the blur are shares of the picture's shorter side."""

    def spoil(shot: Shot) -> Shot:
        side = min(shot.image.shape[:2])
        blurred = cv2.blur(shot.image, (1 + round(across * side), 1 + round(down * side)))
        noise = np.random.default_rng(0).normal(0, 1.5, blurred.shape)
        return replace(shot, image=(blurred + noise).clip(0, 255).astype(np.uint8))

    return spoil


def replaced_by(low: int, high: int, share: float) -> Callable[[Shot], Shot]:
    """Random millimetres on a share of the pixels, and no reading on the rest."""

    def spoil(shot: Shot) -> Shot:
        rng = np.random.default_rng(int(shot.image.sum()))
        readings = rng.integers(low, high + 1, shot.image.shape, np.uint16)
        return replace(shot, image=np.where(rng.random(readings.shape) < share, readings, 0))

    return spoil


DEPTH_FAULTS = {
    "0.25 mm": in_unit(0.25),
    "0.1 mm": in_unit(0.1),
    "centimetres": in_unit(10),
    "saturated": replaced_by(65535, 65535, 0.9),
    "covered, near readings": replaced_by(40, 120, 0.6),
    "covered, stray readings": replaced_by(300, 8000, 0.05),
    "K of half the size": with_intrinsics(focal=0.5, centre=0.5),
    "K of 1.5 times the size": with_intrinsics(focal=1.5, centre=1.5),
    "K of twice the size": with_intrinsics(focal=2, centre=2),
    "focal length halved": with_intrinsics(focal=0.5),
    "focal length doubled": with_intrinsics(focal=2),
    "focal length times 5": with_intrinsics(focal=5),
    "focal length in millimetres": with_intrinsics(focal=0.01),
    "upside down": turned(180),
    "on its side": turned(90),
}
COLOR_FAULTS = {
    "colour: K of twice the size": with_intrinsics(focal=2, centre=2),
    "colour: upside down": turned(180),
    "colour: on its side": turned(270),
    "colour: blur of 4%": smeared(across=0.04, down=0.04),
    "colour: blur of 8%": smeared(across=0.08, down=0.08),
    "colour: motion of 12%": smeared(across=0.12, down=0),
}


def shots_of(frames: Iterable[Frame]) -> Iterator[Shot]:
    for frame in frames:
        if frame.depth is not None and np.count_nonzero(frame.depth) >= FEWEST_READINGS:
            yield Shot(frame.depth, frame.camera)
        if frame.color:
            yield Shot(frame.color.load(), frame.color.camera)


def synthetic_groups(count: int, seed: int) -> Iterator[tuple[str, list[Shot]]]:
    rng = np.random.default_rng(seed)
    sampler = SceneSampler(rng, variety=60, held_out=True)
    for name in SITUATIONS:
        scenes = (sampler.sample_situation(rng, view, name) for view in VIEWS for _ in range(count // len(VIEWS)))
        yield f"synthetic {name}", list(shots_of(to_frame(scene, 0, None) for scene in scenes))
    scenes = (sampler.sample_situation(rng, PICTURE_VIEW) for _ in range(count))
    pictures = shots_of(to_frames(scenes, None, color_seed=seed))
    yield "synthetic pictures", [shot for shot in pictures if not shot.is_depth]
    yield "a wall at 0.5 m", list(walls(rng, count))


def walls(rng: np.random.Generator, count: int) -> Iterator[Shot]:
    """A perfect wall that faces the camera, and then slanted ones through each kind of sensor."""
    view = VIEWS[0]
    camera = Camera(view.width, view.height, view.focal, view.focal, view.cx, view.cy)
    yield Shot(np.full((view.height, view.width), 500, np.uint16), camera)
    v, u = np.indices((view.height, view.width))
    for index in range(count - 1):
        slant_x, slant_y = rng.uniform(-0.6, 0.6, 2) / view.focal
        metres = 0.5 / (1 + slant_x * (u - view.cx) + slant_y * (v - view.cy))
        yield Shot(sense(rng, rng, metres, view.focal, SENSORS[index % len(SENSORS)]), camera)


def recorded_groups(folders: Iterable[Path]) -> Iterator[tuple[str, list[Shot]]]:
    for folder in folders:
        yield folder.name, [shot for recording in open_recordings(folder) for shot in shots_of(recording)]


def people_in(estimator: PoseEstimator, shot: Shot) -> list[Person]:
    if shot.is_depth:
        return estimator.estimate(shot.image, shot.camera)
    return estimator.estimate(None, shot.camera, color=shot.image)


def outcome(estimator: PoseEstimator, spoilt: Shot, expected: Person) -> str:
    """Whether a fault is "named", does no harm to the surest person of the sound frame, or passes in silence."""
    try:
        people = people_in(estimator, spoilt)
    except PopNetError:
        return "named"
    to_upright = np.linalg.matrix_power([[0, 1, 0], [-1, 0, 0], [0, 0, 1]], spoilt.rotation // 90)
    for person in people:
        found = person.positions @ to_upright
        if spoilt.is_depth:
            errors = found - expected.positions
        else:
            errors = 3 * (found / found[:, 2:] - expected.positions / expected.positions[:, 2:])  # as if at 3 m
        if np.median(np.linalg.norm(errors, axis=1)) < SAME_PERSON:
            return "right people"
    return "silent"


def judge_sound(estimator: PoseEstimator, name: str, shots: list[Shot]) -> list[tuple[Shot, Person]]:
    """Print a group's row of false alarms. Returns the shots that show somebody well, each with that person."""
    causes = Counter[str]()
    peopled = []
    for shot in shots:
        try:
            people = people_in(estimator, shot)
        except PopNetError as error:
            causes[str(error)[:48]] += 1
            continue
        if people and people[0].measured.mean() > 0.5:
            peopled.append((shot, people[0]))
    print(f"| {name} | {len(shots)} | {causes.total()} | {dict(causes) or ''} |", flush=True)
    return peopled


def judge_spoilt(estimator: PoseEstimator, name: str, peopled: list[tuple[Shot, Person]]) -> None:
    """Print a row for each fault, put into an even selection of the shots."""
    counts = defaultdict[str, Counter[str]](Counter)
    for is_depth, faults in ((True, DEPTH_FAULTS), (False, COLOR_FAULTS)):
        pairs = [(shot, person) for shot, person in peopled if shot.is_depth == is_depth]
        chosen = pairs[:: len(pairs) // MOST_SPOILT + 1]
        for fault, spoil in faults.items():
            counts[fault].update(outcome(estimator, spoil(shot), person) for shot, person in chosen)
    for fault, count in counts.items():
        if count:
            print(f"| {name} | {fault} | {count['named']} | {count['right people']} | {count['silent']} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="*", type=Path)
    parser.add_argument("--scenes", type=int, default=300, help="synthetic scenes of each situation; 0 for none")
    parser.add_argument("--model", default="depth")
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--sound-only", action="store_true", help="put no faults in")
    options = parser.parse_args()
    estimator = PoseEstimator(options.model, device="cpu")

    peopled = defaultdict[str, list[tuple[Shot, Person]]](list)
    print("| sound frames | images | false alarms | causes |\n|---|---|---|---|")
    if options.scenes:
        for name, shots in synthetic_groups(options.scenes, options.seed):
            found = judge_sound(estimator, name, shots)
            if name in ("synthetic everyday", "synthetic pictures"):
                peopled["synthetic"] += found
        judge_sound(estimator, "the demo", list(shots_of(*open_recordings(shipped("demo", "crossing")))))
    for name, shots in recorded_groups(options.folders):
        peopled["recorded"] += judge_sound(estimator, name, shots)
    if not options.sound_only:
        print("\n| frames | fault | named | right people | silent |\n|---|---|---|---|---|")
        for name, pairs in peopled.items():
            judge_spoilt(estimator, name, pairs)


if __name__ == "__main__":
    main()
