"""Scores of tracking. Only those of the ids need labels."""

from array import array
from collections import deque
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from pop_net_ros.core.people import TrackState
from pop_net_ros.lab.evaluation.identity import IdLog, pooled
from pop_net_ros.lab.evaluation.samples import Sample
from pop_net_ros.lab.evaluation.strict import match
from pop_net_ros.lab.evaluation.tallies import Tally


class _Sighting(NamedTuple):
    stamp: float  # seconds
    positions: np.ndarray  # (21, 3) metres


class _Sequence:
    """What must be remembered within one recording."""

    def __init__(self, stamp: float) -> None:
        self.start = stamp
        self.end = stamp
        self.first_seen: dict[int, float] = {}  # seconds, by track id
        self.last_sightings: dict[int, deque[_Sighting]] = {}  # up to three, by track id
        self.given_ids: dict[int, int] = {}  # the track id under which each true id was last found
        self.has_true_ids = False
        self.id_log = IdLog()


class TrackingTally(Tally):
    """Takes each recording's frames in order. Jitter is a median, so it keeps 4 bytes of each predicted joint."""

    def __init__(self) -> None:
        self._sequences: list[_Sequence] = []
        self._starts_anew = True
        self._wobbles = array("f")
        self._switches = 0

    def start_sequence(self) -> None:
        """The frames from here on are another recording's, with ids of their own."""
        self._starts_anew = True

    def add(self, sample: Sample) -> None:
        if self._starts_anew:
            self._sequences.append(_Sequence(sample.stamp))
            self._starts_anew = False
        sequence = self._sequences[-1]
        sequence.end = sample.stamp
        self._follow_tracks(sequence, sample)
        if sample.in_3d:
            self._count_switches(sequence, sample)
            sequence.id_log.add(sample)

    def scores(self) -> dict[str, Any] | None:
        """None if there were no frames."""
        if not self._sequences:
            return None
        lengths = [
            sequence.last_sightings[identity][-1].stamp - first_seen
            for sequence in self._sequences
            for identity, first_seen in sequence.first_seen.items()
        ]
        identified = [sequence for sequence in self._sequences if sequence.has_true_ids]
        minutes = sum(sequence.end - sequence.start for sequence in identified) / 60
        agreements = [sequence.id_log.agreement() for sequence in identified]
        agreement = pooled(agreements) if any(each.people for each in agreements) else None
        return {
            "tracks": len(lengths),
            "median_track_s": float(np.median(lengths)) if lengths else None,
            "jitter_mm": 1000 * float(np.median(self._wobbles)) if self._wobbles else None,
            "id_switches": self._switches if identified else None,
            "id_switches_per_minute": self._switches / minutes if minutes > 0 else None,
            "idf1": agreement.idf1 if agreement else None,
            "hota": agreement.hota if agreement else None,
        }

    def _follow_tracks(self, sequence: _Sequence, sample: Sample) -> None:
        for track in sample.predictions:
            if track.state == TrackState.COASTING:
                continue  # it is smooth by construction
            sequence.first_seen.setdefault(track.id, sample.stamp)
            sightings = sequence.last_sightings.setdefault(track.id, deque(maxlen=3))
            sightings.append(_Sighting(sample.stamp, track.positions))
            if len(sightings) == 3 and sightings[0].stamp < sample.stamp:
                self._wobbles.extend(_wobbles(*sightings).tolist())

    def _count_switches(self, sequence: _Sequence, sample: Sample) -> None:
        truths = sample.truths or ()
        if any(truth.id is not None for truth in truths):
            sequence.has_true_ids = True
        for truth, prediction in match(sample).items():
            true_id = truths[truth].id
            given_id = sample.predictions[prediction].id
            if true_id is None:
                continue
            if sequence.given_ids.get(true_id, given_id) != given_id:
                self._switches += 1
            sequence.given_ids[true_id] = given_id


def id_switches(samples: Iterable[Sample]) -> int:
    """How often, in one recording, a true person is found under another id than when they were last found."""
    scores = TrackingTally.over(samples) or {}
    return scores.get("id_switches") or 0


def _wobbles(before: _Sighting, middle: _Sighting, after: _Sighting) -> np.ndarray:
    """Metres (21,) from each joint to where steady motion between the sightings around it would put it."""
    share = (middle.stamp - before.stamp) / (after.stamp - before.stamp)
    steady = (1 - share) * before.positions + share * after.positions
    return np.linalg.norm(middle.positions - steady, axis=-1)
