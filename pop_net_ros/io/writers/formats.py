"""Saves results in the form that a file's suffix names."""

import json
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from pop_net_ros.core.errors import RecordingError
from pop_net_ros.core.files import replacing
from pop_net_ros.core.people import Track
from pop_net_ros.core.skeleton import JOINT_NAMES, MP3DHP_JOINTS
from pop_net_ros.io.bags.typestore import TYPES
from pop_net_ros.io.bags.writer import writing_bag
from pop_net_ros.io.drawing import Overlay
from pop_net_ros.io.messages.markers import marker_message
from pop_net_ros.io.messages.people import people_message
from pop_net_ros.io.messages.types import header
from pop_net_ros.io.writers.bvh import write_bvh
from pop_net_ros.sensors.frames import Result

ResultWriter = Callable[[Path, Iterable[Result], float], None]  # the last argument is frames a second


def writer_for(path: Path, *, pin_pelvis: bool = False) -> ResultWriter:
    """The function that writes such a file. It replaces the file only once the new one is whole."""
    writers: dict[str, ResultWriter] = {
        ".jsonl": _write_jsonl,
        ".mcap": _write_mcap,
        ".mp4": _write_video,
        ".bvh": partial(write_bvh, pin_pelvis=pin_pelvis),
        ".json": _write_mp3dhp,
    }
    if path.suffix.lower() not in writers:
        raise RecordingError(f"{path}: the output must end in one of {', '.join(writers)}")
    return writers[path.suffix.lower()]


def _write_jsonl(path: Path, results: Iterable[Result], _fps: float) -> None:
    with replacing(path) as scratch, scratch.open("w") as file:
        for result in results:
            line = {
                "frame": result.frame.name,
                "stamp": result.frame.stamp,
                "people": list(map(_person, result.people)),
            }
            outcome = {"mode": result.observation.mode.value} if result.observation else {"fault": result.fault}
            print(json.dumps(line | outcome), file=file)


def _person(track: Track) -> dict[str, Any]:
    columns = (
        track.positions.round(4),
        track.pixels.round(2),
        track.joint_confidences.round(3),
        track.errors.round(3),
        track.measured,
    )
    return {
        "id": track.id,
        "confidence": round(track.confidence, 3),
        "state": track.state.name.lower(),
        "velocity": track.velocity.round(3).tolist(),
        "joints": {
            name: {"position": position, "pixel": pixel, "confidence": confidence, "error": error, "measured": measured}
            for name, position, pixel, confidence, error, measured in zip(
                JOINT_NAMES, *map(np.ndarray.tolist, columns), strict=True
            )
        },
    }


def _write_mcap(path: Path, results: Iterable[Result], _fps: float) -> None:
    with writing_bag(path) as write:
        for result in results:
            if result.observation:
                time = result.frame.stamp_ns
                stamped = header(TYPES, time, result.observation.frame_id)
                write("/people", time, people_message(TYPES, stamped, result.observation))
                write("/people/markers", time, marker_message(TYPES, stamped, result.observation))


def _write_video(path: Path, results: Iterable[Result], fps: float) -> None:
    with replacing(path) as scratch:
        video, size = cv2.VideoWriter(), None
        try:
            for result in results:
                picture = Overlay(result.frame, result.observation).people(result.people).picture
                if size is None:
                    size = picture.shape[1], picture.shape[0]
                    if not video.open(
                        str(scratch), cv2.VideoWriter.fourcc(*"mp4v"), round(min(max(fps, 1), 240), 2), size
                    ):
                        raise RecordingError(f"{path}: cannot be written")
                video.write(cv2.cvtColor(cv2.resize(picture, size), cv2.COLOR_RGB2BGR))
        finally:
            video.release()


def _write_mp3dhp(path: Path, results: Iterable[Result], _fps: float) -> None:
    """The file that MP-3DHP's own scripts score."""
    frames = [result.people for result in results]

    def gathered(field: str) -> list[Any]:
        return [[getattr(track, field)[MP3DHP_JOINTS].round(4).tolist() for track in people] for people in frames]

    document = {"human_pred_set_2d": gathered("pixels"), "human_pred_set_3d": gathered("positions")}
    document |= {f"{key}_aligned": value for key, value in document.items()}
    with replacing(path) as scratch:
        scratch.write_text(json.dumps(document | {"human_pred_set_part_conf": gathered("joint_confidences")}))
