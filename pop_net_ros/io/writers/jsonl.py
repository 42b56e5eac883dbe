"""JSON Lines: a line for every frame."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from pop_net_ros.core.files import replacing
from pop_net_ros.core.people import Track
from pop_net_ros.core.skeleton import JOINT_NAMES
from pop_net_ros.io.writers.output import Output
from pop_net_ros.sensors.frames import Result


class JsonLinesOutput(Output):
    """Everything that is known of each frame. One that could not be used, or is suspect, has a `fault`."""

    suffix = ".jsonl"

    def write(self, results: Iterable[Result], fps: float) -> list[Path]:
        with replacing(self.path) as scratch, scratch.open("w") as file:
            for result in results:
                print(json.dumps(_line(result)), file=file)
        return [self.path]


def _line(result: Result) -> dict[str, Any]:
    line = {
        "frame": result.frame.name,
        "stamp": result.frame.stamp,
        "people": [_person(track) for track in result.people],
    }
    if result.observation:
        line["mode"] = result.observation.mode.value
    if result.observation and (floor := result.observation.floor):
        line["floor"] = np.round([*floor.normal, floor.height], 5).tolist()
    if result.every_fault:
        line["fault"] = result.every_fault
    return line


def _person(track: Track) -> dict[str, Any]:
    columns = {
        "position": track.positions.round(4).tolist(),
        "pixel": track.pixels.round(2).tolist(),
        "confidence": track.joint_confidences.round(3).tolist(),
        "error": track.errors.round(3).tolist(),
        "measured": track.measured.tolist(),
    }
    joints = {name: {key: column[row] for key, column in columns.items()} for row, name in enumerate(JOINT_NAMES)}
    return {
        "id": track.id,
        "confidence": round(track.confidence, 3),
        "state": track.state.name.lower(),
        "velocity": track.velocity.round(3).tolist(),
        **track.findings,
        "joints": joints,
    }
