"""The floor, postures and falls, on fresh synthetic scenes of held-out bodies, through the whole pipeline.

Usage: python benchmarks/activities.py [--stills N] [--trials N] [--seed S] [--model MODEL]
"""

import argparse
from collections import Counter
from collections.abc import Callable

import numpy as np

from pop_net_ros.api import Pipeline, PoseEstimator, Result
from pop_net_ros.lab.evaluation.samples import Sample
from pop_net_ros.lab.evaluation.strict import match
from pop_net_ros.lab.synthesis import movements
from pop_net_ros.lab.synthesis.actors import random_actor
from pop_net_ros.lab.synthesis.bodies import make_bodies
from pop_net_ros.lab.synthesis.labelling import to_frame, to_frames
from pop_net_ros.lab.synthesis.noise import SENSORS
from pop_net_ros.lab.synthesis.room import Room
from pop_net_ros.lab.synthesis.scenes import SceneSampler, capture
from pop_net_ros.lab.synthesis.sequences import film
from pop_net_ros.lab.synthesis.stage import FLOOR, Stage, yaw
from pop_net_ros.lab.synthesis.stock import Stock, pick
from pop_net_ros.sensors.pinhole import Pinhole

VIEW = Pinhole(320, 288, 252.0, 159.5, 143.5)
FPS = 10
POSTURES = ("standing", "sitting", "crouching", "lying")
FLAGGED_WITHIN = 2.0  # seconds from the start of a fall


def mount(rng: np.random.Generator) -> tuple[float, float, float]:
    """A height of 0.3 to 3 m, and the pitch that aims at somebody at some distance, which is returned too."""
    height = rng.uniform(0.3, 3.0)
    distance = rng.uniform(2.2, 3.8)
    return height, np.arctan2(height - 0.7, distance), distance


def furnished_room(rng: np.random.Generator, stock: Stock, posture: str) -> Room:
    height, pitch, distance = mount(rng)
    stage = Stage(VIEW, height=height, pitch=pitch, roll=rng.normal(0, 0.04))
    room = Room(stage)
    actor = random_actor(rng, stock, posture=posture)
    room.place(actor, lambda: stage.floor_spot(rng.uniform(0.3, 0.7), distance), rng.uniform(-np.pi, np.pi))
    stage.draw(FLOOR)
    room.add_walls(rng)
    room.add_clutter(rng, stock.furniture, 4, lambda: stage.floor_spot(rng.uniform(0, 1), rng.uniform(3, 6)))
    room.add_clutter(rng, stock.tables, 1, lambda: stage.floor_spot(pick(rng, (0.05, 0.95)), rng.uniform(1, 3)))
    return room


def stills(estimator: PoseEstimator, rng: np.random.Generator, count: int) -> None:
    stock = SceneSampler(rng, variety=60, held_out=True).stock
    floors = Counter[str]()
    postures = {posture: Counter[str]() for posture in POSTURES}
    for index in range(count):
        posture = POSTURES[index % len(POSTURES)]
        room = furnished_room(rng, stock, posture)
        frame = to_frame(capture(rng, room), 0, None)
        result = Result(frame, Pipeline(estimator, None).process(frame))
        floor = result.observation.floor
        origin, above = room.stage.to_camera(np.array([[0, 0, 0], [0, 1, 0]]))
        if floor is None:
            floors["unknown"] += 1
        else:
            metres = abs(floor.height - room.stage.height)
            degrees = np.degrees(np.arccos(min(floor.normal @ (above - origin), 1)))
            is_right = metres <= 0.03 and degrees <= 1
            floors["right" if is_right else "rough" if metres < 0.2 and degrees < 5 else "another plane"] += 1
        if result.frame.label.people:
            found = match(Sample.of(result)).get(0)
            said = "not found" if found is None else result.people[found].findings.get("posture", "unknown")
            postures[posture][said] += 1
    print(f"The floor, from one frame: {dict(floors)}")
    for posture, said in postures.items():
        print(f"{posture}: {dict(said.most_common())}", flush=True)


def flags(estimator: PoseEstimator, move: Callable, seed: int) -> list[bool]:
    """Whether anybody is reported as fallen, in each frame of one movement."""
    rng = np.random.default_rng(seed)
    movement = move(rng, *make_bodies(rng, 1, held_out=True))
    height, pitch, distance = mount(rng)
    turn = yaw(rng.uniform(-np.pi, np.pi))
    place = np.array([rng.uniform(-0.3, 0.3), 0, -distance - 0.3])
    times = np.arange(5 * FPS) / FPS
    moments = ([movement.at(time).moved(turn, place)] for time in times)
    props = [prop.moved(turn, place) for prop in movement.props]
    sensor = SENSORS[seed % len(SENSORS)]
    scenes = film(seed, VIEW, moments, wall=distance + 3, sensor=sensor, props=props, height=height, pitch=pitch)
    results = Pipeline(estimator).run(to_frames(scenes, FPS))
    return [any(track.findings["fallen"] for track in result.people) for result in results]


def fall_outcome(flagged: list[bool]) -> str:
    deadline = round((movements.START + FLAGGED_WITHIN) * FPS)
    if all(flagged[deadline:]):
        return "flagged in time and to the end"
    return "flagged late or not to the end" if any(flagged) else "missed"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--stills", type=int, default=400)
    parser.add_argument("--trials", type=int, default=40, help="of each movement")
    parser.add_argument("--seed", type=int, default=9000)
    parser.add_argument("--model", default="depth")
    options = parser.parse_args()
    estimator = PoseEstimator(options.model)
    stills(estimator, np.random.default_rng(options.seed), options.stills)
    seeds = range(options.seed, options.seed + options.trials)
    print(f"fall: {dict(Counter(fall_outcome(flags(estimator, movements.fall, seed)) for seed in seeds))}", flush=True)
    for move in (movements.sit_down, movements.tie_a_shoe, movements.lie_on_a_bed):
        alarms = sum(any(flags(estimator, move, seed)) for seed in seeds)
        print(f"{move.__name__}: {alarms} false alarms in {options.trials}", flush=True)


if __name__ == "__main__":
    main()
