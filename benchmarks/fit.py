"""Shows that a recipe's network, targets, losses and decoder fit together: learn three scenes, then decode them.

Usage: python benchmarks/fit.py RECIPE [STEPS]
"""

import sys

import numpy as np
import torch

from pop_net_ros.lab.synthesis.labelling import to_example
from pop_net_ros.lab.synthesis.studio import Studio
from pop_net_ros.lab.training.optimiser import Optimiser
from pop_net_ros.lab.training.progress import Progress
from pop_net_ros.lab.training.recipe import Recipe
from pop_net_ros.models.decoding.anchoring import NO_DEPTH
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.sensors.pinhole import Pinhole

VIEW = Pinhole(96, 96, 110.0, 47.5, 47.5)
WARM_UP = 100  # steps


def main(name: str, steps: str = "200") -> None:
    torch.manual_seed(0)
    recipe = Recipe.load(name)
    family = recipe.network
    color = family.takes_color
    network = family.build()
    rng = np.random.default_rng(0)
    studio = Studio(rng, color=color, variety=12)
    examples = []
    while len(examples) < 3:
        example = to_example(*studio.shoot(rng, VIEW))
        if example.shown.size and example.shown.all() and example.ranges.max() < 3.2:
            examples.append(example)
    rows = [(family.encode(example.image), *family.targets(example)) for example in examples]
    images, *targets = (torch.tensor(np.array(column)).float() for column in zip(*rows, strict=True))
    optimiser = Optimiser(network, muon_rate=recipe.muon_rate, adam_rate=3 * recipe.adam_rate, half=False)
    for step in range(int(steps)):
        sum(family.losses(network(images), targets).values()).backward()
        optimiser.step(min((step + 1) / WARM_UP, Progress(seconds=step).rate_share(int(steps))))

    outputs = [output.detach().contiguous().numpy() for output in network.eval()(images)]
    for example, *maps in zip(examples, *outputs, strict=True):
        depth = NO_DEPTH if color else example.image
        found = family.finish(family.decode(tuple(maps), depth, VIEW, Settings()), depth, VIEW, Settings()).positions
        true = example.joints
        if color:  # it is scored from the pelvis
            true = true - true[:, :1]
            found = found - found[:, :1]
        errors = np.linalg.norm(true[:, None] - found, axis=-1).mean(axis=-1).min(axis=1, initial=np.inf)
        print(f"{len(found)} of {len(true)} people found; mean joint error {1000 * errors.mean():.0f} mm")


if __name__ == "__main__":
    main(*sys.argv[1:])
