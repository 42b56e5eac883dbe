"""An analyser is one class, and the pipeline does the rest."""

from dataclasses import replace
from weakref import WeakSet

from helpers import frame_of

from pop_net_ros.api import Analyser, Pipeline

ALIVE = WeakSet()


class FramesSeen(Analyser):
    name = "frames"

    def __init__(self):
        self.count = 0
        ALIVE.add(self)

    def analyse(self, track, sight, stamp):
        self.count += 1
        return self.count


class Familiar(Analyser):
    name = "familiar"

    def analyse(self, track, sight, stamp):
        return True if track.findings["frames"] > 1 else None


def test_each_person_has_analysers_of_their_own_until_they_are_forgotten(estimator):
    def findings_at(seconds, frame):
        people = pipeline.process(replace(frame, stamp_ns=round(seconds * 1e9))).people
        return [track.findings for track in people]

    pipeline = Pipeline(estimator, analysers=[FramesSeen, Familiar])
    assert findings_at(0.0, frame_of((-1, 3))) == [{"frames": 1}]
    assert findings_at(0.03, frame_of((-1, 3), (1, 3))) == [{"frames": 2, "familiar": True}, {"frames": 1}]
    assert findings_at(10.0, frame_of()) == []
    assert not ALIVE
