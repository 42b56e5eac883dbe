"""Whether ids stay with their people, on fresh synthetic trials through the whole pipeline with its defaults.

Usage: python benchmarks/identity.py [--trials N] [--seed S] [--model MODEL] [--color]

Without --color, a stranger is at least a tenth taller or shorter. With it, they have the same body in other clothes.
"""

import argparse
import math
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from pop_net_ros.api import Frame, Joint, Pipeline, PoseEstimator, Result, TrackState
from pop_net_ros.lab.evaluation.samples import Sample
from pop_net_ros.lab.evaluation.strict import match
from pop_net_ros.lab.synthesis import encounters
from pop_net_ros.lab.synthesis.bodies import Body, make_bodies
from pop_net_ros.lab.synthesis.labelling import to_frames
from pop_net_ros.lab.synthesis.noise import SENSORS
from pop_net_ros.lab.synthesis.sequences import film
from pop_net_ros.sensors.pinhole import Pinhole

VIEW = Pinhole(320, 288, 252.0, 159.5, 143.5)
RATES = (10, 15)  # frames a second; a slow camera is the harder case
ANOTHER_BUILD = 0.1
SHORTEST = 1.3  # metres
UNWATCHED = (4, 26)  # seconds of a long trial in which nobody is in view, so that a frame every second will do
TARGET, STRANGER = 0, 1
SWAPS = (encounters.swap_at_the_edge, encounters.swap_behind_a_partition, encounters.swap_behind_a_person)


def cast(rng: np.random.Generator, *, color: bool) -> list[Body]:
    """The target, the stranger and a bystander."""
    while True:
        target, stranger, bystander = make_bodies(rng, 3, held_out=True)
        differs = abs(np.log(target.height / stranger.height)) >= ANOTHER_BUILD
        if min(target.height, stranger.height) > SHORTEST and bystander.height > 1.6 and (color or differs):
            return [target, target if color else stranger, bystander]


def trial(scene: Callable, seed: int, *, color: bool) -> Iterator[Frame]:
    rng = np.random.default_rng(seed)
    encounter = scene(rng, cast(rng, color=color))
    fps = RATES[seed % len(RATES)]
    times = np.arange(encounter.seconds * fps) / fps
    if encounter.seconds > UNWATCHED[1]:
        times = times[(times < UNWATCHED[0]) | (times > UNWATCHED[1]) | (times % 1 == 0)]
    moments = ([route.at(time) for route in encounter.routes] for time in times)
    sensor = SENSORS[seed % len(SENSORS)]
    scenes = film(seed, VIEW, moments, wall=6.0, sensor=sensor, props=encounter.props, height=encounter.camera_height)
    for time, frame in zip(times, to_frames(scenes, fps, color_seed=seed if color else None), strict=True):
        yield replace(frame, stamp_ns=round(time * 1e9))


def sightings(results: list[Result], person: int) -> list[int]:
    """The id under which a labelled person is seen in each frame, where they are. Coasting is not being seen."""
    ids = []
    for sample in map(Sample.of, results):
        found = match(sample).get(person)
        if found is not None and sample.predictions[found].state != TrackState.COASTING:
            ids.append(sample.predictions[found].id)
    return ids


def swap_outcome(results: list[Result]) -> str:
    target = sightings(results, TARGET)
    stranger = sightings(results, STRANGER)
    if not (target and stranger):
        return "somebody was never found"
    followed, _ = Counter(target).most_common(1)[0]
    if stranger[-1] == followed:
        return "the stranger kept the id"
    return "the stranger had the id for a moment" if followed in stranger else "right"


def return_outcome(results: list[Result]) -> str:
    before = sightings([result for result in results if result.frame.stamp < 1.2], TARGET)
    after = sightings([result for result in results if result.frame.stamp > results[-1].frame.stamp - 1.2], TARGET)
    if not (before and after):
        return "somebody was never found"
    return "right" if before[-1] == after[-1] else "a new id"


def approach_outcome(results: list[Result]) -> str:
    pelvises = np.array([result.frame.label.people[TARGET].positions[Joint.PELVIS] for result in results])
    in_view = np.abs(pelvises[:, 0] / pelvises[:, 2]) < VIEW.width / 2 / VIEW.focal
    stamps = np.array([result.frame.stamp for result in results])
    gaps = np.array([nearest_report(result, pelvis) for result, pelvis in zip(results, pelvises, strict=True)])
    if (gaps[in_view] > 0.6).any():
        return "unreported in some frames"
    long_gone = stamps > stamps[in_view].max() + 1
    return "reported a second after leaving" if (gaps[long_gone] < 2.5).any() else "right"


def nearest_report(result: Result, pelvis: np.ndarray) -> float:
    """Metres from a true pelvis (3,) to the nearest reported one."""
    return min((math.dist(track.positions[Joint.PELVIS], pelvis) for track in result.people), default=math.inf)


def judges(*, color: bool) -> dict[Callable, Callable[[list[Result]], str]]:
    swaps = dict.fromkeys(SWAPS, swap_outcome)
    if color:
        return swaps | {encounters.return_from_outside: return_outcome}
    return swaps | {encounters.return_from_a_pillar: return_outcome, encounters.approach: approach_outcome}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--trials", type=int, default=50, help="of each kind")
    parser.add_argument("--seed", type=int, default=9000)
    parser.add_argument("--model", default="depth")
    parser.add_argument("--color", action="store_true")
    options = parser.parse_args()
    estimator = PoseEstimator(options.model)
    for scene, judge in judges(color=options.color).items():
        outcomes = Counter[str]()
        for seed in range(options.seed, options.seed + options.trials):
            outcomes[judge(list(Pipeline(estimator).run(trial(scene, seed, color=options.color))))] += 1
        print(f"{scene.__name__}: {dict(outcomes)}", flush=True)


if __name__ == "__main__":
    main()
