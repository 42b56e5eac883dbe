"""Commands that make data and models."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from pop_net_ros.cli.terminal import progress_bar, say, watch
from pop_net_ros.errors import ModelError, TrainingError

Motions = Annotated[
    Path | None, Option(help="A folder of BVH clips with the CMU skeleton, to add to the built-in poses.")
]


def synth(
    out: Annotated[Path, Option(help="A new frame folder.")],
    frames: Annotated[int, Option(min=1, max=999_999)] = 100,
    walkers: Annotated[
        int | None, Option(min=0, max=15, help="Make a sequence of this many people crossing, not stills.")
    ] = None,
    fps: Annotated[float, Option(min=1, help="Of a sequence.")] = 30.0,
    sensor: Annotated[
        str, Option(help="Of a sequence: time-of-flight, structured-light or stereo.")
    ] = "time-of-flight",
    width: Annotated[int, Option(min=64, max=2048)] = 320,
    height: Annotated[int, Option(min=64, max=2048)] = 288,
    focal: Annotated[float, Option(min=30, help="In pixels.")] = 252.0,
    motions: Motions = None,
    seed: Annotated[int, Option(min=0)] = 0,
) -> None:
    """Write labelled synthetic frames, of bodies that the shipped model never trained on."""
    import numpy as np

    from pop_net_ros.recordings.folder import write_frame_folder
    from pop_net_ros.sensors.pinhole import Pinhole
    from pop_net_ros.synthesis.labelling import to_frame
    from pop_net_ros.synthesis.motions import read_motions
    from pop_net_ros.synthesis.noise import SENSORS
    from pop_net_ros.synthesis.scenes import SceneSampler
    from pop_net_ros.synthesis.sequences import walking_scenes

    if sensor not in SENSORS:
        raise TrainingError(f"no sensor '{sensor}': choose from {', '.join(SENSORS)}")
    view, rng = Pinhole(width, height, focal, (width - 1) / 2, (height - 1) / 2), np.random.default_rng(seed)
    if walkers is None:
        sampler = SceneSampler(rng, motions=read_motions(motions) if motions else None, variety=150, held_out=True)
        labelled = (to_frame(sampler.sample(rng, view), index, None) for index in range(frames))
    else:
        scenes = walking_scenes(seed, view, people=walkers, frames=frames, fps=fps, sensor=sensor)
        labelled = (to_frame(scene, index, fps) for index, scene in enumerate(scenes))
    write_frame_folder(out, watch(labelled, "Rendering", frames), timed=walkers is not None)
    say(f"Wrote {out}")


def train(
    recipe_name: Annotated[
        str, Argument(metavar="RECIPE", help="depth, or a YAML file like config/recipes/depth.yaml.")
    ],
    out: Annotated[Path, Option(help="The run's folder, which ends as a model.")],
    start_from: Annotated[str | None, Option("--from", metavar="MODEL", help="Start from these weights.")] = None,
    minutes: Annotated[
        float | None, Option(min=0.001, help="In all, over every resumption. By default the recipe's.")
    ] = None,
    data: Annotated[Path | None, Option(help="Frame folders of real empty rooms, to use as backgrounds.")] = None,
    motions: Motions = None,
) -> None:
    """Train a model. Run the same command again to resume."""
    from pop_net_ros.synthesis.motions import read_motions
    from pop_net_ros.training import checkpoint, loop
    from pop_net_ros.training.data import read_rooms
    from pop_net_ros.training.recipe import Recipe

    recipe = Recipe.load(recipe_name)
    recipe = replace(recipe, minutes=minutes or recipe.minutes)
    rooms, captured = read_rooms(data, recipe.focal) if data else (), read_motions(motions) if motions else None
    with progress_bar() as bar:
        task, logged = bar.add_task("Preparing", total=60 * recipe.minutes), set()

        def report(progress: checkpoint.Progress, losses: dict[str, float]) -> None:
            summary = f"{progress.scenes:,} scenes, loss {sum(losses.values()):.2f}"
            bar.update(task, completed=progress.seconds, description=summary)
            if (minute := int(progress.seconds // 60)) not in logged:
                logged.add(minute)
                say(f"Minute {minute} of {recipe.minutes:g}: {summary}")

        loop.train(recipe, out, start_from=start_from, motions=captured, rooms=rooms, report=report)
    try:
        export(out)
    except ModuleNotFoundError as error:
        raise ModelError(
            f"{out} is trained, but {error.name} is missing here: run `pop-net export` on it elsewhere"
        ) from error


def export(folder: Annotated[Path, Argument(metavar="DIR", help="A model folder.")]) -> None:
    """Write a model's ONNX and int8 forms. `train` ends with this."""
    from pop_net_ros.runtime.model import Model
    from pop_net_ros.training import export as exporting

    exporting.export(Model.open(folder))
    say(f"Exported {folder}; use it with --model {folder}")
