"""Where nobody shows clearly, asks the network whether somebody would if the image were read in another way.

A wrong unit, lens or turn cannot be told from an odd room by geometry alone. People have a known size and mostly stand
upright, so they can tell. If nobody shows in any reading, "nobody there" is the right answer whatever the mistake.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from pop_net_ros.core.errors import SensorError
from pop_net_ros.core.modes import Mode
from pop_net_ros.models.decoding.poses import Poses
from pop_net_ros.models.decoding.proportions import body_size
from pop_net_ros.perception.checks.misreadings import Misreading, possible_misreadings
from pop_net_ros.perception.checks.thumbnails import share_changed, thumbnail
from pop_net_ros.perception.detection import Decoding, Finishing, Network, Refining
from pop_net_ros.perception.stage import Stage, run_stages
from pop_net_ros.perception.state import FrameState, ModelPass
from pop_net_ros.sensors.camera import Camera


class _Bar(NamedTuple):
    """How clearly people must show, from 0 to 1; see `_clarity`."""

    clear: float  # somebody this clear shows that the image is read rightly
    witness: float  # the least for somebody who speaks for another reading...
    lead: float  # ...and by how much they must beat everybody in the present one


# Chosen on synthetic scenes; `benchmarks/checks.py` shows whether they suit another model.
_BARS = {Mode.DEPTH: _Bar(clear=0.7, witness=0.55, lead=0.2), Mode.RGB: _Bar(clear=0.8, witness=0.72, lead=0.06)}
_WITNESS_CONFIDENCE = 0.7
_WITNESS_JOINTS = 10  # that must be measured, and that clarity is judged by
_ORDINARY_SIZES = (0.65, 1.2)  # against a typical adult; a toddler or a giant may be an adult at the wrong scale

# In frames.
_LONGEST_WAIT = 30  # between opinions; the waits double up to this
_TRUSTED_AFTER = 10  # with somebody clear in them
_TRUSTED_WAIT = 300
_HOLD = 30  # for which each frame that proves a mistake keeps the alarm up
_LONGEST_HOLD = 900

# How much of a thumbnail changes, and by what share of its values.
_CUT_SHARE = 0.6  # from one frame to the next: another scene, or another unit
_CUT_TOLERANCE = 0.2
_MOVED_SHARE = 0.02  # since the last opinion: somebody may have come
_MOVED_TOLERANCE = 0.05
_GREEN = 1


@dataclass
class _Record:
    """What is known of one camera's frames, since its scene was last cut."""

    source: tuple[Camera, Mode, int | None]  # the camera, its stream, and the rotation that was given for it
    last_thumbnail: np.ndarray
    asked_thumbnail: np.ndarray | None = None  # of the frame that last got an opinion
    frames_since_asked: int = 0
    wait: int = 0
    clear_frames: int = 0
    misreading: Misreading | None = None  # one that has been proved
    hold: int = 0

    def is_due(self) -> bool:
        """Whether an opinion on the newest frame is worth its cost."""
        if self.asked_thumbnail is None:
            return self.clear_frames < _TRUSTED_AFTER or self.frames_since_asked >= _TRUSTED_WAIT
        wait = _TRUSTED_WAIT if self.clear_frames >= _TRUSTED_AFTER else self.wait
        if self.frames_since_asked < wait:
            return False
        has_moved = share_changed(self.last_thumbnail, self.asked_thumbnail, _MOVED_TOLERANCE) > _MOVED_SHARE
        return has_moved or self.frames_since_asked >= _TRUSTED_WAIT

    def note_asked(self) -> None:
        self.asked_thumbnail = self.last_thumbnail
        self.frames_since_asked = 0
        self.wait = min(max(2 * self.wait, 1), _LONGEST_WAIT)


