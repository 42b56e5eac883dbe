"""Accuracy on six hard views: fresh synthetic stills of one held-out body each, scored on the joints in view.

Usage: python benchmarks/views.py [MODEL] [SEED]
"""

import sys
from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from pop_net_ros.api import Camera, Joint, PoseEstimator
from pop_net_ros.lab.evaluation.strict import THRESHOLD
from pop_net_ros.lab.synthesis.actors import Actor, bare_actor, random_actor
from pop_net_ros.lab.synthesis.noise import SENSORS, sense
from pop_net_ros.lab.synthesis.room import Room
from pop_net_ros.lab.synthesis.scenes import SceneSampler
from pop_net_ros.lab.synthesis.situations.reaching import reach_in
from pop_net_ros.lab.synthesis.situations.walking import walker
from pop_net_ros.lab.synthesis.stage import FLOOR, Stage
from pop_net_ros.lab.synthesis.stock import Stock, pick
from pop_net_ros.sensors.pinhole import Pinhole

VIEW = Pinhole(320, 288, 252.0, 159.5, 143.5)
CAMERA = Camera(VIEW.width, VIEW.height, VIEW.focal, VIEW.focal, VIEW.cx, VIEW.cy)
STILLS = 100  # of each view
FOUND_WITHIN = 0.5  # metres, as the mean over the joints in view: the strict metric's rule
ANKLES = [Joint.LEFT_ANKLE, Joint.RIGHT_ANKLE]


def ahead(rng: Generator, actor: Actor, stage: Stage, distances: tuple[float, float], facing: float) -> Room:
    room = Room(stage)
    room.place(actor, lambda: stage.floor_spot(rng.uniform(0.25, 0.75), rng.uniform(*distances)), facing)
    return room


def upright(rng: Generator, stock: Stock) -> Actor:
    if rng.random() < 0.5:
        return walker(rng, stock)
    return random_actor(rng, stock, posture="standing", furnished=False)


def near_low(rng: Generator, stock: Stock) -> Room:
    stage = Stage(VIEW, height=rng.uniform(0.25, 0.5), pitch=rng.uniform(-0.08, 0.08))
    return ahead(rng, upright(rng, stock), stage, (0.45, 1.1), rng.uniform(-np.pi, np.pi))


def near_high(rng: Generator, stock: Stock) -> Room:
    stage = Stage(VIEW, height=rng.uniform(0.9, 1.5), pitch=rng.uniform(-0.05, 0.12))
    return ahead(rng, upright(rng, stock), stage, (0.45, 0.8), rng.uniform(-np.pi, np.pi))


def overhead(rng: Generator, stock: Stock) -> Room:
    stage = Stage(VIEW, height=rng.uniform(2.6, 3.6), pitch=np.radians(rng.uniform(68, 90)))
    actor = upright(rng, stock) if rng.random() < 0.6 else random_actor(rng, stock, furnished=False)
    room = Room(stage)
    room.place(actor, lambda: stage.spot_under(*rng.uniform(0.15, 0.85, 2), level=0.9), rng.uniform(-np.pi, np.pi))
    return room


def reaching_in(rng: Generator, stock: Stock) -> Room:
    """Only stills that show no more than the arm count."""
    while True:
        room = Room(Stage(VIEW, height=1.4, pitch=0.0))
        reach_in(rng, room, bare_actor(rng, stock, stock.rare_poses.reaching(rng), "reaching"))
        if room.people and 3 <= room.stage.sees(room.people[0].joints).sum() <= 4:
            return room


def lying(rng: Generator, stock: Stock) -> Room:
    stage = Stage(VIEW, height=rng.uniform(1.2, 2.0), pitch=np.radians(rng.uniform(18, 28)))
    return ahead(rng, random_actor(rng, stock, posture="lying"), stage, (2.0, 3.4), rng.uniform(-np.pi, np.pi))


def side_on(rng: Generator, stock: Stock) -> Room:
    stage = Stage(VIEW, height=1.2, pitch=0.1)
    return ahead(rng, walker(rng, stock), stage, (2.3, 3.8), pick(rng, (-1, 1)) * np.pi / 2)


def still_errors(rng: Generator, stock: Stock, fill: Callable, estimator: PoseEstimator) -> tuple[np.ndarray, int]:
    """One still's errors (21,) in metres, NaN out of view and infinite for a miss, and its number of ghosts."""
    room = fill(rng, stock)
    while not room.people:
        room = fill(rng, stock)
    stage = room.stage
    stage.draw(FLOOR)
    room.add_walls(rng)
    room.add_clutter(rng, stock.furniture, 4, lambda: stage.floor_spot(rng.uniform(0, 1), rng.uniform(4.5, 6.5)))
    depth = sense(rng, rng, stage.canvas.depth, VIEW.focal, pick(rng, SENSORS))
    truth = np.where(stage.sees(room.people[0].joints)[:, None], room.joints[0], np.nan)

    people = estimator.estimate(depth, CAMERA)
    candidates = [np.linalg.norm(person.positions - truth, axis=1) for person in people]
    errors = min(candidates, key=np.nanmean, default=None)
    if errors is None or np.nanmean(errors) >= FOUND_WITHIN:
        return np.abs(truth[:, 0]) + np.inf, len(people)
    return errors, len(people) - 1


def pck(errors: np.ndarray) -> float:
    return float(np.mean(errors[~np.isnan(errors)] <= THRESHOLD))


def main(model: str = "depth", seed: str = "2028") -> None:
    estimator = PoseEstimator(model, device="cpu")
    rng = np.random.default_rng(int(seed))
    stock = SceneSampler(rng, variety=120, held_out=True).stock
    print("| view | found | PCK | ghosts a frame |\n|---|---|---|---|")
    for fill in (near_low, near_high, overhead, reaching_in, lying, side_on):
        stills = [still_errors(rng, stock, fill, estimator) for _ in range(STILLS)]
        errors = np.array([errors for errors, _ in stills])
        found = np.isfinite(errors).any(axis=1).mean()
        ghosts = np.mean([ghosts for _, ghosts in stills])
        ankles = f"; ankles {pck(errors[:, ANKLES]):.2f}" if fill is side_on else ""
        print(f"| {fill.__name__} | {found:.2f} | {pck(errors):.2f}{ankles} | {ghosts:.2f} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
