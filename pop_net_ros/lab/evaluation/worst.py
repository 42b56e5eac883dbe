"""The frames that went worst, drawn for the report."""

from typing import NamedTuple

import cv2
import numpy as np

from pop_net_ros.io.drawing import Overlay
from pop_net_ros.lab.evaluation.samples import Sample
from pop_net_ros.lab.evaluation.strict import THRESHOLD, joint_errors, match
from pop_net_ros.sensors.frames import Result

_KEPT = 9  # three rows of the report
_WHITE = (255, 255, 255)


class WorstFrame(NamedTuple):
    """A frame that went badly."""

    badness: float  # about how many people are wrong
    caption: str
    jpeg: bytes


class WorstFrames:
    """Keeps the worst few.

    Attributes:
        frames: The worst first.
    """

    def __init__(self) -> None:
        self.frames: list[WorstFrame] = []

    def consider(self, recording: str, result: Result, sample: Sample) -> None:
        """Draw and keep a frame, if it is among the worst so far."""
        badness, description = _judge(sample)
        to_beat = self.frames[-1].badness if len(self.frames) == _KEPT else 0
        if badness > to_beat:
            caption = f"{recording}, frame {result.frame.name}: {description}"
            self.frames.append(WorstFrame(badness, caption, _draw(result, sample)))
            self.frames.sort(reverse=True)
            del self.frames[_KEPT:]


def _judge(sample: Sample) -> tuple[float, str]:
    """How wrong a frame is, in people, and in what way."""
    found = len(sample.predictions)
    if sample.in_3d:
        matches = match(sample)
        errors = joint_errors(sample, matches)
        wrong = (errors > THRESHOLD).sum(axis=1)
        labelled = (~np.isnan(errors)).sum(axis=1)
        ghosts = found - len(matches)
        missed = len(errors) - len(matches)
        badness = ghosts + float((wrong / labelled).sum())
        return badness, f"{wrong.sum()} of {labelled.sum()} joints wrong, {missed} missed, {ghosts} ghosts"
    if sample.truths is None and sample.count is not None:
        return abs(found - sample.count), f"found {found} of {sample.count} people"
    return 0, ""


def _draw(result: Result, sample: Sample) -> bytes:
    overlay = Overlay(result.frame, result.observation)
    for truth in sample.truths or ():
        overlay.skeleton(truth.pixels, _WHITE, _WHITE, thickness=1)
    overlay.people(sample.predictions)
    _, jpeg = cv2.imencode(".jpg", cv2.cvtColor(overlay.picture, cv2.COLOR_RGB2BGR))
    return bytes(jpeg)
