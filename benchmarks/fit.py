"""Shows that a recipe's network, targets, losses and decoder fit together: learn three scenes, then decode them.

Usage: python benchmarks/fit.py RECIPE [STEPS]
"""

import sys

import numpy as np
import torch

from pop_net_ros.lab.synthesis.labelling import to_example
from pop_net_ros.lab.synthesis.studio import Studio
from pop_net_ros.lab.training.optimiser import Optimiser
from pop_net_ros.lab.training.recipe import Recipe
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.sensors.pinhole import Pinhole

VIEW, NO_DEPTH = Pinhole(96, 96, 110.0, 47.5, 47.5), np.zeros((0, 0), np.uint16)


def main(name: str, steps: str = "200") -> None:
    torch.manual_seed(0)
    recipe, rng, examples = Recipe.load(name), np.random.default_rng(0), []
    family, color = recipe.network, recipe.network.takes_color
    studio, network = Studio(rng, color=color, variety=12), recipe.network.build()
    while len(examples) < 3:
        example = to_example(*studio.shoot(rng, VIEW))
        examples += [example] * bool(example.shown.size and example.shown.all() and example.ranges.max() < 3.2)
    rows = [(family.encode(example.image), *family.targets(example)) for example in examples]
    images, *targets = (torch.tensor(np.array(column)).float() for column in zip(*rows, strict=True))
    optimiser = Optimiser(network, muon_rate=recipe.muon_rate, adam_rate=3 * recipe.adam_rate, half=False)
    for step in range(int(steps)):
        sum(family.losses(network(images), targets).values()).backward()
        optimiser.step(step / int(steps), 1.0)

    outputs = [output.detach().contiguous().numpy() for output in network.eval()(images)]
    for example, *maps in zip(examples, *outputs, strict=True):
        depth = NO_DEPTH if color else example.image
        found = family.finish(family.decode(tuple(maps), depth, VIEW, Settings()), depth, VIEW, Settings()).positions
        true, found = (poses - color * poses[:, :1] for poses in (example.joints, found))  # colour: from the pelvis
        errors = np.linalg.norm(true[:, None] - found, axis=-1).mean(axis=-1).min(axis=1, initial=np.inf)
        print(f"{len(found)} of {len(true)} people found; mean joint error {1000 * errors.mean():.0f} mm")


if __name__ == "__main__":
    main(*sys.argv[1:])
