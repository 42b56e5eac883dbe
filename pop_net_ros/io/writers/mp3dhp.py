"""The prediction file that MP-3DHP's own scripts score."""

import json
import shutil
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryFile

from pop_net_ros.core.files import replacing
from pop_net_ros.core.skeleton import MP3DHP_JOINTS
from pop_net_ros.io.writers.output import Output
from pop_net_ros.sensors.frames import Result

# Each of the file's keys, and the field of `Track` that it holds.
_FIELDS = {
    "human_pred_set_2d": "pixels",
    "human_pred_set_3d": "positions",
    "human_pred_set_2d_aligned": "pixels",
    "human_pred_set_3d_aligned": "positions",
    "human_pred_set_part_conf": "joint_confidences",
}


class Mp3dhpOutput(Output):
    """One JSON object. Each key has a list of frames, each a list of people, each a list of 15 joints."""

    suffix = ".json"

    def write(self, results: Iterable[Result], fps: float) -> list[Path]:
        with replacing(self.path) as scratch, ExitStack() as stack:
            # Every list grows with every frame, so each waits in a file of its own rather than in memory.
            lists = {
                field: stack.enter_context(TemporaryFile("w+", dir=scratch.parent)) for field in {*_FIELDS.values()}
            }
            for index, result in enumerate(results):
                for field, waiting in lists.items():
                    people = [getattr(track, field)[MP3DHP_JOINTS].round(4).tolist() for track in result.people]
                    waiting.write((", " if index else "") + json.dumps(people))
            with scratch.open("w") as file:
                for index, (key, field) in enumerate(_FIELDS.items()):
                    file.write((", " if index else "{") + f'"{key}": [')
                    lists[field].seek(0)
                    shutil.copyfileobj(lists[field], file)
                    file.write("]")
                file.write("}")
        return [self.path]
