"""Commands that make data and models."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from pop_net_ros.cli.terminal import progress_bar, say, watch
from pop_net_ros.core.errors import TrainingError

if TYPE_CHECKING:
    from pop_net_ros.lab.training.loop import Step
    from pop_net_ros.lab.training.recipe import Recipe

Motions = Annotated[
    Path | None, Option(help="A folder of BVH clips with the CMU skeleton, to add to the built-in poses.")
]


def synth(
    out: Annotated[Path, Option(help="A new frame folder.")],
    frames: Annotated[int, Option(min=1, max=999_999)] = 100,
    walkers: Annotated[
        int | None, Option(min=0, max=15, help="Make a sequence of this many people crossing, not stills.")
    ] = None,
    situation: Annotated[
        str, Option(help="Of stills: near, lying, overhead, reaching and others, or any.", show_default=False)
    ] = "",
    fps: Annotated[float, Option(min=1, help="Of a sequence.")] = 30.0,
    sensor: Annotated[
        str, Option(help="Of a sequence: time-of-flight, structured-light or stereo.")
    ] = "time-of-flight",
    width: Annotated[int, Option(min=64, max=2048)] = 320,
    height: Annotated[int, Option(min=64, max=2048)] = 288,
    focal: Annotated[float, Option(min=30, help="In pixels.")] = 252.0,
    color: Annotated[bool, Option("--color", help="Add colour pictures, in the same view.")] = False,
    motions: Motions = None,
    seed: Annotated[int, Option(min=0)] = 0,
) -> None:
    """Write labelled synthetic frames, of bodies that the shipped model never trained on."""
    import numpy as np

    from pop_net_ros.io.folders import write_frame_folder
    from pop_net_ros.lab.synthesis.labelling import to_frames
    from pop_net_ros.lab.synthesis.motions import read_motions
    from pop_net_ros.lab.synthesis.noise import SENSORS
    from pop_net_ros.lab.synthesis.scenes import Scene, SceneSampler
    from pop_net_ros.lab.synthesis.sequences import walking_scenes
    from pop_net_ros.lab.synthesis.situations.catalogue import SITUATIONS
    from pop_net_ros.sensors.pinhole import Pinhole

    if sensor not in SENSORS:
        raise TrainingError(f"no sensor '{sensor}': choose from {', '.join(SENSORS)}")
    if situation not in ("", "any", *SITUATIONS):
        raise TrainingError(f"no situation '{situation}': choose from {', '.join(SITUATIONS)}, any")
    if situation and walkers is not None:
        raise TrainingError("--situation is for stills, and --walkers for a sequence: give only one of them")
    view = Pinhole(width, height, focal, (width - 1) / 2, (height - 1) / 2)
    if walkers is None:
        rng = np.random.default_rng(seed)
        sampler = SceneSampler(rng, motions=read_motions(motions) if motions else None, variety=150, held_out=True)
        name = None if situation == "any" else situation
        scenes: Iterator[Scene] = (
            sampler.sample_situation(rng, view, name) if situation else sampler.sample(rng, view) for _ in range(frames)
        )
    else:
        scenes = walking_scenes(seed, view, people=walkers, frames=frames, fps=fps, sensor=sensor)
    labelled = to_frames(scenes, None if walkers is None else fps, color_seed=seed if color else None)
    write_frame_folder(out, watch(labelled, "Rendering", frames), timed=walkers is not None)
    say(f"Wrote {out}")


def train(
    recipe_name: Annotated[
        str, Argument(metavar="RECIPE", help="depth, rgb, popnet-paper, orpm-paper, or a YAML file like theirs.")
    ],
    out: Annotated[Path, Option(help="The run's folder, which ends as a model.")],
    start_from: Annotated[str | None, Option("--from", metavar="MODEL", help="Start from these weights.")] = None,
    minutes: Annotated[
        float | None, Option(min=0.001, help="In all, over every resumption. By default the recipe's.")
    ] = None,
    data: Annotated[
        list[Path] | None,
        Option(help="Frame folders or bags: labelled people, or an empty room with no labels. May be repeated."),
    ] = None,
    motions: Motions = None,
) -> None:
    """Train a model. Run the same command again to resume."""
    from pop_net_ros.lab.synthesis.motions import read_motions
    from pop_net_ros.lab.training import loop
    from pop_net_ros.lab.training.cluster import is_leader
    from pop_net_ros.lab.training.data import Sources
    from pop_net_ros.lab.training.recipe import Recipe
    from pop_net_ros.lab.training.recorded import open_data
    from pop_net_ros.models.folder import Model

    recipe = Recipe.load(recipe_name)
    recipe = replace(recipe, minutes=minutes or recipe.minutes)
    recipe = recipe.continuing(start_from) if start_from else recipe
    if earlier := (out if Model(out, recipe.manifest).first_stage.weights.exists() else start_from):
        recipe = recipe.sparing(Model.open(earlier))
    with open_data(data or (), recipe, out) as recorded:
        sources = Sources(read_motions(motions) if motions else None, recorded)
        steps = loop.train(recipe, out, sources, start_from)
        if not is_leader():
            for _ in steps:  # it takes its steps, and the leader reports
                pass
            return
        for summary in recorded.summaries if recorded else ():
            say(summary)
        _follow(steps, recipe, out)
    try:
        export(out)
    except ModuleNotFoundError as error:
        say(f"{out} is trained, but {error.name} is missing here: for the CPU, run `pop-net export` on it elsewhere")


def _follow(steps: Iterator["Step"], recipe: "Recipe", out: Path) -> None:
    from pop_net_ros.lab.training.monitor import Monitor

    monitor = None  # made after the first step, so that a run which cannot start leaves no logs
    logged = set()
    with progress_bar() as bar:
        task = bar.add_task("Preparing", total=60 * recipe.minutes)
        for step in steps:
            summary = f"{step.progress.scenes:,} scenes, loss {sum(step.losses.values()):.2f}"
            bar.update(task, completed=step.progress.seconds, description=summary)
            if (minute := int(step.progress.seconds // 60)) not in logged:
                logged.add(minute)
                say(f"Minute {minute} of {recipe.minutes:g}: {summary}")
            monitor = monitor or Monitor(recipe, out)
            if scores := monitor.watch(step):
                say("Validation: " + ", ".join(f"{name} {score:.3f}" for name, score in scores.items()))


def export(folder: Annotated[Path, Argument(metavar="DIR", help="A model folder.")]) -> None:
    """Write a model's ONNX and int8 forms, and check them against torch. `train` ends with this."""
    from pop_net_ros.lab.training import export as exporting
    from pop_net_ros.models.folder import Model

    differences = exporting.export(Model.open(folder))
    say("Difference from torch: " + ", ".join(f"{name} {share:.2%}" for name, share in differences.items()))
    say(f"Exported {folder}; use it with --model {folder}")
