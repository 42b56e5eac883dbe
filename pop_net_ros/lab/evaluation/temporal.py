"""Scores of tracking. Each sequence is one recording's samples, in order."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np

from pop_net_ros.core.people import TrackState
from pop_net_ros.lab.evaluation.samples import Sample
from pop_net_ros.lab.evaluation.strict import match


def tracking_scores(sequences: Sequence[Sequence[Sample]]) -> dict[str, Any] | None:
    """Only id switches need labels."""
    if not sequences:
        return None
    tracks = [track for samples in sequences for track in _tracks(samples)]
    lengths = [stamps[-1] - stamps[0] for stamps, _ in tracks]
    wobbles = np.concatenate([[], *(_wobbles(*track) for track in tracks)])
    identified = [
        samples for samples in sequences if any(t.id is not None for s in samples if s.in_3d for t in s.truths or ())
    ]
    switches = sum(map(id_switches, identified)) if identified else None
    minutes = sum(samples[-1].stamp - samples[0].stamp for samples in identified) / 60
    return {
        "tracks": len(tracks),
        "median_track_s": float(np.median(lengths)) if tracks else None,
        "jitter_mm": 1000 * float(np.median(wobbles)) if len(wobbles) else None,
        "id_switches": switches,
        "id_switches_per_minute": switches / minutes if switches is not None and minutes > 0 else None,
    }


def id_switches(samples: Sequence[Sample]) -> int:
    """How often a true person is found under another id than when they were last found."""
    last: dict[int, int] = {}
    switches = 0
    for sample in (sample for sample in samples if sample.in_3d):
        for row, column in match(sample).items():
            assert sample.truths
            true_id, given_id = sample.truths[row].id, sample.predictions[column].id
            if true_id is not None:
                switches += last.get(true_id, given_id) != given_id
                last[true_id] = given_id
    return switches


def _tracks(samples: Sequence[Sample]) -> list[tuple[np.ndarray, np.ndarray]]:
    """Each id's stamps and positions, where it was seen: coasting is smooth by construction."""
    stamps, positions = defaultdict(list), defaultdict(list)
    for sample in samples:
        for track in sample.predictions:
            if track.state != TrackState.COASTING:
                stamps[track.id].append(sample.stamp)
                positions[track.id].append(track.positions)
    return [(np.array(stamps[identity]), np.array(positions[identity])) for identity in stamps]


def _wobbles(stamps: np.ndarray, positions: np.ndarray) -> np.ndarray:
    """How far each joint lies from the straight line between its places a frame before and a frame after."""
    spans = stamps[2:] - stamps[:-2]
    share = ((stamps[1:-1] - stamps[:-2]) / np.where(spans > 0, spans, np.inf))[:, None, None]
    return np.linalg.norm(positions[1:-1] - (1 - share) * positions[:-2] - share * positions[2:], axis=-1)[
        spans > 0
    ].ravel()
