"""Whether somebody who has just appeared is somebody who had vanished.

All odds here are logarithms: of "that person" against "a stranger".
"""

import math
from collections.abc import Iterable

from pop_net_ros.perception.tracking.detection import Detection
from pop_net_ros.perception.tracking.places import Place
from pop_net_ros.perception.tracking.track_filter import TrackFilter

# These were chosen on synthetic sequences.
_CLEAR = 3.5  # an id is given back at 33 to 1
_ENOUGH = 2.5  # for somebody who came out where they were expected, and whom a long look has not told apart
_RULED_OUT = -1.0

_AT_THE_VERY_PLACE = 12.0  # less half of the place's cost
_ANYWHERE = -2.5  # so a build alone, which many people share, is never enough
_OUT_OF_HIDING = 2.8  # at most: a stranger may have been hidden there too
AT_THE_EDGE = 3.5  # that somebody who was walking out of view has turned back
_AFTER_A_BLINK = 5.0  # at most, just after they were lost in any way
_FADE = 3.0  # of those odds, for each second unseen


def odds_by_place(absentee: TrackFilter, detection: Detection) -> float:
    """What it says of an absentee that somebody has appeared just there, just now."""
    most = _AFTER_A_BLINK - _FADE * absentee.unseen_for
    if absentee.place != Place.OUT_OF_VIEW:
        most = max(most, _OUT_OF_HIDING)
    return max(min(_AT_THE_VERY_PLACE - absentee.place_cost(detection) / 2, most), _ANYWHERE)


def is_same(resumed: TrackFilter, before: TrackFilter) -> bool | None:
    """Whether a track that was resumed after a gap shows its own person. None while that is too early to say."""
    if not resumed.look.is_fair:
        return None
    odds = resumed.claims[before] + resumed.traits.likeness(before.traits)
    if resumed.look.is_over:
        return odds >= _ENOUGH
    return None if _RULED_OUT < odds < _CLEAR else odds >= _CLEAR


def recognise(newcomers: list[TrackFilter], everybody: list[TrackFilter]) -> dict[TrackFilter, TrackFilter]:
    """The absentee whom each newcomer clearly is, for those that are one. All must have some `claims`."""
    odds = {
        (newcomer, other): newcomer.claims.get(other, _ANYWHERE) + newcomer.traits.likeness(other.identity.traits)
        for newcomer in newcomers
        for other in everybody
        if other is not newcomer and other.is_established
    }
    recognised = {}
    for newcomer in newcomers:
        likeliest = max(newcomer.claims, key=lambda absentee: odds[newcomer, absentee])
        # Even somebody in plain view is a rival: if they look the same, then looks prove little here.
        # Only somebody who was there along with the likeliest is sure to be another person.
        rivals = [
            each
            for (claimant, other), each in odds.items()
            if (claimant is newcomer and other is not likeliest and _were_there_together(other, likeliest))
            or (claimant is not newcomer and other is likeliest and other in claimant.claims)
        ]
        if odds[newcomer, likeliest] - _odds_of_any([0.0, *rivals]) >= _CLEAR:
            recognised[newcomer] = likeliest
    return recognised


def _were_there_together(first: TrackFilter, second: TrackFilter) -> bool:
    return first.identity.known_since <= second.seen_at and second.identity.known_since <= first.seen_at


def _odds_of_any(odds: Iterable[float]) -> float:
    return math.log(sum(math.exp(each) for each in odds))