class SecondOpinion(Stage):
    """Refuses frames whose people show clearly better in another unit, through another lens, or turned."""

    name = "second opinion"

    def __init__(self) -> None:
        self._records: dict[Mode, _Record] = {}

    def run(self, state: FrameState) -> None:
        stream = Mode.DEPTH if Mode.DEPTH in state.passes else Mode.RGB
        work = state.passes[stream]
        record = self._record_for(state, stream)
        clarity = float(_clarity(work.poses, stream).max(initial=0))
        if record.misreading:
            _review(record, record.misreading, state, stream, clarity)
        elif clarity >= _BARS[stream].clear:
            record.clear_frames += 1
        elif record.is_due():
            record.note_asked()
            suspects = possible_misreadings(work, state)
            record.misreading = next((each for each in suspects if _is_proved(each, state, stream, clarity)), None)
            record.hold = _HOLD
        if record.misreading:
            raise SensorError(record.misreading.cause)

    def _record_for(self, state: FrameState, stream: Mode) -> _Record:
        """The stream's record, brought up to this frame, or a new one if the camera or the scene is another."""
        work = state.passes[stream]
        source = (work.view.camera, stream, state.rotation)
        latest = thumbnail(work.image if stream == Mode.DEPTH else work.image[..., _GREEN])
        record = self._records.get(stream)
        if (
            record is None
            or record.source != source
            or share_changed(latest, record.last_thumbnail, _CUT_TOLERANCE) > _CUT_SHARE
        ):
            record = self._records[stream] = _Record(source, latest)
        record.last_thumbnail = latest
        record.frames_since_asked += 1
        return record


def _review(record: _Record, misreading: Misreading, state: FrameState, stream: Mode, clarity: float) -> None:
    """Keep the alarm up through the frames that prove nothing, but not for ever, nor once people show as they are."""
    if _is_proved(misreading, state, stream, clarity):
        record.hold = min(record.hold + _HOLD, _LONGEST_HOLD)
    elif clarity >= _BARS[stream].clear:
        record.hold -= _HOLD
    else:
        record.hold -= 1
    if record.hold <= 0:
        record.misreading = None
        record.clear_frames = 0
        record.wait = 0


def _is_proved(misreading: Misreading, state: FrameState, stream: Mode, clarity: float) -> bool:
    """Whether the image, redrawn without a mistake, shows people who beat that clarity and bear the mistake out."""
    work = state.passes[stream]
    bar = _BARS[stream]
    # The user's threshold is for their results. It must not decide who is heard here.
    settings = state.settings._replace(min_confidence=_WITNESS_CONFIDENCE)
    for image in misreading.redraw(work, state):
        redrawn = ModelPass(work.detector, work.view, image, depth=image if stream == Mode.DEPTH else work.depth)
        trial = FrameState(state.frame, settings, passes={stream: redrawn})
        run_stages([Network(stream), Decoding(stream), Refining(stream), Finishing(stream)], [trial])
        poses = redrawn.poses
        is_clear_enough = _clarity(poses, stream) >= max(bar.witness, clarity + bar.lead)
        is_well_seen = poses.measured.sum(axis=1) >= _WITNESS_JOINTS
        witnesses = poses.positions[is_clear_enough & is_well_seen] @ work.view.to_camera.T  # in the view's frame
        if len(witnesses) and misreading.is_borne_out(witnesses, redrawn):
            return True
    return False


def _clarity(poses: Poses, stream: Mode) -> np.ndarray:
    """(people,) how clearly each person shows, from 0 to 1. It is 0 for somebody of an unusual size.

    A network can be sure that a misread body is somebody, but not of where their joints are. So with depth, confidence
    is weighed by that of the best joints. A picture places no joint surely, since it does not give the range.
    """
    smallest, largest = _ORDINARY_SIZES
    clarity = np.where([smallest <= body_size(pose) <= largest for pose in poses.positions], poses.confidence, 0.0)
    if stream == Mode.DEPTH:
        best_joints = np.sort(poses.joint_confidences, axis=1)[:, -_WITNESS_JOINTS:]
        clarity *= best_joints.mean(axis=1)
    return clarity
